//! What a caller of the engine can rely on.

use std::iter::successors;
use std::sync::atomic::AtomicBool;

use twenty48_core::{Board, Direction, Position, RuleSet, Rules, Size};
use twenty48_solver::{Effort, Engine, Ratings};

fn rate(board: &str) -> Ratings {
    Engine::new(Rules::default(), Effort::Normal).rate(&board.parse().unwrap())
}

fn self_play(rules: Rules, seed: u64) -> impl Iterator<Item = Position> {
    let mut engine = Engine::new(rules, Effort::Fast);
    successors(Some(Position::opening(rules, seed)), move |position| {
        Some(position.after(engine.best(position.board())?).expect("a legal move").1)
    })
}

fn rules(set: RuleSet, size: &str) -> Rules {
    Rules::new(set, size.parse().unwrap())
}

#[test]
fn a_finished_board_has_no_best_move() {
    let ratings = rate("2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2");
    assert_eq!(ratings.best(), None);
    assert_eq!(Direction::ALL.map(|direction| ratings.of(direction)), [None; 4]);
    assert_eq!(
        Engine::new(Rules::default(), Effort::Fast).best(&Board::empty(Size::default())),
        None
    );
}

#[test]
fn a_move_that_loses_at_once_is_rated_near_zero() {
    let ratings = rate("1024 512 256 128/8 16 32 64/4 64 128 256/16 32 8 .");
    let [down, right] = [Direction::Down, Direction::Right].map(|to| ratings.of(to).unwrap());
    assert!(down.rank() < 1.0 && down.risk() == 1.0, "{down:?}");
    assert!(right.rank() == 100.0 && right.risk() < 1.0, "{right:?}");
}

#[test]
fn mirrored_boards_get_mirrored_ratings() {
    let board = rate("512 256 64 4/8 32 16 2/4 2 . ./2 . . .");
    let mirrored = rate("4 64 256 512/2 16 32 8/. . 2 4/. . . 2");
    for (one, other) in [(Direction::Right, Direction::Left), (Direction::Down, Direction::Down)] {
        let values = [board.of(one), mirrored.of(other)].map(|rating| rating.unwrap().rank());
        assert!((values[0] - values[1]).abs() < 1e-6, "{values:?}");
    }
}

#[test]
fn the_best_move_never_has_a_clearly_lower_chance() {
    let start = "16384 8192 1024 2/4096 2048 512 4/4 2 2 ./2 2 . .".parse().unwrap();
    let mut position = Position::set(Rules::default(), start, Some(1));
    let mut engine = Engine::new(Rules::default(), Effort::Fast);
    for _ in 0..250 {
        let rated = engine.rate(position.board()).in_order();
        let Some(&(best, first)) = rated.first() else { break };
        let top = rated.iter().filter_map(|(_, rating)| rating.chance()).fold(0.0, f64::max);
        assert!(first.chance().is_none_or(|chance| chance >= top - 0.03), "{}", position.board());
        position = position.after(best).unwrap().1;
    }
    assert!(position.moves() > 50);
}

/// The figures are those of an exact table that never moves the large tiles.
#[test]
fn the_perimeter_formation_is_kept_and_its_chances_are_near_the_exact_ones() {
    let ratings = rate("16384 8192 4096 16/2048 1024 512 8/256 128 8 ./4 2 2 2");
    assert_eq!(ratings.goal().unwrap().value(), 32768);
    assert_ne!(ratings.best(), Some(Direction::Right));
    for (direction, exact) in
        [(Direction::Up, 0.79), (Direction::Left, 0.77), (Direction::Down, 0.76)]
    {
        let chance = ratings.of(direction).unwrap().chance().unwrap();
        assert!((chance - exact).abs() < 0.06, "{direction}: {chance}");
    }
}

#[test]
fn a_goal_is_certain_only_once_it_is_made() {
    let ratings = rate("512 512 8 2/4 2 . ./. . . ./. . . .");
    assert_eq!(ratings.of(Direction::Left).unwrap().chance(), Some(1.0));
    let ratings = rate("64 8 . ./2 . . ./. . . ./. . . 2");
    assert!(ratings.in_order().iter().all(|(_, rating)| rating.chance() < Some(1.0)));
}

#[test]
fn six_different_large_tiles_and_more_get_chances_too() {
    for (board, goal) in [
        ("65536 32768 16384 8192/4 8 2048 4096/2 4 . ./. . . .", 1024),
        ("131072 65536 32768 16384/1024 2048 4096 8192/512 256 128 128/2 . . .", 262_144),
    ] {
        let ratings = rate(board);
        assert_eq!(ratings.goal().unwrap().value(), goal);
        assert!(ratings.in_order()[0].1.chance() > Some(0.2), "{board}: {ratings:?}");
    }
}

#[test]
fn two_tiles_of_32768_merge() {
    for pair in ["32768 32768", "1099511627776 1099511627776"] {
        let ratings = rate(&format!("{pair} 16384 8192/512 1024 2048 4096/256 128 64 32/2 4 8 16"));
        assert!(ratings.of(Direction::Left).is_some() && ratings.of(Direction::Up).is_none());
    }
}

#[test]
fn earlier_searches_leave_no_trace() {
    let mut used = Engine::new(Rules::default(), Effort::Normal);
    for size in ["4x4", "3x3", "5x4", "4x4"] {
        for position in self_play(rules(RuleSet::Standard, size), 1).skip(100).take(10) {
            let fresh = Engine::new(Rules::default(), Effort::Normal).rate(position.board());
            assert_eq!(used.best(position.board()), fresh.best());
            assert_eq!(used.rate(position.board()), fresh);
        }
    }
}

#[test]
fn an_abandoned_search_gives_nothing_and_spoils_nothing() {
    let board = "512 256 64 4/8 32 16 2/4 2 8 ./2 . . .";
    let mut engine = Engine::new(Rules::default(), Effort::Normal);
    let mut rate_unless =
        |flag| engine.rate_unless(&board.parse().unwrap(), &AtomicBool::new(flag));
    assert_eq!(rate_unless(true), None);
    assert_eq!(rate_unless(false), Some(rate(board)));
}

#[test]
fn every_size_and_effort_gives_ratings_in_range() {
    for size in ["2x2", "2x8", "7x3", "4x4", "8x8"] {
        let rules = rules(RuleSet::Classic, size);
        let board = *self_play(rules, 2).take(4).last().unwrap().board();
        for &effort in Effort::ALL {
            let ratings = Engine::new(rules, effort).rate(&board);
            assert_eq!(ratings.of(ratings.best().unwrap()).unwrap().rank(), 100.0);
            for rating in Direction::ALL.into_iter().filter_map(|direction| ratings.of(direction)) {
                assert!((0.0..=100.0).contains(&rating.rank()), "{board}: {rating:?}");
                assert!((0.0..=1.0).contains(&rating.risk()), "{board}: {rating:?}");
            }
        }
    }
}

#[test]
fn the_fast_engine_wins_with_either_model_under_every_rule_set() {
    for &set in RuleSet::ALL {
        for size in ["4x4", "4x5"] {
            assert!(self_play(rules(set, size), 3).any(|it| it.board().is_won()), "{set} {size}");
        }
    }
}

/// The manual promises the same answer on every machine. New weights or budgets change these,
/// and then the review store's `VERSION` too.
#[test]
fn ratings_are_the_same_on_every_machine() {
    let pinned = [
        (
            "512 256 64 4/8 32 16 2/4 2 8 ./2 . . .",
            Effort::Normal,
            "- - 0.9997039433142089 0.9997048308515151",
        ),
        (
            "16384 8192 4096 2048/64 128 512 1024/16 8 4 ./2 4 . 2",
            Effort::Deep,
            "0.8169535903811167 0.8170140050652879 0.13813777646560538 0.8090801729410287",
        ),
        (
            "256 128 32 4/4 16 8 2/2 . 4 .",
            Effort::Normal,
            "- 0.9970499720764405 0.9819376183076385 0.9976068670734006",
        ),
        ("128 64 16/4 8 2/2 . .", Effort::Fast, "- - 44.98573034495998 100"),
    ];
    let found = pinned.map(|(board, effort, _)| {
        let ratings = Engine::new(Rules::default(), effort).rate(&board.parse().unwrap());
        let values = Direction::ALL.map(|to| {
            ratings.of(to).map_or("-".into(), |it| it.chance().unwrap_or(it.rank()).to_string())
        });
        values.join(" ")
    });
    assert_eq!(found, pinned.map(|(_, _, values)| values));
}

#[test]
fn the_engine_plays_the_same_game_on_every_machine() {
    let position = self_play(Rules::default(), 1).nth(5000).unwrap();
    assert_eq!(
        (position.score(), position.board().to_string().as_str()),
        (121_908, ". 16 32 8192/4 8 64 2048/4 4 32 512/2 2 16 64")
    );
}
