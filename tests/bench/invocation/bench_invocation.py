#!/usr/bin/env python3
"""Instructions for a forwarded invocation and for a built one."""
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "runtime"))
from measure import Table, build, figures  # type: ignore[import]  # noqa: E402

# About a tenth above the counts, to catch a regression.
LIMITS = {
    "forward_to_empty_handler": 650,
    "forward_through_proxy": 1100,
    "forward_spilled_arguments": 1300,
    "forward_4_KiB_struct": 4000,
    "build_and_invoke": 1250,
    "invoke_again": 250,
    "signature_cached": 200,
    "signature_parsed": 2000,
}


def main() -> None:
    counts = figures(build("invocation", HERE / "invocation.m"))
    table = Table("Instructions per operation", "objrt", "Limit")
    for name, limit in LIMITS.items():
        table.row(name, counts[name], limit, limit=limit)
    table.finish()


main()
