#!/bin/sh
# A graph of any depth is released whole: on a handler's stack too, and with the heap full.
. tests/host/lib/tap.sh
source=tests/host/runtime/deep/graphs.m
clean="with 0 alive, 0 nested, 0 bytes left"

objrt-cc "$source" -o "$WORK/graphs.elf"
check "a list of a million nodes" exits 0 "$clean" objrt-run "$WORK/graphs.elf" list 1000000
for shape in list collections variables; do
    check "$shape, in a handler" exits 0 "$clean" objrt-run "$WORK/graphs.elf" $shape 50000 handler
    check "$shape, with the heap full" exits 0 "with 0 alive" objrt-run "$WORK/graphs.elf" $shape 50000 full
done

check "calls of -dealloc nest 16 deep" exits 0 "with 0 alive, 16 nested" objrt-run "$WORK/graphs.elf" nested 500
objrt-cc -DLIMIT=300 "$source" -o "$WORK/deeper.elf"
check "a program can raise that" exits 0 "with 0 alive, 300 nested" objrt-run "$WORK/deeper.elf" nested 500
finish
