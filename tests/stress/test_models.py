"""Checks each model in tests/models with spin: it must hold, and each broken variant must fail."""

import functools
import os
import re
from pathlib import Path

import pytest
from commands import run

FOLDER = Path(__file__).resolve().parents[1] / "models"
SHARED = ["arm", "ordering"]  # models include these; every other file is a model
MODELS = sorted(path.stem for path in FOLDER.glob("*.pml") if path.stem not in SHARED)
MODEL_ERROR = re.compile(r"^pan:1: (assertion violated (?!- invalid array)|invalid end state)",
                         re.MULTILINE)


def text_of(name):
    return (FOLDER / f"{name}.pml").read_text()


def variants_of(model):
    """The number of each variant, by its name."""
    return dict(re.findall(r"^#define (\w+) (\d+) +/\* variant", text_of(model), re.MULTILINE))


@pytest.fixture(scope="module")
def verify(module_path):
    """Gives spin's report on a model, with one variant's mistake in it or, for "0", none."""
    @functools.cache
    def build(model):
        folder, compiler = module_path / model, os.environ["HOST_CC"]
        folder.mkdir(exist_ok=True)
        run("spin", "-o2", f"-P{compiler} -E -x c", "-a", FOLDER / f"{model}.pml", cwd=folder)
        run(compiler, "-w", "-DSAFETY", "-DNOREDUCE", "pan.c", "-o", "pan", cwd=folder)
        return folder

    return lambda model, number: run("./pan", "-n", "-w22", cwd=build(model),
                                     env=os.environ | {"VARIANT": number}).stdout


@pytest.mark.parametrize("model", MODELS)
def test_the_model_holds(verify, model):
    report = verify(model, "0")
    print(*re.findall(r"\S+ states, stored", report))
    assert "errors: 0" in report, report
    assert "Search not completed" not in report and "depth too small" not in report, report


@pytest.mark.parametrize("model, variant",
                         [(model, variant) for model in MODELS for variant in variants_of(model)])
def test_the_model_fails_without(verify, model, variant):
    report = verify(model, variants_of(model)[variant])
    assert MODEL_ERROR.search(report), report


@pytest.mark.parametrize("model", MODELS)
def test_every_variant_in_the_code_is_a_case(model):
    """The cases come from comments, so compare those with the names that the code tests."""
    files = [model, *re.findall(r'#include "(\w+)\.pml"', text_of(model))]
    code = re.sub(r"/\*.*?\*/", "", "".join(map(text_of, files)), flags=re.DOTALL)
    tested = set(re.findall(r"(?:\bvariant\s*[!=]=|UNLESS\()\s*([A-Z0-9]\w*)", code))
    variants = variants_of(model)
    assert variants and set(variants) == tested
    assert sorted(map(int, variants.values())) == list(range(1, len(variants) + 1))


def test_every_file_is_a_model_or_part_of_one():
    included = {name for model in MODELS for name in re.findall(r'#include "(.+)"', text_of(model))}
    assert {path.name for path in FOLDER.iterdir()} == included | {f"{m}.pml" for m in MODELS}
