//! How long an endgame takes to solve, from a nearly empty start.

use std::ops::ControlFlow;

use twenty48_core::{Board, Rules};
use twenty48_solver::endgame::{Endgame, Tables};

fn main() {
    divan::main();
}

const BOARDS: [&str; 3] = [
    "32768 16384 8192 ./4096 2048 1024 ./512 256 . ./2 . . 2",
    "16384 8192 4096 2048/2 256 512 1024/4 2 . ./. . . .",
    "4096 2048 1024 ./512 256 128 ./2 . . ./. . . 2",
];

#[divan::bench(args = BOARDS, sample_count = 3)]
fn solve(board: &str) {
    let board: Board = board.parse().expect("the bench's boards are valid");
    let endgame = Endgame::of(&board, Rules::default()).expect("they are endgames");
    divan::black_box(Tables::default().solve(&endgame, &board, |_| ControlFlow::Continue(())));
}
