"""TAP for tests in Python. The runner puts this folder on the module path.

Either call check() for each fact and end with finish(), or mark functions with @test, which runs
each at once and fails it on any exception, and end with finish().
"""

import os
import shlex
import subprocess
import sys
import traceback
from pathlib import Path
from typing import Any, Callable, NoReturn

SDK = Path(os.environ["SDK"])
WORK = Path(os.environ["WORK"])

results: list[bool] = []


def check(passed: object, name: str, detail: str = "") -> bool:
    """Reports one result. `detail` is shown if it failed."""
    results.append(bool(passed))
    print(f"{'ok' if passed else 'not ok'} {len(results)} - {name}")
    if not passed:
        for line in detail.splitlines():
            print("#", line)
    return bool(passed)


def test(function: Callable[[], object]) -> None:
    name = function.__name__.replace("_", " ")
    try:
        function()
    except Exception:
        check(False, name, traceback.format_exc())
    else:
        check(True, name)


def run(*command: object, status: int | None = 0, **options: Any) -> subprocess.CompletedProcess:
    """Runs a command and returns its text, with stderr in stdout unless `options` say otherwise.

    Raises AssertionError unless it ends with `status`; None takes any.
    """
    words = [str(word) for word in command]
    defaults: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT,
                                "encoding": "utf-8", "errors": "replace", "timeout": 300}
    result = subprocess.run(words, **defaults | options)
    assert status in (None, result.returncode), (
        f"{shlex.join(words)}: status {result.returncode}, not {status}\n{result.stdout}")
    return result


def finish() -> NoReturn:
    print(f"1..{len(results)}")
    sys.exit(0 if all(results) else 1)
