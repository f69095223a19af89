"""The C library, the console and the heap, with each library and on each board."""

import pytest
from machine import VIRT, boot, build, flat, objrt_run

EXPECTED = """\
first constructor
second constructor
[two words][][é,"x"]
read one
read two
-1 -1
9223372036854775807 1 2.500
1
1
atexit
destructor, with no newline"""
WORDS = "the quick brown fox jumps over the lazy dog"

each_board = pytest.mark.parametrize("board", ["virt", "rpi4"])
each_libc = pytest.mark.parametrize("libc", ["picolibc", "newlib"])


def is_whole_and_in_order(output):
    lines = output.splitlines()
    parts = {f"{part} {cpu} ": count
             for part, count in (("core", 60), ("handler", 10)) for cpu in range(4)}
    return len(lines) == sum(parts.values()) and all(
        [line for line in lines if line.startswith(part)] ==
        [f"{part}line {i} {i / 2} {WORDS}" for i in range(count)]
        for part, count in parts.items())


@each_board
@each_libc
def test_an_ordinary_program_works(libc, board):
    image = build("libc.c", f"--libc={libc}", f"--board={board}")
    assert objrt_run(image, 3, "two words", "", 'é,"x"', input="one\ntwo\n", status=3) == EXPECTED


@each_board
@each_libc
def test_cores_and_handlers_print_whole_lines(libc, board):
    output = objrt_run(build("chorus.c", f"--libc={libc}", f"--board={board}"))
    assert is_whole_and_in_order(output), output


@each_libc
def test_a_slow_UART_delays_no_interrupt_and_loses_nothing(libc):
    image = build("slow_uart.c", f"--libc={libc}", "-Wl,--wrap=objrt_board_console_put")
    assert objrt_run("--icount", image) == "".join(f"{number:0399}\n" for number in range(1, 16))


@each_libc
def test_the_wall_clock_starts_from_the_real_time_clock_or_else_from_1970(libc):
    rtc = ("--qemu-arg=-rtc", "--qemu-arg=base=2040-02-29T17:00:00")
    assert objrt_run(*rtc, build("today.c", f"--libc={libc}")) == "2040-02-29 17\n"
    assert objrt_run(*rtc, build("today.c", f"--libc={libc}", "--board=rpi4")) == "1970-01-01 00\n"


def test_only_a_status_of_0_is_a_success():
    for returned, status in ((0, 0), (256, 255), (-1, 255), (257, 1)):
        objrt_run(build("libc.c", "--libc=picolibc", "--board=virt"), returned, status=status)
    output = boot(*VIRT, "-semihosting", "-bios", flat(build("verdict.c", "-DSTATUS=256")),
                  status=255)
    assert output == "[exit status 255]\n", output


@each_board
def test_the_heap_holds_a_million_blocks_and_joins_them_up_again(board):
    objrt_run(build("million.c", f"--board={board}"))
