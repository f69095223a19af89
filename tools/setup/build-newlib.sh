#!/bin/sh
# Builds newlib from Debian's newlib-source, once for each user, and prints the folder it is in.
set -eu
# shellcheck source=tools/setup/cache.sh
. "${0%/*}/cache.sh"

build() {
    echo 'Building newlib. This happens once and takes a minute or two.'
    unset MAKEFLAGS MAKELEVEL MFLAGS DESTDIR CPPFLAGS LDFLAGS
    mkdir source build
    tar -xf "$NEWLIB_SOURCE" -C source --strip-components=1
    # clang's assembler takes vN.d[0], not vN.2d[0].
    sed -i 's/\.2d\[/.d[/' source/newlib/libc/machine/aarch64/*.S
    # Each core has its own errno and streams, which the kernel's __getreent finds.
    sed -i '/^#define __SYS_CONFIG_H__/a #define __DYNAMIC_REENT__' \
        source/newlib/libc/include/sys/config.h
    flags='-O2 -ffunction-sections -fdata-sections -funwind-tables -fno-omit-frame-pointer'
    (
        cd build &&
            ../source/newlib/configure --host=aarch64-none-elf --prefix="$PWD/../installed" \
                --disable-dependency-tracking \
                CC="$CLANG --target=aarch64-none-elf -ffreestanding" \
                AR="$AR" RANLIB="$AR s" READELF="$READELF" \
                CFLAGS="$flags -Wno-error=implicit-function-declaration" \
                --disable-multilib --disable-newlib-supplied-syscalls \
                --enable-newlib-retargetable-locking --enable-newlib-io-long-long \
                --enable-newlib-io-c99-formats &&
            echo "all install: # newlib's manual would need a host gcc." >doc/Makefile &&
            make -j"$(nproc)" && make install
    ) >log 2>&1 || {
        tail -n 30 log
        return 1
    }
    mv installed/aarch64-none-elf/* source/COPYING.NEWLIB result
    # It does not compile alone, and would hide clang's.
    rm result/include/stdatomic.h
}

key=$(echo "$CLANG" | cat - "$NEWLIB_SOURCE" "$0" | md5sum | cut -c 1-8)
cached "newlib-$key" build
