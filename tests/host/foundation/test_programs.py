#!/usr/bin/env python3
"""What takes a whole program to see: the console, headers, a full heap, other cores, docs."""
import re
from pathlib import Path

from programs import boot, build, main_of, write
from tap import SDK, finish, run, test

HERE = Path(__file__).parent


@test
def nslog_prints_whole_lines():
    body = r"""NSLog(@"é %@", @"100%s"); NSLog(@"one\ntwo\n"); NSLog(@"");
               NSLog(@"a%Cb", (unichar)0); NSLog(@"%3000d", 1);"""
    assert boot(build(main_of(body))) == f"é 100%s\none\ntwo\n\na\nb\n{1:3000}\n"


@test
def foundation_is_ready_for_the_first_load():
    early = """@interface Early : NSObject @end
               @implementation Early + (void)load { NSLog(@"%@ %d", @1.5, @(2).intValue); } @end"""
    assert boot(build(main_of("", early))) == "1.5 2\n"


@test
def with_no_exception_code_an_error_stops_the_program():
    output = boot(build(main_of("(void)@[ @1 ][5];")), status=134)
    assert "NSRangeException" in output and "index 5 beyond bounds [0 .. 0]" in output, output


@test
def an_assertion_names_its_place_and_can_be_compiled_out():
    source = main_of('NSCAssert(1 > 2, @"pin %d", 4);')
    output = boot(build(source), status=134)
    assert re.search(r"Assertion failure in int main\(void\), program\d+\.m:3", output), output
    assert "NSInternalInconsistencyException: pin 4" in output, output
    assert boot(build(source, "-DNS_BLOCK_ASSERTIONS")) == ""


@test
def each_header_compiles_alone():
    sources = [write(f"#import <Foundation/{header.name}>\n")
               for header in sorted((SDK / "include/Foundation").glob("*.h"))]
    assert len(sources) > 10
    for options in ((), ("-fno-objc-arc",)):
        run("objrt-cc", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", *options, *sources)


@test
def apples_annotations_and_scalar_types_come_with_the_import():
    run("objrt-cc", "-Wall", "-Werror", "-fsyntax-only", HERE / "ported.m")


@test
def the_compiler_refuses_a_subclass_of_a_sealed_class_and_a_wrong_format():
    source = write(main_of('NSLog(@"%@", 1);', "@interface Mine : NSArray @end"))
    output = run("objrt-cc", "-fsyntax-only", source, status=1).stdout
    assert "cannot subclass" in output and "format specifies type 'id'" in output, output


@test
def a_full_heap_is_named():
    image = build((HERE / "full_heap.m").read_text())
    for case, what in (("string", "an NSString"), ("substring", "NSString"),
                       ("format", "a scratch buffer"), ("array", "an NSArray"),
                       ("dictionary", "an NSDictionary"), ("data", "an NSData")):
        output = boot(image, case, status=134)
        assert re.search(f"out of memory: the heap has no \\d+ bytes for {what}", output), output
    assert boot(image, "recover") == "nil, then 100000 bytes\n"


@test
def cores_and_handlers_share_immutable_objects():
    output = boot(build((HERE / "sharing.m").read_text(encoding="utf-8")))
    assert output == "0 wrong, 0 bytes leaked, handlers ran\n", output


@test
def the_manuals_sample_prints_what_it_says():
    page = Path("docs/foundation.md").read_text(encoding="utf-8")
    (source, printed), = re.findall(r"```objc\n(.*?)```.*?```text\n(.*?)```", page, re.S)
    assert boot(build(source)) == printed


finish()
