"""The parsers of type and attribute strings on the host, under sanitizers and a short fuzzing."""
import os
from pathlib import Path

import pytest
from commands import run


def run_strings_on_host(folder, *options):
    run(os.environ["CLANG"], "-I.", "-Iobjrt", "-Iobjrt/include", "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all", *options, *sorted(Path("objrt/types").glob("*.c")),
        "tests/host/invocation/strings_on_host.c", "-o", folder / "strings")
    run(folder / "strings")


def test_unusual_type_strings_are_read(tmp_path):
    run_strings_on_host(tmp_path)


def test_a_build_without_simd_refuses_floating_point(tmp_path):
    run_strings_on_host(tmp_path, "-DOBJRT_NO_SIMD")


@pytest.mark.parametrize("fuzzer", ["type_strings", "property_attributes"])
def test_fuzzing_a_parser_finds_nothing(tmp_path, fuzzer):
    result = run("tests/fuzz/types/fuzz.sh", fuzzer, tmp_path, "-seed=1", "-runs=100000")
    assert "Done 100000 runs" in result.stdout
