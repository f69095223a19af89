#!/bin/sh
# The parsers of type and attribute strings on the host, under sanitizers and a short fuzzing run.
. tests/host/lib/tap.sh

# shellcheck disable=SC2317 # `check` calls it.
strings_on_host() {
    $CLANG -I. -Iobjrt -Iobjrt/include -fsanitize=address,undefined -fno-sanitize-recover=all "$@" \
        objrt/types/*.c tests/host/invocation/strings_on_host.c -o "$WORK/strings" &&
        "$WORK/strings"
}

check "unusual strings are read" strings_on_host
check "a build without SIMD refuses floating point" strings_on_host -DOBJRT_NO_SIMD
for fuzzer in type_strings property_attributes; do
    check "fuzzing $fuzzer finds nothing" \
        exits 0 "Done 100000 runs" tests/fuzz/types/fuzz.sh $fuzzer "$WORK" -seed=1 -runs=100000
done
finish
