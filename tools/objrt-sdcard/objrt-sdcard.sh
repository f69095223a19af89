#!/bin/sh
# objrt-sdcard: makes a Raspberry Pi 4 boot card, as an image file and as a folder.
set -eu
PATH=$PATH:/usr/sbin:/sbin

usage() {
    cat <<'END'
Usage: objrt-sdcard [--output=NAME] IMAGE.elf
       objrt-sdcard [--output=NAME] --loader
Makes a Raspberry Pi 4 card image, NAME.img, and the same files in the folder NAME.
It needs no root and writes to no device. The firmware is downloaded from Debian once.

  --output=NAME  default: sdcard
  --loader       boot the serial loader, for objrt-run --serial
  --help, --version
END
}

fail() {
    printf 'objrt-sdcard: %s\n' "$1" >&2
    exit 1
}

self=$(readlink -f -- "$0")
sdk=${self%/*/*}
objcopy=${OBJRT_OBJCOPY:-@OBJCOPY@}
loader=$sdk/lib/objrt/loader.elf
output=sdcard elf=''
for argument; do
    case $argument in
    --help) usage && exit ;;
    --version) echo 'objrt-sdcard @VERSION@' && exit ;;
    --output=?*) output=${argument#*=} && continue ;;
    --loader) argument=$loader ;;
    -*) fail "unknown option $argument; try --help" ;;
    esac
    [ -z "$elf" ] || fail 'a card boots one image; try --help'
    elf=$argument
done
output=${output%/}
output=${output%.img}
[ -n "$elf" ] || fail 'no image given; try --help'

# keep_input RESULT INPUT...: refuses a result that would replace an input.
keep_input() {
    result=$1
    shift
    for input; do
        # shellcheck disable=SC3013 # Every sh on Linux has -ef.
        [ ! "$result" -ef "$input" ] || fail "$result is both an input and an output"
    done
}
keep_input "$output.img" "$elf"
keep_input "$output/kernel8.img" "$elf"

# An earlier card, known by its disk identifier, must not pass for the result of a failed run.
if [ -f "$output.img" ] && [ "$(tail -c +441 -- "$output.img" | head -c 4 | tr -d '\0')" = rjbo ]; then
    rm -f -- "$output.img" "$output/kernel8.img"
fi
[ -f "$elf" ] || fail "$elf: no such file"
[ ! -e "$output.img" ] || [ -f "$output.img" ] || fail "$output.img is not an ordinary file"
[ ! -e "$output" ] || [ -d "$output" ] || fail "$output is not a folder"
command -v mformat >/dev/null || fail 'cannot find mformat; install the package mtools'
command -v sfdisk >/dev/null || fail 'cannot find sfdisk; install the package fdisk'

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM
files=$scratch/files
mkdir "$files"

"$objcopy" -O binary -- "$elf" "$files/kernel8.img"
chmod a-x "$files/kernel8.img"
if [ "$elf" != "$loader" ]; then
    "$objcopy" --dump-section .objrt.board=- -- "$elf" "$scratch/copy" 2>/dev/null | grep -zqx rpi4 ||
        fail "$elf is not for the Raspberry Pi 4; link it with objrt-cc --board=rpi4"
fi
firmware=$("$sdk/libexec/objrt/fetch" firmware)
cp "$firmware"/* "$sdk/lib/objrt/config.txt" "$files"
for file in "$files"/*; do
    keep_input "$output/${file##*/}" "$elf" "$firmware"/* "$sdk/lib/objrt/config.txt"
done

# One FAT32 partition from 1 MiB on. Fixed identifiers and dates make the same card every time.
(
    cd "$scratch"
    export SOURCE_DATE_EPOCH=1704067200 TZ=UTC
    truncate -s "$((64 + $(wc -c <files/kernel8.img) / 1048576))M" card.img
    printf 'label: dos\nlabel-id: 0x6f626a72\nstart=2048, type=c\n' | sfdisk --quiet card.img
    mformat -i card.img@@1M -F -H 2048 -T "$(($(wc -c <card.img) / 512 - 2048))" -N 6f626a72 \
        -v OBJRT ::
    mcopy -i card.img@@1M files/* ::
)
mkdir -p -- "$output"
cp -- "$files"/* "$output"
mv -- "$scratch/card.img" "$output.img"

quoted=$(printf '%s' "$output.img" | sed "s/'/'\\\\''/g")
cat <<END
Wrote $output.img, and the same files in $output/.

Write the card. This erases it, so find its device with lsblk first:
    sudo dd if='$quoted' of=/dev/YOUR_CARD bs=4M conv=fsync
Or copy the folder's files to a card that is formatted as FAT32.

Wire a 3.3 V serial adapter (never 5 V), at 115200 baud, 8N1:
    pin 6  (ground)      to its GND
    pin 8  (GPIO14, TX)  to its RX
    pin 10 (GPIO15, RX)  to its TX
END
