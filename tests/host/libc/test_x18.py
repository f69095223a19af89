#!/usr/bin/env python3
"""Nothing in the SDK, and nothing that it compiles or generates, uses x18."""

import os
import re
import shlex

from tap import SDK, WORK, check, finish, run

# It has more values in use at once than there are other registers.
CROWDED = WORK / "crowded.c"
CROWDED.write_text("void crowded(volatile long *p) {\n" +
                   "".join(f"long v{i} = *p;\n" for i in range(40)) +
                   "".join(f"*p = v{i};\n" for i in range(40)) + "}\n")

# A fault report reads it. An interrupt saves and restores it, for code that another compiler built.
SAVED = re.compile(r"(stp|ldp)\s+x30, x18, \[sp|str\s+x18, \[x0, #0x90\]")


def uses(path):
    code = run(os.environ["OBJDUMP"], "-d", "--no-show-raw-insn", path).stdout
    assert "\tret" in code or "\tb" in code, f"{path} has no code"
    return [line for line in re.findall(r"^.*[\s\[][xw]18\b.*$", code, re.M)
            if not SAVED.search(line)]


def check_free(name, path):
    found = uses(path)
    check(not found, f"{name} leaves x18 alone", "\n".join(found[:10]))


def compiled(*command):
    run(*command, "-O2", "-c", CROWDED, "-o", WORK / "crowded.o")
    return WORK / "crowded.o"


archives = [path for path in sorted(SDK.glob("lib/**/*.a")) if path.stat().st_size > 2000]
check({"libc.a", "libgcc.a", "libobjrt.a"} <= {path.name for path in archives}, "the SDK is whole")
for path in [*archives, SDK / "lib/objrt/loader.elf"]:
    check_free(path.relative_to(SDK), path)

gcc = os.environ["CROSS_GCC"]
check(uses(compiled(gcc)), "a compiler that is not told uses x18")
check_free("objrt-cc", compiled("objrt-cc"))
flags = run("pkg-config", "--cflags", SDK / "lib/pkgconfig/objrt.pc").stdout
check_free("GCC with pkg-config's flags", compiled(gcc, *shlex.split(flags)))

(WORK / "CMakeLists.txt").write_text("""cmake_minimum_required(VERSION 3.23)
project(crowded C)
find_package(objrt REQUIRED)
add_library(crowded crowded.c)
target_link_libraries(crowded objrt::objrt)
""")
run("cmake", "-S", WORK, "-B", WORK / "cmake", "-DCMAKE_SYSTEM_NAME=Generic",
    f"-DCMAKE_C_COMPILER={gcc}", "-DCMAKE_BUILD_TYPE=Release", f"-Dobjrt_DIR={SDK}/lib/cmake/objrt")
run("cmake", "--build", WORK / "cmake")
check_free("GCC with CMake's flags", WORK / "cmake/libcrowded.a")

run("objrt-cc", "examples/hello/hello.m", "-o", WORK / "hello.elf")
check_free("a linked image", WORK / "hello.elf")
finish()
