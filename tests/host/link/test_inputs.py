"""However an input is named, it is linked in its place, and never overwritten or removed."""
import random

from link_probes import COUNTING_LINKER, category, links_made, loaded
from workbench import CLANG, GCC, GNU_LD, LLD, ROOT_INTERFACE, FLAGS, must

DRIVERS = {"gcc": [GCC], "clang": [CLANG, "--target=aarch64-linux-gnu", f"--ld-path={LLD}"]}


def through(driver, command):
    """The workbench's command for a linker, as a driver takes it."""
    return [*DRIVERS[driver], "-nostdlib", "-static", "-Wl,--build-id=none",
            *(part for word in command[1:-2] for part in ("-Xlinker", word)), *command[-2:]]


def constructor(bench, name, *flags):
    return bench.compile(f"{name}.c", f"volatile int {name}_ran; __attribute__((constructor)) "
                         f"void {name}(void) {{ {name}_ran = 1; }}", *flags)


def test_every_way_to_name_an_archive_links_its_category_in_place(bench):
    first, last, member = (category(bench, name) for name in ("First", "Last", "Member"))
    for folder in ("sub", "deep/er", "back\\slash"):
        (bench.folder / folder).mkdir(parents=True)
    for name in ("libobjrt_drivers.a", "sub/libcat.a", "deep/libfar.a", "back\\slash/libodd.a"):
        bench.archive(name, member)
    (bench.folder / "link").symlink_to("deep/er")
    bench.write("sub/group.ld", "/* INPUT(none.a) */ GROUP ( libcat.a )")
    bench.write("sub/libscript.a", "INPUT(AS_NEEDED(-lcat))")
    bench.write("search.ld", "SEARCH_DIR(sub) INPUT(-lcat)")
    bench.write("all.ld", 'INCLUDE inner.ld\nINPUT("Last.o")')
    bench.write("inner.ld", "INPUT(First.o sub/libcat.a)")
    commands = [[first, *words, last] for words in (
        ["-L.", "-lobjrt_drivers"], ["sub/group.ld"], ["-Lsub", "-lscript"], ["search.ld"],
        ["-library-path=sub", "-lcat"], ["-Llink/..", "-lfar"], ["-Lback\\slash", "-lodd"],
        ["--exclude-libs", "libobjrt_drivers.a", "libobjrt_drivers.a"])] + [["all.ld"]]
    for words in commands:
        for linker in (LLD, GNU_LD):
            if linker == LLD or "-library-path=sub" not in words:
                image = bench.link(*words, linker=linker)
                assert loaded(image) == ["First", "Member", "Last"], (linker, words)
        if "-library-path=sub" not in words:
            image = bench.finish(through("gcc", bench.command(*words)))
            assert loaded(image) == ["First", "Member", "Last"], words
    for words in (["--start-lib", member, "--end-lib"], ["-T", "sub/group.ld"],
                  ["--start-lib", "sub/libcat.a", "--end-lib"]):
        for command in (bench.command(first, *words, last),
                        through("clang", bench.command(first, *words, last))):
            assert loaded(bench.finish(command)) == ["First", "Member", "Last"], words
    asks = bench.compile("asks.c", '#pragma comment(lib, "cat")')
    assert loaded(bench.link(first, asks, "-Lsub")) == ["First", "Member"]
    assert bench.run([LLD, "-r", first, "-Lsub", "-lcat", "-o", "part.o"]).returncode == 0
    assert loaded(bench.link("part.o")) == ["First", "Member"]


def test_an_archive_named_by_path_costs_no_extra_link(bench):
    bench.link(bench.archive("libone.a", category(bench, "One")),
               linker=bench.wrapper(COUNTING_LINKER))
    assert links_made(bench) == 2


def test_bitcode_is_linked_in_the_order_of_native_code(bench):
    chance = random.Random(1)
    script = bench.script("    .text :", "    .init_array : { first = .; KEEP(*(.init_array)) "
                          "end = .; } >flash\n.text :")
    names = ["A", "B", "C", "D"]
    kinds = {"native": [], "full": ["-flto"], "thin": ["-flto=thin"],
             "fat": ["-flto", "-ffat-lto-objects"]}
    objects = {(name, kind): (category(bench, name + kind, *flags),
                              constructor(bench, f"start_{name}{kind}", *flags))
               for name in names for kind, flags in kinds.items()}
    for round_number in range(6):
        chosen = [(name, chance.choice(list(kinds))) for name in names]
        words = ["--fat-lto-objects"]
        for key in chosen:
            files, label = objects[key], f"{round_number}{key[0]}"
            wanted = f"--undefined=start_{''.join(key)}"
            archive = bench.archive(f"lib{label}.a", *files)
            listing = bench.write(f"{label}.ld", f"INPUT({files[0].name} {files[1].name})")
            words += chance.choice([files, [wanted, archive], [listing],
                                    ["--whole-archive", archive, "--no-whole-archive"],
                                    [wanted, "--start-lib", *files, "--end-lib"]])
        image = bench.link(*words, script=script)
        expected = ["".join(key) for key in chosen]
        assert loaded(image) == expected, words
        assert [image.u64(at) for at in range(image.symbols["first"], image.symbols["end"], 8)] == [
            image.symbols[f"start_{name}"] for name in expected], words


def test_a_driver_keeps_the_order_of_bitcode_and_of_its_own_sources(bench):
    source = bench.write("Source.m", ROOT_INTERFACE +
                         "@implementation NSObject (Source) + (void)load {} @end")
    command = through("clang", bench.command(category(bench, "Bitcode", "-flto"),
                                             category(bench, "Native")))
    image = bench.finish([*command[:3], "-flto", "-fno-pic", *FLAGS[1:], source, *command[3:]])
    assert loaded(image) == ["Source", "Bitcode", "Native"]


def test_no_input_is_overwritten_or_removed(bench):
    member = category(bench, "Member")
    bench.archive("libcat.a", member)
    bench.archive("libthin.a", member, flags="rcsT")
    bench.write("names.ld", "INPUT(Member.o)")
    bench.write("words.elf", "libcat.a")
    bench.write("notes.txt", "mine")
    must(LLD, "-e0", bench.compile("rom.c", "int rom;"), "-o", bench.folder / "rom.elf")
    for name, words in [
            ("libcat.a", ["libcat.a"]), ("libcat.a", ["-L.", "-lcat"]), ("notes.txt", []),
            ("names.ld", ["names.ld"]), ("words.elf", ["@words.elf"]), ("Member.o", ["names.ld"]),
            ("Member.o", ["-L.", "-l:Member.o"]), ("Member.o", ["-L.", "-lthin"]),
            ("Member.o", ["-r", "names.ld", "missing.o"]), ("Member.o", ["missing.o"]),
            ("rom.elf", ["--just-symbols=rom.elf"]), ("rom.elf", ["-Rrom.elf"])]:
        before = (bench.folder / name).read_bytes()
        for linker in (LLD, GNU_LD):
            result = bench.run(bench.command(*words, linker=linker)[:-1] + [name])
            assert result.returncode == 1, (name, words, result.stderr)
            assert (bench.folder / name).read_bytes() == before, (name, words)
    for option in ("-Map=libcat.a", "--dependency-file=libcat.a"):
        bench.refuses(bench.command("-L.", "-lcat", option), "libcat.a is both an input")
    assert loaded(bench.link("libcat.a")) == ["Member"]
    bench.refuses(bench.command(), "unknown option", options=["--fast"])


def test_the_map_the_rule_and_messages_name_the_users_files(bench):
    bench.archive("lib cat.a", category(bench, "Member"))
    for linker in (LLD, GNU_LD):
        maps = []
        for _ in range(2):
            bench.link("lib cat.a", "-Map", "app.map", "--dependency-file=app.d", linker=linker)
            maps.append((bench.folder / "app.map").read_text())
        assert maps[0] == maps[1] and "lib cat.a(Member.o)" in maps[0]
        rule = (bench.folder / "app.d").read_text()
        assert rule.startswith(str(bench.output).replace(" ", "\\ ") + ":")
        assert " lib\\ cat.a" in rule and "objrt_metadata.ld" in rule
        assert ".objrt-link-" not in rule + maps[0]
    bench.archive("libbad.a", bench.objc(
        "Bad", "void gone(void); @implementation NSObject (Bad) + (void)load { gone(); } @end"))
    errors = bench.refuses(bench.command("libbad.a"), "failed").stderr
    assert "libbad.a(Bad.o)" in errors and ".objrt-link-" not in errors
