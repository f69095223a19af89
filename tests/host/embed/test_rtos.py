#!/usr/bin/env python3
"""The runtime under a strict-priority preemptive scheduler, with SIMD trapped."""

import os
import re

from hosts import PROGRAMS, edit, expect, host, make
from tap import SDK, finish, run, test


@test
def tasks_block_on_a_lower_priority_owner_and_leak_nothing():
    expect(make(host("rtos"), "run"), "waited for the low task's +initialize",
           "waited for the low task's lock", "6000 steps, 0 jobs leaked")


@test
def the_same_through_the_bucket_caches():
    folder = host("rtos")
    edit(folder / "../rules.mk", "objrt-link --", "objrt-link --no-table --")
    expect(make(folder, "run"), "6000 steps, 0 jobs leaked")


@test
def copied_lists_are_safe_while_a_handler_allocates():
    folder = host("rtos", PROGRAMS / "copied_lists.m")
    edit(folder / "Makefile", "main.m", "copied_lists.m")
    expect(make(folder, "run"), "the heap is sound")


@test
def a_port_that_spins_would_hang():
    folder = host("rtos")
    edit(folder / "port.c", "if (!scheduler_handler_context())", "if (0)")
    edit(folder / "main.m", "WATCHDOG_TICKS = 5000", "WATCHDOG_TICKS = 200")
    expect(make(folder, "run", status=2), "watchdog: the tasks are stuck")


@test
def the_ordinary_library_would_trap():
    expect(make(host("rtos"), "run", "PACKAGE=objrt", status=2), "a SIMD register was touched")


@test
def a_fatal_message_needs_no_simd():
    folder = host("rtos")
    edit(folder / "main.m", "    scheduler_sleep(10);", "    [(id)shared copy];")
    expect(make(folder, "run", status=2), "-[Job copyWithZone:]", "Error 134")


@test
def no_instruction_of_the_library_names_a_simd_register():
    def uses(library):
        code = run(os.environ["OBJDUMP"], "-d", "--no-show-raw-insn", SDK / "lib" / library).stdout
        return re.findall(r"^ +\w+:[ \t]+\S+\t[^<\n]*\b[bhsdqv]\d+\b.*", code, re.M)

    assert uses("libobjrt.a")
    for library in ("libobjrt-nosimd.a", "libobjrt-single-core.a"):
        assert not uses(library), uses(library)


finish()
