#!/usr/bin/env python3
"""An interrupt at every instruction of each operation in programs/scenes_mrc.m."""

import subprocess
import sys

from tap import WORK, run

PROGRAMS = "tests/host/trust/programs"

run("objrt-cc", "-fno-objc-arc", f"{PROGRAMS}/sweep.c", f"{PROGRAMS}/scenes_mrc.m",
    "tests/selftest/support/support_mrc.m", "tests/selftest/cores/race_mrc.m",
    "-o", WORK / "sweep.elf")
sys.exit(subprocess.call(["objrt-run", "--icount", "--timeout=400", WORK / "sweep.elf"]))
