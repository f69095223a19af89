"""An ARC program with no autorelease pool stays level, whatever it asks of Foundation."""
from pathlib import Path

from foundation_programs import boot, build

SOURCE = (Path(__file__).parent / "no_pool.m").read_text(encoding="utf-8")
QUIET_LOG = "-Wl,--wrap=objrt_port_log"


def test_every_method_stays_level_with_no_pool(tmp_path):
    output = boot(build(tmp_path, SOURCE, QUIET_LOG))
    assert output == "done\n", output


def test_direct_calls_from_unoptimized_code_stay_level_with_no_pool(tmp_path):
    output = boot(build(tmp_path, SOURCE, QUIET_LOG, "-O0"), "direct")
    assert output == "direct: 3 cases\n", output
