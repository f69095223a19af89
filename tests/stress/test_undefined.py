#!/usr/bin/env python3
"""The self-tests on the board, with a runtime that traps on undefined behaviour."""

from hosted import CORE, PROGRAMS, archive, check_suite, compile_all, sources_in
from tap import WORK, check, finish, run

TRAPS = ["-fsanitize=undefined", "-fno-sanitize=function", "-fsanitize-trap=undefined"]

runtime = archive("undefined", compile_all("undefined", CORE, "objrt-cc", "-O1", *TRAPS))
sources = sources_in("tests/board", "debug", "foundation", "kernel")
tests = compile_all("plain", sources + [PROGRAMS / "planted_bugs_mrc.m"], "objrt-cc", "-O0")
image = WORK / "undefined.elf"
run("objrt-cc", *tests, runtime, "-o", image)

check_suite(run("objrt-run", "--timeout=200", image, status=None), "nothing traps")
output = run("objrt-run", "--timeout=60", image, "planted_misaligned_store", status=None).stdout
check("trap (brk)" in output and "objc_storeStrong" in output, "a planted misuse traps", output)
finish()
