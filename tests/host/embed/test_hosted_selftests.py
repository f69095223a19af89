#!/usr/bin/env python3
"""The board's self-tests in picolibc's firmware, with them and the runtime built by clang 14."""

import os
from pathlib import Path

from hosts import (EL2, EL3, PICOLIBC, PROGRAMS, compile_selftests, expect_all_passed, fresh_folder,
                   host, make)
from tap import SDK, finish, run, test

CLANG_14 = ["clang-14", "--config", SDK / "lib/objrt/clang.cfg", "-isystem", PICOLIBC / "include",
            f"-I{SDK}/include", "-Wall", "-Wextra", "-Werror"]

# picolibc takes the whole semihosting command line as arguments.
EVERY_TEST = f"QEMU={os.environ['QEMU']} -semihosting-config 'arg=*'"

folder = host("picolibc", PROGRAMS / "start_first.c")
selftests = compile_selftests(*CLANG_14, "-O0")


def suite_passes(*arguments):
    objects = " ".join(map(str, selftests))
    expect_all_passed(make(folder, "run", "SOURCES=start_first.c mmu.c", f"LDFLAGS={objects}",
                           "HOST_LIBS=-lobjrt-selftest", EVERY_TEST, *arguments), 300)


@test
def with_the_sdk_runtime_at_el2():
    suite_passes(EL2)


@test
def with_a_runtime_that_clang_14_built_at_el3():
    built = fresh_folder()
    for source in sorted(Path("objrt").rglob("*.[cmS]")):
        if source.parts[1] != "ports":
            run(*CLANG_14, "-fno-objc-arc", "-I.", "-Iobjrt", "-g0", "-c", source,
                "-o", built / ("-".join(source.parts) + ".o"))
    run(os.environ["AR"], "qcs", built / "libobjrt.a", *sorted(built.glob("*.o")))
    (folder / "firmware.elf").unlink(missing_ok=True)
    suite_passes(EL3, f"CROSS_GCC={os.environ['CROSS_GCC']} -L{built} -Wl,-Map={built}/map")
    assert f"{built}/libobjrt.a(" in (built / "map").read_text()


finish()
