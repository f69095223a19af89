#!/bin/sh
# Set-up installs what is missing and nothing else. It runs here against a stand-in for apt-get.
# shellcheck source=tests/host/lib/tap.sh
. tests/host/lib/tap.sh

mkdir "$WORK/bin"
cat >"$WORK/bin/apt-get" <<'END'
#!/bin/sh
echo "$*" >>"$WORK/apt.log"
case $* in *install*" provider") touch "$WORK/provided" ;; esac
END
printf '#!/bin/sh\nexec "$@"\n' >"$WORK/bin/sudo"
chmod +x "$WORK/bin/apt-get" "$WORK/bin/sudo"
PATH=$WORK/bin:$PATH
install=tools/setup/install-packages.sh

check 'what is present is accepted' "$install" sh=dash /bin/sh=dash dpkg
check 'and apt is not called' test ! -e "$WORK/apt.log"
check 'what is missing is named' exits 0 'apt-get: provider' "$install" sh=dash \
    "$WORK/provided=provider"
check 'and installed alone' grep -q 'install --no-install-recommends provider$' "$WORK/apt.log"
check 'a tool that no package brings is named' exits 1 'Cannot find clang-0' "$install" \
    clang-0=clang-19

needs() { make --dry-run "$@" | grep install-packages >"$WORK/needs"; }
needs run
check 'make run asks for QEMU' grep qemu-system-arm "$WORK/needs"
check 'and for nothing that only other targets use' \
    exits 1 '' grep -E 'picolibc|python|mtools|tidy' "$WORK/needs"
check 'but for what builds the C library' grep 'meson=meson' "$WORK/needs"
finish
