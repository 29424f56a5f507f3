#!/bin/sh
# Installs a C compiler, pkg-config and the ncurses headers, if any is missing.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

if echo '#include <ncurses.h>' | "${CC:-cc}" -E - >/dev/null 2>&1; then
    # Without pkg-config the build misses libtinfo, which only macOS does not need.
    if has pkg-config || [ "$(uname)" = Darwin ]; then exit 0; fi
fi

if has apt-get; then
    install='apt-get update && apt-get install -y gcc libc6-dev pkg-config libncurses-dev'
elif has dnf; then
    install='dnf install -y gcc pkgconf-pkg-config ncurses-devel'
elif has pacman; then
    install='pacman -S --needed --noconfirm gcc pkgconf ncurses'
elif has xcode-select; then
    install='xcode-select --install'
else
    echo 'Please install a C compiler, pkg-config and the ncurses headers, then try again.' >&2
    exit 1
fi

echo "The ncurses headers or the tools to build with them are missing. Running: $install" >&2
if [ "$(id -u)" = 0 ] || has xcode-select; then sh -c "$install"; else sudo sh -c "$install"; fi
