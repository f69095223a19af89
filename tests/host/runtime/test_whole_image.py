"""Self-tests that take too long, or change too much, to share an image with the others."""

from pathlib import Path

import pytest
from commands import run

HERE = Path("tests/host/runtime/whole_image")
BOARD = Path("tests/board")
MUTATION = BOARD / "mutation"
MODEL = [MUTATION / "model_mrc.m", MUTATION / "mutation_mrc.m", BOARD / "support/support_mrc.m"]
STOPPED = 134


def build(image, *arguments):
    run("objrt-cc", "-O2", "-fno-objc-arc", *arguments, "-lobjrt-selftest", "-o", image)
    return image


@pytest.fixture(scope="module")
def limits(module_path):
    return build(module_path / "limits.elf", HERE / "limits_mrc.m")


@pytest.fixture(scope="module")
def many_rounds(module_path):
    return build(module_path / "level.elf", "-DLEVEL_ROUNDS=100000", MUTATION / "scale_mrc.m",
                 MUTATION / "mutation_mrc.m")


@pytest.mark.parametrize("option", ["--table-budget=0", "--no-table"])
def test_swizzling_nsobject(tmp_path, option):
    run("objrt-run", build(tmp_path / "app.elf", option, HERE / "root_changes_mrc.m"))


@pytest.mark.parametrize("option", ["--table-budget=0", "--no-table"])
def test_a_category_on_nsobject(tmp_path, option):
    run("objrt-run", build(tmp_path / "app.elf", option, HERE / "root_category_mrc.m"))


def test_a_root_class_of_the_programs_that_is_named_nsobject(tmp_path):
    run("objrt-run", build(tmp_path / "app.elf", HERE / "own_root_mrc.m"))


def test_a_count_pins_and_a_failed_allocation_is_reported(limits):
    run("objrt-run", limits)


def test_a_failed_allocation_with_no_handler_stops_and_names_the_class(limits):
    result = run("objrt-run", limits, "allocation_that_fails_with_no_handler", status=STOPPED)
    assert "no room for Enormous" in result.stdout


def test_100000_classes_made_and_disposed_of_leave_the_arena_level(many_rounds):
    run("objrt-run", many_rounds, "scale_making*")


def test_100000_exchanges_leave_the_arena_level(many_rounds):
    run("objrt-run", many_rounds, "scale_exchanging*")


def test_the_model_and_the_races_against_changes_with_every_column_whole(tmp_path):
    """In the shared image the budget runs out, and most of these tests' selectors share columns."""
    races = [*sorted(MUTATION.glob("cores/*.m")), BOARD / "cores/race_mrc.m"]
    run("objrt-run", build(tmp_path / "app.elf", "--table-budget=16000000", *MODEL, *races))


def test_the_model_with_10000_selectors_made_at_run_time(tmp_path):
    image = build(tmp_path / "app.elf", "-DMADE_SELECTORS=10000",
                  "-Wl,--defsym=objrt_arena_size=32M", *MODEL)
    run("objrt-run", image, "model_*")
