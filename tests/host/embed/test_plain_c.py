#!/usr/bin/env python3
"""Classes in plain C under each compiler, the mistakes that do not compile, and C++."""

import shlex
from pathlib import Path

from hosts import CLANG, GCC, PROGRAMS, expect, expect_all_passed, fresh_folder, symbols
from tap import SDK, WORK, check, finish, run, test

SUITE = Path("tests/board/plain_c")
HEADERS = [f"-I{SDK}/include", "-isystem", SDK / "lib/objrt/picolibc/include"]
STRICT = ["-Wall", "-Wextra", "-Wshadow", "-Werror", *HEADERS]
BARE = "--target=aarch64-none-elf"
RAM_START = 0x40000000

run("objrt-cc", "-c", SUITE / "under_c.m", "-o", WORK / "under_c.o")


def suite_passes(*compiler):
    folder = fresh_folder()
    for source in SUITE.glob("*.c"):
        run(*compiler, *STRICT, "-c", source, "-o", folder / f"{source.stem}.o")
    run("objrt-cc", *folder.glob("*.o"), WORK / "under_c.o", "-o", folder / "suite.elf")
    expect_all_passed(run("objrt-run", "--timeout=60", folder / "suite.elf").stdout, 13)
    return symbols(folder / "suite.elf")


@test
def gcc_at_o2_puts_the_records_in_flash():
    found = suite_passes(GCC, "-O2", "-std=c11", "-Wpedantic")
    for record in ("objrt_instance_methods_PCCounter", "objrt_ivars_PCLeaf",
                   "objrt_category_PCTagging", "OBJC_IVAR_$_PCLeaf.calls"):
        assert found["objrt_metadata_start"] <= found[record] < found["objrt_metadata_end"], record
    assert found["objrt_metadata_end"] < RAM_START


@test
def gcc_at_o0():
    suite_passes(GCC, "-O0", "-fno-pie")


@test
def clang_14():
    suite_passes("clang-14", BARE, "-O2", "-std=c11")


@test
def clang_with_lto():
    suite_passes(CLANG, BARE, "-O2", "-flto")


@test
def gcc_with_lto():
    libraries = shlex.split(run("pkg-config", "--libs", "objrt-linux").stdout)
    run(CLANG, "--config", SDK / "lib/objrt/clang.cfg", "--target=aarch64-linux-gnu",
        f"-I{SDK}/include", "-c", SUITE / "under_c.m", "-o", WORK / "for_linux.o")
    run("objrt-link", "--", GCC, "-O2", "-flto", "-Werror", f"-I{SDK}/include", *SUITE.glob("*.c"),
        WORK / "for_linux.o", "-lobjrt-selftest", *libraries, "-o", WORK / "lto")
    expect_all_passed(run("qemu-aarch64", WORK / "lto").stdout, 13)


@test
def a_class_may_have_64_ivars():
    ivars = ", ".join(f"(int, i{n})" for n in range(64))
    source = WORK / "wide.c"
    source.write_text(f"""#include <objrt/objrt.h>
        OBJRT_DEFINE_CLASS(Wide, NSObject, {ivars});
        int main(void) {{
            id wide = objc_alloc_init(OBJRT_CLASS(Wide));
            return (char *)&OBJRT_IVAR(Wide, wide, i63) - (char *)wide != 8 + 63 * 4;
        }}""")
    run("objrt-cc", source, "-o", WORK / "wide.elf")
    run("objrt-run", "--timeout=60", WORK / "wide.elf")


PRELUDE = """#include <objrt/objrt.h>
OBJRT_MESSAGE(add, "add:", long, int);
OBJRT_DEFINE_CLASS(Counter, NSObject, (long, total));
long right(id, SEL, int), wrong(id, SEL, long);
"""
# Each mistake, as the text that is right and what it is changed to.
MISTAKES = {
    "a missing argument": ("long f(id o) { return OBJRT_SEND(o, add, 1); }", ", 1", ""),
    "an extra argument": ("long f(id o) { return OBJRT_SEND(o, add, 1); }", "1", "1, 2"),
    "an argument's type": ("long f(id o) { return OBJRT_SEND(o, add, 1); }", "1", "o"),
    "the result's type": ("long f(id o) { return OBJRT_SEND(o, add, 1); }", "long", "id"),
    "the receiver's type": ("long f(id o) { return OBJRT_SEND(o, add, 1); }", "id o", "int *o"),
    "an undeclared message": ("long f(id o) { return OBJRT_SEND(o, add, 1); }", "add", "sub"),
    "an unknown ivar": ("long f(id o) { return OBJRT_IVAR(Counter, o, total); }", "total", "sum"),
    "a method's type": ("OBJRT_CLASS_METHODS(Counter, OBJRT_METHOD(add, right));", "right",
                        "wrong"),
    "methods of no class": ("OBJRT_CLASS_METHODS(Counter, OBJRT_METHOD(add, right));", "Counter",
                            "Countr"),
}


def compiles(compiler, text):
    return run(*compiler, "-Werror", *HEADERS, "-fsyntax-only", "-xc", "-", input=PRELUDE + text,
               status=None).returncode == 0


for name, (right, old, new) in MISTAKES.items():
    verdicts = [(compiles(compiler, right), compiles(compiler, right.replace(old, new)))
                for compiler in ([GCC], [CLANG, BARE])]
    check(verdicts == [(True, False)] * 2, f"GCC and clang both refuse {name}", str(verdicts))

GXX = GCC.replace("gcc", "g++")


@test
def each_c_header_compiles_alone_as_cxx():
    folder = fresh_folder()
    for number, header in enumerate((SDK / "include").rglob("*.h")):
        if header.parent.name != "Foundation":
            (folder / f"{number}.cc").write_text(f'#include "{header}"\n')
    sources = list(folder.iterdir())
    assert len(sources) > 15
    for compiler in ([GXX, "-std=c++11"], [CLANG, BARE, "-std=c++20"]):
        run(*compiler, "-Wall", "-Wextra", "-Werror", *HEADERS, "-fsyntax-only", *sources)


@test
def foundation_compiles_as_objective_cxx():
    run("objrt-cc", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", "-xobjective-c++", "-",
        input="#import <Foundation/Foundation.h>\n#include <objrt/objrt.h>\n")


@test
def cxx_sends_to_a_c_class():
    for compiler in ([GXX], [CLANG, BARE]):
        run(*compiler, "-O2", "-fno-exceptions", *STRICT, f"-I{SUITE}", "-c",
            PROGRAMS / "sends.cc", "-o", WORK / "sends.o")
        run("objrt-cc", WORK / "sends.o", SUITE / "classes.c", "-o", WORK / "sends.elf")
        expect(run("objrt-run", "--timeout=60", WORK / "sends.elf", "cxx_sends").stdout,
               "ok 1 - cxx_sends")


finish()
