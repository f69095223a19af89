"""The README's program and the performance page's commands work, and the manual's links lead on."""

import re
from pathlib import Path

from commands import run

README = Path("README.md")
PAGES = sorted(Path("docs").glob("*.md"))


def block(page, language):
    return re.search(rf"^```{language}\n(.*?)^```", Path(page).read_text(), re.M | re.S)[1]


def leads_on(target, heading):
    if not heading or not target.exists():
        return target.exists()
    titles = re.findall(r"^#+ (.*)", target.read_text(), re.M)
    return heading in (re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles)


def test_the_readmes_program_is_examples_hello():
    assert block(README, "objc").split() == Path("examples/hello/hello.m").read_text().split()


def test_the_readmes_program_greets(tmp_path):
    (tmp_path / "hello.m").write_text(block(README, "objc"))
    run("objrt-cc", "hello.m", "-o", "hello.elf", cwd=tmp_path)
    assert run("objrt-run", tmp_path / "hello.elf").stdout == "Hello, bare metal!\n"


def test_the_workload_prints_cycles_for_each_case_on_the_pi(tmp_path):
    (tmp_path / "tests").symlink_to(Path("tests").resolve())
    output = run("sh", "-ec", block("docs/performance.md", "sh"), cwd=tmp_path).stdout
    assert "send ok" in output, output
    assert output.count(" ok\n") == output.count("cycles an iteration"), output


def test_every_link_leads_to_a_file_or_a_heading():
    link = r"\]\(([^):#]*)(?:#([^)]*))?\)"
    assert not [f"{page}: {target}#{heading}" for page in [README, *PAGES]
                for target, heading in re.findall(link, page.read_text())
                if not leads_on(page.parent / (target or page.name), heading)]


def test_the_readme_lists_every_page():
    assert not [page for page in PAGES if f"({page})" not in README.read_text()]
