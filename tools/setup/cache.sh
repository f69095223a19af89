# shellcheck shell=sh
# The user's cache of downloads and slow builds, which every checkout and SDK shares.

# cached NAME FUNCTION: prints the path of the cache entry NAME. If there is none, FUNCTION first
# runs in an empty folder and leaves the entry in ./result. An entry is whole or absent.
cached() (
    cache=${XDG_CACHE_HOME:-$HOME/.cache}/objrt
    if [ ! -d "$cache/$1" ]; then
        mkdir -p "$cache"
        exec 9>"$cache/$1.lock"
        flock 9
    fi
    if [ ! -d "$cache/$1" ]; then
        # Not in the cache, whose path may hold spaces that configure scripts cannot take.
        scratch=$(mktemp -d)
        trap 'rm -rf "$scratch"' EXIT
        trap 'exit 1' HUP INT TERM
        cd "$scratch" || exit
        mkdir result
        "$2" >&2
        rm -rf "$cache/$1.new"
        mv result "$cache/$1.new"
        mv "$cache/$1.new" "$cache/$1"
    fi
    printf '%s\n' "$cache/$1"
)
