#!/usr/bin/env bash
# Makes the manual's pictures by playing the real game in xterm.
# Needs xvfb, xterm, xdotool, imagemagick and fonts-dejavu-core. GAME names a binary to use
# in place of a release build.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -n "${GAME:-}" ] || cargo build --release --locked
game=${GAME:-$PWD/target/release/twenty48}
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -r "$scratch"' EXIT

Xvfb -displayfd 3 -screen 0 1400x1000x24 3>"$scratch/display" 2>/dev/null &
until [ -s "$scratch/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$scratch/display")
export DISPLAY LANG=C.UTF-8 XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_CACHE_HOME=$scratch

# Opens a window of that size with the game's arguments, and points the keyboard at it.
open() {
    xterm -tn xterm-256color -fa 'DejaVu Sans Mono' -fs 12 -geometry "$1+0+0" -b 12 \
        -bg '#16161a' -fg '#e4e4e4' -e "$game" "${@:2}" 2>/dev/null &
    window=$(xdotool search --sync --onlyvisible --pid $! | tail -1)
    xdotool mousemove 2 2
    sleep 1
}
shoot() { import -window "$window" "$1"; }

# The engine's moves up to its first 2048, typed as a player would.
"$game" autoplay --games 1 --seed 1 --effort fast --max-moves 1100 --record "$scratch/engine" >/dev/null
keys=$("$game" replay "$scratch"/engine/* --print |
    awk '/^Move/ { printf "%s", substr("wasd", index("uldr", substr($3, 1, 1)), 1) } /^ .* 2048|^ 2048/ { exit }' || true)
filmed=14
open 110x35 play --seed 1
xdotool type --delay 20 "${keys:0:-filmed}"
sleep 4
frames=()
for ((move = ${#keys} - filmed; move < ${#keys}; move++)); do
    xdotool key "${keys:move:1}"
    shoot "$scratch/$move-sliding.miff"
    sleep 0.2
    shoot "$scratch/$move.miff"
    frames+=(-delay 6 "$scratch/$move-sliding.miff" -delay 38 "$scratch/$move.miff")
done
convert "${frames[@]}" -delay 300 "${frames[-1]}" -loop 0 -layers Optimize -strip docs/play.gif
xdotool key q

# The summary of a review, which is on the screen once it is in the cache.
open 110x35 replay tests/cases/wrong-reason.txt
xdotool key r
until compgen -G "$scratch/twenty48/reviews/*/*" >/dev/null; do sleep 0.1; done
sleep 0.5
shoot "$scratch/review.miff"
convert "$scratch/review.miff" -strip docs/review.png
xdotool key q

# A record, which needs a random seed and a game to beat. The engine plays up to 2048, and the
# keys that follow lose.
export XDG_DATA_HOME=$scratch/record
library=$XDG_DATA_HOME/twenty48/replays
mkdir -p "$library"
sed 's/^seed:/seed-source: random\n&/' scripts/casual-game.txt >"$library/casual.txt"
open 110x35 play --no-animation
xdotool key a s d w
state() { "$game" verify --json "$library"/*.2048 2>/dev/null; }
until state | grep -qE '"(won|over)":true'; do
    best=$(state | "$game" hint - --effort fast --json | grep -oP '"best":"\K\w+')
    xdotool key "${best^}"
done
until state | grep -q '"over":true'; do xdotool key a s d w; done
until [ "$(compgen -G "$scratch/twenty48/reviews/*/*" | wc -l)" = 2 ]; do sleep 0.1; done
sleep 0.5
shoot "$scratch/ending.miff"
convert "$scratch/ending.miff" -strip docs/ending.png
