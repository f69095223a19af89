#!/usr/bin/env python3
"""The library alone in picolibc's and U-Boot's firmware, with each compiler and linker."""

import re

from hosts import (CLANG, EL2, EL3, PICOLIBC, PROGRAMS, edit, expect, host, make, symbols)
from tap import SDK, finish, test

FLASH = range(0x40000000, 0x40200000)


def works(folder, *arguments, level=1):
    expect(make(folder, "run", *arguments), "dropped: 130 is out of range",
           f"EL{level}: 40 + 70 + 100 = 210")


def with_lld(clang, *options):
    """Makes clang compile everything and lld link it."""
    return [f"CLANG={clang}", f"CFLAGS={' '.join(options)}",
            f"GCC={clang} --target=aarch64-none-elf", "COMPILE_C=$(COMPILE_OBJC)",
            f"LDFLAGS=-nostdlib -fuse-ld=lld -Wl,-z,norelro {' '.join(options)}",
            f"HOST_LIBS=-L{PICOLIBC}/lib -L'{SDK}/lib/objrt/gcc/lib' -lc -lgcc"]


def picolibc_for_lld():
    """lld does not know two things in picolibc's script."""
    folder = host("picolibc", PICOLIBC / "lib/picolibc.ld")
    edit(folder / "picolibc.ld", "ALIGN_WITH_INPUT", "")
    edit(folder / "picolibc.ld", ". = ADDR(.tbss);", "")
    edit(folder / "../rules.mk", "-Wl,--no-warn-rwx-segments", "")
    edit(folder / "../rules.mk", "--oslib=semihost --crt0=semihost",
         f"{PICOLIBC}/lib/crt0-semihost.o -lsemihost")
    return folder


@test
def picolibc_runs_at_each_exception_level_with_metadata_and_table_in_flash():
    folder = host("picolibc")
    works(folder)
    works(folder, EL2, level=2)
    works(folder, EL3, level=3)
    found = symbols(folder / "firmware.elf")
    assert found["objrt_metadata_end"] in FLASH and found["objrt_link_flash_table"] in FLASH
    (folder / "../mmu.h").touch()
    expect(make(folder, "--dry-run"), "-c ../mmu.c")


@test
def picolibc_with_clang_14_and_gcc_lto():
    works(host("picolibc"), "CLANG=clang-14", "COMPILE_C=$(GCC) -flto", "LDFLAGS=-O2 -flto")


@test
def picolibc_with_lld():
    folder = picolibc_for_lld()
    works(folder, *with_lld(CLANG))
    assert symbols(folder / "firmware.elf")["objrt_metadata_end"] in FLASH


@test
def picolibc_with_full_lto():
    works(picolibc_for_lld(), *with_lld(CLANG, "-flto"))


@test
def picolibc_with_thin_lto():
    works(picolibc_for_lld(), *with_lld(CLANG, "-flto=thin"))


@test
def picolibc_with_clang_14_and_lld_14_lto():
    works(picolibc_for_lld(), *with_lld("clang-14", "-flto"))


def with_newlib(*sources):
    """A host's folder, and the arguments that make needs there."""
    folder = host("u-boot", PROGRAMS / "newlib_board.c", *sources)
    newlib = SDK / "lib/objrt/newlib"
    edit(folder / "Makefile", "board.c", "newlib_board.c")
    edit(folder / "Makefile", "-bios $(U_BOOT)", "")
    return (folder, *with_lld(CLANG), f"PICOLIBC='{newlib}'",
            f"HOST_LIBS=-L'{newlib}/lib' -L'{SDK}/lib/objrt/gcc/lib' -lc -lgcc")


@test
def the_single_core_port_with_newlib():
    works(*with_newlib())


@test
def the_single_core_port_masks_malloc_and_grows_the_arena_with_both_libraries():
    source = PROGRAMS / "masked_malloc.c"
    for folder, *arguments in ((host("picolibc", source),), with_newlib(source)):
        edit(folder / "Makefile", "firmware.c", source.name)
        expect(make(folder, "run", *arguments), "malloc: masked", "realloc: masked", "free: masked",
               "the arena grew")


@test
def signed_char_and_long_double_work_with_a_picolibc_built_for_neither():
    folder = host("picolibc", PROGRAMS / "signed_char.m")
    expect(make(folder, "run", "SOURCES=signed_char.m mmu.c"), "c, 384 agree, 2.5")


@test
def an_uncaught_exception_stops_picolibc_with_a_message():
    for folder, arguments in ((host("picolibc"), []), (picolibc_for_lld(), with_lld(CLANG))):
        edit(folder / "../sensor.m", "@catch (NSException *exception)",
             "@catch (NSError *exception)")
        edit(folder / "../sensor.m", "exception.reason", "exception.domain")
        expect(make(folder, "run", *arguments, status=2), "uncaught exception",
               "130 is out of range", "Error 134")


@test
def the_single_core_port_has_handler_contexts_and_sound_memory():
    folder = host("picolibc", PROGRAMS / "handlers.m")
    output = make(folder, "run", "SOURCES=handlers.m mmu.c", status=2)
    expect(output, "own log: ", "nested handlers: ok", "aligned: ok", "reused: ok",
           "too large: ok")
    assert re.search(r"own log: .*@synchronized.*\n.*Error 134", output), output


@test
def a_changed_method_leaves_the_table_only_if_the_port_may_have_more_cores():
    for options, path in (("", "table"), ("-DOWN_CONTEXTS", "cache")):
        folder = host("picolibc", PROGRAMS / "changed_method.m")
        expect(make(folder, "run", "SOURCES=changed_method.m mmu.c", f"CFLAGS={options}"),
               f"2 through the {path}")


@test
def u_boot_starts_it_with_booti_at_el1_and_el2():
    folder = host("u-boot")
    works(folder)
    expect(make(folder, "run", EL2), "Starting kernel", "EL2: 40 + 70 + 100 = 210")


@test
def the_fragment_goes_into_a_script_with_no_memory_command():
    for arguments in ([], with_lld(CLANG)):
        folder = host("u-boot")
        script = folder / "firmware.ld"
        script.write_text(re.sub(r"/\* For objrt.*?\n\n", "", script.read_text(), flags=re.S))
        assert "objrt_metadata" not in script.read_text()
        edit(folder / "Makefile", "-T firmware.ld", "-T objrt_insert.ld -T firmware.ld")
        edit(folder / "Makefile", "-bios $(U_BOOT)", "")
        works(folder, *arguments)


finish()
