#!/usr/bin/env python3
"""The CMake package and toolchain file, beyond what the guide shows."""

import json
import shlex
import shutil

from hosts import CLANG, expect, fresh_folder, symbols
from tap import SDK, WORK, finish, run, test

moved = shutil.copytree(SDK, WORK / "my sdk")

PROJECT = """cmake_minimum_required(VERSION 3.23)
project(demo OBJC)
enable_testing()
find_package(objrt 0.1 REQUIRED)
add_library(plugin STATIC plugin.m)
target_link_libraries(plugin PRIVATE objrt::objrt)
add_executable(demo main.m)
target_link_libraries(demo PRIVATE plugin)
objrt_firmware(demo %s)
"""
# Only a category, which no symbol pulls out of its archive.
PLUGIN = """#import <objc/NSObject.h>
@implementation NSObject (Plugin)
+ (int)expectedArguments { return 3; }
@end
"""
MAIN = """#import <objc/NSObject.h>
@interface NSObject (Plugin)
+ (int)expectedArguments;
@end
int main(int argc, char **argv) { return argc != [NSObject expectedArguments]; }
"""
KERNEL = ["--toolchain", moved / "lib/cmake/objrt/toolchain.cmake"]
LINUX = [f"-DCMAKE_PREFIX_PATH={moved}", "-DCMAKE_SYSTEM_NAME=Linux",
         f"-DCMAKE_OBJC_COMPILER={shutil.which(CLANG)}",
         "-DCMAKE_OBJC_COMPILER_TARGET=aarch64-linux-gnu"]


def configure(folder, arguments, *options, status=0):
    for name, text in (("CMakeLists.txt", PROJECT % arguments), ("plugin.m", PLUGIN),
                       ("main.m", MAIN)):
        (folder / name).write_text(text)
    return run("cmake", "-S", folder, "-B", folder / "my build", *options, status=status).stdout


def ctest(folder, status=0):
    run("cmake", "--build", folder / "my build")
    return run("ctest", "--test-dir", folder / "my build", "--timeout", 60, "--output-on-failure",
               status=status).stdout


@test
def the_kernel_toolchain_takes_options_and_reports_a_failure():
    folder = fresh_folder()
    configure(folder, 'OPTIONS --no-table TEST one "two words"', *KERNEL, "-DOBJRT_LIBC=newlib",
              "-DOBJRT_BOARD=virt-ram", "-DCMAKE_OBJC_FLAGS=-Wall",
              "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    expect(ctest(folder), "100% tests passed")
    found = symbols(folder / "my build/demo.elf")
    assert "_impure_ptr" in found and found["main"] >= 0x40000000
    assert "--no-table" in (folder / "my build/CMakeFiles/demo.dir/link.txt").read_text()
    # clangd gives the arguments to its own clang, whatever compiler the entry names.
    entry = json.loads((folder / "my build/compile_commands.json").read_text())[0]
    run(CLANG, *shlex.split(entry["command"])[1:], "-Werror", cwd=entry["directory"])
    configure(folder, "TEST one")
    expect(ctest(folder, status=8), "1 tests failed")


@test
def the_linux_port_and_each_variant():
    folder = fresh_folder()
    for variant in ("", "NOSIMD", "DEBUG"):
        configure(folder, f"PORT linux {variant} OPTIONS --report TEST one two", *LINUX)
        expect(run("cmake", "--build", folder / "my build").stdout, "dispatch table")
        expect(ctest(folder), "100% tests passed")
        assert ("objrt_check_lock" in symbols(folder / "my build/demo")) == (variant == "DEBUG")
    expect(configure(folder, "PORT zephyr", status=1), "PORT is 'zephyr'")
    expect(configure(folder, "PORTS linux", status=1), "unknown arguments")


finish()
