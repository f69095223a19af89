"""Where random bytes come from, and what happens when there is nowhere."""

import os
import random
import struct

from commands import run
from machine import PI, PROGRAMS, VIRT, boot, build, flat, objrt_run, scratch

SEED_OFFSET = 96
NO_SEED = ["-M", "dtb-randomness=off"]
START = "10=40000 24=200 0=7fff "
RESET = "0=0 18=ffffffff 8=1 4=1 4=0 8=0 "


def chacha20_block(key):
    def quarter_round(a, b, c, d):
        for (total, addend, mixed), shift in zip(((a, b, d), (c, d, b)) * 2, (16, 12, 8, 7)):
            x[total] = (x[total] + x[addend]) % 2**32
            value = x[mixed] ^ x[total]
            x[mixed] = (value << shift | value >> 32 - shift) % 2**32

    start = struct.unpack("<16I", b"expand 32-byte k" + key + bytes(16))
    x = list(start)
    for diagonal in (0, 1) * 10:
        for column in range(4):
            quarter_round(*(4 * row + (column + row * diagonal) % 4 for row in range(4)))
    return struct.pack("<16I", *((a + b) % 2**32 for a, b in zip(x, start)))


def stream(key, size):
    result = b""
    while len(result) < size:
        block = chacha20_block(key)
        key, result = block[:32], result + block[32:]
    return result[:size]


def expected_from(key):
    """The first two lines that random.c prints."""
    keys = stream(key, 64)
    number = int.from_bytes(stream(stream(keys[32:], 32), 4), "little")
    return f"{stream(keys[:32], 40).hex()}\n{number % 2**31:08x}\n"


def seeded(elf, seed):
    image = bytearray(flat(elf).read_bytes())
    image[SEED_OFFSET:SEED_OFFSET + 32] = seed
    return scratch(".img", image)


def on_model(state, seed=bytes(32), status=0):
    elf = build("random.c", "--board=rpi4", "-I.", PROGRAMS / "rng200_model.c", f"-DSTATE={state}")
    return boot(*PI, "-semihosting", "-kernel", seeded(elf, seed), status=status)


def folded(numbers, seed=bytes(32), restart_after=0):
    key = list(struct.unpack("<8I", seed))
    for i, number in enumerate(numbers):
        key[(i if i < restart_after else i - restart_after) % 8] ^= number * number
    return struct.pack("<8I", *key)


def test_the_model_of_the_cipher_gives_the_first_test_vector_of_RFC_8439():
    assert chacha20_block(bytes(32)).hex().startswith("76b8e0ada0f13d90405d6ae55386bd28")


def test_every_run_under_objrt_run_differs_on_each_board_and_library():
    outputs = [objrt_run(build("random.c", f"--board={board}", f"--libc={libc}"))
               for board in ("virt", "rpi4") for libc in ("picolibc", "newlib") for _ in range(2)]
    lines = [line for output in outputs for line in output.split()]
    assert len(set(lines)) == len(lines) == 16, outputs


def test_the_launch_seed_is_the_key():
    seed = random.Random(1).randbytes(32)
    for board, machine in (("virt", [*VIRT, *NO_SEED, "-bios"]), ("rpi4", [*PI, "-kernel"])):
        image = seeded(build("random.c", f"--board={board}", "--libc=picolibc"), seed)
        assert boot("-semihosting", *machine, image).startswith(expected_from(seed))


def test_the_device_tree_seeds_a_run_with_no_launcher():
    for board, option in (("virt", "-bios"), ("virt-ram", "-kernel")):
        image = flat(build("random.c", f"--board={board}", "--libc=picolibc"))
        first, second, other = (boot(*VIRT, "-semihosting", "-seed", seed, option, image)
                                for seed in (1, 1, 2))
        assert first == second != other and "ENOSYS" not in first, (first, second, other)


def test_with_no_source_both_fail_by_name():
    for board, machine in (("virt", [*VIRT, *NO_SEED, "-bios"]), ("rpi4", [*PI, "-kernel"])):
        for libc in ("picolibc", "newlib"):
            image = flat(build("random.c", f"--board={board}", f"--libc={libc}"))
            output = boot("-semihosting", *machine, image, status=134)
            assert output.startswith("ENOSYS\n") and "arc4random has no source" in output, output


def test_requests_of_any_size_read_one_stream_seeded_by_the_programs_own_getentropy():
    generator = random.Random(2)
    sizes = [generator.choice((0, 1, 3, 31, 32, 33, 64, 255)) for _ in range(100)]
    output = objrt_run(build("random.c", PROGRAMS / "own_entropy.c"), *sizes)
    assert output.split()[2] == stream(bytes(range(32)), 4 + sum(sizes))[4:].hex()


def test_the_Pis_generator_is_started_and_warmed_up_unless_it_is_running():
    assert on_model("OFF").startswith(START + expected_from(folded(range(1, 17))))
    seed = random.Random(3).randbytes(32)
    assert on_model("RUNNING", seed).startswith(expected_from(folded(range(1, 17), seed)))


def test_a_generator_that_fails_its_own_test_is_reset_and_read_afresh():
    key = folded(range(1, 20), restart_after=3)
    assert on_model("FAILS_ONCE").startswith(RESET + START + expected_from(key))


def test_a_broken_generator_is_never_trusted():
    for state in ("FAILS_ALWAYS", "SILENT", "STUCK"):
        output = on_model(state, status=134)
        assert output.startswith("EIO\n") and "source of entropy has failed" in output, output


def test_a_handler_survives_finding_that_QEMUs_Pi_has_no_generator():
    objrt_run(build("random_in_handler.c", "--board=rpi4"))


def test_a_program_that_uses_neither_links_no_random_numbers_and_no_calendar():
    for board in ("virt", "rpi4"):
        for libc in ("picolibc", "newlib"):
            elf = build("first_byte.c", f"--board={board}", f"--libc={libc}")
            symbols = run(os.environ["NM"], "--defined-only", "-j", elf).stdout.split()
            assert "main" in symbols and not set(symbols) & {
                "objrt_boot_find_seed", "objrt_generator_read", "objrt_board_random_word",
                "objrt_board_wall_seconds", "clock_gettime"}
