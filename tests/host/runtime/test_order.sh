#!/bin/sh
# +load and categories follow link order, across files and archives.
# shellcheck disable=SC2317 # `check` calls the functions.
. tests/host/lib/tap.sh
here=$PWD/tests/host/runtime/order
cd "$WORK" || exit 1

for name in base child main; do
    objrt-cc -c "$here/$name.m" -o $name.o
done
for name in A B; do
    objrt-cc -c -DCATEGORY=$name "$here/category.m" -o $name.o
done
"$AR" rcs libab.a A.o B.o
"$AR" rcs libb.a B.o child.o

# prints TEXT LINK-ARGUMENTS...
prints() {
    expected=$1
    shift
    objrt-cc "$@" -o app.elf && exits 0 "$expected" objrt-run app.elf
}

check "superclasses, classes, then categories, of which the last wins" \
    prints "Base(B) Child A B constructor main(B)" main.o A.o child.o B.o base.o
check "the other order of files gives the other winner" \
    prints "Base(A) Child B A constructor main(A)" B.o base.o A.o child.o main.o
check "and does so without the table" \
    prints "Base(A) Child B A constructor main(A)" --no-table B.o base.o A.o child.o main.o
check "an archive gives its categories in order, with no flag" \
    prints "Base(B) A B constructor main(B)" main.o base.o libab.a
check "an archive's class is loaded though nothing refers to it" \
    prints "Base(B) Child A B constructor main(B)" main.o base.o A.o -L. -lb
check "an object after an archive wins over it" \
    prints "Base(A) Child B A constructor main(A)" main.o base.o libb.a A.o
finish
