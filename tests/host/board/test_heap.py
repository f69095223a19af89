"""No context's cache of free blocks keeps memory from another."""

import pytest
from machine import build, objrt_run


@pytest.mark.parametrize("task", ["idle", "busy", "allocating", "handler", "own handler",
                                  "interrupted", "for a handler", "realloc", "masked"],
                         ids=lambda task: task.replace(" ", "_"))
def test_cached_blocks_come_back(task):
    assert objrt_run("--icount", build("pinned_heap.c"), task) == ""


def test_a_cache_is_left_alone_while_it_is_being_changed():
    assert objrt_run("--icount", build("reclaim_race.c")) == ""
