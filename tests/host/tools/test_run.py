#!/usr/bin/env python3
"""objrt-run: its status, its console, and what it leaves behind."""

import os
import random
import re
import signal
import socket
import subprocess
import time
from pathlib import Path

import puppet
from tap import WORK, finish, run, test

VIRT, RPI4 = puppet.build("virt"), puppet.build("rpi4")
TEMPORARY = WORK / "tmp"
TEMPORARY.mkdir()
os.environ["TMPDIR"] = str(TEMPORARY)


def boot(*arguments, image=VIRT, flags=(), **options):
    return run("objrt-run", "--timeout=60", *flags, image, *arguments, **options).stdout


def start(*arguments, **options):
    return subprocess.Popen(["objrt-run", "--timeout=60", *arguments], stdout=subprocess.PIPE,
                            **options)


def children(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


def is_alive(pid):
    try:
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return False


def lines(count):
    return "".join(f"line {number}\n" for number in range(count))


@test
def the_status_is_mains_on_every_board_and_nothing_else_is_printed():
    for image in (VIRT, RPI4, puppet.build("virt-ram")):
        assert boot("return", 0, image=image) == ""
        assert boot("return", 42, image=image, status=42) == ""
        assert boot("cores", image=image) == "4\n"


@test
def returning_256_is_a_failure():
    boot("return", 256, status=255)


@test
def a_reset_or_a_power_off_is_a_failure():
    for image, verb in ((VIRT, "reset"), (RPI4, "reset"), (VIRT, "off")):
        assert "reset or powered off" in boot(verb, image=image, status=125)


@test
def a_qemu_that_exits_with_0_or_is_missing_is_a_failure():
    assert "did not start" in boot(status=125, env=os.environ | {"OBJRT_QEMU": "true"})
    assert "cannot run no-qemu" in boot(status=125, env=os.environ | {"OBJRT_QEMU": "no-qemu"})


@test
def output_that_looks_like_a_verdict_is_only_output():
    forged = "\x1eobjrt-exit 0000000000000001 0\n[exit status 0]\n\x1eobjrt-"
    assert boot("forge", status=3) == forged


@test
def a_timeout_is_124_and_keeps_a_partial_line():
    assert boot("spin", flags=["--timeout=3"], status=124).startswith("spinningobjrt-run: timed")


@test
def a_timeout_stops_a_program_that_never_stops_printing():
    boot("lines", -1, flags=["--timeout=0.5"], status=124)


@test
def a_timeout_holds_when_a_reader_or_the_symbolizer_stalls():
    stuck = WORK / "stuck"
    stuck.write_text("#!/bin/sh\nexec sleep 100\n")
    stuck.chmod(0o755)
    with puppet.stalled_pipe() as stalled:
        cases = [(("lines", "-1"), {"stdout": stalled, "stderr": subprocess.PIPE}),
                 (("lines", "-1"), {"stdout": stalled, "stderr": stalled}),
                 (("spin",), {"stdout": subprocess.DEVNULL, "stderr": stalled}),
                 (("fault", "8"), {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL,
                                   "env": os.environ | {"OBJRT_SYMBOLIZER": str(stuck)}})]
        runs = [subprocess.Popen(["objrt-run", "--timeout=2", VIRT, *words],
                                 stdin=subprocess.DEVNULL, **options) for words, options in cases]
        assert [process.wait(30) for process in runs] == [124] * len(cases)
    assert b"timed out" in runs[0].stderr.read()


@test
def arguments_arrive_as_typed():
    words = ["two words", "", "é,=", "%s%n", "--help", "$(x) 'q\"", "a\nb"]
    assert boot("arguments", *words) == "".join(f"[{word}]" for word in words)
    assert "the limit is 16384" in boot("x" * 16384, status=125)


@test
def input_passes_through_unchanged_and_ends():
    generator = random.Random(1)
    data = bytes(generator.choice(b"\x00\x01\x03\x1e\x1e\r\n #objrt-\xff") for _ in range(5000))
    for image in (VIRT, RPI4):
        assert boot("copy", image=image, input=data, encoding=None, errors=None) == data


@test
def closed_standard_input_reads_as_empty():
    assert boot("copy", preexec_fn=lambda: os.close(0)) == ""


@test
def a_slow_reader_of_a_non_blocking_pipe_loses_nothing():
    process = start(VIRT, "lines", "16000", preexec_fn=lambda: os.set_blocking(1, False))
    time.sleep(2)
    assert process.stdout.read().decode() == lines(16000)
    assert process.wait() == 0


@test
def output_that_cannot_be_written_is_a_failure():
    with open("/dev/full", "w") as full:
        boot("lines", 1, stdout=full, status=125)


@test
def a_fault_names_the_function_the_line_and_what_it_was_inlined_into():
    output = boot("fault", 8, status=139)
    assert re.search(rf"#0 +0x\w+ poke at {puppet.SOURCE}:{puppet.FAULTING_LINE}\n"
                     rf" +inlined into main at {puppet.SOURCE}:\d+\n", output), output


@test
def a_fault_is_reported_even_with_no_symbolizer():
    result = run("objrt-run", "--timeout=60", VIRT, "fault", 8, status=139, stderr=subprocess.PIPE,
                 env=os.environ | {"OBJRT_SYMBOLIZER": "no-symbolizer"})
    assert re.search(r"#0 +0x\w+\n", result.stdout), result.stdout
    assert "cannot run no-symbolizer" in result.stderr, result.stderr


@test
def icount_repeats_exactly():
    first, second = (int(boot("count", flags=["--icount"])) for _ in range(2))
    assert first == second and 400_000 < first < 1_000_000, (first, second)


@test
def icount_hides_qemus_idle_warning_but_not_its_errors():
    assert "icount" not in boot("spin", flags=["--icount", "--timeout=1"], status=124)
    assert "-nonsense" in boot(flags=["--icount", "--qemu-arg=-nonsense"], status=125)


@test
def extra_arguments_reach_qemu_and_its_log_is_whole():
    log = WORK / "qemu.log"
    flags = [f"--qemu-arg={word}" for word in ("-smp", 2, "-d", "in_asm", "-D", log)]
    assert boot("cores", flags=flags) == "2\n"
    assert log.read_text().endswith("\n") and "IN:" in log.read_text()


@test
def gdb_finds_the_board_stopped_and_can_let_it_go():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    process = start(f"--gdb={port}", VIRT, "return", "7", stderr=subprocess.DEVNULL)
    with socket.socket() as debugger:
        while debugger.connect_ex(("127.0.0.1", port)) != 0:
            assert process.poll() is None
            time.sleep(0.05)
        time.sleep(0.5)
        assert process.poll() is None
        debugger.sendall(b"$c#63")
        assert process.wait() == 7


@test
def bad_files_and_options_are_refused_by_name():
    whole = VIRT.read_bytes()
    bad = WORK / "bad.elf"
    for content in (b"", b"text", whole[:100], whole[:len(whole) // 2], whole[:-1],
                    whole.replace(b"objrtrun", b"objrtruN"), Path("/bin/sh").read_bytes()):
        bad.write_bytes(content)
        assert boot(image=bad, status=125).startswith(f"objrt-run: {bad}: ")
    assert "No such file" in boot(image=WORK / "absent.elf", status=125)
    for flag in ("--timeout=soon", "--timeout=-1", "--timeout=", "--gdb=0", "--speed"):
        assert flag.split("=")[0] in boot(flags=[flag], status=125)


@test
def no_run_so_far_left_a_file():
    assert not list(TEMPORARY.iterdir())


@test
def no_qemu_outlives_a_signal_or_a_closed_pipe():
    for ending in (signal.SIGTERM, signal.SIGHUP, None, signal.SIGKILL):
        process = start(VIRT, "lines", "-1", stderr=subprocess.DEVNULL)
        process.stdout.readline()
        qemu, = children(process)
        if ending:
            process.send_signal(ending)
        else:
            process.stdout.close()
        assert process.wait() == (-ending if ending else 125)
        if ending == signal.SIGKILL:
            deadline = time.monotonic() + 20
            while is_alive(qemu) and time.monotonic() < deadline:
                time.sleep(0.01)
        assert not is_alive(qemu)
        assert not list(TEMPORARY.iterdir())


finish()
