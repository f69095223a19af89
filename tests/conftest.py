"""What every host test starts with, and how `make test` picks tests and sums them up."""

import fnmatch
import os
from pathlib import Path

import pytest

PATTERNS = os.environ.get("TESTS", "").split()
# What make passes down would steer a test that runs make itself.
MAKE_VARIABLES = ["MAKEFLAGS", "MFLAGS", "MAKELEVEL", "MAKEOVERRIDES", "APP", "ARGS", "BOARD",
                  "LIBC", "PREFIX", "DESTDIR", "TESTS", "FILES"]


@pytest.fixture(scope="session", autouse=True)
def environment_of_a_user() -> None:
    for name in MAKE_VARIABLES:
        os.environ.pop(name, None)
    os.environ["PATH"] = f"{os.environ['SDK']}/bin:{os.environ['PATH']}"


@pytest.fixture(scope="module")
def module_path(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """An empty folder, like tmp_path, for what the tests of one file share."""
    return tmp_path_factory.mktemp("module")


def pytest_ignore_collect(collection_path: Path) -> bool | None:
    """Leaves out the tests that are still programs of their own."""
    return collection_path.is_file() and os.access(collection_path, os.X_OK) or None


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Keeps the tests whose path::name holds a word of TESTS, which may be a glob."""
    if PATTERNS:
        items[:] = [item for item in items
                    if any(word in f"tests/{item.nodeid}"
                           or fnmatch.fnmatch(f"tests/{item.nodeid}", f"*{word}*")
                           for word in PATTERNS)]


def pytest_unconfigure(config: pytest.Config) -> None:
    """Prints the last line. An error, a skip and a run with no test all count as failures."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter is None or hasattr(config, "workerinput"):
        return
    passed = len(reporter.stats.get("passed", []))
    failed = sum(len(reporter.stats.get(kind, [])) for kind in ("failed", "error", "skipped"))
    print(f"{passed} passed, {failed or int(passed == 0)} failed")
