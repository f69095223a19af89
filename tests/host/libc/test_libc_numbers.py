"""Printing and parsing 10,000 seeded numbers gives what glibc gives: in C, and with NSString."""

import os
from pathlib import Path
from subprocess import DEVNULL

import pytest
from commands import run

SOURCE = Path(__file__).parent / "programs/numbers.c"
INTERFACES = {"C": ([], "c"), "NSString": (["-DSTRINGS"], "objective-c")}


@pytest.fixture(scope="module", params=INTERFACES)
def interface(request, module_path):
    """Its options, its language, and the file that holds what glibc prints."""
    options, language = INTERFACES[request.param]
    program, expected = module_path / "glibc", module_path / request.param
    run(os.environ["CROSS_GCC"], "-O2", "-static", *options, SOURCE, "-lm", "-o", program)
    expected.write_text(run("qemu-aarch64", program, stderr=DEVNULL).stdout)
    return options, language, expected


@pytest.mark.parametrize("libc", ["picolibc", "newlib"])
def test_numbers_agree_with_glibc(interface, libc, tmp_path):
    options, language, expected = interface
    count = expected.read_text().count("\n")
    assert count > 100_000
    run("objrt-cc", f"--libc={libc}", *options, f'-DEXPECTED="{expected.name}"', "-x", language,
        SOURCE, "-o", tmp_path / "numbers.elf", cwd=expected.parent)
    output = run("objrt-run", "--timeout=200", tmp_path / "numbers.elf", input="").stdout
    assert output == f"{count} compared, 0 wrong\n"
