"""The self-tests on the board, with a runtime that traps on undefined behaviour."""

import pytest
from commands import run
from hosted import CORE, PROGRAMS, archive, check_suite, compile_all, sources_in

TRAPS = ["-fsanitize=undefined", "-fno-sanitize=function", "-fsanitize-trap=undefined"]


@pytest.fixture(scope="module")
def image(module_path):
    runtime = archive(module_path, compile_all(module_path, CORE, "objrt-cc", "-O1", *TRAPS))
    sources = sources_in("tests/board", "foundation", "kernel")
    sources.append(PROGRAMS / "planted_bugs_mrc.m")
    tests = compile_all(module_path, sources, "objrt-cc", "-O0")
    run("objrt-cc", *tests, runtime, "-o", module_path / "undefined.elf")
    return module_path / "undefined.elf"


def test_nothing_traps_on_the_board(image):
    check_suite(run("objrt-run", "--timeout=200", image, status=None))


def test_a_planted_misuse_traps_on_the_board(image):
    output = run("objrt-run", "--timeout=60", image, "planted_misaligned_store", status=None).stdout
    assert "trap (brk)" in output and "objc_storeStrong" in output, output
