#!/usr/bin/env python3
"""Static Linux programs under qemu-user: the example, threads, and the board's self-tests."""

import shlex

from hosts import (CLANG, GCC, PROGRAMS, compile_selftests, expect, expect_all_passed, host, make)
from tap import SDK, WORK, finish, run, test

RESULT = "refused: cannot deposit -5\nbalance 20000; last deposited 1"


def pkg_config(option):
    return shlex.split(run("pkg-config", option, "objrt-linux").stdout)


@test
def the_example_with_gnu_ld():
    expect(make(host("linux"), "run"), RESULT)


@test
def the_example_with_lld_and_lto():
    expect(make(host("linux"), "run", "CFLAGS=-flto", "LDFLAGS=-flto -fuse-ld=lld"), RESULT)


@test
def the_example_from_an_sdk_whose_path_has_a_space():
    moved = WORK / "my sdk"
    moved.symlink_to(SDK)
    folder = host("linux")
    output = run("env", f"PKG_CONFIG_PATH={moved}/lib/pkgconfig", "make", "-C", folder, "run")
    expect(output.stdout, "my\\ sdk", RESULT)


@test
def threads_are_contexts():
    folder = host("linux", PROGRAMS / "threads.m")
    output = make(folder, "run", "SOURCES=threads.m", "LDFLAGS=-Wl,-u,main,-lobjrt-selftest")
    expect_all_passed(output, 3)


@test
def the_self_tests_pass_with_glibc():
    objects = compile_selftests(CLANG, *pkg_config("--variable=objcflags"),
                                "--target=aarch64-linux-gnu", *pkg_config("--cflags"), "-O0")
    run("objrt-link", "--", GCC, *objects, "-lobjrt-selftest", *pkg_config("--libs"), "-lm",
        "-o", WORK / "selftests")
    expect_all_passed(run("qemu-aarch64", WORK / "selftests").stdout, 300)


finish()
