#!/usr/bin/env python3
"""Values, signatures, invocations and errors grow no faster than their jobs, as keys too."""
from growth import check_growth

# Only the methods that take something of any size have jobs, so no class is listed as complete.
check_growth("value_jobs.m", set())
