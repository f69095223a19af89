#!/bin/sh
# Builds newlib from Debian 13's source, once for each user, and prints the folder it is in.
set -eu
# shellcheck source=tools/setup/library.sh
. "${0%/*}/library.sh"

adapt() (
    cd source/newlib/libc
    # Each core has its own errno and streams, which the kernel's __getreent finds.
    edit include/sys/config.h '/^#define __SYS_CONFIG_H__/a #define __DYNAMIC_REENT__'
    for name in stdin stdout stderr; do
        start="if (!s->_$name->_flags) ${name}_init (s->_$name);"
        edit stdio/findfp.c "/^__sinit (/,/^}/s/global_stdio_init ();/& $start/"
    done
    declare_clocks include/sys/features.h
    edit include/time.h '/^clock_t.* clock (void);/a #define TIME_UTC 1' \
        '/^#define TIME_UTC/a int timespec_get (struct timespec *, int);'
    # With blocks, this parameter's name is a keyword.
    edit include/sys/unistd.h 's/\b__block\b/__bytes/'
    # These do not compile alone, or know no long double. clang has the first two.
    rm include/stdatomic.h include/tgmath.h include/threads.h
)

mend_numbers() (
    cd source/newlib/libc
    # newlib reads a long double wrongly, and a float by way of a double, which rounds twice.
    cp "$setup/newlib/parse.c" stdlib/strtorx.c
    declaration='1i float __round_to_float (double, const char *);'
    edit stdlib/strtod.c "$declaration" \
        's/retval = (float) val;/retval = __round_to_float (val, s00);/'
    edit stdio/vfscanf.c "$declaration" 's/\*flp = res;/*flp = __round_to_float (res, buf);/'
    # scanf would read -0 as 0.
    for file in stdio/vfscanf.c stdio/vfwscanf.c; do
        edit $file \
            "s/\(q\?res\) = _[a-z]*_r (rptr, buf.*;/{ & if (*buf == '-' \&\& !\1) \1 = -0.0; }/"
    done
    # A hexadecimal number would overflow with no error.
    edit stdlib/gdtoa-gethex.c '1i #include <errno.h>' 's/^ ovfl:/& errno = ERANGE;/'
    # With clang, isinf and its relatives would take a long double for a double, in printf too.
    edit include/math.h 's/^#if __GNUC_PREREQ (4, 4)/& || defined __clang__/'
    # These wait for functions of long double that newlib now has.
    for name in arg atan cos cosh ephes_subr exp log pow proj sin sinh sqrt tan tanh; do
        edit ../libm/complex/c${name}l.c 's/^#ifdef _LDBL_EQ_DBL/#if 1/'
    done
)

build() {
    echo 'Building newlib. This happens once and takes about a minute.'
    unpack_source newlib 4.5.0
    adapt
    mend_numbers
    mkdir build
    cd build
    quietly ../source/newlib/configure --host=aarch64-none-elf --prefix="$PWD/installed" \
        CC="$CLANG --target=aarch64-none-elf -ffreestanding" CFLAGS="$flags" \
        AR="$AR" RANLIB="$AR s" READELF="$READELF" \
        --disable-dependency-tracking --disable-multilib --disable-newlib-supplied-syscalls \
        --enable-newlib-retargetable-locking --enable-newlib-mb --enable-newlib-io-c99-formats \
        --enable-newlib-io-long-long --enable-newlib-io-long-double --enable-newlib-io-pos-args
    quietly make -j"$(nproc)"
    quietly make install
    cd ..
    mv build/installed/aarch64-none-elf/* result
    cp source/COPYING.NEWLIB result/LICENSE
}

cached_library newlib build "$setup/newlib/parse.c"
