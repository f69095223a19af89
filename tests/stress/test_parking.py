"""Changed methods leave the table and come back: programs/parking_mrc.m, with exact counts."""

import pytest
from board_suite import PROGRAMS, boot_picked, has_passed, names_in
from commands import run

SOURCE = PROGRAMS / "parking_mrc.m"


@pytest.fixture(scope="module")
def output(request, module_path):
    image = module_path / "app.elf"
    run("objrt-cc", "-O2", "-fno-objc-arc", SOURCE, "-o", image)
    return boot_picked(request, image, SOURCE, seconds=200)


@pytest.mark.parametrize("name", names_in(SOURCE))
def test_parking(output, name):
    assert has_passed(name, output), output
