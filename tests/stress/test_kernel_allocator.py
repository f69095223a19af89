"""The kernel's allocator, built from its own sources for the host, against a model.

programs/heap simulates the cores and their interrupts. It cannot interrupt the fast paths of malloc
and free; tests/board/kernel/heap.c does that.
"""

import functools
import os
from pathlib import Path

import pytest
from commands import run

MODEL = Path("tests/stress/programs/heap")
SOURCES = [*Path("kernel/memory").glob("*.c"), Path("kernel/cpu/spinlock.c"), *MODEL.glob("*.c")]
RENAMED = ["malloc", "free", "calloc", "realloc", "memalign", "aligned_alloc", "posix_memalign",
           "valloc", "malloc_usable_size", "mallinfo"]
ADDRESS, THREAD = "address,undefined", "thread"


def compiler(sanitizers):
    return [os.environ["HOST_CC"], "-O1", "-g", f"-fsanitize={sanitizers}",
            "-fno-sanitize-recover=all", f"-I{MODEL}", "-I.", "-Ikernel/include",
            "-include", MODEL / "arm64/interrupts.h", "-Wno-constant-conversion",
            *(f"-D{name}=kernel_{name}" for name in RENAMED)]


@pytest.fixture(scope="module")
def run_model(module_path):
    """Builds and runs the model, perhaps with one (file, right text, wrong text) planted."""
    # It adds up other cores' caches while they change, and its callers allow for that.
    (module_path / "races").write_text("race:units_cached_on\n")
    environment = os.environ | {
        "TSAN_OPTIONS": f"halt_on_error=1:suppressions={module_path}/races",
        "ASAN_OPTIONS": "detect_leaks=0"}

    @functools.cache
    def compiled(sanitizers, source):
        output = module_path / f"{sanitizers}-{source.stem}.o"
        run(*compiler(sanitizers), "-c", source, "-o", output)
        return output

    def build_and_run(sanitizers, *arguments, bug=None):
        inputs = {source.name: compiled(sanitizers, source) for source in SOURCES}
        if bug:
            file, right, wrong = bug
            text = Path("kernel/memory", file).read_text()
            assert right in text
            inputs[file] = module_path / file
            inputs[file].write_text(text.replace(right, wrong))
        run(*compiler(sanitizers), *inputs.values(), "-o", module_path / "model")
        # ThreadSanitizer needs fixed addresses on some kernels.
        return run("setarch", "-R", module_path / "model", *arguments, env=environment,
                   status=None if bug else 0).stdout

    return build_and_run


def test_it_agrees_with_the_model_under_address_and_undefined_behaviour_sanitizers(run_model):
    assert run_model(ADDRESS, 1, 40).endswith("seed 40\n")


def test_it_agrees_with_the_model_on_four_threads_under_thread_sanitizer(run_model):
    assert run_model(THREAD, 1, 4, "threads").endswith("seed 4\n")


BUGS = {
    "no merging with the block before": (
        "pool.c", "if (block->follows_free)", "if (false)", "the model requires largest_gap"),
    "calloc does not zero": (
        "malloc.c", "memset(memory, 0, total)", "memory", "the model requires !memory ||"),
    "other cores keep their caches": (
        "reclaim.c", "collect_from(cpu);", ";", "the model requires largest_gap"),
    "a cache is handed over while it changes": (
        "cache.c", "cache->busy = busy;", "", "panic: "),
    "realloc copies too much": (
        "malloc.c", "memory, capacity(block));", "memory, size);", "AddressSanitizer"),
    "a shift is too wide": (
        "pool.c", "|= 1U << list % COLUMNS", "|= 1U << list", "shift exponent"),
}


@pytest.mark.parametrize("name", BUGS)
def test_a_planted_bug_is_caught(run_model, name):
    *bug, report = BUGS[name]
    assert report in run_model(ADDRESS, 1, 40, bug=bug)


def test_a_planted_race_is_caught(run_model):
    release = "    spinlock_release(&pool.lock, state);\n"
    insert = "    insert_nolock(block, units);\n"
    bug = ("pool.c", insert + release, release + insert)
    assert "data race" in run_model(THREAD, 1, 4, "threads", bug=bug)
