"""`objrt-cc --debug` names each misuse."""

import pytest
from commands import run

HERE = "tests/host/runtime/misuse"
STOPPED, FAULTED = 134, 139
# The argument of misuse_mrc.m, the status that it ends with, and part of what it prints.
MISTAKES = {
    "message_freed": (STOPPED, "-[Sensor reading]: message sent to freed object"),
    "retain_freed": (STOPPED, "-[Sensor retain]: message sent to freed object"),
    "release_twice": (STOPPED, "over-release: -[Sensor release]"),
    "release_autoreleased": (STOPPED, "over-release: -[Sensor release]"),
    "pop_twice": (STOPPED, "invalid autorelease pool token"),
    "string_as_selector": (FAULTED, "a C string is no SEL"),
}


@pytest.fixture(scope="module")
def misuse(module_path):
    image = module_path / "misuse.elf"
    run("objrt-cc", "--debug", "-O2", "-fno-objc-arc", f"{HERE}/misuse_mrc.m", "-o", image)
    return image


@pytest.fixture(scope="module")
def locks(module_path):
    image = module_path / "locks.elf"
    run("objrt-cc", "--debug", "-I.", "-Iobjrt", f"{HERE}/lock_order.c", "-o", image)
    return image


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_misuse_is_named(misuse, mistake):
    status, text = MISTAKES[mistake]
    assert text in run("objrt-run", misuse, mistake, status=status).stdout


def test_leaked_objects_are_counted(misuse):
    output = run("objrt-run", misuse, "leak").stdout
    assert "3 live Sensor" in output
    assert "sensors 3, probes 1, total 4" in output


def test_locks_taken_in_order_pass(locks):
    assert "counted" in run("objrt-run", locks).stdout


def test_locks_taken_out_of_order_stop(locks):
    assert "lock order violated" in run("objrt-run", locks, "wrong", status=STOPPED).stdout


def test_a_corrupt_cache_stops_a_send_in_every_build(tmp_path):
    image = tmp_path / "cache.elf"
    run("objrt-cc", "--no-table", "-I.", "-Iobjrt", f"{HERE}/corrupt_cache.c", "-o", image)
    assert "corrupt method cache in NSObject" in run("objrt-run", image, status=STOPPED).stdout
