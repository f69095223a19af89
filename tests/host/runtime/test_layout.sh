#!/bin/sh
# Instances are laid out and built rightly when a superclass has grown, or has C++ ivars.
# shellcheck disable=SC2317 # `check` calls the functions.
. tests/host/lib/tap.sh
here=tests/host/runtime/layout

# passes TEXT SOURCES...: the self-tests in them pass and print TEXT.
passes() {
    expected=$1
    shift
    objrt-cc "$@" -lobjrt-selftest -o "$WORK/app.elf" &&
        exits 0 "$expected" objrt-run "$WORK/app.elf"
}

objrt-cc -O2 -c "$here/sliding.m" -o "$WORK/sliding.o"
# The slide is the growth, rounded up to the largest alignment among the ivars: 16.
for case in 1:24 16:24 17:40 5000:5016; do
    check "a superclass with ${case%:*} hidden bytes" passes "first at ${case#*:}" \
        "$WORK/sliding.o" "-DHIDDEN_BYTES=${case%:*}" "$here/base.m"
done
check "C++ ivars" passes "ok 1" "$here/members.mm"
check "C++ locals are destroyed by an exception" \
    passes "ok 1" -fno-cxx-exceptions "$here/cleanups.mm" "$here/catcher.m"
check "without that flag, the link names it" exits 1 -fno-cxx-exceptions \
    objrt-cc -O0 "$here/cleanups.mm" "$here/catcher.m" -lobjrt-selftest -o "$WORK/app.elf"
finish
