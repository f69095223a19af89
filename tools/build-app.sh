#!/bin/bash
# Builds files and folders into one image with objrt-cc, compiling in parallel and only what changed.
#
#   build-app.sh IMAGE [OPTIONS] -- [LINK OPTIONS] -- PATH...
#
# Objects are kept beside IMAGE. Files named *_mrc.m are compiled without ARC.
set -euo pipefail
shopt -s lastpipe

image=$1 options=() link_options=() inputs=()
shift
while [ "$1" != -- ]; do options+=("$1") && shift; done
shift
while [ "$1" != -- ]; do link_options+=("$1") && shift; done
shift
rm -f -- "$image"

for path; do
    if [ -d "$path" ]; then
        find -L "$path" -mindepth 1 -name '.*' -prune -o -name '*.[cmS]' -print0 |
            LC_ALL=C sort -z | mapfile -d '' -O "${#inputs[@]}" inputs
    elif [ -f "$path" ]; then
        inputs+=("$path")
    else
        printf 'No such file or folder: %s\n' "$path" >&2
        exit 1
    fi
done
if [ ${#inputs[@]} -eq 0 ]; then
    printf 'No .m, .c or .S file in: %s\n' "$*" >&2
    exit 1
fi

# is_current OBJECT. make would misread the names in clang's dependency file that hold = or ;.
is_current() {
    local names name
    # shellcheck disable=SC2162 # A backslash there escapes a space or continues the line.
    [ -f "$1" ] && [ -f "$1.d" ] && read -a names <"$1.d" || return 1
    for name in "${names[@]:1}"; do
        name=${name//\$\$/\$}
        [[ -f $name && ! $name -nt $1 ]] || return 1
    done
}

# compile OBJECT SOURCE OPTIONS...
compile() {
    local object=$1 source=$2
    shift 2
    is_current "$object" && return
    rm -f -- "$object"
    [[ $source != *_mrc.m ]] || set -- "$@" -fno-objc-arc
    objrt-cc "$@" -MD -MF "$object.d" -c "$source" -o "$object"
}

# Each set of options, and each version of objrt-cc's own, has a folder of objects.
objrt_cc=$(command -v objrt-cc)
key=$(printf '%s\n' "${OBJRT_CLANG-}" "${options[@]}" |
    cat - "$objrt_cc" "${objrt_cc%/*}/../lib/objrt/clang.cfg" | md5sum)
folder=$(dirname -- "$image")/objects-${key::8}
mkdir -p -- "$folder"

objects=() running=0 jobs=$(nproc)
for input in "${inputs[@]}"; do
    if [[ $input != *.[cmS] ]]; then
        objects+=("$input")
        continue
    fi
    name=${input##*/} key=$(md5sum <<<"$input")
    objects+=("$folder/${name//[^A-Za-z0-9_.]/_}-${key::8}.o")
    if ((running++ >= jobs)); then wait -n || true; fi
    compile "${objects[-1]}" "$input" "${options[@]}" &
done
wait
for object in "${objects[@]}"; do [ -f "$object" ] || exit 1; done
objrt-cc "${options[@]}" "${objects[@]}" "${link_options[@]}" -o "$image"
