#!/usr/bin/env python3
"""The C library, the console and the heap, with each library and on each board."""

from machine import VIRT, boot, build, flat, objrt_run
from tap import check, finish, test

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


def is_whole_and_in_order(output):
    lines = output.splitlines()
    parts = {f"{part} {cpu} ": count
             for part, count in (("core", 60), ("handler", 10)) for cpu in range(4)}
    return len(lines) == sum(parts.values()) and all(
        [line for line in lines if line.startswith(part)] ==
        [f"{part}line {i} {i / 2} {WORDS}" for i in range(count)]
        for part, count in parts.items())


for libc in ("--libc=picolibc", "--libc=newlib"):
    for board in ("--board=virt", "--board=rpi4"):
        text = objrt_run(build("libc.c", libc, board), 3, "two words", "", 'é,"x"',
                         input="one\ntwo\n", status=3)
        check(text == EXPECTED, f"an ordinary program works: {libc} {board}", text)

        text = objrt_run(build("chorus.c", libc, board))
        check(is_whole_and_in_order(text), f"cores and handlers print whole lines: {libc} {board}",
              text)

    text = objrt_run("--icount", build("slow_uart.c", libc, "-Wl,--wrap=board_console_put"),
                     status=None)
    check(text == "".join(f"{number:0399}\n" for number in range(1, 16)),
          f"a slow UART delays no interrupt and loses nothing: {libc}", text)


@test
def the_wall_clock_starts_from_the_real_time_clock_or_else_from_1970():
    rtc = ("--qemu-arg=-rtc", "--qemu-arg=base=2040-02-29T17:00:00")
    for libc in ("--libc=picolibc", "--libc=newlib"):
        assert objrt_run(*rtc, build("today.c", libc)) == "2040-02-29 17\n"
        assert objrt_run(*rtc, build("today.c", libc, "--board=rpi4")) == "1970-01-01 00\n"


@test
def only_a_status_of_0_is_a_success():
    for returned, status in ((0, 0), (256, 255), (-1, 255), (257, 1)):
        objrt_run(build("libc.c", "--libc=picolibc", "--board=virt"), returned, status=status)
    output = boot(*VIRT, "-semihosting", "-bios", flat(build("verdict.c", "-DSTATUS=256")),
                  status=255)
    assert output == "[exit status 255]\n", output


@test
def the_heap_holds_a_million_blocks_and_joins_them_up_again():
    for board in ("--board=virt", "--board=rpi4"):
        objrt_run(build("million.c", board))


finish()
