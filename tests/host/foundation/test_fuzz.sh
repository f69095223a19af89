#!/bin/sh
# A short, seeded run of the fuzzer of format strings.
set -eu
# shellcheck source=tests/host/lib/tap.sh
. tests/host/lib/tap.sh

check "30,000 formats give no fault" tests/fuzz/format/fuzz.sh "$WORK" -seed=1 -runs=30000
finish
