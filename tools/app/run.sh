#!/bin/bash
# Runs a command with the words of $ARGS after it. Quotes group words, and nothing is expanded.
set -euo pipefail
shopt -s lastpipe

printf '%s' "${ARGS-}" | xargs --no-run-if-empty printf '%s\0' | mapfile -d '' words || {
    echo 'ARGS needs its quotes in pairs; put a backslash before a lone one' >&2
    exit 2
}
exec "$@" "${words[@]}"
