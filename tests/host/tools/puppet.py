"""Builds programs/puppet.c, and knows which of its lines faults."""

import fcntl
import os
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator

from commands import run

SOURCE = Path("tests/host/tools/programs/puppet.c")
FAULTING_LINE = next(number for number, line in enumerate(SOURCE.read_text().splitlines(), 1)
                     if "the faulting line" in line)


def build(folder: Path, board: str) -> Path:
    image = folder / f"puppet, é on {board}.elf"
    run("objrt-cc", f"--board={board}", SOURCE, "-o", image)
    return image


@contextmanager
def stalled_pipe() -> Iterator[int]:
    """Yields the writing end of a full pipe that nobody reads."""
    reader, writer = os.pipe()
    os.write(writer, bytes(fcntl.fcntl(writer, fcntl.F_GETPIPE_SZ)))
    try:
        yield writer
    finally:
        os.close(reader)
        os.close(writer)
