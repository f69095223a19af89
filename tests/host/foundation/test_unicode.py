#!/usr/bin/env python3
"""On the board, every code point behaves as a second reading of Unicode's data says it should."""
import os
import zlib
from pathlib import Path

from programs import boot, build
from tap import SDK, check, finish

BLOCK, END = 4096, 0x110000


def rows(name):
    for line in (Path(os.environ["UNICODE_DATA"]) / name).read_text(encoding="utf-8").splitlines():
        if line := line.partition("#")[0].strip():
            yield [field.strip() for field in line.split(";")]


def text(field):
    return "".join(chr(int(code, 16)) for code in field.split())


def having(name, *values):
    spans = (row[0].split("..") for row in rows(name) if row[1] in values)
    return {chr(code) for span in spans for code in range(int(span[0], 16), int(span[-1], 16) + 1)}


def case_table(simple, special):
    table = {int(row[0], 16): text(row[simple]) for row in rows("UnicodeData.txt") if row[simple]}
    return table | {int(row[0], 16): text(row[special])
                    for row in rows("SpecialCasing.txt") if not row[4]}


UPPER, LOWER = case_table(12, 3), case_table(13, 1)
FOLD = {int(row[0], 16): text(row[2]) for row in rows("CaseFolding.txt") if row[1] in "CF"}
IGNORABLE = having("DerivedCoreProperties.txt", "Case_Ignorable")
CASED = having("DerivedCoreProperties.txt", "Cased") - IGNORABLE
SPACES = having("extracted/DerivedGeneralCategory.txt", "Zs") | set("\t\u200b")
NEWLINES = having("PropList.txt", "White_Space") - SPACES


def utf16(string, order="le"):
    return string.encode(f"utf-16-{order}", "surrogatepass")


def sigma(is_final):
    return "ς" if is_final else "σ"


def expected(first):
    block = [chr(code) for code in range(first, first + BLOCK)]
    spaced = " ".join(block) + " "
    yield "upper", utf16(spaced.translate(UPPER))
    yield "lower", utf16(spaced.translate(LOWER))
    yield "ignorable", utf16("".join(f"A{c}{sigma(c in CASED or c in IGNORABLE)} "
                                     for c in block).translate(LOWER))
    yield "cased", utf16("".join(f"{c}{sigma(c in CASED)} " for c in block).translate(LOWER))
    yield "sets", bytes(5 if c in SPACES else 6 if c in NEWLINES else 0 for c in block)
    keys = [utf16(c.translate(FOLD), "be") for c in [chr(first - 1) if first else ""] + block]
    yield "order", bytes(1 + (a > b) - (a < b) for a, b in zip(keys, keys[1:]))


def literal(string):
    return '"' + "".join(f"\\x{byte:02x}" for byte in string.encode()) + '"'


pairs = "".join(f"{literal(chr(code))}, {literal(folded)},\n" for code, folded in FOLD.items())
output = boot(build(f"const char *const foldings[] = {{{pairs} 0}};",
                    Path(__file__).with_name("every_character.m")))
printed = {(name, int(first, 16)): int(value, 16)
           for name, first, value in map(str.split, output.splitlines())}
wrong = {}
for first in range(0, END, BLOCK):
    for name, data in expected(first):
        blocks = wrong.setdefault(name, [])
        if printed[name, first] != zlib.adler32(data):
            blocks.append(f"U+{first:04X}")
for name, blocks in wrong.items():
    check(not blocks, f"every code point: {name}", f"wrong in the {BLOCK} from {blocks}")
check(printed["folded", 0] == len(FOLD) > 1000, "every character equals its folding")
check("UNICODE, INC. LICENSE" in (SDK / "lib/objrt/unicode/LICENSE").read_text(encoding="utf-8"),
      "the SDK carries the data's licence")
finish()
