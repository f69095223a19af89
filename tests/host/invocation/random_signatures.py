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


class Writer:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.lines = ['#include "signature_cases.h"']
        self.names: dict[str, str] = {}

    def define(self, spelling: str, marks: str) -> str:
        """Returns the name of a typedef, which comes with a `struct type` to describe it."""
        if spelling not in self.names:
            name = self.names[spelling] = f"T{len(self.names)}"
            self.lines += [
                f"typedef {spelling} {name};",
                f"static void mark_{name}(void *value) {{ {name} *v = value; {marks} }}",
                f"const struct type type_{name} = "
                f"{{@encode({name}), sizeof({name}), _Alignof({name}), mark_{name}}};"]
        return self.names[spelling]

    def scalar(self, choices: list[str]) -> str:
        return self.define(self.random.choice(choices), "MARK(*v);")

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
        body = " ".join(f"receive({i}, &a{i}, sizeof a{i});" for i, _ in arguments)
        send = f"[receiver m{number}{' '.join(f':SENT({name}, {i})' for i, name in arguments)}];"
        types = ["NULL"] + [f"&type_{name}" for _, name in arguments]
        if result != "void":
            body += f" return SENT({result}, 0);"
            send = f"{result} result = {send} receive(0, &result, sizeof result);"
            types[0] = f"&type_{result}"
        return (f"- ({result})m{number}{declared} {{ {body} }}",
                f"static void send{number}(id receiver) {{ {send} }}",
                f'{{"m{number}{":" * len(arguments)}", send{number}, '
                f'{{{", ".join(types)}}}, {len(types)}}},')


def program(seed: int, count: int) -> str:
    writer = Writer(seed)
    methods, senders, rows = zip(*(writer.case(number) for number in range(count)))
    return "\n".join([*writer.lines, "@implementation Target", *methods, "@end", *senders,
                      "const struct signature_case cases[] = {", *rows, "};",
                      f"const unsigned case_count = {count};", ""])
