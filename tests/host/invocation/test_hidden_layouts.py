"""Layouts that type strings hide come from debug information, however the program is built."""
import os
from pathlib import Path

import pytest
from commands import run

SOURCE = Path(__file__).resolve().parent / "hidden_layouts.m"
IMAGE = "image.elf"
TABLE = "objrt_link_struct_layouts"
PACKED = "struct __attribute__((packed)) Sample { char a; int b; };\n"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    Path(name).write_text("#import <Foundation/Foundation.h>\n" + text)
    return name


def has_table(*sources):
    run("objrt-cc", *sources, "-o", IMAGE)
    return TABLE in run(os.environ["NM"], "--defined-only", "-j", IMAGE).stdout.split()


@pytest.mark.parametrize("options", ["-O2", "-O0 -gdwarf-4", "-flto", "-gz", "-s",
                                     "-Wl,--strip-debug"])
def test_layouts_are_right_or_refused_by_name(options):
    run("objrt-cc", *options.split(), SOURCE, "-o", IMAGE)
    found = dict(line.split(": ", 1) for line in run("objrt-run", IMAGE).stdout.splitlines())
    assert "Wire and Plain have one type string but different layouts" in found.pop("twin alone")
    assert list(found.values()) == ["right"] * 9, found


def test_frame_offsets_serve_for_arguments_without_debug_information():
    run("objrt-cc", "-g0", SOURCE, "-o", IMAGE)
    assert run("objrt-run", IMAGE, "arguments").stdout == "arguments: right\n"
    assert "bit-field" in run("objrt-run", IMAGE, "register").stdout


def test_one_tag_with_two_layouts_is_refused_by_name():
    main = write("main.m", PACKED + "int main(void) "
                 "{ return *NSGetSizeAndAlignment(@encode(struct Sample), NULL, NULL); }\n")
    assert has_table(main, write("other.m", "struct Sample { char a; int b; };\n"))
    output = run("objrt-run", IMAGE, status=134).stdout
    assert "Sample and Sample have one type string but different layouts" in output, output


def test_an_image_that_lays_out_no_type_has_no_table():
    assert not has_table(write("main.m", PACKED + """#import <objc/runtime.h>
        int main(void) {
            Method method = class_getInstanceMethod([NSObject class], @selector(hash));
            return method_getNumberOfArguments(method) + [NSValue valueWithPointer:method].hash;
        }"""))
