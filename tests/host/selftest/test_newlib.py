#!/usr/bin/env python3
"""The self-tests with newlib, on both boards."""

from matrix import cell
from tap import finish

cell("newlib on virt", options="--libc=newlib")
cell("newlib on rpi4", options="--libc=newlib", link_options="--board=rpi4")
finish()
