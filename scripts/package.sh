#!/bin/sh
# Makes a Debian package of a built binary, with its manual page and completions, and prints its path.
# Needs dpkg-dev and python3. DEBFULLNAME and DEBEMAIL name the maintainer, as for Debian's own tools.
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

version=$("$binary" --version | cut -d ' ' -f 2)
# The field must hold an address. The project has none, so the default is one that reaches nobody.
maintainer="${DEBFULLNAME:-The twenty48 project} <${DEBEMAIL:-twenty48@packages.invalid}>"
released=$("$binary" man | sed -n 's/^\.TH TWENTY48 1 \([^ ]*\) .*/\1/p')

install -D -s "$binary" "$root/usr/bin/twenty48"
"$binary" man | gzip -9n | add share/man/man1/twenty48.1.gz
"$binary" completions bash | add share/bash-completion/completions/twenty48
"$binary" completions zsh | add share/zsh/vendor-completions/_twenty48
"$binary" completions fish | add share/fish/vendor_completions.d/twenty48.fish
{
    cat LICENSE
    printf '\nThe licences of the Rust crates in the program are in third-party-licences.gz.\n'
} | add share/doc/twenty48/copyright
python3 scripts/licences.py >"$scratch/licences"
gzip -9n <"$scratch/licences" | add share/doc/twenty48/third-party-licences.gz
gzip -9n <CHANGELOG.md | add share/doc/twenty48/NEWS.gz
gzip -9n <<END | add share/doc/twenty48/changelog.gz
twenty48 ($version) unstable; urgency=medium

  * Release $version. NEWS.gz says what has changed.

 -- $maintainer  $(date -u -R -d "$released")
END
for page in README.md docs/*; do
    add "share/doc/twenty48/$page" <"$page"
done

# dpkg-shlibdeps works only beside a debian/control, even an empty one.
mkdir "$root/DEBIAN"
touch "$scratch/debian/control"
libraries=$(cd "$scratch" && dpkg-shlibdeps -O debian/twenty48/usr/bin/twenty48)
architecture=$(dpkg --print-architecture)

# The section "games" is for /usr/games, which is not on the PATH of root or of cron, where
# verify and contest run.
cat >"$root/DEBIAN/control" <<END
Package: twenty48
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}
Section: misc
Priority: optional
Description: 2048 in the terminal, with replays to watch, review and verify
 Every move is saved as you play, so a game is never lost, and every game is
 a replay that anyone can watch, review with an engine and verify.
END
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)

package=$out/twenty48_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
echo "$package"
