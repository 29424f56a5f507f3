//! The time for one slide, and for one whole move with its history.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use twenty48_core::{Direction, Game, Position, Rules};

const RULES: [&str; 3] = ["standard 4x4", "cascade 4x4", "standard 8x8"];

fn main() {
    divan::main();
}

/// Up to a thousand moves of going round the four directions.
fn play(rules: &str) -> Game {
    let (set, size) = rules.split_once(' ').unwrap();
    let mut game =
        Game::new(Position::opening(Rules::new(set.parse().unwrap(), size.parse().unwrap()), 1));
    for turn in 0..1000 {
        if !(0..4).any(|skip| game.play(Direction::ALL[(turn + skip) % 4])) {
            break;
        }
    }
    game
}

#[divan::bench(args = RULES)]
fn slide(bencher: Bencher, rules: &str) {
    let positions: Vec<_> = play(rules).positions_from(0).collect();
    bencher.counter(ItemsCount::new(4 * positions.len())).bench(|| {
        for position in &positions {
            black_box(
                Direction::ALL.map(|toward| position.board().slide(toward, position.rules().set())),
            );
        }
    });
}

#[divan::bench(args = RULES)]
fn whole_move(bencher: Bencher, rules: &str) {
    bencher.counter(ItemsCount::new(play(rules).moves().len())).bench(|| play(black_box(rules)));
}
