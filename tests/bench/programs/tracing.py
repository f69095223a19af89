"""Lists the instructions that a program's rounds execute, and estimates their cycles."""
import os
import re
from os.path import commonprefix
from pathlib import Path

from measure import output_of  # type: ignore[import]

ROUNDS = 8
KINDS = {"exclusive pairs": re.compile(r"stl?x[rp]"), "indirect branches": re.compile(r"bl?r "),
         "barriers": re.compile(r"dmb|dsb|isb")}
# QEMU prints where these lead as an address, which an assembler would take for an offset.
RELATIVE = re.compile(r"^((?:bl?|b\.\w+|[ct]bn?z|adrp?|ldr) [^[]*)#0x\w+$")
EVENT = re.compile(r"^Trace 0: \w+ \[\w+/(\w+)/|^Stopped .*\[(\w+)\]|^0x(\w+): +\w{8} +(.*)|^IN:",
                   re.M)

# Instructions that run one after another, by the address of the first.
Blocks = dict[int, list[str]]


def path_from(main: int, image: Path, rounds: int) -> tuple[list[int], Blocks]:
    """The blocks that core 0 enters from main on, in order, and what is in them."""
    log = image.with_suffix(".log")
    options = ("-d", "in_asm,exec,nochain", "-D", log)
    output_of("objrt-run", "--timeout=300", *(f"--qemu-arg={option}" for option in options),
              image, "x", f"{rounds:04}")
    path: list[int] = []
    blocks: Blocks = {}
    block: list[str] = []
    for entered, abandoned, address, text in EVENT.findall(log.read_text()):
        if entered:
            path.append(int(entered, 16))
        elif abandoned:  # QEMU left it before its first instruction, and will enter it again
            if path[-1:] == [int(abandoned, 16)]:
                path.pop()
        elif address:
            if not block:
                blocks[int(address, 16)] = block
            block.append(RELATIVE.sub(r"\1.", " ".join(text.split())))
        else:
            block = []
    log.unlink()
    return path[path.index(main):], blocks


def instructions(image: Path) -> list[str]:
    """Those of the second ROUNDS rounds. A run parts from a longer one where its rounds end."""
    main = int(re.findall(r"^(\w+) . main$", output_of(os.environ["NM"], image), re.M)[0], 16)
    longest, blocks = path_from(main, image, 3 * ROUNDS)
    start, end = (len(commonprefix([path_from(main, image, rounds)[0], longest]))
                  for rounds in (ROUNDS, 2 * ROUNDS))
    assert start < end, f"{image.name} does not run the same way twice"
    return [instruction for address in longest[start:end] for instruction in blocks[address]]


def profile(image: Path) -> dict[str, float]:
    """How many of each of KINDS a round executes, and llvm-mca's cycles for it."""
    trace = instructions(image)
    listing = image.with_suffix(".s")
    listing.write_text("\n".join(trace) + "\n")
    # The callee's instructions are in the trace, so a call itself is only a branch.
    report = output_of(os.environ["MCA"], "-mtriple=aarch64", "-mcpu=cortex-a72", "-iterations=1",
                       "-call-latency=1", "-all-views=false", "-summary-view", listing)
    totals = {kind: sum(1 for line in trace if pattern.match(line))
              for kind, pattern in KINDS.items()}
    totals["cycles"] = int(re.findall(r"Total Cycles: +(\d+)", report)[0])
    return {name: total / ROUNDS for name, total in totals.items()}
