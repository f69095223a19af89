#!/usr/bin/env python3
"""Printing and parsing 10,000 seeded numbers gives what glibc gives: in C, and with NSString."""

import os
from pathlib import Path
from subprocess import DEVNULL

from tap import WORK, check, finish, run

SOURCE = Path(__file__).parent / "programs/numbers.c"

for interface, options, language in (("C", [], "c"), ("NSString", ["-DSTRINGS"], "objective-c")):
    run(os.environ["CROSS_GCC"], "-O2", "-static", *options, SOURCE, "-lm", "-o", WORK / "glibc")
    expected = run("qemu-aarch64", WORK / "glibc", stderr=DEVNULL).stdout
    (WORK / "expected").write_text(expected)
    count = expected.count("\n")
    for libc in ("picolibc", "newlib"):
        run("objrt-cc", f"--libc={libc}", *options, '-DEXPECTED="expected"', "-x", language,
            SOURCE.resolve(), "-o", "numbers.elf", cwd=WORK)
        text = run("objrt-run", "--timeout=200", WORK / "numbers.elf", status=None, input="").stdout
        check(count > 100_000 and text == f"{count} compared, 0 wrong\n",
              f"{interface} on {libc} agrees with glibc", text)

finish()
