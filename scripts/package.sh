#!/bin/sh
# Makes a Debian package of a built binary, with its manual page and completions, and prints its path.
# Needs dpkg-dev. DEBFULLNAME and DEBEMAIL name the maintainer, as for Debian's own tools.
set -eu
umask 022
binary=$(realpath "${1:?usage: package.sh BINARY}")
out=$(dirname "$binary")
cd "$(dirname "$0")/.."
if ! command -v dpkg-shlibdeps >/dev/null; then
    echo 'Making a package needs dpkg-dev: apt-get install dpkg-dev' >&2
    exit 1
fi
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
root=$scratch/debian/twenty48

# Writes standard input to a path under /usr in the package.
add() { install -D -m 644 /dev/stdin "$root/usr/$1"; }

install -D -s "$binary" "$root/usr/bin/twenty48"
"$binary" man | gzip -9n | add share/man/man1/twenty48.1.gz
"$binary" completions bash | add share/bash-completion/completions/twenty48
"$binary" completions zsh | add share/zsh/vendor-completions/_twenty48
"$binary" completions fish | add share/fish/vendor_completions.d/twenty48.fish
add share/doc/twenty48/copyright <LICENSE
for page in README.md docs/*; do
    add "share/doc/twenty48/$page" <"$page"
done

# dpkg-shlibdeps works only beside a debian/control, even an empty one.
mkdir "$root/DEBIAN"
touch "$scratch/debian/control"
libraries=$(cd "$scratch" && dpkg-shlibdeps -O debian/twenty48/usr/bin/twenty48)
version=$("$binary" --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)

cat >"$root/DEBIAN/control" <<END
Package: twenty48
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-The twenty48 project}${DEBEMAIL:+ <$DEBEMAIL>}
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}
Section: games
Priority: optional
Description: 2048 in the terminal, with replays to watch, review and verify
 Every move is saved as you play, so a game is never lost, and every game is
 a replay that anyone can watch, review with an engine and verify.
END
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)

package=$out/twenty48_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
echo "$package"
