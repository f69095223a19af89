#!/usr/bin/env python3
"""No method of strings or character sets grows faster than its job."""
from growth import check_growth

check_growth("string_jobs.m", {"NSString", "NSMutableString", "NSConstantString", "NSCharacterSet"})
