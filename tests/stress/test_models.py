#!/usr/bin/env python3
"""Checks each model in tests/models with spin: it must hold, and each twin must fail."""

import os
import re
from pathlib import Path

from tap import WORK, check, finish, run

VARIANT = re.compile(r"^#define (\w+) (\d+) +/\* twin", re.MULTILINE)
MODEL_ERROR = re.compile(r"^pan:1: (assertion violated (?!- invalid array)|invalid end state)",
                         re.MULTILINE)


def verify(number):
    return run("./pan", "-n", "-w22", cwd=WORK, env=os.environ | {"VARIANT": str(number)}).stdout


for model in sorted(Path("tests/models").resolve().glob("*.pml")):
    variants = VARIANT.findall(model.read_text())
    if not variants:
        continue
    run("spin", "-o2", f"-P{os.environ['HOST_CC']} -E -x c", "-a", model, cwd=WORK)
    run(os.environ["HOST_CC"], "-w", "-DSAFETY", "-DNOREDUCE", "pan.c", "-o", "pan", cwd=WORK)
    report = verify(0)
    is_complete = "Search not completed" not in report and "depth too small" not in report
    check("errors: 0" in report and is_complete, f"{model.stem} holds", report)
    print("#", *re.findall(r"\S+ states, stored", report))
    for name, number in variants:
        report = verify(number)
        check(MODEL_ERROR.search(report), f"{model.stem} fails without {name}", report)
finish()
