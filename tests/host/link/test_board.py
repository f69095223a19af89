#!/usr/bin/env python3
"""The link step through objrt-cc, judged by what the image then does on the board."""
import os
import sys
from pathlib import Path

import tap

BENCH = Path("tests/bench").resolve()
os.chdir(tap.WORK)


def compile_source(name, source):
    Path(f"{name}.m").write_text("#import <objc/NSObject.h>\n#include <stdio.h>\n" + source)
    tap.run("objrt-cc", "-O2", "-w", "-c", f"{name}.m", "-o", f"{name}.o")
    return f"{name}.o"


def output_of(*arguments):
    tap.run("objrt-cc", *arguments, "-o", "app.elf")
    return tap.run("objrt-run", "--timeout=60", "app.elf", stderr=None).stdout


@tap.test
def a_generated_program_gives_its_checksum_with_any_table():
    Path("generated.m").write_text(tap.run(sys.executable, BENCH / "generate.py", 200).stdout)
    tap.run("objrt-cc", "-fno-objc-arc", f"-I{BENCH}", "-c", "generated.m", "-o", "generated.o")
    for option in ("--table-budget=0", "--table-budget=100000000", "--no-table"):
        assert output_of(option, "generated.o").startswith("checksum ")


@tap.test
def a_library_brings_its_category_and_a_larger_superclass():
    base = "@interface Base : NSObject - (void)fill; - (const char *)name; @end\n"
    members = [
        compile_source("base", base + """
            @implementation Base { char hidden[40]; }
            - (void)fill { __builtin_memset(hidden, 0xff, sizeof hidden); }
            - (const char *)name { return "class"; } @end"""),
        compile_source("extra", base + """
            @implementation Base (Extra) - (const char *)name { return "category"; } @end""")]
    tap.run(os.environ["AR"], "rcs", "libbase.a", *members)
    main = compile_source("main", base + """
        @interface Leaf : Base { @public int number; } @end @implementation Leaf @end
        int main(void) {
            Leaf *leaf = [Leaf new];
            leaf->number = 7;
            [leaf fill];
            printf("%s %d\\n", [leaf name], leaf->number);
        }""")
    assert output_of(main, "-L.", "-lbase") == "category 7\n"


@tap.test
def a_subclass_of_a_missing_weak_class_is_nil():
    assert output_of(compile_source("weak", """
        #include <objc/runtime.h>
        __attribute__((weak_import)) @interface Missing : NSObject @end
        @interface Child : Missing @end @implementation Child + (void)load { puts("load"); } @end
        int main(void) { printf("%d %d\\n", [Child new] == nil, objc_getClass("Child") == Nil); }
    """)) == "1 1\n"


tap.finish()
