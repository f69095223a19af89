"""Runs examples/mock, and types into examples/shell."""
import re
from pathlib import Path

import pytest
from commands import run

MANUAL = Path(__file__).resolve().parents[3] / "docs/forwarding.md"
# What is typed, and a line of the answer. The manual's session comes first, and makes $1.
SESSION = re.findall(r"^> (.*)\n(.*)$", MANUAL.read_text(), re.M) + [
    ("classes", "Plotter : NSObject"),
    ("methods Led", "+count  i16@0:8"),
    ("methods Led", "-toggle  v16@0:8"),
    ("Led new", "=> $2 = <Led: 0x...>"),
    ("$1 setBusyLed: $2", "=> done"),
    ("$1 moveBy:times: 0.5 1 1", "=> 5 -5"),
    ("$2 isOn", "=> YES"),
    ("$2 setBrightness: 0xff", "=> done"),
    ("$2 brightnesx\177s", "=> 255"),
    ("$2 setLabel: café%s", "=> done"),
    ("$2 label", "=> $3 = café%s"),
    ("$2 isKindOfClass: Plotter", "=> NO"),
    ("$2 respondsToSelector: toggle", "=> YES"),
    ("Plotter alloc", "=> $4 = <Plotter: 0x...>"),
    ("$4 initAt: 7 8", "=> $4 = <Plotter: 0x...>"),
    ("$4 position", "=> 7 8"),
    ("$1 moveBy:times: 0 0 -2147483648", "NSRangeException: cannot move -2147483648 times"),
    ("$2 setBrightness: 256", "error: not an integer that fits: 256"),
    ("$2 setBrightness: -1", "error: not an integer that fits: -1"),
    ("$1 moveBy:times: 1 x 1", "error: not a number: x"),
    ("$1 moveBy:times: 1", "error: missing a value of this type: ..."),
    ("$2 toggle 1", "error: too many values: 1"),
    ("$2 explode", "error: no such method: explode"),
    ("$2 release", "error: the shell counts references itself: release"),
    ("$9 toggle", "error: no such object: $9"),
    ("Lamp new", "error: no such class: Lamp"),
    ("x" * 300, "error: line too long: ..."),
    ("$2 isOn", "=> YES"),
]


def build(folder, name):
    image = folder / f"{name}.elf"
    run("objrt-cc", "--debug", *sorted(Path("examples", name).glob("*.m")), "-o", image)
    return image


def test_the_mock_examples_tests_pass(tmp_path):
    assert run("objrt-run", "--timeout=60", build(tmp_path, "mock")).stdout.count("ok ") == 6


@pytest.fixture(scope="module")
def answers(module_path):
    """Lines depend on earlier ones, so the whole session is typed once."""
    typed = "".join(f"{line}\n" for line, _ in SESSION) + "exit\n"
    output = run("objrt-run", "--timeout=60", build(module_path, "shell"), input=typed).stdout
    return output.split("\n> ")[1:]


def test_the_shell_answers_each_line(answers):
    assert len(answers) == len(SESSION) + 1


@pytest.mark.parametrize("index", range(len(SESSION)),
                         ids=[re.sub(r"[^\w-]+", "_", line[:40], flags=re.ASCII).strip("_")
                              for line, _ in SESSION])
def test_the_shells_answer_to(answers, index):
    pattern = re.escape(SESSION[index][1]).replace(re.escape("..."), ".+")
    assert re.search(f"^{pattern}$", answers[index], re.M)
