"""Builds the board's self-tests in one configuration after another, and reports what they print."""

import os
import re
from pathlib import Path

from tap import WORK, check, run

SUITE = Path("tests/board")
STATUS_TIMEOUT = 124


def build(name: str, options: str = "", link_options: str = "", without: str = "") -> Path | None:
    """Links the suite, less the area `without`. Cells with equal `options` share their objects.

    The area debug/ is for the checks that only a --debug image makes.
    """
    unwanted = {without} if "--debug" in link_options else {without, "debug"}
    areas = [area for area in sorted(SUITE.iterdir()) if area.name not in unwanted]
    image = WORK / (re.sub(r"\W+", "-", name) + ".elf")
    result = run("tools/build-app.sh", image, "-Wall", "-Wextra", "-Werror", *options.split(), "--",
                 *link_options.split(), "--", *areas, status=None)
    return image if check(result.returncode == 0, f"{name}: builds", result.stdout) else None


def run_suite(name: str, image: Path) -> None:
    result = run("objrt-run", "--timeout=200", image, status=None)
    notes, count = [], 0
    for line in result.stdout.splitlines():
        if verdict := re.match(r"(not )?ok \d+ - (.*)", line):
            check(not verdict[1], f"{name}: {verdict[2]}", "\n".join(notes))
            notes, count = [], count + 1
        else:
            notes.append(line)
    check(result.returncode == 0 and f"1..{count}" in result.stdout.splitlines(),
          f"{name}: runs its whole plan and exits with 0",
          "\n".join([f"status {result.returncode} after {count} tests", *notes]))


def cell(name: str, options: str = "", link_options: str = "", without: str = "") -> Path | None:
    image = build(name, options, link_options, without)
    if image:
        run_suite(name, image)
    return image


def stops_as_expected(image: Path, test: str, text: str) -> tuple[bool, str]:
    """Boots one TEST_FATAL. Returns the verdict, and the output to show if it is bad."""
    result = run("objrt-run", "--timeout=60", image, test, status=None)
    returned = re.search(r"^(not )?ok 1 ", result.stdout, re.MULTILINE)
    stopped = result.returncode not in (0, STATUS_TIMEOUT) and not returned
    return (stopped and text in result.stdout,
            f"wanted a failure with '{text}'; status {result.returncode}\n{result.stdout}")


def run_fatal_tests(name: str, image: Path) -> None:
    listed = run("objrt-run", "--timeout=60", image, "--list").stdout
    tests = re.findall(r"^(\w+)\t(.*)", listed, re.MULTILINE)
    check(tests, f"{name}: lists its fatal tests", listed)
    for test, text in tests:
        passed, detail = stops_as_expected(image, test, text)
        check(passed, f"{name}: {test} stops the program", detail)


def table_places(image: Path) -> list[str]:
    """Where objrt-link put a table: "flash", "ram" or neither."""
    symbols = run(os.environ["NM"], image).stdout
    return re.findall(r" objrt_link_(\w+)_table$", symbols, re.MULTILINE)
