"""Random programs must print the same with objrt-cc's defaults as with nothing optimized.

PROGRAM_SEEDS is a seed, or the first and last of a range, such as 100-4999.
"""

import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from board_suite import PROGRAMS
from commands import run
from random_programs import features
from random_programs.plan import is_closed
from random_programs.sources import generate

SUPPORT = (PROGRAMS / "random").resolve()
BUILDS = {"reference": ["-O0", "--debug", "--no-table"], "default": []}
WITHOUT_ARC = ["-fno-objc-arc", "-fobjc-weak"]
USUAL_SEEDS = range(100)
FIRST, _, LAST = os.environ.get("PROGRAM_SEEDS", "").partition("-")
SEEDS = range(int(FIRST), int(LAST or FIRST) + 1) if FIRST else USUAL_SEEDS


class Runner:
    """Builds and runs programs, each in a folder of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.threads = ThreadPoolExecutor(len(os.sched_getaffinity(0)))
        self.started = {}
        for build, options in BUILDS.items():
            (folder / build).mkdir()
            run("objrt-cc", *options, "-c", *SUPPORT.glob("*.m"), cwd=folder / build)

    def output(self, program, build, name):
        """What the program prints, and then its exit status."""
        folder = self.folder / name / build
        folder.mkdir(parents=True)
        for file, text in {"program.h": program.header, **program.sources}.items():
            (folder / file).write_text(text)
        for file in program.sources:
            run("objrt-cc", *BUILDS[build], *(WITHOUT_ARC if "_mrc" in file else []),
                "-w", f"-I{SUPPORT}", "-c", file, cwd=folder)
        files = [*(folder / file for file in program.sources),
                 *(self.folder / build / file for file in program.support)]
        run("objrt-cc", *BUILDS[build], *(file.with_suffix(".o") for file in files),
            "-o", folder / "program.elf")
        result = run("objrt-run", "--timeout=60", folder / "program.elf", status=None)
        return result.stdout, result.returncode

    def start(self, seed):
        if seed not in self.started:
            self.started[seed] = [self.threads.submit(self.output, generate(seed), build, str(seed))
                                  for build in BUILDS]

    def outputs(self, seed):
        self.start(seed)
        return [future.result() for future in self.started[seed]]


@pytest.fixture(scope="module")
def runner(module_path):
    runner = Runner(module_path)
    yield runner
    runner.threads.shutdown(cancel_futures=True)


def compare(reference, default):
    for text, status in (reference, default):
        assert status == 0 and " alive 0 " in text.splitlines()[-2], text
    assert default[0] == reference[0]


def executed_by(runner, seed):
    return features.executed_in(runner.outputs(seed)[0][0])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seed(runner, seed):
    # Starting the next one too keeps the cores busy.
    for each in range(seed, min(seed + 2, SEEDS.stop)):
        runner.start(each)
    compare(*runner.outputs(seed))
    if seed not in USUAL_SEEDS:
        shutil.rmtree(runner.folder / str(seed))


def test_the_usual_seeds_execute_every_feature(runner):
    for closed, wanted in ((True, features.STATIC), (False, features.ALL)):
        runs = [executed_by(runner, seed) for seed in USUAL_SEEDS if is_closed(seed) == closed]
        assert set().union(*runs) == set(wanted)
        assert not [name for name in wanted if sum(name in each for each in runs) < 2]


def test_only_a_dynamic_seed_links_what_changes_methods(runner):
    # Property setters link object_setClass, so it counts only as a call from the program's files.
    changers = re.compile(r" (method_exchangeImplementations|method_setImplementation|"
                          r"class_addMethod|class_replaceMethod|objc_allocateClassPair|"
                          r"U object_setClass)$", re.MULTILINE)
    changing = []
    for seed in USUAL_SEEDS:
        runner.outputs(seed)
        folder = runner.folder / str(seed) / "default"
        symbols = run(os.environ["NM"], folder / "program.elf", *folder.glob("*.o")).stdout
        changing += [seed] if changers.search(symbols) else []
    assert changing and not any(map(is_closed, changing))


def drop_releases(sources):
    return {name: re.sub(r"\[owned\d+ release\];", "", text) for name, text in sources.items()}


def bind_to_the_superclass(sources):
    def bind(subclass):
        return subclass[0].replace("[self work", "[super work")
    return {name: re.sub(r"(?s)@implementation Kind.*?@end", bind, text)
            for name, text in sources.items()}


def reverse_the_link_order(sources):
    return dict(reversed(sources.items()))


@pytest.mark.parametrize("plant, feature, symptom", [
    (drop_releases, "manual_release", r"alive [1-9].*\nexecuted"),
    (bind_to_the_superclass, "self_send", r"alive 0 .*\nexecuted"),
    (reverse_the_link_order, "category_over_category", "wrong: a category replaces")])
def test_a_planted_difference_is_caught(runner, plant, feature, symptom):
    for seed in (seed for seed in USUAL_SEEDS if feature in executed_by(runner, seed)):
        program, (reference, default) = generate(seed), runner.outputs(seed)
        changed = program._replace(sources=plant(program.sources))
        planted = runner.output(changed, "default", f"{plant.__name__}{seed}")
        if planted != default:
            assert re.search(symptom, planted[0])
            with pytest.raises(AssertionError):
                compare(reference, planted)
            return
    pytest.fail("no seed shows the difference")
