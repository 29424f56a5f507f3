//! How long the engine takes over one board.

use divan::{Bencher, black_box};
use twenty48_core::{Board, Rules};
use twenty48_solver::{Effort, Engine};

fn main() {
    divan::main();
}

fn rate(bencher: Bencher, effort: Effort, board: &str) {
    let board: Board = board.parse().expect("the bench's boards are valid");
    let mut engine = Engine::new(Rules::default(), effort);
    // The first search builds the tables.
    engine.rate(&board);
    bencher.bench_local(|| engine.rate(black_box(&board)));
}

#[divan::bench(args = Effort::ALL)]
fn calm_4x4(bencher: Bencher, effort: Effort) {
    rate(bencher, effort, "512 128 16 4/32 8 2 ./4 . . ./. . 2 .");
}

#[divan::bench(args = Effort::ALL)]
fn dangerous_4x4(bencher: Bencher, effort: Effort) {
    rate(bencher, effort, "8192 4096 2048 1024/64 128 256 512/32 8 4 2/2 4 . .");
}

#[divan::bench(args = Effort::ALL)]
fn crowded_3x3(bencher: Bencher, effort: Effort) {
    rate(bencher, effort, "256 128 64/8 16 4/2 . .");
}

#[divan::bench(args = Effort::ALL)]
fn open_8x8(bencher: Bencher, effort: Effort) {
    let rows = ["4096 1024 256 64 32 8 4 2", "128 32 16 4 2 . . .", "8 4 . . . . 2 ."];
    rate(bencher, effort, &(rows.join("/") + &"/. . . . . . . .".repeat(5)));
}
