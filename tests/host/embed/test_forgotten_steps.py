#!/usr/bin/env python3
"""Each step of embedding, left out of the picolibc host, gives a message that says which."""

from hosts import EL2, EL3, edit, expect, host, make
from tap import finish, test

START = "    objrt_init(arena, sizeof arena);\n"


def fails(file, old, new, *texts):
    folder = host("picolibc")
    edit(folder.parent / file, old, new)
    expect(make(folder, "run", status=2), *texts)
    return folder


def compiled_with(flags, text):
    fails("rules.mk", "$(COMPILE_OBJC) $(COMMON)", f"$(COMPILE_OBJC) $(COMMON) {flags}", text)


@test
def the_fragment():
    fails("rules.mk", "-T objrt_insert_flash.ld", "", "lacks the fragment")


@test
def the_link_step():
    fails("rules.mk", "objrt-link -- ", "", "link_this_program_through_objrt_link")


@test
def data_sections():
    compiled_with("-fno-data-sections", "Sensor was compiled without -fdata-sections")


@test
def the_runtime_flag():
    compiled_with("-fobjc-runtime=gnustep-2.0", "-fobjc-runtime=ios-16")


@test
def the_string_flag():
    compiled_with("-fconstant-cfstrings", "-fno-constant-cfstrings")


@test
def the_unwind_index():
    fails("rules.mk", "-lgcc_eh", "-lgcc_eh -Wl,--no-eh-frame-hdr", "--eh-frame-hdr")


@test
def the_port():
    fails("rules.mk", "objrt-single-core", "objrt", "objrt_port_alloc")


@test
def the_init_call():
    fails("firmware.c", START, "", "never calls objrt_init")


@test
def the_init_call_made_too_late():
    fails("firmware.c", START, "    OBJRT_SEND(OBJRT_CLASS(NSObject), new);\n" + START,
          "used before objrt_init")


@test
def the_mmu_at_each_exception_level():
    text = "the MMU or the data cache is off"
    folder = fails("firmware.c", "mmu_enable((uintptr_t)__ram);", "", text)
    for machine in (EL2, EL3):
        expect(make(folder, "run", machine, status=2), text)


@test
def the_data_cache():
    fails("mmu.c", "1UL << 0 | 1 << 2", "1UL << 0", "the MMU or the data cache is off")


finish()
