"""Writes methods with random signatures, for signature_checker_mrc.m.

Nothing here knows the calling convention: clang does.
"""
import random

INTEGERS = ["BOOL", "signed char", "unsigned char", "short", "unsigned short", "int", "unsigned",
            "long", "unsigned long", "__int128", "unsigned __int128", "id", "Class", "SEL",
            "char *", "void *", "int _Complex", "short _Complex", "long _Complex"]
FLOATS = ["_Float16", "float", "double", "long double"]
COMPLEX = ["float _Complex", "double _Complex", "long double _Complex"]
ATOMICS = ["_Atomic(float)", "_Atomic(double)", "_Atomic(short)"]
BIT_FIELDS = {"_Bool": 1, "unsigned char": 8, "short": 16, "unsigned": 32, "long": 64}
# What a type string leaves out or gets wrong; signature_cases.h declares them.
VECTORS = ["Vector4", "Vector8", "Vector16", "Vector12", "Vector32"]
HIDDEN = VECTORS + ["enum Tiny", "enum Wide", "enum Declared", "enum DeclaredPlainly",
                    "_BitInt(64)", "_Atomic(struct Three)", "_Atomic(float _Complex)"]
ALIGNED_16 = ("128", "long double", "Vector16", "Vector12", "Vector32", "aligned")


class Writer:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.lines = ['#include "signature_cases.h"']
        self.names: dict[str, str] = {}

    def define(self, spelling: str, marks: str, shows_alignment: bool = True) -> str:
        """Returns the name of a typedef, which comes with a `struct type` to describe it."""
        if spelling not in self.names:
            name = self.names[spelling] = f"T{len(self.names)}"
            self.lines += [
                f"typedef {spelling} {name};",
                f"static void mark_{name}(void *value) {{ {name} *v = value; {marks} }}",
                f"const struct type type_{name} = "
                f"{{@encode({name}), sizeof({name}), _Alignof({name}), "
                f"{int(shows_alignment)}, mark_{name}}};"]
        return self.names[spelling]

    def scalar(self, choices: list[str]) -> str:
        spelling = self.random.choice(choices)
        marks = "memset(v, 0xff, 12);" if spelling == "Vector12" else "MARK(*v);"
        return self.define(spelling, marks)

    def aggregate(self, leaves: list[str], depth: int) -> str:
        members, marks = [], []
        for index in range(self.random.choice([1, 1, 2, 2, 2, 3, 4, 5])):
            nested = depth > 0 and self.random.random() < 0.25
            name = self.aggregate(leaves, depth - 1) if nested else self.scalar(leaves)
            if self.random.random() < 0.2:
                lengths = [1, 2] if nested else [1, 2, 3, 4, 5] + [0] * (index > 0)
                length = self.random.choice(lengths)
                members.append(f"{name} m{index}[{length}];")
                marks.append(f"for (int i = 0; i < {length}; i++) mark_{name}(v->m{index} + i);")
            else:
                members.append(f"{name} m{index};")
                marks.append(f"mark_{name}(&v->m{index});")
        keyword = "union" if self.random.random() < 0.25 else "struct"
        return self.define(f"{keyword} {{ {' '.join(members)} }}", " ".join(marks))

    def value(self, float_share: float) -> str:
        floating = self.random.random() < float_share
        if self.random.random() < 0.5:
            return self.scalar(FLOATS + COMPLEX if floating else INTEGERS)
        if floating:
            base = self.random.choice(FLOATS)
            alike = [kind for kind in COMPLEX if kind == f"{base} _Complex"]
            return self.aggregate([base] * 4 + alike, 2)
        everything = INTEGERS + FLOATS * 3 + COMPLEX + ATOMICS
        return self.aggregate(self.random.sample(everything, self.random.randint(1, 3)), 2)

    def case(self, number: int) -> tuple[str, str, str]:
        """Returns a method, a function that sends it, and their row in `cases`."""
        float_share = self.random.choice([0.1, 0.5, 0.9])
        result = self.value(0.5) if self.random.random() < 0.9 else "void"
        arguments = list(enumerate(
            (self.value(float_share) for _ in range(self.random.randint(1, 14))), 1))
        declared = " ".join(f":({name})a{i}" for i, name in arguments)
        body = " ".join(f"RECEIVE({i}, a{i});" for i, _ in arguments)
        send = f"[receiver m{number}{' '.join(f':SENT({name}, {i})' for i, name in arguments)}];"
        types = ["NULL"] + [f"&type_{name}" for _, name in arguments]
        if result != "void":
            body += f" return SENT({result}, 0);"
            send = f"{result} result = {send} RECEIVE(0, result);"
            types[0] = f"&type_{result}"
        return (f"- ({result})m{number}{declared} {{ {body} }}",
                f"static void send{number}(id receiver) {{ {send} }}",
                f'{{"m{number}{":" * len(arguments)}", send{number}, '
                f'{{{", ".join(types)}}}, {len(types)}}},')


class IrregularWriter(Writer):
    """Its structs and unions have layouts that only debug information tells."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.spellings: dict[str, str] = {}

    def members(self, leaves: list[str], depth: int) -> list[tuple[str, str, str]]:
        """Returns each one's declaration, its marks, and the whole spelling of its type."""
        members = []
        for index in range(self.random.choice([1, 2, 2, 3, 4, 5])):
            roll = self.random.random()
            if roll < 0.2 and leaves[0] not in FLOATS + VECTORS:
                base, bits = self.random.choice(list(BIT_FIELDS.items()))
                unnamed = f"; {base} : {self.random.randint(0, bits)}" * (roll < 0.05)
                members.append((f"{base} m{index} : {self.random.randint(1, bits)}{unnamed}",
                                f"v->m{index} = -1;", "hidden" * bool(unnamed)))
                continue
            if roll > 0.75 and depth > 0:
                name = self.composite(leaves, depth - 1, tagged=roll > 0.9)
                spelling = self.spellings[name]
            else:
                spelling = self.random.choice(leaves)
                name = self.scalar([spelling])
            lengths = self.random.choice([[]] * 8 + [[1], [2], [3], [2, 1]])
            array = "".join(f"[{length}]" for length in lengths)
            marks = (f"for (size_t i = 0; i < sizeof v->m{index}; i += sizeof({name})) "
                     f"mark_{name}((char *)&v->m{index} + i);")
            members.append((f"{name} m{index}{array}", marks, spelling))
        return members

    def composite(self, leaves: list[str], depth: int, tagged: bool) -> str:
        members = self.members(leaves, depth)
        declarations, marks, spellings = map(list, zip(*members))
        keyword = "union" if self.random.random() < 0.2 else "struct"
        style = self.random.choice(["", "packed", "packed", "pragma", "packed member", "aligned",
                                    "aligned member", "packed aligned"])
        # Packing that moves no member leaves no trace, which matters to one aligned to 16.
        if "packed" in style and any(word in "".join(spellings) for word in ALIGNED_16):
            keyword = "struct"
            declarations.insert(0, "char first")
            style = "packed"
        attributes = {"packed": "packed", "aligned": f"aligned({2 ** self.random.randint(1, 6)})"}
        attribute = "".join(f" __attribute__(({attributes.get(word, '')}))"
                            for word in style.split())
        if "member" in style:
            index = self.random.randrange(len(declarations))
            declarations[index] += attribute * (":" not in declarations[index])
            attribute = ""
        tag = f"S{len(self.names)}" * tagged
        spelling = f"{keyword}{attribute} {tag} {{ {'; '.join(declarations)}; }}"
        whole = f"{style} {' '.join(spellings)}"
        if style == "pragma":
            self.lines.append(f"#pragma pack({self.random.choice([1, 2, 4])})")
        name = self.define(f"{spelling} /* {len(self.names)} */", " ".join(marks),
                           not any(word in whole for word in ("packed", "pragma", "hidden")))
        self.lines.append("#pragma pack()")
        self.spellings[name] = whole
        return name

    def aggregate(self, leaves: list[str], depth: int) -> str:
        roll = self.random.random()
        if roll < 0.1:
            leaves = [self.random.choice(VECTORS)] * 6 + ["double"]
        elif roll < 0.3:
            leaves = leaves + [self.random.choice(HIDDEN)]
        elif roll < 0.6:
            leaves = ["unsigned char", "short", "unsigned", "long", "float"]
        return self.composite(leaves, 1, tagged=True)


def program(seed: int, count: int, irregular: bool) -> str:
    writer = IrregularWriter(seed) if irregular else Writer(seed)
    methods, senders, rows = zip(*(writer.case(number) for number in range(count)))
    return "\n".join([*writer.lines, "@implementation Target", *methods, "@end", *senders,
                      "const struct signature_case cases[] = {", *rows, "};",
                      f"const unsigned case_count = {count};", ""])
