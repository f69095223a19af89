"""Builds this folder's programs, and boots flat images in QEMU directly, as firmware would."""

import functools
import os
import re
import struct
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Callable

from commands import SDK, run

PROGRAMS = Path(__file__).parent / "programs"
VIRT = ["-M", "virt", "-cpu", "cortex-a72", "-smp", "4", "-m", "256M"]
PI = ["-M", "raspi4b"]
QUIET = ["-nic", "none", "-display", "none", "-monitor", "none", "-no-reboot"]
ICOUNT = ["-icount", "shift=0,sleep=off"]
PI_LOAD_ADDRESS = 0x80000


def scratch(suffix: str, content: bytes | bytearray | None = None) -> Path:
    """A new name in pytest's temporary folder, which lasts until the last test has run."""
    path = Path(tempfile.mkdtemp(), f"scratch{suffix}")
    if content is not None:
        path.write_bytes(content)
    return path


@functools.cache
def fetched(what: str) -> Path:
    return Path(run(SDK / "libexec/objrt/fetch", what, stderr=None).stdout.strip())


@functools.cache
def build(source: str | Path, *options: str | Path) -> Path:
    """Builds a program once, however many tests ask for it. None may change the result."""
    elf = scratch(".elf")
    run("objrt-cc", "-Wall", "-Wextra", "-Werror", PROGRAMS / source, *options, "-o", elf)
    return elf


@functools.cache
def flat(elf: Path) -> Path:
    run(os.environ["OBJCOPY"], "-O", "binary", elf, elf.with_suffix(".img"))
    return elf.with_suffix(".img")


def objrt_run(*arguments: object, **options: Any) -> str:
    options.setdefault("input", "")
    return run("objrt-run", "--timeout=60", *arguments, **options).stdout


def qemu_command(*arguments: object) -> list[str]:
    """Always the newer QEMU, which faults on unaligned accesses while the MMU is off."""
    return [str(word) for word in [fetched("qemu"), *QUIET, *arguments]]


def boot(*arguments: object, status: int = 0) -> str:
    return run(*qemu_command("-serial", "stdio", *arguments), status=status, timeout=60,
               stdin=subprocess.DEVNULL).stdout


def watch(arguments: list[object], enough: Callable[[list[str]], bool]) -> list[str]:
    """Boots an image that never ends QEMU; returns its lines, once enough(lines) holds."""
    with subprocess.Popen(["timeout", "60", *qemu_command(*arguments)], stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as qemu:
        lines = []
        try:
            for line in qemu.stdout or ():
                lines.append(line.rstrip())
                if enough(lines):
                    return lines
        finally:
            qemu.terminate()
    raise AssertionError("QEMU ended first:\n" + "\n".join(lines[-30:]))


def load(path: Path, address: int) -> list[str]:
    return ["-device", f"loader,file={str(path).replace(',', ',,')},addr={address},force-raw=on"]


def junk(address: int) -> list[str]:
    """Enough to cover .bss, the page tables, the stacks, the arena and the start of the heap."""
    return load(scratch(".junk", b"\xAA" * (16 << 20)), address)


def through_firmware_stub(image: Path) -> list[str]:
    """Options that start a Pi as start4.elf does: in its own stub, which it keeps inside itself."""
    magic, magic_offset, entry_offset, size = 0x5AFE570B, 0xF0, 0xFC, 0x150
    gic_literal = struct.pack("<Q", 0xFF841000)
    firmware = (fetched("firmware") / "start4.elf").read_bytes()
    starts = (hit.start() - magic_offset
              for hit in re.finditer(re.escape(struct.pack("<I", magic)), firmware))
    stub = bytearray(next(firmware[start:start + size] for start in starts
                          if firmware[start:start + size].endswith(gic_literal)))
    struct.pack_into("<Q", stub, magic_offset, 0)
    struct.pack_into("<I", stub, entry_offset, PI_LOAD_ADDRESS)
    return [*PI, *load(scratch(".stub", stub), 0), *load(image, PI_LOAD_ADDRESS)]
