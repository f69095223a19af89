#!/usr/bin/env python3
"""What workload.m leaves out, and how the runtime's tables scale."""
from measure import HERE, Table, build, figures

SMALL, LARGE = 10_000, 1_000_000


def main():
    image = build("wide", HERE / "wide.m", HERE / "masking.c")
    table = Table("Instructions per operation", "objrt")
    for name, value in figures(image).items():
        table.row(name, value)

    scaling = Table("Instructions per entry", f"{LARGE:,} entries", f"{SMALL:,} entries")
    small = figures(image, SMALL)
    for name, value in figures(image, LARGE).items():
        scaling.row(name, value, small[name], limit=2 * small[name])
    masked = Table("Longest with interrupts masked in those steps", "objrt", "Limit")
    # QEMU takes interrupts too slowly to watch a million entries.
    for entries in (1000, 50_000):
        masked.row(f"{entries:,} entries", figures(image, entries, "watch")["masked"], 2000,
                   limit=2000)
    Table.finish()


main()
