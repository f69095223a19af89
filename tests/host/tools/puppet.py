"""Builds programs/puppet.c, and knows which of its lines faults."""

from pathlib import Path

from tap import WORK, run

SOURCE = Path("tests/host/tools/programs/puppet.c")
FAULTING_LINE = next(number for number, line in enumerate(SOURCE.read_text().splitlines(), 1)
                     if "the faulting line" in line)


def build(board: str) -> Path:
    image = WORK / f"puppet, é on {board}.elf"
    run("objrt-cc", f"--board={board}", SOURCE, "-o", image)
    return image
