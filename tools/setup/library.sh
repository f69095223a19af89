# shellcheck shell=sh
# What the scripts that build a library for the board from Debian's sources share.

setup=$(cd "${0%/*}" && pwd)
# shellcheck source=tools/setup/cache.sh
. "$setup/cache.sh"
# shellcheck source=tools/setup/debian.sh
. "$setup/debian.sh"

unset MAKEFLAGS MAKELEVEL MFLAGS DESTDIR CFLAGS CPPFLAGS LDFLAGS

# These agree with clang.cfg, which gives the reasons.
flags='-O2 -ffunction-sections -fdata-sections -funwind-tables -fno-omit-frame-pointer'
flags="$flags -ffixed-x18 -fsigned-char"

# declare_clocks FEATURES.H: makes <time.h> show the clocks that the kernel supplies.
declare_clocks() {
    for option in TIMERS MONOTONIC_CLOCK CLOCK_SELECTION CPUTIME THREAD_CPUTIME; do
        edit "$1" "/^#define _SYS_FEATURES_H/a #define _POSIX_$option 200809L"
    done
}

# cached_library NAME FUNCTION FILES...: like cached, but anew when the compiler, the calling
# script, this one or FILES change.
cached_library() {
    name=$1 function=$2
    shift 2
    key=$(echo "$CLANG" | cat - "$0" "$setup/library.sh" "$@" | md5sum | cut -c 1-8)
    cached "$name-$key" "$function"
}
