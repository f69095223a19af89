"""Four cores share contended locks evenly: programs/fairness_mrc.m, with the cores taking turns."""

import pytest
from board_suite import PROGRAMS, boot_picked, has_passed, names_in
from commands import run

SOURCE = PROGRAMS / "fairness_mrc.m"


@pytest.fixture(scope="module")
def output(request, module_path):
    image = module_path / "app.elf"
    run("objrt-cc", "-O2", "-fno-objc-arc", SOURCE, "-o", image)
    return boot_picked(request, image, SOURCE, seconds=200)


@pytest.mark.parametrize("name", names_in(SOURCE))
def test_fairness(output, name):
    assert has_passed(name, output), output
