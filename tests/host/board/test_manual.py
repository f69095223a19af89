#!/usr/bin/env python3
"""The programs in docs/kernel.md print what the page says they do."""

import re
from pathlib import Path

from machine import objrt_run, scratch
from tap import check, finish, run

page = Path("docs/kernel.md").read_text()
samples = re.findall(r"```c\n(.*?)```\n\n```text\n(.*?)```", page, re.S)
check(samples and len(samples) == page.count("```c\n"), "every program comes with its output")
for source, expected in samples:
    elf = scratch(".elf")
    run("objrt-cc", "-Wall", "-Werror", scratch(".c", source.encode()), "-o", elf)
    output = objrt_run(elf)
    check(output == expected, f"prints: {expected.strip()}", output)
finish()
