#!/usr/bin/env python3
"""The build, in a second checkout: make run, rebuilding, installing and identical images."""

import os
import re
import shutil
from pathlib import Path

from tap import SDK, WORK, finish, run, test

ROOT = Path.cwd()
CHECKOUT = WORK / "autre dépôt"
shutil.copytree(ROOT, CHECKOUT, ignore=shutil.ignore_patterns("build", ".git", ".*cache"))
HELLO = "examples/hello/hello.m"
APP = WORK / "v=2; l'app $HOME é #1 5%"
APP.mkdir()
(APP / "answer.h").write_text("#define ANSWER 41\n")
(APP / "main.m").write_text('#include <stdio.h>\n#include "answer.h"\nint manual(void);\n'
                            'int main(int argc, char **argv)\n'
                            '{ printf("%d %d ", ANSWER, manual());\n'
                            '  while (*++argv) printf("<%s>", *argv); }\n')
(APP / "old_mrc.m").write_text("int manual(void) { return !__has_feature(objc_arc); }\n")


def make(*arguments, folder=CHECKOUT, **options):
    return run("make", *arguments, cwd=folder, timeout=550, **options).stdout


def compiled(output):
    return set(re.findall(r"^  CC +(.*)", output, re.MULTILINE))


def build_hello(sdk, folder, *options):
    image = WORK / "hello.elf"
    run(sdk / "bin/objrt-cc", *options, folder / HELLO, "-o", image, cwd=folder)
    return image


@test
def make_run_builds_only_what_it_needs_and_boots_a_folder():
    output = make("run", f"APP={APP}", "ARGS=b* $x; 5% 'two words' '' it\\'s")
    assert output.endswith("41 1 <b*><$x;><5%><two words><><it's>"), output
    assert not re.search("newlib|rpi4|debug\\.a|nosimd", output), output


@test
def nothing_is_rebuilt_until_a_header_changes():
    objects = list(CHECKOUT.glob("build/app/*/*.o"))
    times = [path.stat().st_mtime_ns for path in objects]
    assert make("run", f"APP={APP}", "ARGS=x") == "41 1 <x>"
    assert len(objects) == 2 and times == [path.stat().st_mtime_ns for path in objects]
    (APP / "answer.h").write_text("#define ANSWER 42\n")
    (CHECKOUT / "frameworks/selftest/include/objrt/selftest.h").touch()
    output = make("run", f"APP={APP}", "ARGS=x")
    assert compiled(output) == {"obj/lib/libobjrt-selftest.a/frameworks/selftest/selftest.c.o"}, output
    assert output.endswith("42 1 <x>")


@test
def a_deleted_source_leaves_its_archive():
    source = CHECKOUT / "frameworks/selftest/passing_visitor.c"
    for present in (True, False):
        source.write_text("int visitor;\n") if present else source.unlink()
        make("core")
        members = run(os.environ["AR"], "t", CHECKOUT / "build/sdk/lib/libobjrt-selftest.a").stdout
        assert ("passing_visitor" in members) == present


@test
def make_run_fails_with_the_program_and_names_bad_settings():
    (WORK / "fails.c").write_text("int main(void) { return 9; }\n")
    assert "Error 9" in make("run", f"APP={WORK}/fails.c", status=2)
    assert "ARGS needs" in make("run", f"APP={WORK}/fails.c", "ARGS=it's", status=2)
    assert "nowhere.m" in make("run", "APP=nowhere.m", status=2)
    assert "virt rpi4" in make("run", "BOARD=rpi5", status=2)


@test
def two_checkouts_build_identical_libraries_and_images():
    for library in CHECKOUT.glob("build/sdk/**/*.a"):
        run("cmp", library, SDK / library.relative_to(CHECKOUT / "build/sdk"))
    here = build_hello(SDK, ROOT).read_bytes()
    assert build_hello(CHECKOUT / "build/sdk", CHECKOUT).read_bytes() == here


@test
def an_installed_sdk_works_after_a_move_with_the_checkout_gone():
    # The rest of the SDK comes from this checkout's build, which the last test showed is the same.
    shutil.rmtree(CHECKOUT)
    run("cp", "-a", ROOT, CHECKOUT)
    assert not compiled(make("install", f"DESTDIR={WORK}", "PREFIX=/first $place"))
    for arguments, text in ((["sdcard", f"APP={HELLO}"], b"Hello"), (["sdcard-loader"], b"loader")):
        make(*arguments)
        assert text in (CHECKOUT / "build/sdcard/kernel8.img").read_bytes()
    assert "Hello" in make("run", f"APP={HELLO}", "BOARD=rpi4", "LIBC=newlib")
    make("dist")
    archive, = CHECKOUT.glob("build/objrt-sdk-*.tar.gz")
    run("tar", "-xf", archive, "-C", WORK)
    unpacked, = WORK.glob("objrt-sdk-*")
    run("diff", "-r", unpacked, WORK / "first $place")
    make("clean")
    assert not (CHECKOUT / "build").exists()
    shutil.rmtree(CHECKOUT)

    moved = unpacked.rename(WORK / "my SDK, déplacé")
    assert run("grep", "-rlF", "-e", ROOT / "build", "-e", CHECKOUT, moved, status=1).stdout == ""
    os.environ["PATH"] = os.environ["PATH"].replace(str(SDK), str(moved))
    for options in ([], ["--board=rpi4", "--libc=newlib", "--debug"]):
        image = build_hello(moved, ROOT, *options)
        assert "Hello" in run("objrt-run", "--timeout=60", image).stdout
    run("objrt-sdcard", f"--output={WORK}/card", image)


finish()
