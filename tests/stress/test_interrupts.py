#!/usr/bin/env python3
"""An interrupt at every instruction of each operation in programs/scenes_mrc.m."""

import os
import subprocess
import sys

from tap import SDK, WORK, run

PROGRAMS = "tests/stress/programs"

run(os.environ["OBJCOPY"], "--globalize-symbol=dwarf_reg_size_table",
    SDK / "lib/objrt/gcc/lib/libgcc_eh.a", WORK / "libgcc_eh.a")
run("objrt-cc", "-fno-objc-arc", f"{PROGRAMS}/sweep.c", f"{PROGRAMS}/scenes_mrc.m",
    "tests/board/support/support_mrc.m", "tests/board/cores/race_mrc.m",
    WORK / "libgcc_eh.a", "-o", WORK / "sweep.elf")
sys.exit(subprocess.call(["objrt-run", "--icount", "--timeout=400", WORK / "sweep.elf"]))
