#!/usr/bin/env python3
"""The limits in docs/limits.md that a setting raises, and that the page's tests exist."""

import re
from pathlib import Path

from tap import WORK, finish, run, test

STOPPED = 134
SOURCES = [Path("tests/stress/programs/limits_mrc.m"),
           Path("tests/board/support/support_mrc.m")]

for source in SOURCES:
    run("objrt-cc", "-fno-objc-arc", "-c", source, "-o", WORK / f"{source.stem}.o")


def boot(option, *arguments, status=0):
    run("objrt-cc", option, *WORK.glob("*.o"), "-o", WORK / "limits.elf")
    return run("objrt-run", "--timeout=60", WORK / "limits.elf", *arguments, status=status).stdout


@test
def with_the_heap_full_a_larger_arena_holds_more_classes():
    default, doubled = (int(re.search(r"# (\d+) classes", boot(option))[1])
                        for option in ("-O2", "-Wl,--defsym=objrt_arena_size=8M"))
    print(f"# {default} classes, and {doubled} in twice the arena")
    assert default > 6000 and doubled > 2 * default


@test
def a_full_arena_names_its_size_and_setting():
    output = boot("-Wl,--defsym=objrt_arena_size=64K", "a_full_arena_stops_a_new_selector",
                  status=STOPPED)
    assert "arena of 65536 bytes has no room for a selector, and cannot grow" in output


@test
def exactly_as_many_block_imps_are_lent_as_were_linked():
    output = boot("--block-imps=5", "block_imps_run_out", status=STOPPED)
    assert re.search(r"^5 lent\n.*all 5 block IMPs are in use", output, re.MULTILINE), output


@test
def arguments_past_the_limit_are_refused():
    assert "the limit is 16384" in boot("-O2", "x" * 16384, status=None)


@test
def each_limit_names_a_test_that_exists():
    rows = [line for line in Path("docs/limits.md").read_text().splitlines()
            if line.startswith("| ") and not line.startswith("| Limit |")]
    assert rows
    for row in rows:
        assert Path("tests", row.split("|")[-2].strip(" `")).is_file(), row


finish()
