#!/bin/sh
# Self-tests that take too long, or change too much, to share an image with the others.
. tests/host/lib/tap.sh
here=tests/host/runtime/whole_image
shared=tests/board

# build NAME ARGUMENTS...
build() {
    name=$1
    shift
    objrt-cc -O2 -fno-objc-arc "$@" -lobjrt-selftest -o "$WORK/$name.elf"
}

for option in --table-budget=0 --no-table; do
    build root $option "$here/root_changes_mrc.m"
    check "swizzling NSObject, $option" objrt-run "$WORK/root.elf"
    build category $option "$here/root_category_mrc.m"
    check "a category on NSObject, $option" objrt-run "$WORK/category.elf"
done

build own_root "$here/own_root_mrc.m"
check "a root class of the program's that is named NSObject" objrt-run "$WORK/own_root.elf"

build limits "$here/limits_mrc.m"
check "a count pins, and a failed allocation is reported" objrt-run "$WORK/limits.elf"
check "with no handler it stops, naming the class" \
    exits 134 "no room for Enormous" objrt-run "$WORK/limits.elf" allocation_that_fails_with_no_handler

build level -DLEVEL_ROUNDS=100000 "$shared/mutation/scale_mrc.m" "$shared/mutation/mutation_mrc.m"
check "100,000 classes made and disposed of leave the arena level" \
    objrt-run "$WORK/level.elf" 'scale_making*'
check "so do 100,000 exchanges" objrt-run "$WORK/level.elf" 'scale_exchanging*'

# In the shared image the budget runs out, and most of these tests' selectors share columns.
build whole --table-budget=16000000 "$shared/mutation/model_mrc.m" "$shared"/mutation/cores/*.m \
    "$shared/mutation/mutation_mrc.m" "$shared/support/support_mrc.m" "$shared/cores/race_mrc.m"
check "the model and the races against changes, with every column whole" objrt-run "$WORK/whole.elf"

build many -DMADE_SELECTORS=10000 -Wl,--defsym=objrt_arena_size=32M "$shared/mutation/model_mrc.m" \
    "$shared/mutation/mutation_mrc.m" "$shared/support/support_mrc.m"
check "the model with 10,000 selectors made at run time" objrt-run "$WORK/many.elf" 'model_*'
finish
