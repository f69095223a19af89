#!/usr/bin/env python3
"""Types the commands that the manual and the examples give for a checkout, in a copy of it."""

import os
import re
import subprocess
from pathlib import Path

from tap import WORK, check, finish, run

run("cp", "-a", ".", WORK / "checkout")
environment = os.environ | {
    "HOME": str(WORK),
    "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache"),
    "PATH": os.environ["PATH"].split(":", 1)[1],
}
SHELL_BLOCK = r"^```sh\n(.*?)^```"
COMMENTED_COMMAND = r"^ \*     (make .*?[^\\]\n)"


def follow(name, pattern, *wanted):
    """Runs whatever `pattern` finds in the file as one script, which must print `wanted`."""
    script = "".join(re.findall(pattern, Path(name).read_text(), re.M | re.S)).replace("\n *", "\n")
    result = run("sh", "-ec", script, cwd=WORK / "checkout", status=None, env=environment,
                 stdin=subprocess.DEVNULL)
    check(result.returncode == 0 and re.search(".*".join(wanted), result.stdout, re.S), name,
          f"wanted {wanted}; status {result.returncode}\n{result.stdout}")


follow("README.md", SHELL_BLOCK, r"# \d{3,} passed, 0 failed", "Hello, bare metal!")
follow("docs/getting-started.md", SHELL_BLOCK, "Hello, bare metal!", "2 words: one, two",
       "2 words: one, two", "Wrote sdcard.img", "ok 1 - strings_join")
follow("docs/forwarding.md", SHELL_BLOCK, r"(ok [^\n]*\n){6}")
follow("examples/blinker/blinker.m", COMMENTED_COMMAND, "ACT on", "ACT off")
follow("examples/temperature/main.m", COMMENTED_COMMAND, r"( +[\d.]+ s  [\d.]+ C\n){3}")
finish()
