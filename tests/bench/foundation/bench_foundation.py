#!/usr/bin/env python3
"""Instructions for Foundation's common operations, and that they do not grow with the size."""
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "runtime"))
from measure import Table, build, figures  # type: ignore[import]  # noqa: E402

TINY, SMALL, LARGE = 100, 10_000, 1_000_000


def main() -> None:
    image = build("foundation", HERE / "operations.m")
    fixed = Table("Instructions per operation", "objrt")
    for name, value in figures(image, 0).items():
        fixed.row(name, value)

    scaling = Table("Instructions per operation", *(f"{n:,} items" for n in (LARGE, SMALL, TINY)))
    small, tiny = figures(image, SMALL), figures(image, TINY)
    for name, value in figures(image, LARGE).items():
        scaling.row(name, value, small[name], tiny[name], limit=2 * small[name])
    scaling.finish()


main()
