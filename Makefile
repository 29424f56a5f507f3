.PHONY: play test test-page bench package ncurses

play: ncurses
	cargo run --release --locked

test: ncurses
	cargo test --locked

# Needs Node.js and Chromium.
test-page: ncurses
	cargo build --locked
	cd tests/page && npm ci --no-audit --no-fund && npm run types && npm test

bench: ncurses
	cargo bench --locked --bench '*'

package: ncurses
	cargo build --release --locked
	sh scripts/package.sh "$${CARGO_TARGET_DIR:-target}/release/twenty48"

ncurses:
	@sh scripts/install-ncurses.sh
