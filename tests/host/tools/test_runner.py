#!/usr/bin/env python3
"""The test runner and .ci/run count every way to go wrong as a failure."""

import os
import shutil
import sys
from pathlib import Path

from tap import SDK, WORK, check, finish, run

ROOT = Path.cwd()
os.chdir(WORK)


def write_script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def check_total(name, result, total):
    check(result.stdout.splitlines()[-1] == total
          and (result.returncode == 0) == total.endswith(" 0 failed"), name, result.stdout)


for name, body, total in [
    ("passes", "echo ok 1; echo ok 2; echo 1..2", "2 passed, 0 failed"),
    ("fails", "echo 1..2; echo ok 1; echo not ok 2", "1 passed, 1 failed"),
    ("crashes", "echo 1..1; echo ok 1; kill -SEGV $$", "1 passed, 1 failed"),
    ("hangs", "echo 1..1; echo ok 1; sleep 100", "1 passed, 1 failed"),
    ("has_no_plan", "echo ok 1", "1 passed, 1 failed"),
    ("stops_early", "echo 1..2; echo ok 1", "1 passed, 1 failed"),
    ("checks_nothing", "echo 1..0", "0 passed, 1 failed"),
    ("uses_tap_sh", f". '{ROOT}/tests/host/lib/tap.sh'; check a true; check b false; "
     "check c exits 0 hi echo hi; check d exits 0 bye echo hi; check e exits 1 '' true; finish",
     "2 passed, 3 failed"),
    ("is_absent", None, "0 passed, 1 failed"),
]:
    if body:
        write_script(Path(f"tests/host/sample/test_{name}.sh"), body)
    limit = {"TEST_TIMEOUT": "2"} if name == "hangs" else {}
    check_total(f"a test that {name.replace('_', ' ')}",
                run(sys.executable, ROOT / "tests/run.py", SDK, name, status=None,
                    env=os.environ | limit), total)

PAGE = Path("docs/performance.md")
PAGE.parent.mkdir()
Path("tests/bench/sample").mkdir(parents=True)
TABLE = "| Case | objrt |\n|---|--:|\n| send | {} |\n"
for name, mode, kind, figure, status, total in [
    ("is as documented", "counts", "bench", "1,000", 0, "1 passed, 0 failed"),
    ("misses its limit", "counts", "bench", "1,000", 1, "0 passed, 1 failed"),
    ("has slipped within its limit", "counts", "bench", "1,030", 0, "0 passed, 1 failed"),
    ("takes another time", "bench", "time", "2,000", 0, "1 passed, 0 failed"),
    ("misses a limit of time", "bench", "time", "2,000", 1, "0 passed, 1 failed"),
    ("is to be written down", "figures", "bench", "900", 0, "1 passed, 0 failed"),
]:
    PAGE.write_text(f"Before\n\n{TABLE.format('1,000')}\nAfter\n")
    program = Path(f"tests/bench/sample/{kind}_sample.py")
    program.write_text(f"print({TABLE.format(figure)!r}); raise SystemExit({status})")
    if mode == "counts":
        Path("tests/bench/sample/time_slow.py").write_text("raise SystemExit(1)")
    check_total(f"a benchmark that {name}", run(sys.executable, ROOT / "tests/bench/run.py", mode,
                                                SDK, status=None), total)
    for written in program.parent.iterdir():
        written.unlink()
check(PAGE.read_text() == f"Before\n\n{TABLE.format(900)}\nAfter\n", "figures rewrites the manual")

shutil.copytree(ROOT / ".ci", ".ci")
for name, recipe, total in [
    ("adds up tests, counts and linters", "echo 7 passed, 0 failed", "15 passed, 0 failed"),
    ("reports failed tests", "echo 7 passed, 2 failed; false", "15 passed, 2 failed"),
    ("reports a broken build", "false", "8 passed, 1 failed"),
]:
    Path("Makefile").write_text(f"test:; @{recipe}\ncounts:; @echo 3 passed, 0 failed\n"
                                "lint:; @echo 5 passed, 0 failed\n")
    check_total(f".ci/run {name}", run(".ci/run", status=None), total)
finish()
