#!/usr/bin/env python3
"""Runs every case, and the fuzzer, on one build of objrt-link with sanitizers and coverage."""
import fuzzing
import instrumented
import tap
from cases import test_command, test_inputs, test_metadata, test_refusals, test_structs, test_table
from workbench import Workbench

build = instrumented.Build()
Workbench.tool = build.tool

for module in (test_table, test_metadata, test_command, test_inputs, test_refusals, test_structs):
    for name, case in vars(module).items():
        if name.startswith("test_"):
            case.__name__ = name.removeprefix("test_")
            tap.test(case)

coverage = build.line_coverage()
print(f"# objrt-link's line coverage: {coverage:.1f}%")
tap.check(coverage >= 90, "the cases run 90% of objrt-link's lines")


@tap.test
def the_fuzzer_finds_nothing():
    print("#", fuzzing.fuzz(build.fuzzer))


tap.finish()
