"""A short, seeded run of the fuzzer of format strings."""
from commands import run


def test_30000_formats_give_no_fault(tmp_path):
    run("tests/fuzz/format/fuzz.sh", tmp_path, "-seed=1", "-runs=30000")
