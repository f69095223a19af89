"""Metadata in clang's format, as assembly: quick for huge programs, and free to be wrong."""


def classes(*descriptions: tuple[str, str | None, list[str]]) -> str:
    """Each description is (name, superclass or None, instance selectors). One IMP serves all."""
    text = [".text", "imp: ret"]
    strings = ['.section .rodata.names, "a"']
    objects = ['.section .data.classes, "aw"', ".balign 8"]
    records = ['.section .data..L_OBJC_records, "aw"', ".balign 8"]
    listed = ['.section objc_classlist, "aw"', ".balign 8"]
    for name, superclass, selectors in descriptions:
        cls, root = f'"OBJC_CLASS_$_{name}"', 0 if superclass else 2
        above = f'"OBJC_CLASS_$_{superclass}"' if superclass else 0
        strings.append(f'.Ln{name}: .asciz "{name}"')
        strings += [f'.Ls{name}_{i}: .asciz "{s}"' for i, s in enumerate(selectors)]
        objects += [f".globl {cls}", f"{cls}: .quad .Lm{name}, {above}, 0, 0, .Lr{name}",
                    f".Lm{name}: .quad 0, 0, 0, 0, .Lq{name}"]
        records += [f".Lr{name}: .quad {root} + (8 << 32), 8, 0, .Ln{name}, .Ll{name}, 0, 0, 0, 0",
                    f".Lq{name}: .quad {root + 1}, 0, 0, .Ln{name}, 0, 0, 0, 0, 0",
                    f".Ll{name}: .long 24, {len(selectors)}"]
        records += [f".quad .Ls{name}_{i}, 0, imp" for i in range(len(selectors))]
        listed.append(f".quad {cls}")
    return "\n".join(text + strings + objects + records + listed) + "\n"


def class_list(count: int) -> str:
    return f'.section objc_classlist, "aw"\n.zero {8 * count}\n'


def references(count: int) -> str:
    """References to `count` different selectors, which no linker collects."""
    names = "".join(f"{i:07}\\000" for i in range(count))
    return (f'.section .rodata.names, "a"\n.Lnames: .ascii "{names}"\n'
            f'.section objc_selrefs, "awR"\n.balign 8\n.Lfirst:\n'
            + "".join(f".quad .Lnames + {8 * i}\n" for i in range(count)))
