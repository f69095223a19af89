"""What forwarding links, how it stops an image that catches nothing, and what it leaves behind."""
import os
from pathlib import Path

import pytest
from commands import run

HERE = Path(__file__).resolve().parent
STOPPED = 134


def build(folder, source):
    image = folder / f"{source.stem}.elf"
    run("objrt-cc", source, "-o", image)
    return image


def symbols(image):
    return set(run(os.environ["NM"], "--defined-only", "-j", image).stdout.split())


def classes(image):
    return {name.split("_$_")[1] for name in symbols(image) if name.startswith("OBJC_CLASS_")}


@pytest.fixture(scope="module")
def small(module_path):
    return build(module_path, HERE / "small_image.m")


def test_forwarding_links_no_other_class_and_no_unwinder(small):
    assert run("objrt-run", small, stderr=None).stdout == "42\n"
    needed = {"NSObject", "NSProxy", "NSInvocation", "NSMethodSignature", "Constant", "Foreign"}
    runtime_classes = {name for name in classes(small) if "Block" in name or name == "Protocol"}
    assert classes(small) - runtime_classes == needed, classes(small)
    assert "_Unwind_RaiseException" not in symbols(small)


def test_measuring_a_type_links_no_invocation_class(tmp_path):
    source = tmp_path / "measure.m"
    source.write_text("#import <Foundation/Foundation.h>\n"
                      'int main(void) { return *NSGetSizeAndAlignment("i", NULL, NULL); }\n')
    image = build(tmp_path, source)
    run("objrt-run", image)
    assert not classes(image) & {"NSProxy", "NSInvocation", "NSMethodSignature"}


def test_forwarding_that_is_named_only_in_a_string_is_linked(tmp_path):
    image = build(tmp_path, HERE / "hooked_by_name.m")
    assert run("objrt-run", image, stderr=None).stdout == "toggle\n"


def test_a_refused_type_stops_with_its_cause(small):
    output = run("objrt-run", small, "i@:{Bits=b1}", status=STOPPED).stdout
    assert "a bit-field does not tell its storage" in output, output
    assert 'at offset 9 of "i@:{Bits=b1}"' in output, output


def test_a_root_class_with_half_of_forwarding_is_unrecognized(small):
    output = run("objrt-run", small, "foreign", status=STOPPED).stdout
    assert "+[Foreign count]: unrecognized selector" in output, output


def test_the_heap_stays_level_on_four_cores_with_interrupts_and_exceptions(tmp_path):
    image = build(tmp_path, HERE / "under_load.m")
    output = run("objrt-run", "--timeout=120", image, stderr=None).stdout
    assert output == "grew by 0 with no pool\ngrew by 0 under load\n", output
