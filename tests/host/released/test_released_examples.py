"""The examples of release 0.1.0, unchanged, build and run on today's SDK."""

import os
import re
import subprocess

import pytest
from commands import SDK, run

# From `git archive 810317a examples`, so that a checkout needs no history.
RELEASED = "tests/host/released/examples-0.1.0.tar.gz"
PROGRAMS = ["blinker", "hello", "mock", "shell", "temperature"]
SENSOR_REPORT = ["dropped: 130 is out of range", "EL1: 40 + 70 + 100 = 210"]
HOSTS = {
    "linux": ["refused: cannot deposit -5\nbalance 20000; last deposited 1"],
    "picolibc": SENSOR_REPORT,
    "rtos": ["waited for the low task's +initialize", "waited for the low task's lock",
             "6000 steps, 0 jobs leaked"],
    "u-boot": ["Starting kernel", *SENSOR_REPORT],
}


@pytest.fixture(scope="module")
def examples(module_path):
    run("tar", "-xf", RELEASED, "-C", module_path)
    return module_path / "examples"


def boot(folder, *arguments, board="virt", options=(), typed=""):
    """Builds one example's folder, and returns what it prints."""
    image = folder.with_suffix(".elf")
    run("objrt-cc", f"--board={board}", "-Werror", *sorted(folder.glob("*.m")), "-o", image)
    return run("objrt-run", "--timeout=60", *options, image, *arguments, input=typed).stdout


def test_no_example_is_left_out(examples):
    assert sorted(path.name for path in examples.iterdir()) == sorted([*PROGRAMS, "hosts"])
    assert {path.parent.name for path in examples.glob("hosts/*/Makefile")} == set(HOSTS)


def test_hello(examples):
    assert boot(examples / "hello") == "Hello, bare metal!\n"


def test_mock(examples):
    assert boot(examples / "mock").splitlines() == [
        "ok reads a temperature: 25.50 C",
        "ok tries a failed read again: -0.25 C",
        "ok gives up on a silent sensor: no reading",
        "ok notices a wrong argument: wrong argument for writeRegister:device:value:",
        "ok notices an extra message: unexpected readRegister:device:",
        "ok notices a missing message: never got readRegister:device:"]


def test_shell(examples):
    session = [("Led new", r"=> \$1 = <Led: 0x\w+>"),
               ("$1 setBrightness: 0xff", "=> done"),
               ("$1 brightness", "=> 255"),
               ("methods Led", "-toggle  v16@0:8"),
               ("Plotter alloc", r"=> \$2 = <Plotter: 0x\w+>"),
               ("$2 initAt: 7 8", r"=> \$2 = <Plotter: 0x\w+>"),
               ("$2 moveBy:times: 0.5 1 2", "=> 8 10"),
               ("$2 moveBy:times: 0 0 -1", "NSRangeException: cannot move -1 times"),
               ("$1 explode", "error: no such method: explode")]
    output = boot(examples / "shell", typed="".join(f"{line}\n" for line, _ in session) + "exit\n")
    answers = output.split("\n> ")[1:-1]
    for (_, pattern), answer in zip(session, answers, strict=True):
        assert re.search(f"^{pattern}$", answer, re.M), output


def test_blinker(examples):
    word = {"*": "on", ".": "off"}
    assert boot(examples / "blinker", 12, board="rpi4").splitlines() == [
        f"ACT {word[act]}, GPIO17 {word[pin]}" for act, pin in zip("*.*.......*.", "**.." * 3)]


def test_temperature(examples):
    sensor = ["--qemu-arg=-device", "--qemu-arg=tmp105,address=0x48,bus=i2c-bus.1"]
    output = boot(examples / "temperature", 2, board="rpi4", options=sensor)
    assert re.fullmatch(r"( +[\d.]+ s  0\.00 C\n){2}", output), output


@pytest.mark.parametrize("name", HOSTS)
def test_host(examples, name):
    environment = os.environ | {"PKG_CONFIG_PATH": str(SDK / "lib/pkgconfig")}
    environment.pop("OBJCOPY", None)  # The u-boot host chooses its own.
    output = run("make", "-s", "-C", examples / "hosts" / name, "run", env=environment,
                 stdin=subprocess.DEVNULL, timeout=120).stdout
    for text in HOSTS[name]:
        assert text in output, output
