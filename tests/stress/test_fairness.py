#!/usr/bin/env python3
"""Four cores share contended locks evenly: programs/fairness_mrc.m, with the cores taking turns."""

import subprocess
import sys

from tap import WORK, run

run("objrt-cc", "-O2", "-fno-objc-arc", "tests/stress/programs/fairness_mrc.m",
    "-o", WORK / "fairness.elf")
sys.exit(subprocess.call(["objrt-run", "--icount", "--timeout=200", WORK / "fairness.elf"]))
