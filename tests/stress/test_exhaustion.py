#!/usr/bin/env python3
"""Fails allocations across the self-tests, and measures objrt/'s line coverage on the same build.

FAIL_EACH is how many allocations to fail at each call stack.
"""

import json
import os
import re
from pathlib import Path

from hosted import (CLANG, COMPILER, PROGRAMS, RUNTIME, SELF_TESTS, STRESS, archive, check_suite,
                    compile_all, emulate, link)
from tap import WORK, check, finish, run

DRIVER = PROGRAMS / "exhaustion.c"
FAILING = [f"-D{name}=failing_{name}" for name in ("malloc", "calloc", "realloc", "free")]
RETRYING = [f"-D{name}=retrying_{name}"
            for name in re.findall(r"^RETRYING\(.*, (\w+)\)", DRIVER.read_text(), re.MULTILINE)]
PROFILE = WORK / "raw.profile"

runtime = compile_all("runtime", RUNTIME, *COMPILER, "-O1", "-g0", *FAILING,
                      "-fprofile-instr-generate", "-fcoverage-mapping")
program = link("exhaustion", "-static", "-Wl,--wrap=objrt_add_test",
               *(f"-Wl,--wrap=objrt_arena_alloc{kind}" for kind in ("", "_nolock", "_cache")),
               *compile_all("tests", SELF_TESTS + STRESS, *COMPILER, "-O0", *RETRYING),
               *compile_all("driver", [DRIVER, PROGRAMS / "profile.c"], *COMPILER),
               "-Wl,--whole-archive", archive("measured", runtime), "-Wl,--no-whole-archive")

result = emulate(program, PROFILE=PROFILE, FAIL_EACH=os.environ.get("FAIL_EACH", 1))
check_suite(result, "each failed allocation is survived, reported or named")
counts = re.search(r"# (\d+) failures were survived, and (\d+) stopped.*", result.stdout)
if check(counts and min(map(int, counts.groups())) > 100, "hundreds of each kind were tried"):
    print(counts[0])

# The tests that stop the program add to the coverage. tests/host/selftest judges them.
listed = emulate(program, "--list", PROFILE=PROFILE).stdout
for test in re.findall(r"^(\w+)\t", listed, re.MULTILINE):
    emulate(program, test, PROFILE=PROFILE)


def llvm(tool, *arguments):
    return run(run(CLANG[0], f"-print-prog-name={tool}").stdout.strip(), *arguments).stdout


llvm("llvm-profdata", "merge", PROFILE, "-o", WORK / "profile")
report = llvm("llvm-cov", "export", "-summary-only", f"-instr-profile={WORK}/profile", program,
              "objrt", "frameworks")
files = {Path(file["filename"]): file["summary"]["lines"]
         for file in json.loads(report[report.index("{"):])["data"][0]["files"]}
for name, is_foundation in (("the runtime", False), ("Foundation", True)):
    part = [lines for path, lines in files.items() if ("Foundation" in path.parts) == is_foundation]
    covered, count = (sum(lines[key] for lines in part) for key in ("covered", "count"))
    check(covered >= 0.9 * count > 0, f"the tests run 90% of the lines of {name}")
    print(f"# {covered} of {count} lines, {covered / count:.1%}")
for path, lines in files.items():
    if lines["covered"] < lines["count"]:
        print(f"# {os.path.relpath(path)}: {lines['count'] - lines['covered']} lines never ran")
finish()
