"""Four cores share contended locks evenly: programs/fairness_mrc.m, with the cores taking turns."""

import pytest
from board_suite import PROGRAMS, build_and_boot_picked, has_passed, names_in

SOURCE = PROGRAMS / "fairness_mrc.m"


@pytest.fixture(scope="module")
def output(request, module_path):
    return build_and_boot_picked(request, module_path, SOURCE)


@pytest.mark.parametrize("name", names_in(SOURCE))
def test_fairness(output, name):
    assert has_passed(name, output), output
