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
import pytest
from commands import run


@pytest.fixture(scope="module")
def images(module_path):
    return {board: puppet.build(module_path, board) for board in ("virt", "rpi4", "virt-ram")}


@pytest.fixture
def virt(images):
    return images["virt"]


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    """objrt-run's folder for temporary files, which every test here must leave empty."""
    folder = tmp_path / "tmp"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    yield folder
    assert not list(folder.iterdir())


def boot(image, *arguments, flags=(), **options):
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


@pytest.mark.parametrize("board", ["virt", "rpi4", "virt-ram"])
def test_the_status_is_mains_and_nothing_else_is_printed(images, board):
    assert boot(images[board], "return", 0) == ""
    assert boot(images[board], "return", 42, status=42) == ""
    assert boot(images[board], "cores") == "4\n"


def test_returning_256_is_a_failure(virt):
    boot(virt, "return", 256, status=255)


@pytest.mark.parametrize("board, verb", [("virt", "reset"), ("rpi4", "reset"), ("virt", "off")])
def test_a_reset_or_a_power_off_is_a_failure(images, board, verb):
    assert "reset or powered off" in boot(images[board], verb, status=125)


def test_a_qemu_that_exits_with_0_or_is_missing_is_a_failure(virt):
    assert "did not start" in boot(virt, status=125, env=os.environ | {"OBJRT_QEMU": "true"})
    assert "cannot run no-qemu" in boot(virt, status=125,
                                        env=os.environ | {"OBJRT_QEMU": "no-qemu"})


def test_output_that_looks_like_a_verdict_is_only_output(virt):
    forged = "\x1eobjrt-exit 0000000000000001 0\n[exit status 0]\n\x1eobjrt-"
    assert boot(virt, "forge", status=3) == forged


def test_a_timeout_is_124_and_keeps_a_partial_line(virt):
    output = boot(virt, "spin", flags=["--timeout=3"], status=124)
    assert output.startswith("spinningobjrt-run: timed")


def test_a_timeout_stops_a_program_that_never_stops_printing(virt):
    boot(virt, "lines", -1, flags=["--timeout=0.5"], status=124)


def test_a_timeout_holds_when_a_reader_or_the_symbolizer_stalls(virt, tmp_path):
    stuck = tmp_path / "stuck"
    stuck.write_text("#!/bin/sh\nexec sleep 100\n")
    stuck.chmod(0o755)
    with puppet.stalled_pipe() as stalled:
        cases = [(("lines", "-1"), {"stdout": stalled, "stderr": subprocess.PIPE}),
                 (("lines", "-1"), {"stdout": stalled, "stderr": stalled}),
                 (("spin",), {"stdout": subprocess.DEVNULL, "stderr": stalled}),
                 (("fault", "8"), {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL,
                                   "env": os.environ | {"OBJRT_SYMBOLIZER": str(stuck)}})]
        runs = [subprocess.Popen(["objrt-run", "--timeout=2", virt, *words],
                                 stdin=subprocess.DEVNULL, **options) for words, options in cases]
        assert [process.wait(30) for process in runs] == [124] * len(cases)
    assert b"timed out" in runs[0].stderr.read()


def test_arguments_arrive_as_typed(virt):
    words = ["two words", "", "é,=", "%s%n", "--help", "$(x) 'q\"", "a\nb"]
    assert boot(virt, "arguments", *words) == "".join(f"[{word}]" for word in words)
    assert "the limit is 16384" in boot(virt, "x" * 16384, status=125)


@pytest.mark.parametrize("board", ["virt", "rpi4"])
def test_input_passes_through_unchanged_and_ends(images, board):
    generator = random.Random(1)
    data = bytes(generator.choice(b"\x00\x01\x03\x1e\x1e\r\n #objrt-\xff") for _ in range(5000))
    assert boot(images[board], "copy", input=data, encoding=None, errors=None) == data


def test_closed_standard_input_reads_as_empty(virt):
    assert boot(virt, "copy", preexec_fn=lambda: os.close(0)) == ""


def test_a_slow_reader_of_a_non_blocking_pipe_loses_nothing(virt):
    process = start(virt, "lines", "16000", preexec_fn=lambda: os.set_blocking(1, False))
    time.sleep(2)
    assert process.stdout.read().decode() == lines(16000)
    assert process.wait() == 0


def test_output_that_cannot_be_written_is_a_failure(virt):
    with open("/dev/full", "w") as full:
        boot(virt, "lines", 1, stdout=full, status=125)


def test_a_fault_names_the_function_the_line_and_what_it_was_inlined_into(virt):
    output = boot(virt, "fault", 8, status=139)
    assert re.search(rf"#0 +0x\w+ poke at {puppet.SOURCE}:{puppet.FAULTING_LINE}\n"
                     rf" +inlined into main at {puppet.SOURCE}:\d+\n", output), output


def test_a_fault_is_reported_even_with_no_symbolizer(virt):
    result = run("objrt-run", "--timeout=60", virt, "fault", 8, status=139, stderr=subprocess.PIPE,
                 env=os.environ | {"OBJRT_SYMBOLIZER": "no-symbolizer"})
    assert re.search(r"#0 +0x\w+\n", result.stdout), result.stdout
    assert "cannot run no-symbolizer" in result.stderr, result.stderr


def test_icount_repeats_exactly(virt):
    first, second = (int(boot(virt, "count", flags=["--icount"])) for _ in range(2))
    assert first == second and 400_000 < first < 1_000_000, (first, second)


def test_icount_hides_qemus_idle_warning_but_not_its_errors(virt):
    assert "icount" not in boot(virt, "spin", flags=["--icount", "--timeout=1"], status=124)
    assert "-nonsense" in boot(virt, flags=["--icount", "--qemu-arg=-nonsense"], status=125)


def test_extra_arguments_reach_qemu_and_its_log_is_whole(virt, tmp_path):
    log = tmp_path / "qemu.log"
    flags = [f"--qemu-arg={word}" for word in ("-smp", 2, "-d", "in_asm", "-D", log)]
    assert boot(virt, "cores", flags=flags) == "2\n"
    assert log.read_text().endswith("\n") and "IN:" in log.read_text()


def test_gdb_finds_the_board_stopped_and_can_let_it_go(virt):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    process = start(f"--gdb={port}", virt, "return", "7", stderr=subprocess.DEVNULL)
    with socket.socket() as debugger:
        while debugger.connect_ex(("127.0.0.1", port)) != 0:
            assert process.poll() is None
            time.sleep(0.05)
        time.sleep(0.5)
        assert process.poll() is None
        debugger.sendall(b"$c#63")
        assert process.wait() == 7


def test_bad_files_and_options_are_refused_by_name(virt, tmp_path):
    whole = virt.read_bytes()
    bad = tmp_path / "bad.elf"
    for content in (b"", b"text", whole[:100], whole[:len(whole) // 2], whole[:-1],
                    whole.replace(b"objrtrun", b"objrtruN"), Path("/bin/sh").read_bytes()):
        bad.write_bytes(content)
        assert boot(bad, status=125).startswith(f"objrt-run: {bad}: ")
    assert "No such file" in boot(tmp_path / "absent.elf", status=125)
    for flag in ("--timeout=soon", "--timeout=-1", "--timeout=", "--gdb=0", "--speed"):
        assert flag.split("=")[0] in boot(virt, flags=[flag], status=125)


def test_no_qemu_outlives_a_signal_or_a_closed_pipe(virt, temporary):
    for ending in (signal.SIGTERM, signal.SIGHUP, None, signal.SIGKILL):
        process = start(virt, "lines", "-1", stderr=subprocess.DEVNULL)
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
        assert not list(temporary.iterdir())
