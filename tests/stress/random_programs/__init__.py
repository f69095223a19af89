"""Writes a random Objective-C program of several files for each seed.

plan.py picks the classes and selectors, statements.py and dynamic.py write the methods' bodies
within a scope.py, and sources.py puts the files together. programs/random/ is the fixed part.

A program prints the same however it is optimized, because:
- an expression has no side effect, and its arithmetic is unsigned or exact;
- a method sends only selectors of a lower level, or its own to super, so it ends;
- nothing that depends on when an object dies is looked at until its pool has ended.
"""
