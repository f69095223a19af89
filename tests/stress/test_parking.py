"""Changed methods leave the table and come back: programs/parking_mrc.m, with exact counts."""

import pytest
from board_suite import PROGRAMS, build_and_boot_picked, has_passed, names_in

SOURCE = PROGRAMS / "parking_mrc.m"


@pytest.fixture(scope="module")
def output(request, module_path):
    return build_and_boot_picked(request, module_path, SOURCE)


@pytest.mark.parametrize("name", names_in(SOURCE))
def test_parking(output, name):
    assert has_passed(name, output), output
