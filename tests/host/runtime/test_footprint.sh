#!/bin/sh
# A program links only the parts of the runtime that it uses.
# shellcheck disable=SC2317 # `check` calls the functions.
. tests/host/lib/tap.sh
here=tests/host/runtime/footprint

# links PROGRAM PATTERN: whether the image defines a symbol that matches.
links() { "$NM" --defined-only "$WORK/$1.elf" | grep -E "$2"; }
lacks() { [ -f "$WORK/$1.elf" ] && ! links "$@"; }

objrt-cc -O2 "$here/plain.c" -o "$WORK/plain.elf"
check "a plain C program runs" exits 0 plain objrt-run "$WORK/plain.elf"
check "it links no runtime" lacks plain ' [tT] (objc_|objrt_init|class_|sel_|_Unwind)|OBJC_CLASS'

objrt-cc -O2 "$here/features.m" -o "$WORK/small.elf"
check "a small ARC program runs" exits 0 "done" objrt-run "$WORK/small.elf"

# feature NAME PATTERN: the symbols are in the program that uses it, and not in the small one.
feature() {
    objrt-cc -O2 "-DUSE_$1" "$here/features.m" -o "$WORK/$1.elf"
    check "$1: a program that uses it runs" exits 0 "done" objrt-run "$WORK/$1.elf"
    check "$1: that program links it" links "$1" "$2"
    check "$1: the small program does not" lacks small "$2"
}

unwinder='_Unwind_RaiseException|_Unwind_Find_FDE|objc_exception_throw|objc_begin_catch'
foundation='OBJC_CLASS_._NS([A-NP-Z]|O[^b])'
feature BLOCKS '_Block_|_NSConcrete|NS[A-Za-z]*Block|block_imp'
feature WEAK 'objc_[a-z]*Weak|objrt_[a-z_]*weak'
feature ASSOCIATIONS 'AssociatedObject|objrt_[a-z_]*association'
feature SYNCHRONIZED 'objc_sync_'
feature EXCEPTIONS "$unwinder"
feature FOUNDATION "$foundation"
feature CHANGES 'class_addMethod|objrt_publish'

check "catching links no Foundation" lacks EXCEPTIONS "$foundation"
check "an unknown selector can be caught without it" exits 0 caught objrt-run "$WORK/EXCEPTIONS.elf"
check "Foundation links no unwinder until something catches" lacks FOUNDATION "$unwinder"
for program in small FOUNDATION; do
    check "$program: an unknown selector stops with Apple's wording" exits 134 \
        "NSInvalidArgumentException: -[Lamp explode]: unrecognized selector sent to instance 0x" \
        objrt-run "$WORK/$program.elf" -
done
check "and likewise for a class" exits 134 \
    "+[Lamp explode]: unrecognized selector sent to class 0x" objrt-run "$WORK/small.elf" +
finish
