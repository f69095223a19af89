"""Both C libraries have ISO C11's functions, and those that need the kernel give right results."""

import re
from pathlib import Path

import pytest
from commands import run
from iso_c11 import FUNCTIONS

PROGRAMS = Path(__file__).parent / "programs"
MISSING_HEADERS = {"picolibc": ["threads.h"], "newlib": ["threads.h", "uchar.h"]}
CONSOLE = "<one\n><two>5 €\n0.0 0.10000000000000001 0.10000000000000000000 c\nfirst\nadded\nlast\n"

each_libc = pytest.mark.parametrize("libc", MISSING_HEADERS)


def boot(folder, libc, source, *options, given="", status=0):
    image = folder / "program.elf"
    run("objrt-cc", f"--libc={libc}", "-Wall", "-Wextra", "-Werror", "-fno-builtin", source,
        *options, "-o", image)
    return run("objrt-run", "--timeout=120", image, status=status, input=given).stdout


@each_libc
def test_every_function_is_declared_and_links(tmp_path, libc):
    headers = [header for header in FUNCTIONS if header not in MISSING_HEADERS[libc]]
    names = ", ".join(f"(void *){name}" for header in headers for name in FUNCTIONS[header])
    source = tmp_path / "every_function.c"
    # The table is volatile, so that the link needs each of them.
    source.write_text("".join(f"#include <{header}>\n" for header in headers) +
                      f"static void *volatile table[] = {{{names}}};\n"
                      "int main(void) { return !table[0]; }\n")
    boot(tmp_path, libc, source, "-std=c11")


@pytest.mark.parametrize("program", [["standard.c"], ["atomics.c"], ["files.c", "-D_GNU_SOURCE"],
                                     ["files.c", "-DSUPPLIED"]], ids="".join)
@each_libc
def test_the_checks_on_the_board_pass(tmp_path, libc, program):
    output = boot(tmp_path, libc, PROGRAMS / program[0], *program[1:])
    assert re.search(r"# [1-9]\d* passed, 0 failed", output), output


@each_libc
def test_the_console_NSLog_and_quick_exit_work(tmp_path, libc):
    assert boot(tmp_path, libc, PROGRAMS / "console.m", given="one\ntwo", status=3) == CONSOLE


def test_the_manual_lists_what_is_missing():
    manual = Path("docs/c-library.md").read_text()
    for missing in MISSING_HEADERS.values():
        assert not [header for header in missing if f"`<{header}>`" not in manual]
