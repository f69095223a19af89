#!/bin/sh
# `objrt-cc --debug` names each misuse.
. tests/host/lib/tap.sh
here=tests/host/runtime/misuse

objrt-cc --debug -O2 -fno-objc-arc "$here/misuse_mrc.m" -o "$WORK/misuse.elf"

# named MISTAKE STATUS TEXT
named() { check "$1: $3" exits "$2" "$3" objrt-run "$WORK/misuse.elf" "$1"; }

named message_freed 134 "-[Sensor reading]: message sent to freed object"
named retain_freed 134 "-[Sensor retain]: message sent to freed object"
named release_twice 134 "over-release: -[Sensor release]"
named release_autoreleased 134 "over-release: -[Sensor release]"
named pop_twice 134 "invalid autorelease pool token"
named string_as_selector 139 "a C string is no SEL"
named leak 0 "3 live Sensor"
named leak 0 "sensors 3, probes 1, total 4"

objrt-cc --debug -I. -Iobjrt "$here/lock_order.c" -o "$WORK/locks.elf"
check "locks taken in order" exits 0 counted objrt-run "$WORK/locks.elf"
check "locks taken out of order" exits 134 "lock order violated" objrt-run "$WORK/locks.elf" wrong

objrt-cc --no-table -I. -Iobjrt "$here/corrupt_cache.c" -o "$WORK/cache.elf"
check "a corrupt cache stops a send, in every build" \
    exits 134 "corrupt method cache in NSObject" objrt-run "$WORK/cache.elf"
finish
