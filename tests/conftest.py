"""What every host test starts with, and how `make test` picks tests and sums them up."""

import ctypes
import fnmatch
import os
import shutil
import signal
import tempfile
from pathlib import Path
from typing import Iterator

import pytest

# Square brackets are literal, since the name of a case has them.
PATTERNS = [f"*{word}*".replace("[", "[[]") for word in os.environ.get("TESTS", "").split()]
# What make passes down would steer a test that runs make itself.
MAKE_VARIABLES = ["MAKEFLAGS", "MFLAGS", "MAKELEVEL", "MAKEOVERRIDES", "APP", "ARGS", "BOARD",
                  "LIBC", "PREFIX", "DESTDIR", "TESTS", "FILES", "PYTESTFLAGS"]
PR_SET_CHILD_SUBREAPER = 36


@pytest.fixture(scope="session", autouse=True)
def environment_of_a_user() -> None:
    for name in MAKE_VARIABLES:
        os.environ.pop(name, None)
    os.environ["PATH"] = f"{os.environ['SDK']}/bin:{os.environ['PATH']}"


@pytest.fixture(scope="session", autouse=True)
def no_file_left_behind(tmp_path_factory: pytest.TempPathFactory,
                        request: pytest.FixtureRequest) -> Iterator[None]:
    """Gathers all temporary files in pytest's folder, which stays only if a test has failed."""
    os.environ["TMPDIR"] = tempfile.tempdir = str(tmp_path_factory.mktemp("tmp"))
    yield
    if not request.session.testsfailed:
        shutil.rmtree(tmp_path_factory.getbasetemp(), ignore_errors=True)


@pytest.fixture(scope="module", autouse=True)
def no_process_left_behind() -> Iterator[None]:
    """Ends whatever a file's tests started and left running, such as QEMU after a timeout."""
    # From here on an orphan becomes a child of this process, not of init.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))
    yield
    while children := [int(child) for thread in Path("/proc/self/task").iterdir()
                       for child in (thread / "children").read_text().split()]:
        for child in children:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


@pytest.fixture(scope="module")
def module_path(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """An empty folder, like tmp_path, for what the tests of one file share."""
    return tmp_path_factory.mktemp("module")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    if seconds := os.environ.get("TEST_TIMEOUT"):
        config.option.timeout = float(seconds)


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Keeps the tests whose path::name holds a word of TESTS, in which * and ? are wildcards."""
    if PATTERNS:
        items[:] = [item for item in items
                    if any(fnmatch.fnmatchcase(f"tests/{item.nodeid}", glob) for glob in PATTERNS)]


def count(config: pytest.Config, *outcomes: str) -> int:
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    return sum(len(reporter.stats.get(outcome, [])) for outcome in outcomes)


def is_in_charge(config: pytest.Config) -> bool:
    """False in a worker process, and when pytest only lists the tests."""
    return not hasattr(config, "workerinput") and not config.option.collectonly


def pytest_sessionfinish(session: pytest.Session) -> None:
    """An error, a skip, an expected failure and a run with no test all count as failures."""
    if is_in_charge(session.config):
        failed = count(session.config, "failed", "error", "skipped", "xfailed", "xpassed")
        if failed and not session.exitstatus:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
        failed = failed or int(session.exitstatus != 0)
        last_line = f"{count(session.config, 'passed')} passed, {failed} failed"
        session.config.add_cleanup(lambda: print(last_line))
