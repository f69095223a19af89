"""objrt-cc: the ways people call a compiler."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from commands import SDK, run

MAIN = """#import <objc/NSObject.h>
#include <math.h>
#include <stdio.h>
int from_c(void), from_assembly(void);
@interface Counter : NSObject
@property id kept;
@end
@implementation Counter
@end
int main(int argc, char **argv)
{
    Counter *counter = [Counter new];
    @try {
        @throw counter;
    } @catch (Counter *caught) {
        printf("%d %d %d %.0f\\n", ^{ return caught == counter; }(), from_c(), from_assembly(),
               cbrt(27.0 * argc));
    }
}
"""
EXPECTED = "1 2 5 3\n"
SOURCES = ["été main.m", "part.c", "part.S"]


@pytest.fixture(scope="module")
def built_project(module_path):
    """SOURCES, their objects 0.o to 2.o, the last two of those in libparts.a, and broken.c."""
    (module_path / "été main.m").write_text(MAIN, newline="\r\n")
    (module_path / "part.c").write_text("int from_c(void) { return 2; }\n")
    (module_path / "part.S").write_text(".global from_assembly\nfrom_assembly: mov w0, #5\nret\n")
    (module_path / "broken.c").write_text("int main(void) { return nonsense; }\n")
    for number, source in enumerate(SOURCES):
        run("objrt-cc", "-c", source, "-o", f"{number}.o", cwd=module_path)
    run(os.environ["AR"], "rcs", "libparts.a", "1.o", "2.o", cwd=module_path)
    return module_path


@pytest.fixture(autouse=True)
def in_a_copy_of_the_project(built_project, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(built_project, tmp_path / "mes données (100%)"))


def boot(image):
    return run("objrt-run", "--timeout=60", image).stdout


def symbols(image):
    return run(os.environ["NM"], image).stdout


def test_one_command_builds_mixed_sources_with_crlf_spaces_and_accents():
    assert run("objrt-cc", "-Werror", *SOURCES, "-lm", "-o", Path.cwd() / "à b.elf").stdout == ""
    assert boot("à b.elf") == EXPECTED


def test_objects_and_archives_link_and_link_options_are_harmless_when_compiling():
    for number, source in enumerate(SOURCES):
        assert run("objrt-cc", "-Wall", "-Werror", "--no-table", "--debug", "-MMD", "-c", source,
                   "-o", f"{number}.o").stdout == ""
    run(os.environ["AR"], "rcs", "libparts.a", "1.o", "2.o")
    run("objrt-cc", "0.o", "-L.", "-lparts", "-framework", "Foundation", "-lobjc", "-lgcc")
    assert boot("a.out") == EXPECTED and Path("0.d").exists()


def test_link_options_reach_objrt_link():
    assert "Counter" in run("objrt-cc", "--report", "0.o", "libparts.a").stdout
    with_table = Path("a.out").read_bytes()
    run("objrt-cc", "--no-table", "0.o", "libparts.a")
    assert Path("a.out").read_bytes() != with_table and boot("a.out") == EXPECTED
    assert "lots" in run("objrt-cc", "--table-budget=lots", "0.o", "libparts.a", status=1).stdout


def test_stripping_partial_links_and_forced_symbols_work():
    run("objrt-cc", "-r", "0.o", "1.o", "-o", "both.o")
    run("objrt-cc", "-s", "both.o", "2.o")
    assert boot("a.out") == EXPECTED and "main" not in symbols("a.out")
    run("objrt-cc", "-u", "bsearch", "both.o", "2.o")
    assert " bsearch\n" in symbols("a.out")


def test_a_linker_script_replaces_the_boards_and_can_include_it():
    Path("mine.lds").write_text("INCLUDE virt.ld\nmy_mark = 1;\n")
    for option in (["-T", "mine.lds"], ["-Wl,-T,mine.lds"], ["-Wl,-Tmine.lds"]):
        run("objrt-cc", *option, "0.o", "libparts.a")
        assert " my_mark\n" in symbols("a.out")
    assert boot("a.out") == EXPECTED


def test_a_program_with_no_main_does_not_link():
    assert "needs_main" in run("objrt-cc", "1.o", status=1).stdout


def test_link_time_optimization_works():
    Path("literal.m").write_text('#import <Foundation/Foundation.h>\n'
                                 'int main(void) { NSLog(@"%@", [@42 description]); }\n')
    for kind in ("-flto", "-flto=thin"):
        run("objrt-cc", kind, *SOURCES)
        assert boot("a.out") == EXPECTED
        run("objrt-cc", kind, "literal.m")
        assert boot("a.out").endswith("42\n")
    run("objrt-cc", "-flto", "-r", "literal.m", "-o", "literal.o")
    run("objrt-cc", "literal.o")
    assert boot("a.out").endswith("42\n")


def test_the_printed_flags_let_clang_itself_compile():
    flags = run("objrt-cc", "--print-flags", "-Werror").stdout.splitlines()
    run(os.environ["CLANG"], *flags, "-c", SOURCES[0], "-o", "by_clang.o")
    run("objrt-cc", "by_clang.o", "libparts.a")
    assert boot("a.out") == EXPECTED and flags[-1] == "-Werror"


def test_arc_is_on_until_turned_off():
    source = "#if __has_feature(objc_arc)\nwith_arc\n#endif\n"
    assert "with_arc" in run("objrt-cc", "-E", "-xobjective-c", "-", input=source).stdout
    assert "with_arc" not in run("objrt-cc", "-fno-objc-arc", "-E", "-xobjective-c", "-",
                                 input=source).stdout


def test_retain_and_release_are_direct_calls():
    source = "id kept; void use(id); void keep(id (*make)(void)) { id x = kept; use(x); use(x); }"
    assembly = run("objrt-cc", "-S", "-o-", "-xobjective-c", "-", input=source).stdout
    assert "\tobjc_retain\n" in assembly and "\tobjc_release\n" in assembly, assembly
    assert ":got:objc_re" not in assembly, assembly


def test_a_failure_leaves_no_output_not_even_an_old_one():
    for inputs, cause in ((["broken.c"], "nonsense"), (["0.o"], "from_c"), (["gone.m"], "gone.m")):
        run("objrt-cc", "0.o", "libparts.a", "-o", "old.elf")
        assert cause in run("objrt-cc", *inputs, "-o", "old.elf", status=1).stdout
        assert not Path("old.elf").exists()


def test_a_slip_of_the_hand_costs_no_source_file():
    before = Path("part.c").read_text()
    for others in ([], ["part.S"], ["part.c"], ["-c", "part.c"]):
        message = run("objrt-cc", "-o", "part.c", *others, status=1).stdout
        assert ("both an input" if "part.c" in others else "source file") in message
        assert Path("part.c").read_text() == before
    for _ in range(2):
        run("objrt-cc", "-S", "part.c", "-o", "made.S")


def test_no_kind_of_input_is_overwritten_or_removed():
    Path("table.def").write_text("#define TWO 2\n")
    Path("uses.c").write_text('#include "table.def"\nint two = TWO;\n')
    Path("names.ld").write_text("INPUT(0.o)\n")
    Path("words").write_text("0.o libparts.a\n")
    Path("driver.cpp").write_text("// mine\n")
    for name, others in [
            ("libparts.a", ["0.o", "libparts.a"]), ("libparts.a", ["0.o", "-L.", "-lparts"]),
            ("libparts.a", ["0.o"]), ("0.o", ["./0.o", "libparts.a"]), ("0.o", ["libparts.a"]),
            ("0.o", ["names.ld", "libparts.a"]), ("0.o", ["-r", "names.ld"]), ("0.o", ["@words"]),
            ("words", ["@words"]), ("names.ld", ["0.o", "libparts.a"]),
            ("driver.cpp", ["0.o", "libparts.a"]), ("table.def", ["-c", "uses.c"]),
            ("table.def", ["-E", "uses.c"]), ("uses.c", ["-S", "uses.c"])]:
        before = Path(name).read_bytes()
        run("objrt-cc", *others, "-o", name, status=1)
        assert Path(name).read_bytes() == before, (name, others)
    for others in (["-c", "uses.c", "-MD", "-MF", "uses.c"], ["uses.c", "-Wl,-Map=uses.c"]):
        assert "both an input" in run("objrt-cc", *others, status=1).stdout
    for _ in range(2):
        run("objrt-cc", "-DNAME=twice", "-D", "twice", "0.o", "libparts.a", "-o", "twice")


def test_no_failure_leaves_an_earlier_result_under_any_name():
    for failing in (["broken.c"], ["0.o"], ["--board=none", "0.o"], ["--block-imps=x", "0.o"]):
        run("objrt-cc", "0.o", "libparts.a")
        run("objrt-cc", *failing, status=1)
        assert not Path("a.out").exists(), failing
    for mode, failing in (("-c", "gone.c"), ("-r", "broken.c"), ("-r", "gone.o")):
        run("objrt-cc", mode, "part.c", "-o", "old.o")
        run("objrt-cc", mode, failing, "-o", "old.o", status=1)
        assert not Path("old.o").exists(), failing


def test_a_response_file_takes_objrt_ccs_own_options():
    Path("inner").write_text("--board=rpi4\r\n", encoding="utf-8-sig")
    Path("outer").write_text("""@inner 'été main.m' libparts.a -o "it's $HOME.elf" """)
    run("objrt-cc", "@outer")
    run("objrt-cc", "--board=rpi4", "été main.m", "libparts.a")
    assert Path("it's $HOME.elf").read_bytes() == Path("a.out").read_bytes()


def test_the_report_lists_only_the_programs_sends_and_needs_no_reader():
    Path("typo.m").write_text("""#import <Foundation/Foundation.h>
        @interface NSObject (Typo) - (void)lenght; @end
        int main(void) { NSLog(@"%@", [NSString stringWithFormat:@"%d", 1]); [@"" lenght]; }""")
    assert run("objrt-cc", "--report", "typo.m").stdout.endswith("implemented: 1\n  lenght\n")
    reader, writer = os.pipe()
    os.close(reader)
    subprocess.run(["objrt-cc", "--report", "0.o", "libparts.a", "-o", "unread.elf"], stdout=writer,
                   check=True)
    assert boot("unread.elf") == EXPECTED


def test_a_literal_in_latin_1_fails_the_build_even_with_warnings_off():
    Path("latin.m").write_text('#import <Foundation/Foundation.h>\n'
                               'int main(void) { NSLog(@"20 °C"); }\n', encoding="latin-1")
    for option in ("-c", "-flto", "-w"):
        message = run("objrt-cc", option, "latin.m", status=1).stdout
        assert "latin.m" in message and "UTF-8" in message


def test_relro_links_with_an_initialized_thread_local():
    Path("local.c").write_text("_Thread_local int five = 5; int main(void) { return five++ - 5; }")
    run("objrt-cc", "-Wl,-z,relro", "local.c")
    boot("a.out")


def test_unknown_boards_libraries_and_tools_are_named():
    assert "rpi4" in run("objrt-cc", "--board=rpi5", "part.c", status=1).stdout
    assert "newlib" in run("objrt-cc", "--libc=musl", "part.c", status=1).stdout
    assert "no framework UIKit" in run("objrt-cc", "-framework", "UIKit", "part.c", status=1).stdout
    for variable in ("OBJRT_CLANG", "OBJRT_LLD"):
        assert "no-such-tool" in run("objrt-cc", "0.o", "libparts.a", status=1,
                                     env=os.environ | {variable: "no-such-tool"}).stdout


def test_it_finds_its_sdk_through_a_symbolic_link():
    Path("cc").symlink_to(SDK / "bin/objrt-cc")
    run("./cc", "0.o", "libparts.a")


def test_every_command_has_help_and_the_same_version():
    versions = set()
    for command in (SDK / "bin").iterdir():
        assert f"usage: {command.name}" in run(command, "--help").stdout.lower()
        name, version = run(command, "--version").stdout.split()
        assert name == command.name
        versions.add(version)
    assert len(versions) == 1
