"""Runs the host tests: run.py SDK [PATTERNS].

PATTERNS is one argument. A program is run if its path holds any of its words, which may be globs.
"""

import fnmatch
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

JOBS = 2
TIMEOUT = float(os.environ.get("TEST_TIMEOUT", 600))
# What make passes down would steer a test that runs make itself.
MAKE_VARIABLES = {"MAKEFLAGS", "MFLAGS", "MAKELEVEL", "MAKEOVERRIDES", "APP", "ARGS", "BOARD",
                  "LIBC", "PREFIX", "DESTDIR", "TESTS", "FILES"}

running: set[int] = set()


@dataclass
class Run:
    """What one program did. `problem` says how it ended, if not with status 0."""

    program: Path
    output: str
    problem: str
    seconds: float


def kill_group(leader: int) -> None:
    try:
        os.killpg(leader, signal.SIGKILL)
    except ProcessLookupError:
        pass


def execute(program: Path, sdk: Path) -> Run:
    """Runs a program in a scratch folder and a process group of its own, and removes both."""
    started = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="objrt-") as work, tempfile.TemporaryFile() as log:
        environment = {name: os.environ[name] for name in os.environ.keys() - MAKE_VARIABLES}
        environment.update(SDK=str(sdk), WORK=work, PATH=f"{sdk}/bin:{os.environ['PATH']}",
                           PYTHONPATH=str(Path(__file__).resolve().parent / "host/lib"),
                           PYTHONDONTWRITEBYTECODE="1", PYTHONUNBUFFERED="1")
        try:
            process = subprocess.Popen([program], env=environment, stdin=subprocess.DEVNULL,
                                       stdout=log, stderr=log, start_new_session=True)
        except OSError as error:
            return Run(program, "", f"cannot run: {error.strerror}", 0)
        running.add(process.pid)
        try:
            status = process.wait(TIMEOUT)
            problem = f"exit status {status}" if status else ""
        except subprocess.TimeoutExpired:
            problem = f"timed out after {TIMEOUT:g} s"
        kill_group(process.pid)
        process.wait()
        running.remove(process.pid)
        log.seek(0)
        output = log.read().decode(errors="replace")
    return Run(program, output, problem, time.monotonic() - started)


def judge(run: Run) -> tuple[int, list[str]]:
    """Reads TAP. Returns the number of passes and a line for each failure."""
    passed = len(re.findall(r"^ok\b", run.output, re.MULTILINE))
    failures = re.findall(r"^(?:not ok\b|Bail out!).*", run.output, re.MULTILINE)
    plans = re.findall(r"^1\.\.(\d+)", run.output, re.MULTILINE)
    count = passed + len(failures)
    if len(plans) != 1:
        flaw = f"printed {len(plans)} plans" if plans else "printed no plan"
    elif int(plans[0]) != count or count == 0:
        flaw = f"planned {plans[0]} tests and ran {count}"
    else:
        flaw = ""
    if flaw or (run.problem and not failures):
        failures.append("; ".join(filter(None, [run.problem, flaw])))
    return passed, failures


def run_tests(programs: list[Path], sdk: Path, pool: ThreadPoolExecutor) -> tuple[int, list[str]]:
    total, all_failures = 0, []
    for future in as_completed([pool.submit(execute, program, sdk) for program in programs]):
        run = future.result()
        passed, failures = judge(run)
        total += passed
        all_failures += [f"{run.program}: {failure}" for failure in failures]
        print(f"{'FAIL' if failures else 'ok':4} {run.program} ({passed} ok, {run.seconds:.1f} s)")
        for line in run.output.splitlines():
            if os.environ.get("V") or (failures and not line.startswith("ok ")):
                print("    ", line)
    return total, all_failures


def main(sdk: str, patterns: str = "") -> int:
    folder = Path("tests/host")
    globs = [f"*{word}*" for word in patterns.split()] or ["*"]
    programs = [path for path in sorted(folder.glob("*/test_*"))
                if path.suffix in (".sh", ".py")
                and any(fnmatch.fnmatch(str(path), glob) for glob in globs)]
    pool = ThreadPoolExecutor(JOBS)
    try:
        if not programs:
            passed, failures = 0, [f"nothing in {folder} matches '{patterns}'"]
        else:
            passed, failures = run_tests(programs, Path(sdk).resolve(), pool)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for leader in running.copy():
            kill_group(leader)
    for failure in failures:
        print("FAILED", failure)
    print(f"{passed} passed, {len(failures)} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda number, frame: sys.exit(128 + number))
    sys.exit(main(*sys.argv[1:]))
