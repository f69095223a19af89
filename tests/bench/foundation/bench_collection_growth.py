#!/usr/bin/env python3
"""No method of the collections or of NSData grows faster than its job."""
from growth import check_growth

check_growth("collection_jobs.m", {"NSArray", "NSMutableArray", "NSEnumerator", "NSDictionary",
                                   "NSMutableDictionary", "NSData", "NSMutableData"})
