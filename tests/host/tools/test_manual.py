#!/usr/bin/env python3
"""Follows docs/getting-started.md word for word, in a copy of the checkout and a new home."""

import os
import re
from pathlib import Path

from tap import WORK, check, finish, run

blocks = re.findall(r"^```sh\n(.*?)^```", Path("docs/getting-started.md").read_text(),
                    re.MULTILINE | re.DOTALL)
run("cp", "-a", ".", WORK / "checkout")
cache = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")
path = os.environ["PATH"].split(":", 1)[1]
result = run("sh", "-e", "-c", "".join(blocks), cwd=WORK / "checkout", status=None,
             env=os.environ | {"HOME": str(WORK), "XDG_CACHE_HOME": cache, "PATH": path})
check(result.returncode == 0, "every command succeeds", result.stdout)
for text, count in (("Hello, bare metal!", 1), ("2 words: one, two", 2), ("Wrote sdcard.img", 1),
                    ("ok 1 - strings_join", 1)):
    check(result.stdout.count(text) == count, f"it prints '{text}'", result.stdout)
finish()
