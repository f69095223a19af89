"""Adds the board of docs/adding-a-board.md to a copy of the checkout, as one new folder."""

import re
import shutil
import subprocess
from pathlib import Path

from commands import run

FILE_IN_THE_MANUAL = r"^```\w+\n((?:/\*|#) (board/\S+).*?)^```"
PROGRAM = """\
#import <Foundation/Foundation.h>
#include <kernel/kernel.h>
#include <kernel/zcu102.h>

static void note_core(void *core) { *(volatile unsigned *)core = cpu_index() + 10; }

int main(int argc, char **argv)
{
    volatile unsigned started = 0, interrupted = 0;
    cpu_start(3, note_core, (void *)&started);
    cpu_join(3);
    timer_after(100, note_core, (void *)&interrupted);
    while (!interrupted)
        continue;
    printf("%s %u %u %d %c\\n", @(argv[argc - 1]).uppercaseString.UTF8String, started, interrupted,
           zcu102_answer(), getchar());
    return 7;
}
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def test_a_board_is_one_new_folder(tmp_path):
    # With what is built already, and its times, so that make has only the new board to compile.
    checkout = tmp_path / "checkout"
    shutil.copytree(".", checkout, ignore=shutil.ignore_patterns("build", ".git", ".*cache"))
    for folder in ("build/sdk", "build/obj"):
        shutil.copytree(folder, checkout / folder)

    files = re.findall(FILE_IN_THE_MANUAL, Path("docs/adding-a-board.md").read_text(), re.M | re.S)
    assert {Path(name).parent for _, name in files} == {Path("board/zcu102")}
    for text, name in files:
        write(checkout / name, text)
    board = checkout / "board/zcu102"
    write(board / "include/kernel/zcu102.h", "int zcu102_answer(void);\n")
    write(board / "public/answer.c",
          "#include <kernel/zcu102.h>\nint zcu102_answer(void) { return 42; }\n")
    write(tmp_path / "main.m", PROGRAM)

    run("make", "core", "BOARD=zcu102", cwd=checkout)
    assert "zcu102" in run("make", "help", cwd=checkout).stdout
    commands, image = checkout / "build/sdk/bin", tmp_path / "main.elf"
    assert re.search("zcu102 +the Xilinx ZCU102", run(commands / "objrt-cc", "--help").stdout)
    run(commands / "objrt-cc", "--board=zcu102", tmp_path / "main.m", "-o", image)
    output = run(commands / "objrt-run", "--timeout=60", image, "hi", input="x", status=7,
                 stderr=subprocess.PIPE).stdout
    assert output == "HI 13 10 42 x\n"

    assert "this SDK has no board 'zcu102'" in run("objrt-run", image, status=125).stdout
