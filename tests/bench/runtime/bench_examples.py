#!/usr/bin/env python3
"""Each example's size and cost, and the time from an edit to its having run."""
import os
import time

from measure import HERE, SOURCES, WORK, Table, build, figures, output_of

EXAMPLES = SOURCES.parent.parent / "examples"
# The Pi's examples spend their time waiting for a timer or a device, so they are only built.
BOARDS = {"hello": "virt", "mock": "virt", "shell": "virt", "blinker": "rpi4",
          "temperature": "rpi4"}
LIMIT_MS = 2000


def main():
    table = Table("Example", "Build and run, ms", "Limit", "Image bytes", "Instructions in main",
                  "Arena bytes")
    for name, board in BOARDS.items():
        sources = sorted((EXAMPLES / name).glob("*.m"))
        start = time.monotonic()
        image = build(name, f"--board={board}", *sources)
        if board == "virt":
            output_of("objrt-run", image)
        milliseconds = round((time.monotonic() - start) * 1000)
        output_of(os.environ["OBJCOPY"], "-O", "binary", image, WORK / "flat")
        counts = {}
        if board == "virt":
            counts = figures(build(name, *sources, HERE / "counter.c", "-Wl,--wrap=main"))
        table.row(name, milliseconds, LIMIT_MS, (WORK / "flat").stat().st_size,
                  counts.get("pass_1"), counts.get("arena"), limit=LIMIT_MS)
    table.finish()


main()
