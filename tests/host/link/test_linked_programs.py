"""The link step through objrt-cc, judged by what the image then does on the board."""
import os
import re
import sys
from pathlib import Path

import pytest
from commands import SDK, run

BENCH = Path(__file__).resolve().parents[2] / "bench"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def compile_source(name, source):
    Path(f"{name}.m").write_text("#import <objc/NSObject.h>\n#include <stdio.h>\n" + source)
    run("objrt-cc", "-O2", "-w", "-c", f"{name}.m", "-o", f"{name}.o")
    return f"{name}.o"


def output_of(*arguments):
    run("objrt-cc", *arguments, "-o", "app.elf")
    return run("objrt-run", "--timeout=60", "app.elf", stderr=None).stdout


def test_a_generated_program_gives_its_checksum_with_any_table():
    Path("generated.m").write_text(run(sys.executable, BENCH / "generate.py", 200).stdout)
    run("objrt-cc", "-fno-objc-arc", f"-I{BENCH}", "-c", "generated.m", "-o", "generated.o")
    for option in ("--table-budget=0", "--table-budget=100000000", "--no-table"):
        assert output_of(option, "generated.o").startswith("checksum ")


def test_a_library_brings_its_category_and_a_larger_superclass():
    base = "@interface Base : NSObject - (void)fill; - (const char *)name; @end\n"
    members = [
        compile_source("base", base + """
            @implementation Base { char hidden[40]; }
            - (void)fill { __builtin_memset(hidden, 0xff, sizeof hidden); }
            - (const char *)name { return "class"; } @end"""),
        compile_source("extra", base + """
            @implementation Base (Extra) - (const char *)name { return "category"; } @end""")]
    run(os.environ["AR"], "rcs", "libbase.a", *members)
    main = compile_source("main", base + """
        @interface Leaf : Base { @public int number; } @end @implementation Leaf @end
        int main(void) {
            Leaf *leaf = [Leaf new];
            leaf->number = 7;
            [leaf fill];
            printf("%s %d\\n", [leaf name], leaf->number);
        }""")
    assert output_of(main, "-L.", "-lbase") == "category 7\n"


def test_a_subclass_of_a_missing_weak_class_is_nil():
    assert output_of(compile_source("weak", """
        #include <objc/runtime.h>
        __attribute__((weak_import)) @interface Missing : NSObject @end
        @interface Child : Missing @end @implementation Child + (void)load { puts("load"); } @end
        int main(void) { printf("%d %d\\n", [Child new] == nil, objc_getClass("Child") == Nil); }
    """)) == "1 1\n"


@pytest.mark.parametrize("kind", ["-flto", "-flto=thin"])
def test_link_time_optimization_keeps_the_order_of_loads_constructors_and_categories(kind):
    main = compile_source("order", """
        @interface NSObject (Any) + (char)winner; @end
        int main(void) { printf("=%c", [NSObject winner]); }""")
    for name in "abcd":
        Path(f"{name}.m").write_text(f"""#import <objc/NSObject.h>
            #include <stdio.h>
            @interface Class_{name} : NSObject @end
            @implementation Class_{name} + (void)load {{ printf("L{name}"); }} @end
            @implementation NSObject ({name}) + (char)winner {{ return '{name}'; }}
            + (void)load {{ printf("K{name}"); }} @end
            __attribute__((constructor)) static void start(void) {{ printf("C{name}"); }}""")
        run("objrt-cc", kind if name in "ac" else "-fno-lto", "-c", f"{name}.m")
    run(os.environ["AR"], "rcs", "libcd.a", "c.o", "d.o")
    assert output_of(kind, "a.m", "b.o", "-L.", "-lcd", main) == "LaLbLcLdKaKbKcKdCaCbCcCd=d"


def test_no_short_branch_in_the_sdk_leaves_its_section():
    """Such a branch reaches 1 MiB at most, so some layout of a larger image would not link."""
    for library in SDK.rglob("libobjrt*.a"):
        relocations = run("aarch64-linux-gnu-readelf", "-rW", library).stdout
        assert "R_AARCH64_CALL26" in relocations, library
        assert not re.findall(r"R_AARCH64_(?:CONDBR19|TSTBR14|ADR_PREL_LO21|LD_PREL_LO19).*",
                              relocations), library
