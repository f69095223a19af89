#!/usr/bin/env python3
"""Strings leave nothing behind in a loop that has no pool; see strings_without_a_pool.m."""
from pathlib import Path

from programs import boot, build, write
from tap import check, finish, run

source = write("""
    #import <Foundation/Foundation.h>
    NSString *autoreleased_string(int number) {
        NSString *string = [[[NSString alloc] initWithFormat:@"é%d", number] autorelease];
        return string.UTF8String ? string : nil;
    }""")
manual = source.with_suffix(".o")
run("objrt-cc", "-fno-objc-arc", "-c", source, "-o", manual)
program = Path(__file__).with_name("strings_without_a_pool.m").read_text(encoding="utf-8")
for level in ("-O0", "-O2", "-Os"):
    output = boot(build(program, level, "-Wno-unused-value", manual))
    check(output == "500 done\n", f"level and valid at {level}", output)
finish()
