#!/usr/bin/env python3
"""What forwarding links, how it stops an image that catches nothing, and what it leaves behind."""
import os
from pathlib import Path

from tap import WORK, finish, run, test

HERE = Path(__file__).resolve().parent
STOPPED = 134


def build(source, *options):
    image = WORK / f"{source.stem}.elf"
    run("objrt-cc", *options, source, "-o", image)
    return image


def symbols(image):
    return set(run(os.environ["NM"], "--defined-only", "-j", image).stdout.split())


def classes(image):
    return {name.split("_$_")[1] for name in symbols(image) if name.startswith("OBJC_CLASS_")}


small = build(HERE / "small_image.m")


@test
def forwarding_links_no_other_class_and_no_unwinder():
    assert run("objrt-run", small, stderr=None).stdout == "42\n"
    needed = {"NSObject", "NSProxy", "NSInvocation", "NSMethodSignature", "Constant", "Foreign"}
    runtime_classes = {name for name in classes(small) if "Block" in name or name == "Protocol"}
    assert classes(small) - runtime_classes == needed, classes(small)
    assert "_Unwind_RaiseException" not in symbols(small)


@test
def measuring_a_type_links_no_invocation_class():
    source = WORK / "measure.m"
    source.write_text("#import <Foundation/Foundation.h>\n"
                      'int main(void) { return *NSGetSizeAndAlignment("i", NULL, NULL); }\n')
    image = build(source)
    run("objrt-run", image)
    assert not classes(image) & {"NSProxy", "NSInvocation", "NSMethodSignature"}


@test
def forwarding_that_is_named_only_in_a_string_is_linked():
    assert run("objrt-run", build(HERE / "hooked_by_name.m"), stderr=None).stdout == "toggle\n"


@test
def a_refused_type_stops_with_its_cause():
    output = run("objrt-run", small, "i@:{Bits=b1}", status=STOPPED).stdout
    assert "a bit-field does not tell its storage" in output, output
    assert 'at offset 9 of "i@:{Bits=b1}"' in output, output


@test
def a_root_class_with_half_of_forwarding_is_unrecognized():
    output = run("objrt-run", small, "foreign", status=STOPPED).stdout
    assert "+[Foreign count]: unrecognized selector" in output, output


@test
def the_heap_stays_level_on_four_cores_with_interrupts_and_exceptions():
    output = run("objrt-run", "--timeout=120", build(HERE / "under_load.m"), stderr=None).stdout
    assert output == "grew by 0 with no pool\ngrew by 0 under load\n", output


finish()
