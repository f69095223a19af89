"""Seeded random signatures, compiled by clang, pass through NSInvocation in both directions."""
import os
from pathlib import Path

import pytest
from commands import run
from random_signatures import program

HERE = Path(__file__).resolve().parent
COUNT = 200
SEEDS = [int(seed) for seed in os.environ.get("SIGNATURE_SEEDS", "1 2").split()]


@pytest.mark.parametrize("irregular", [False, True], ids=["regular", "irregular"])
@pytest.mark.parametrize("seed", SEEDS)
def test_random_signatures_pass_through_an_invocation(tmp_path, seed, irregular):
    source, image = tmp_path / "cases.m", tmp_path / "cases.elf"
    source.write_text(program(seed, COUNT, irregular))
    run("objrt-cc", "-O2" if seed % 2 else "-O0", "-g" if irregular else "-g0", "-w",
        "-fno-objc-arc", f"-I{HERE}", source, HERE / "signature_checker_mrc.m", "-o", image)
    output = run("objrt-run", "--timeout=60", image, status=None, stderr=None).stdout
    assert output == f"{COUNT} signatures, 0 failures\n"
