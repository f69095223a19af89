#!/bin/sh
# Builds the members of libgcc that use x18 in Debian's build, once for each user, and prints the
# folder they are in. They multiply and divide long doubles.
set -eu
# shellcheck source=tools/setup/library.sh
. "${0%/*}/library.sh"

build() {
    echo "Downloading GCC's source (100 MB) to rebuild part of libgcc. This happens once."
    unpack_source gcc-14 14.
    tar -xf source/gcc-*.tar.xz --strip-components=1 --wildcards --no-wildcards-match-slash \
        '*/libgcc/soft-fp' '*/libgcc/config/aarch64' '*/include'
    for name in multf3 divtf3; do
        # shellcheck disable=SC2086 # One word for each flag.
        $CROSS_GCC $flags -Iinclude -Ilibgcc/config/aarch64 -c libgcc/soft-fp/$name.c \
            -o result/$name.o
    done
}

cached_library libgcc build
