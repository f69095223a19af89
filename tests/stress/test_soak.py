#!/usr/bin/env python3
"""Mixed work on four cores with interrupts. SOAK_SECONDS sets the length of each run."""

import os

from tap import WORK, check, finish, run

SECONDS = int(os.environ.get("SOAK_SECONDS", 1))
PROGRAMS = "tests/stress/programs"

objects = [WORK / "soak.o", WORK / "mixed_work.o"]
run("objrt-cc", "-c", f"{PROGRAMS}/soak.c", "-o", objects[0])
run("objrt-cc", "-c", f"{PROGRAMS}/mixed_work.m", "-o", objects[1])
for options in (["--board=virt"], ["--board=rpi4"], ["--debug", "--no-table"]):
    run("objrt-cc", *options, *objects, "-o", WORK / "soak.elf")
    result = run("objrt-run", f"--timeout={SECONDS + 120}", WORK / "soak.elf", SECONDS,
                 status=None, timeout=None)
    check(result.returncode == 0, f"memory is level after {SECONDS} s: {' '.join(options)}")
    for line in result.stdout.splitlines():
        print("#", line)
finish()
