#!/usr/bin/env python3
"""The runtime under AddressSanitizer, UBSan and ThreadSanitizer, on arm64 Linux under qemu-user.

clang instruments the code, and the sanitizers' libraries are those of Debian's cross GCC.
"""

from hosted import (COMPILER, PROGRAMS, RUNTIME, SELF_TESTS, STRESS, archive, check_suite,
                    compile_all, emulate, link)
from tap import check, finish

# Runtime metadata must lie exactly as the compiler laid it out, with no red zones between.
ADDRESS = ["-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
           "-fno-sanitize=function", "-mllvm", "-asan-globals=0"]
THREAD = ["-O1", "-fsanitize=thread"]
# LeakSanitizer needs ptrace, which qemu-user lacks. Some tests ask for more memory than there is.
OPTIONS = "detect_leaks=0:allocator_may_return_null=1"
EXTRAS = [PROGRAMS / "planted_bugs_mrc.m", PROGRAMS / "sanitizer_glue.c"]

tests = compile_all("plain", SELF_TESTS + EXTRAS, *COMPILER, "-O0")


def build(name, options, *libraries):
    runtime = archive(name, compile_all(name, RUNTIME, *COMPILER, *options))
    stress = compile_all(name, STRESS, *COMPILER, *options)
    return link(name, *tests, *stress, runtime, "-Wl,--wrap=_Unwind_RaiseException", "-lgcc_eh",
                *libraries)


program = build("address", ADDRESS, "-lasan", "-lubsan")
check_suite(emulate(program, ASAN_OPTIONS=OPTIONS), "AddressSanitizer and UBSan find nothing")
for test, text in (("planted_use_after_free", "heap-use-after-free"),
                   ("planted_misaligned_store", "misaligned address")):
    output = emulate(program, test, ASAN_OPTIONS=OPTIONS).stdout
    check(text in output, f"they do find {test}", output)

program = build("thread", THREAD, "-ltsan")
check_suite(emulate(program, TSAN_OPTIONS=OPTIONS), "ThreadSanitizer finds nothing")
output = emulate(program, "planted_race", TSAN_OPTIONS=OPTIONS).stdout
check("data race" in output and "objc_registerProtocol" in output, "it does find planted_race",
      output)
finish()
