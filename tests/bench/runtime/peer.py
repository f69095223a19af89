"""Builds workload.m on GCC's libobjc for arm64 Linux, and counts it under qemu-user."""
import re
import subprocess
import sys

from measure import CLANG, SOURCES, WORK, output_of

CROSS_GCC = "aarch64-linux-gnu-gcc"


def build():
    include = output_of(CROSS_GCC, "-print-file-name=include").strip()
    objects = []
    for name in ("workload", "fixtures", "root"):
        objects.append(WORK / f"gcc-{name}.o")
        output_of(CLANG, "--target=aarch64-linux-gnu", "-O2", "-fobjc-runtime=gcc", "-DPORT_GCC",
                  "-fexceptions", "-fobjc-exceptions", "-idirafter", include,
                  "-c", SOURCES / f"{name}.m",
                  "-o", objects[-1])
    program = WORK / "gcc-workload"
    output_of(CROSS_GCC, "-static", *objects, "-lobjc", "-o", program)
    return program


def count(program, case, iterations):
    """The instructions of a whole run, from QEMU's log of the blocks it translates and enters."""
    command = ["qemu-aarch64", "-cpu", "cortex-a72", "-d", "in_asm,exec,nochain", program, case,
               f"{iterations:04}"]
    sizes, block, total = {}, None, 0
    with subprocess.Popen(command, env={"PATH": "/usr/bin"}, stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, text=True) as qemu:
        for line in qemu.stderr:
            if line.startswith("Trace"):
                total += sizes[int(line.split("/")[1], 16)]
            elif line.startswith("IN:"):
                block = None
            elif instruction := re.match(r"0x([0-9a-f]+):", line):
                if block is None:
                    block = int(instruction[1], 16)
                    sizes[block] = 0
                sizes[block] += 1
    if qemu.returncode == 2:  # the runtime lacks the feature
        return None
    if qemu.returncode != 0:
        sys.exit(f"{case} failed on GCC's libobjc")
    return total
