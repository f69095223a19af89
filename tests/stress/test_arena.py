"""The arena's allocator against a model, and a small arena under programs that would fill it."""

import pytest
from board_suite import PROGRAMS, check_names, names_in
from commands import run

MODEL, FILLERS = PROGRAMS / "arena_model.c", PROGRAMS / "arena_mrc.m"


def build(folder, source, *others):
    image = folder / f"{source.stem}.elf"
    run("objrt-cc", "-O2", "-fno-objc-arc", "-I.", "-Iobjrt", "-Wl,--defsym=objrt_arena_size=64K",
        source, *others, "-lobjrt-selftest", "-o", image)
    check_names(image, source)
    return image


@pytest.fixture(scope="module")
def model(module_path):
    return build(module_path, MODEL)


@pytest.fixture(scope="module")
def fillers(module_path):
    return build(module_path, FILLERS, "tests/board/support/support_mrc.m",
                 "tests/board/mutation/mutation_mrc.m", "tests/board/cores/race_mrc.m")


@pytest.mark.parametrize("name", names_in(MODEL))
def test_the_arena_against_its_model(model, name):
    assert "# 1 passed, 0 failed" in run("objrt-run", "--timeout=120", model, name).stdout


@pytest.mark.parametrize("name", names_in(FILLERS))
def test_a_small_arena(fillers, name):
    assert "# 1 passed, 0 failed" in run("objrt-run", "--timeout=120", fillers, name).stdout
