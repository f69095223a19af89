#!/usr/bin/env python3
"""Both C libraries have ISO C11's functions, and those that need the kernel give right results."""

import re
from pathlib import Path

from iso_c11 import FUNCTIONS
from tap import WORK, check, finish, run

PROGRAMS = Path(__file__).parent / "programs"
MISSING_HEADERS = {"picolibc": ["threads.h"], "newlib": ["threads.h", "uchar.h"]}
CONSOLE = "<one\n><two>5 €\n0.0 0.10000000000000001 0.10000000000000000000 c\nfirst\nadded\nlast\n"


def boot(libc, source, *options, given=""):
    image = WORK / "program.elf"
    built = run("objrt-cc", f"--libc={libc}", "-Wall", "-Wextra", "-Werror", "-fno-builtin", source,
                *options, "-o", image, status=None)
    if built.returncode:
        return built
    return run("objrt-run", "--timeout=120", image, status=None, input=given)


def naming_every_function(headers):
    """The table is volatile, so that the link needs each of them."""
    names = ", ".join(f"(void *){name}" for header in headers for name in FUNCTIONS[header])
    source = WORK / "every_function.c"
    source.write_text("".join(f"#include <{header}>\n" for header in headers) +
                      f"static void *volatile table[] = {{{names}}};\n"
                      "int main(void) { return !table[0]; }\n")
    return source


for libc, missing in MISSING_HEADERS.items():
    present = [header for header in FUNCTIONS if header not in missing]
    result = boot(libc, naming_every_function(present), "-std=c11")
    count = sum(len(FUNCTIONS[header]) for header in present)
    check(result.returncode == 0, f"{count} functions are declared and link: {libc}", result.stdout)

    for program, *options in (["standard.c"], ["atomics.c"], ["files.c", "-D_GNU_SOURCE"],
                              ["files.c", "-DSUPPLIED"]):
        result = boot(libc, PROGRAMS / program, *options)
        check(result.returncode == 0 and re.search(r"# [1-9]\d* passed, 0 failed", result.stdout),
              f"{' '.join([program, *options])} passes: {libc}", result.stdout)

    result = boot(libc, PROGRAMS / "console.m", given="one\ntwo")
    check((result.returncode, result.stdout) == (3, CONSOLE),
          f"the console, NSLog and quick_exit work: {libc}", result.stdout)

manual = Path("docs/c-library.md").read_text()
check(all(f"`<{header}>`" in manual for missing in MISSING_HEADERS.values() for header in missing),
      "the manual lists what is missing")
finish()
