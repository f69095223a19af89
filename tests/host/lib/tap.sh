# shellcheck shell=sh
# TAP for tests in shell: source this file, make checks, and end with `finish`.

tap_count=0
tap_failed=0

# check NAME COMMAND...: passes if the command succeeds; if not, shows what it printed.
check() {
    tap_name=$1
    shift
    tap_count=$((tap_count + 1))
    if "$@" >"$WORK/tap.log" 2>&1; then
        printf 'ok %d - %s\n' "$tap_count" "$tap_name"
    else
        tap_failed=1
        printf 'not ok %d - %s\n' "$tap_count" "$tap_name"
        awk '{ print "# " $0 }' "$WORK/tap.log"
    fi
}

# exits STATUS TEXT COMMAND...: succeeds if the command ends with STATUS, which may be a case
# pattern such as '[!0]*', and has printed TEXT. Use it as a check's command.
exits() (
    wanted=$1 text=$2 status=0
    shift 2
    output=$("$@" 2>&1) || status=$?
    printf '%s\nstatus %d; wanted %s and "%s"\n' "$output" "$status" "$wanted" "$text"
    # shellcheck disable=SC2254 # It is a pattern.
    case $status in $wanted) ;; *) exit 1 ;; esac
    case $output in *"$text"*) ;; *) exit 1 ;; esac
)

finish() {
    echo "1..$tap_count"
    exit "$tap_failed"
}
