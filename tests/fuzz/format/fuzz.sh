#!/bin/sh
# fuzz.sh: builds the fuzzer of format strings and runs it, from the project's root.
#
#   tests/fuzz/format/fuzz.sh FOLDER [LIBFUZZER OPTIONS]
#
# Each line of format.seeds starts the corpus; add a line there for each input that found a fault.
set -eu
folder=$1
shift
here=$(dirname "$0")

mkdir -p "$folder/corpus"
split -l 1 "$here/format.seeds" "$folder/corpus/seed-"
"${CLANG:-clang-19}" -g -O1 -Wall -Wextra -Werror -I. -Iobjrt -Iobjrt/include \
    -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all "$here/format.c" \
    frameworks/Foundation/text/format.c frameworks/Foundation/text/utf8.c \
    frameworks/Foundation/support/buffer.c frameworks/Foundation/support/out_of_memory.c -o "$folder/format"
exec "$folder/format" -max_len=128 -timeout=10 -artifact_prefix="$folder/" "$@" "$folder/corpus"
