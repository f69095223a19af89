"""An interrupt at every instruction of each operation in programs/scenes_mrc.m."""

import os

import pytest
from board_suite import PROGRAMS, boot_picked, has_passed, names_in
from commands import SDK, run

SOURCE = PROGRAMS / "scenes_mrc.m"


@pytest.fixture(scope="module")
def output(request, module_path):
    image = module_path / "app.elf"
    run(os.environ["OBJCOPY"], "--globalize-symbol=dwarf_reg_size_table",
        SDK / "lib/objrt/gcc/lib/libgcc_eh.a", module_path / "libgcc_eh.a")
    run("objrt-cc", "-fno-objc-arc", PROGRAMS / "sweep.c", SOURCE,
        "tests/board/support/support_mrc.m", "tests/board/cores/race_mrc.m",
        module_path / "libgcc_eh.a", "-o", image)
    return boot_picked(request, image, SOURCE, seconds=400)


@pytest.mark.parametrize("name", names_in(SOURCE))
def test_sweep(output, name):
    assert has_passed(name, output), output
