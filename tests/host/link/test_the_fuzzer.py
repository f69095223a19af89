"""Seeds for the fuzzer, and a run of it. FUZZ_SECONDS makes the run long."""
import os
from pathlib import Path

from long_forms import extra_time
from workbench import BLOCK_IMPS, Workbench, can, keep, must, run

SECONDS = int(os.environ.get("FUZZ_SECONDS") or 0)
PROGRAM = """
    @protocol P - (void)a; @optional + (void)b; @end
    @interface Base : NSObject <P> @property int number; @end
    @implementation Base { char hidden[3]; } + (void)load {} + (void)initialize {} - (void)a {} @end
    @interface Base (One) <P> @property int more; @end
    @implementation Base (One) - (void)a {} - (id)retain {} + (void)load {} @end
    @implementation Base (Two) - (void)a {} @end
    __attribute__((weak_import)) @interface Missing : NSObject @end
    @interface Orphan : Missing @end @implementation Orphan @end
""" + keep("send", "a", "c", "nobody")
SUBCLASS = """
    @interface Base : NSObject @end @interface Leaf : Base @end
    @implementation Leaf { long field; } - (void)c {} - (void)a {} @end
"""
EVERYTHING = BLOCK_IMPS + can("change_methods", "make_selectors", "find_classes", "find_protocols",
                              "unwind")
OPTIONS_BYTE = 15  # see fuzz_link.c


def write_seeds(bench: Workbench, corpus: Path) -> None:
    objects = [bench.objc("program", PROGRAM), bench.objc("a_long_member_name", SUBCLASS)]
    for choice, option in enumerate(["--table-budget=262144", "--no-table", "--table-budget=0"]):
        parts = EVERYTHING if choice else []
        seed = bytearray(bench.unfinished(*objects, "--eh-frame-hdr", *parts,
                                          options=["--block-imps=4", option]).read_bytes())
        seed[OPTIONS_BYTE] = choice
        (corpus / f"image{choice}").write_bytes(seed)
    for flags in ("rcs", "rcsT"):
        (corpus / flags).write_bytes(bench.archive(flags, objects[1], flags=flags).read_bytes())


@extra_time(SECONDS)
def test_fuzzing_the_elf_reader_finds_nothing(bench, instrumented, monkeypatch):
    corpus = bench.folder / "corpus"
    corpus.mkdir()
    write_seeds(bench, corpus)
    # Fuzzing does not count towards the coverage.
    monkeypatch.setenv("LLVM_PROFILE_FILE", str(bench.folder / "fuzzer.profraw"))
    for choice in range(3):  # the seeds get all the way to the report
        assert "never implemented" in must(instrumented.fuzzer, corpus / f"image{choice}").stdout
    length = [f"-max_total_time={SECONDS}"] if SECONDS else ["-seed=1", "-runs=30000"]
    result = run(instrumented.fuzzer, *length, "-timeout=20", "-close_fd_mask=3", corpus,
                 cwd=bench.folder, timeout=None)
    assert result.returncode == 0, result.stderr[-4000:]
    print(result.stderr.splitlines()[-1])
