"""Strings leave nothing behind in a loop that has no pool; see strings_without_a_pool.m."""
from pathlib import Path

import pytest
from commands import run
from foundation_programs import boot, build, write

WITHOUT_ARC = """
    #import <Foundation/Foundation.h>
    NSString *autoreleased_string(int number) {
        NSString *string = [[[NSString alloc] initWithFormat:@"é%d", number] autorelease];
        return string.UTF8String ? string : nil;
    }"""


@pytest.fixture(scope="module")
def manual(module_path):
    source = write(module_path, WITHOUT_ARC)
    run("objrt-cc", "-fno-objc-arc", "-c", source, "-o", source.with_suffix(".o"))
    return source.with_suffix(".o")


@pytest.mark.parametrize("level", ["-O0", "-O2", "-Os"])
def test_strings_stay_level_and_valid_with_no_pool(manual, tmp_path, level):
    program = Path(__file__).with_name("strings_without_a_pool.m").read_text(encoding="utf-8")
    assert boot(build(tmp_path, program, level, "-Wno-unused-value", manual)) == "500 done\n"
