#!/usr/bin/env python3
"""The self-tests at -O2 with picolibc: on both boards, and with each way to lay out the table."""

from matrix import cell, run_fatal_tests, table_places
from tap import check, finish

if image := cell("table in RAM"):
    check(table_places(image) == ["ram"], "an image that changes methods has its table in RAM")
    run_fatal_tests("table in RAM", image)
if image := cell("table in flash", without="mutation"):
    check(table_places(image) == ["flash"], "any other image has its table in flash")
cell("every column whole", link_options="--table-budget=100000000")
cell("no whole columns", link_options="--table-budget=0")
cell("no table", link_options="--no-table")
cell("rpi4", link_options="--board=rpi4")
finish()
