#!/usr/bin/env python3
"""<objrt/selftest.h>, with each compiler and language, on the board and on Linux."""

import os
import re

from matrix import stops_as_expected
from tap import SDK, WORK, check, finish, run, test

CASES = "tests/host/selftest/programs/harness_cases.c"
STRICT = ["-Wall", "-Wextra", "-Werror"]
IMAGE, ON_LINUX = WORK / "cases.elf", WORK / "cases"
BOOT = ["objrt-run", "--timeout=60", IMAGE]
VERDICTS = ["1..5", "ok 1 - good_checks", "not ok 2 - bad_check", "not ok 3 - bad_number",
            "not ok 4 - bad_string", "ok 5 - good_after_bad"]


def verdicts(*command, status):
    return [line for line in run(*command, status=status).stdout.splitlines() if line[0] != "#"]


run(os.environ["HOST_CC"], *STRICT, "-idirafter", SDK / "include", CASES,
    "frameworks/selftest/selftest.c", "-o", ON_LINUX)
check(verdicts(ON_LINUX, status=1) == VERDICTS, "on Linux")

run(os.environ["CROSS_GCC"], *STRICT, "-std=c99", "-fno-pie", "-I", SDK / "include", "-isystem",
    SDK / "lib/objrt/picolibc/include", "-c", CASES, "-o", WORK / "gcc.o")
for name, arguments in {
    "compiled by GCC": [WORK / "gcc.o"],
    "as Objective-C with ARC": ["-xobjective-c", CASES],
    "as Objective-C without ARC": ["-fno-objc-arc", "-xobjective-c", CASES],
    "with newlib": ["--libc=newlib", CASES],
    "as C": [CASES],
}.items():
    run("objrt-cc", *STRICT, *arguments, "-o", IMAGE)
    check(verdicts(*BOOT, status=1) == VERDICTS, name)


@test
def a_failed_check_says_where_and_what_and_the_test_goes_on():
    output = run(*BOOT, status=1).stdout
    assert re.search(rf"# {CASES}:\d+: failed: 5 % 2 == 0\n# went on\n", output), output
    assert "4294967296 (0x100000000)" in output and '"a\\nok 9"' in output, output


@test
def tests_are_picked_by_name_or_prefix():
    assert verdicts(*BOOT, "good_checks", status=0) == ["1..1", "ok 1 - good_checks"]
    assert verdicts(*BOOT, "good*", "good_checks", status=0)[0] == "1..2"
    assert "'good'" in run(*BOOT, "good_checks", "good", status=2).stdout
    run(*BOOT, "stop*", status=2)


@test
def the_list_has_every_name_and_each_fatal_text():
    listed = run(*BOOT, "--list").stdout.splitlines()
    assert len(listed) == 9 and listed[0] == "good_checks" and "stops\tlast words" in listed


@test
def a_fatal_test_passes_only_if_it_stops_with_a_failure_and_its_text():
    for name in ("stops", "returns", "says_something_else", "exits_with_0"):
        assert stops_as_expected(IMAGE, name, "last words")[0] == (name == "stops"), name


@test
def a_crash_on_linux_loses_no_earlier_verdict():
    assert "ok 1 - good_checks" in run(ON_LINUX, "good_checks", "stops", status=-6).stdout


@test
def floating_point_and_duplicate_names_are_refused():
    for source, cause in (("TEST(x) { CHECK_EQ(1.5, 1); }", "use CHECK for floating point"),
                          ("TEST(stops) {}", "duplicate symbol: objrt_test_stops")):
        assert cause in run("objrt-cc", CASES, "-xc", "-", "-o", WORK / "refused.elf", status=1,
                            input=f"#include <objrt/selftest.h>\n{source}").stdout


finish()
