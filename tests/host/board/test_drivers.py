"""Drivers are instances, and work with the MMU on as well as off."""

import os
import re
from pathlib import Path

from commands import SDK, run

PROGRAMS = Path(__file__).parent / "programs"


def test_a_board_can_have_two_uarts(tmp_path):
    image, second = tmp_path / "image.elf", tmp_path / "second"
    run("objrt-cc", "-I.", PROGRAMS / "two_uarts.c", "-o", image)
    recent_qemu = run(SDK / "libexec/objrt/fetch", "qemu", stderr=None).stdout.strip()
    output = run("objrt-run", "--timeout=60", "--qemu-arg=-serial", f"--qemu-arg=file:{second}",
                 image, input="", env=os.environ | {"OBJRT_QEMU": recent_qemu}).stdout
    assert output == f"111111 {24000000 // 16 // 115200} {24000000 // 16 // 9600}\n"
    assert second.read_text() == "second"


def test_the_mailbox_answers_with_the_mmu_on_and_flushes_its_message(tmp_path):
    image = tmp_path / "image.elf"
    run("objrt-cc", "-I.", "--board=rpi4", PROGRAMS / "late_mailbox.c", "-o", image)
    run("objrt-run", "--timeout=60", image, input="")

    # QEMU has no caches, so only the instructions that it ran can show the flushes.
    log = tmp_path / "log"
    run("objrt-run", "--timeout=60", "--icount", *(f"--qemu-arg={word}" for word in (
        "-d", "exec,nochain", "-accel", "tcg,one-insn-per-tb=on", "-D", log,
        "-trace", "memory_region_ops_*")), image, input="")
    listing = run(os.environ["OBJDUMP"], "-d", image).stdout
    flushes = {int(address, 16) for address in re.findall(r"^ *(\w+):.*dc\tcivac", listing, re.M)}
    events = ""
    for line in log.read_text().splitlines():
        if executed := re.match(r"Trace 0: \S+ \[\w+/(\w+)/", line):
            events += "F" * (int(executed[1], 16) in flushes)
        else:
            events += "W" * ("addr 0xfe00b8a0 " in line) + "R" * ("addr 0xfe00b880 " in line)
    assert events.count("W") == events.count("FWRF") == 3, events
