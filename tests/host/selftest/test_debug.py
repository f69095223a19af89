#!/usr/bin/env python3
"""The self-tests at -O0, with the ordinary runtime and with the one that checks for misuse."""

from matrix import cell, run_fatal_tests
from tap import finish

cell("-O0", options="-O0")
if image := cell("-O0 --debug", options="-O0", link_options="--debug"):
    run_fatal_tests("-O0 --debug", image)
finish()
