.PHONY: play test bench ncurses

play: ncurses
	cargo run --release --locked

test: ncurses
	cargo test --locked

bench: ncurses
	cargo bench --locked --bench '*'

ncurses:
	@sh scripts/install-ncurses.sh
