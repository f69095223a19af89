#!/usr/bin/env python3
"""The arena's allocator against a model, and a small arena under programs that would fill it."""

import re
from pathlib import Path

from tap import WORK, check, finish, run

PROGRAMS = Path("tests/stress/programs")
SHARED = ["tests/board/support/support_mrc.m", "tests/board/mutation/mutation_mrc.m",
          "tests/board/cores/race_mrc.m"]

for source, others in ((PROGRAMS / "arena_model.c", []), (PROGRAMS / "arena_mrc.m", SHARED)):
    image = WORK / f"{source.stem}.elf"
    run("objrt-cc", "-O2", "-fno-objc-arc", "-I.", "-Iobjrt", "-Wl,--defsym=objrt_arena_size=64K", source,
        *others, "-lobjrt-selftest", "-o", image)
    for name in re.findall(r"^TEST\((\w+)\)", source.read_text(), re.MULTILINE):
        result = run("objrt-run", "--timeout=120", image, name, status=None)
        check(result.returncode == 0 and "# 1 passed, 0 failed" in result.stdout,
              name.replace("_", " "), result.stdout[-2000:])
finish()
