#!/usr/bin/env python3
"""Seeded random signatures, compiled by clang, pass through NSInvocation in both directions."""
import sys
from itertools import product
from pathlib import Path

from random_signatures import program
from tap import WORK, check, finish, run

HERE = Path(__file__).resolve().parent
COUNT = 200

# Any arguments are other seeds to try.
for seed, irregular in product(map(int, sys.argv[1:] or [1, 2]), [False, True]):
    level = "-O2" if seed % 2 else "-O0"
    source, image = WORK / "cases.m", WORK / "cases.elf"
    source.write_text(program(seed, COUNT, irregular))
    run("objrt-cc", level, "-g" if irregular else "-g0", "-w", "-fno-objc-arc", f"-I{HERE}", source,
        HERE / "signature_checker_mrc.m", "-o", image)
    output = run("objrt-run", "--timeout=60", image, status=None, stderr=None).stdout
    check(output == f"{COUNT} signatures, 0 failures\n",
          f"seed {seed} at {level}" + ", with irregular structs" * irregular, output)
finish()
