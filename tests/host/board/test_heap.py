#!/usr/bin/env python3
"""No context's cache of free blocks keeps memory from another."""

from machine import build, objrt_run
from tap import check, finish

for task in ("idle", "busy", "allocating", "handler", "own handler", "interrupted",
             "for a handler", "realloc", "masked"):
    output = objrt_run("--icount", build("pinned_heap.c"), task, status=None)
    check(output == "", f"cached blocks come back: {task}", output)

output = objrt_run("--icount", build("reclaim_race.c"), status=None)
check(output == "", "a cache is left alone while it is being changed", output)
finish()
