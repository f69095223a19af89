"""+load and categories follow link order, across files and archives."""

import os
from pathlib import Path

import pytest
from commands import run

HERE = Path(__file__).parent / "order"
# What is linked, and what the program then prints.
CASES = {
    "superclasses_then_classes_then_categories_and_the_last_wins":
        ("main.o A.o child.o B.o base.o", "Base(B) Child A B constructor main(B)"),
    "the_other_order_of_files_gives_the_other_winner":
        ("B.o base.o A.o child.o main.o", "Base(A) Child B A constructor main(A)"),
    "the_same_without_the_table":
        ("--no-table B.o base.o A.o child.o main.o", "Base(A) Child B A constructor main(A)"),
    "an_archive_gives_its_categories_in_order_with_no_flag":
        ("main.o base.o libab.a", "Base(B) A B constructor main(B)"),
    "an_archives_class_is_loaded_though_nothing_refers_to_it":
        ("main.o base.o A.o -L. -lb", "Base(B) Child A B constructor main(B)"),
    "an_object_after_an_archive_wins_over_it":
        ("main.o base.o libb.a A.o", "Base(A) Child B A constructor main(A)"),
}


@pytest.fixture(scope="module")
def folder_of_objects(module_path):
    for name in ("base", "child", "main"):
        run("objrt-cc", "-c", HERE / f"{name}.m", "-o", module_path / f"{name}.o")
    for name in "AB":
        run("objrt-cc", "-c", f"-DCATEGORY={name}", HERE / "category.m",
            "-o", module_path / f"{name}.o")
    run(os.environ["AR"], "rcs", "libab.a", "A.o", "B.o", cwd=module_path)
    run(os.environ["AR"], "rcs", "libb.a", "B.o", "child.o", cwd=module_path)
    return module_path


@pytest.mark.parametrize("inputs, printed", CASES.values(), ids=CASES)
def test_link_order(folder_of_objects, tmp_path, inputs, printed):
    run("objrt-cc", *inputs.split(), "-o", tmp_path / "app.elf", cwd=folder_of_objects)
    assert printed in run("objrt-run", tmp_path / "app.elf").stdout
