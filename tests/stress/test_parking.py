#!/usr/bin/env python3
"""Changed methods leave the table and come back: programs/parking_mrc.m, with exact counts."""

import subprocess
import sys

from tap import WORK, run

run("objrt-cc", "-O2", "-fno-objc-arc", "tests/stress/programs/parking_mrc.m",
    "-o", WORK / "parking.elf")
sys.exit(subprocess.call(["objrt-run", "--icount", "--timeout=200", WORK / "parking.elf"]))
