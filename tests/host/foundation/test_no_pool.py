#!/usr/bin/env python3
"""An ARC program with no autorelease pool stays level, whatever it asks of Foundation."""
from pathlib import Path

from programs import boot, build
from tap import finish, test

SOURCE = (Path(__file__).parent / "no_pool.m").read_text(encoding="utf-8")
QUIET_LOG = "-Wl,--wrap=objrt_port_log"


@test
def every_method_stays_level() -> None:
    output = boot(build(SOURCE, QUIET_LOG))
    assert output == "done\n", output


@test
def so_do_direct_calls_from_unoptimized_code() -> None:
    output = boot(build(SOURCE, QUIET_LOG, "-O0"), "direct")
    assert output == "direct: 3 cases\n", output


finish()
