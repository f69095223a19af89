#!/bin/sh
# objrt-cc: clang, set up for the board. When clang links, it calls link-image as its linker.
set -eu

usage() {
    cat <<END
Usage: objrt-cc [OPTIONS] FILES...
Compiles and links C, Objective-C and assembly for bare-metal arm64.
ARC, blocks, exceptions, -O2 and -g are on; -fno-objc-arc turns ARC off.

  --board=NAME          one of: @BOARDS@ virt-ram (default: virt, which runs from flash)
  --libc=NAME           one of: @LIBCS@ (default: picolibc)
  --debug               link the runtime and kernel that check for misuse
  --no-table            send through the bucket caches alone
  --table-budget=BYTES  space for whole columns of the dispatch table
  --block-imps=N        how many blocks can serve as methods at once
  --report              list what takes flash and RAM
  --print-flags         print the options that clang needs to compile, one a line
  --help, --version

Every other option is clang's. OBJRT_CLANG and OBJRT_LLD name another clang or lld.
END
}

fail() {
    printf 'objrt-cc: %s\n' "$1" >&2
    exit 1
}

# require_one_of WHAT VALUE CHOICES
require_one_of() {
    for choice in $3; do
        [ "$choice" != "$2" ] || return 0
    done
    fail "unknown $1 '$2'; choose one of: $3"
}

self=$(readlink -f -- "$0")
export OBJRT_SDK="${self%/*/*}" OBJRT_BOARD=virt OBJRT_LIBC=picolibc OBJRT_VARIANT=''
export OBJRT_LINK_OPTIONS=''
output='' previous='' writes_text='' prints_flags=''
for argument; do
    shift
    case $previous in
    -o) output=$argument ;;
    -u) argument=-Wl,--undefined=$argument ;; # clang's bare-metal driver drops -u.
    -framework)
        [ "$argument" = Foundation ] || fail "there is no framework $argument, only Foundation"
        previous='' && continue
        ;;
    esac
    previous=$argument
    case $argument in
    --help) usage && exit ;;
    --version) echo 'objrt-cc @VERSION@' && exit ;;
    --board=*) OBJRT_BOARD=${argument#*=} ;;
    --libc=*) OBJRT_LIBC=${argument#*=} ;;
    --print-flags) prints_flags=yes ;;
    --debug) OBJRT_VARIANT=-debug ;;
    --no-table | --table-budget=* | --block-imps=* | --report)
        OBJRT_LINK_OPTIONS="$OBJRT_LINK_OPTIONS$argument
" ;;
    -u | -framework) ;;
    -E | -S) writes_text=yes && set -- "$@" "$argument" ;;
    -o?*) output=${argument#-o} && set -- "$@" "$argument" ;;
    *) set -- "$@" "$argument" ;;
    esac
done
case $output in
*.[chmS] | *.mm)
    [ -n "$writes_text" ] || [ ! -e "$output" ] || fail "-o $output would overwrite a source file"
    ;;
esac
require_one_of board "$OBJRT_BOARD" '@BOARDS@ virt-ram'
require_one_of libc "$OBJRT_LIBC" '@LIBCS@'
libc=$OBJRT_SDK/lib/objrt/$OBJRT_LIBC
[ -d "$libc/include" ] || fail "this SDK was built without $OBJRT_LIBC; run 'make sdk'"

# with_flags COMMAND ARGUMENTS...: puts what clang needs to compile ahead of the arguments.
with_flags() {
    command=$1
    shift
    $command --config "$OBJRT_SDK/lib/objrt/clang.cfg" --start-no-unused-arguments \
        -isystem "$OBJRT_SDK/include" -isystem "$libc/include" --end-no-unused-arguments "$@"
}
[ -z "$prints_flags" ] || { with_flags 'printf %s\n' "$@" && exit; }

# The prefix maps keep the image the same wherever the sources and the SDK are.
clang=${OBJRT_CLANG:-@CLANG@}
command -v "${clang%% *}" >/dev/null || fail "cannot find $clang; install it or set OBJRT_CLANG"
with_flags "$clang" --start-no-unused-arguments \
    -ffile-compilation-dir=. -ffile-prefix-map="$PWD/=" -ffile-prefix-map="$OBJRT_SDK/=objrt-sdk/" \
    -nostdlib --ld-path="$OBJRT_SDK/libexec/objrt/link-image" --end-no-unused-arguments \
    "$@" && exit
status=$?

# An image from an earlier build must not pass for the result of this one.
if [ -f "$output" ] && [ "$(head -c 4 -- "$output" | tr -d '\0\177')" = ELF ]; then
    rm -f -- "$output"
fi
exit "$status"
