#!/bin/sh
# fuzz.sh: builds one of the fuzzers in this folder and runs it, from the project's root.
#
#   tests/fuzz/types/fuzz.sh type_strings|property_attributes FOLDER [LIBFUZZER OPTIONS]
#
# Each line of NAME.seeds starts the corpus; add a line there for each input that found a fault.
set -eu
name=$1
folder=$2
shift 2
here=$(dirname "$0")

case $name in
type_strings) sources="type_list.c signature.c method_types.c" ;;
*) sources=property_attributes.c ;;
esac

mkdir -p "$folder/$name.corpus"
number=0
while IFS= read -r seed; do
    number=$((number + 1))
    printf %s "$seed" >"$folder/$name.corpus/seed$number"
done <"$here/$name.seeds"

for source in type_parser.c struct_table.c $sources; do
    printf '%s\n' "objrt/types/$source"
done | xargs "${CLANG:-clang-19}" -g -O1 -Wall -Wextra -Werror -I. -Iobjrt -Iobjrt/include \
    -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all "$here/$name.c" -o "$folder/$name"
exec "$folder/$name" -max_len=512 -timeout=10 -artifact_prefix="$folder/" "$@" \
    "$folder/$name.corpus"
