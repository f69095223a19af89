#!/usr/bin/env python3
"""A thousand classes made at run time: the slowest send to any, their memory, and masking."""
from measure import HERE, Table, build, figures


def main():
    image = build("made_classes", "-fno-objc-arc", HERE / "made_classes.m", HERE / "masking.c")
    counts = figures(image)
    table = Table("1,000 classes made at run time", "objrt", "Limit")
    for name, key, limit in (("Instructions a send, to the slowest", "send", 10),
                             ("Bytes of arena for each, rows included", "bytes", None),
                             ("Longest with interrupts masked while making them", "masked", 2000)):
        table.row(name, counts[key], limit, limit=limit)
    table.finish()


main()
