#!/usr/bin/env python3
"""The README's program and the performance page's commands work, and the manual's links lead on."""
import re
from pathlib import Path

from tap import WORK, check, finish, run

README = Path("README.md")
PAGES = sorted(Path("docs").glob("*.md"))


def block(page, language):
    return re.search(rf"^```{language}\n(.*?)^```", Path(page).read_text(), re.M | re.S)[1]


def leads_on(target, heading):
    if not heading or not target.exists():
        return target.exists()
    titles = re.findall(r"^#+ (.*)", target.read_text(), re.M)
    return heading in (re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles)


program = block(README, "objc")
check(program.split() == Path("examples/hello/hello.m").read_text().split(),
      "the README's program is examples/hello")
(WORK / "hello.m").write_text(program)
run("objrt-cc", WORK / "hello.m", "-o", WORK / "hello.elf")
output = run("objrt-run", WORK / "hello.elf").stdout
check(output == "Hello, bare metal!\n", "it greets", output)

(WORK / "tests").symlink_to(Path("tests").resolve())
output = run("sh", "-ec", block("docs/performance.md", "sh"), cwd=WORK).stdout
check("send ok" in output and output.count(" ok\n") == output.count("cycles an iteration"),
      "the workload prints cycles for each case on the Pi", output)

broken = [f"{page}: {target}#{heading}" for page in [README, *PAGES]
          for target, heading in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", page.read_text())
          if not leads_on(page.parent / (target or page.name), heading)]
check(not broken, "every link leads to a file or a heading", "\n".join(broken))
unlisted = [str(page) for page in PAGES if f"({page})" not in README.read_text()]
check(not unlisted, "the README lists every page", "\n".join(unlisted))
finish()
