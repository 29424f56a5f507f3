//! Compares the engine's slides and searches with the plain rules and with brute force.

use std::sync::atomic::AtomicBool;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use twenty48_core::fast::Packed;
use twenty48_core::{Board, Direction, RuleSet, Rules, Size, Tile};

use super::{Estimate, Meter, Model, Searcher, values};
use crate::goal::PackedGoal;
use crate::grid::{Grid, GridModel, TUNED};
use crate::network::NetworkModel;
use crate::{Effort, Engine};

/// Seeded boards, from half empty to full, whose tiles are drawn from `exponents`.
fn boards(size: Size, exponents: &[u8]) -> impl Iterator<Item = Board> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2048);
    [0.5, 0.8, 0.9, 1.0].into_iter().cycle().map(move |fill| {
        (0..size.cells()).fold(Board::empty(size), |board, cell| {
            let tile = Tile::from_exponent(exponents[random.random_range(0..exponents.len())]);
            if random.random_bool(fill) { board.with_tile(cell, tile.unwrap()) } else { board }
        })
    })
}

/// Every rule set on that size, and the extreme chances of a 4.
fn variants(size: &str) -> impl Iterator<Item = Rules> {
    let size = size.parse().unwrap();
    let extremes =
        [0, 100].map(|fours| Rules::new(RuleSet::Standard, size).with_fours(fours).unwrap());
    RuleSet::ALL.iter().map(move |&set| Rules::new(set, size)).chain(extremes)
}

fn slide(board: &Board, direction: Direction, rules: Rules) -> Option<Board> {
    Some(board.slide(direction, rules.set())?.0)
}

fn slides(board: Board, rules: Rules) -> impl Iterator<Item = Board> {
    Direction::ALL.into_iter().filter_map(move |direction| slide(&board, direction, rules))
}

fn mean_over_spawns(slid: &Board, rules: Rules, value: impl Fn(Board, Tile) -> f64) -> f64 {
    let four = f64::from(rules.fours()) / 100.0;
    let with = |cell, tile| value(slid.with_tile(cell, tile), tile);
    let values = slid
        .empty_cells()
        .map(|cell| (1.0 - four) * with(cell, Tile::TWO) + four * with(cell, Tile::FOUR));
    values.sum::<f64>() / slid.empty_cells().count() as f64
}

/// Without a table. `judge` gives a board's estimate, its value, and the most that a search is
/// expected to make of that.
fn brute_value(slid: &Board, rules: Rules, depth: u8, judge: &impl Fn(&Board) -> [f64; 3]) -> f64 {
    if depth == 0 {
        return judge(slid)[1];
    }
    mean_over_spawns(slid, rules, |board, tile| {
        let left = depth.saturating_sub(tile.exponent());
        let mut slides: Vec<_> = slides(board, rules).collect();
        slides.sort_by(|one, other| judge(other)[0].total_cmp(&judge(one)[0]));
        let mut best = 0.0_f64;
        for next in slides {
            if judge(&next)[2] >= best {
                best = best.max(brute_value(&next, rules, left, judge));
            }
        }
        best
    })
}

fn brute_risk(slid: &Board, rules: Rules, moves: usize) -> f64 {
    mean_over_spawns(slid, rules, |board, _| match moves {
        1 => f64::from(board.is_over()),
        _ => {
            slides(board, rules).map(|next| brute_risk(&next, rules, moves - 1)).fold(1.0, f64::min)
        }
    })
}

fn assert_close(found: Option<f64>, expected: Option<f64>, board: &Board, rules: Rules) {
    let agree =
        found.zip(expected).map_or(found == expected, |(one, other)| (one - other).abs() < 1e-12);
    assert!(agree, "{rules}, {board}: found {found:?}, expected {expected:?}");
}

fn assert_moves_agree<M: Model>(
    model: &mut M,
    convert: impl Fn(&Board) -> M::Cells,
    board: Board,
    rules: Rules,
) {
    let cells = convert(&board);
    let slid = Direction::ALL.map(|to| convert(&slide(&board, to, rules).unwrap_or(board)));
    assert!(model.slides(cells) == slid, "{rules}, {board}");
    let spawns = |cell| [Tile::TWO, Tile::FOUR].map(|tile| convert(&board.with_tile(cell, tile)));
    assert!(model.spawns(cells).eq(board.empty_cells().map(spawns)), "{rules}, {board}");
    assert_eq!(model.empty_count(cells) as usize, board.empty_cells().count(), "{board}");
}

fn assert_search_agrees<M: Model>(
    model: impl Fn() -> M,
    convert: impl Fn(&Board) -> M::Cells,
    rules: Rules,
    depth: u8,
) {
    let judging = std::cell::RefCell::new(model());
    let judge = |board: &Board| {
        let estimate = judging.borrow_mut().estimate(convert(board));
        let raised = |margin| M::outlook(Estimate { value: estimate.value + margin, ..estimate });
        [estimate.value, raised(0.0).value, M::MARGIN.map_or(1.0, |margin| raised(margin).value)]
    };
    // The smallest table, so that entries collide.
    let mut searcher = Searcher::new(model(), rules.fours(), 0);
    let never = AtomicBool::new(false);
    for board in boards(rules.size(), &[1, 1, 2, 3, 4, 5, 6, 7]).skip(1).take(7) {
        let slides = Direction::ALL.map(|to| Some(convert(&slide(&board, to, rules)?)));
        let found = values(&searcher.outlooks_at(slides, depth, &mut Meter::new(u64::MAX, &never)));
        for (direction, found) in Direction::ALL.into_iter().zip(found) {
            let expected = slide(&board, direction, rules)
                .map(|slid| brute_value(&slid, rules, depth, &judge));
            assert_close(found, expected, &board, rules);
        }
    }
}

/// Returns how many risks were neither 0 nor 1, to show that the boards were worth checking.
fn assert_risks_agree(rules: Rules, effort: Effort, boards: impl Iterator<Item = Board>) -> usize {
    let mut engine = Engine::new(rules, effort);
    let mut uncertain = 0;
    for board in boards {
        let ratings = engine.rate(&board);
        for direction in Direction::ALL {
            let expected = slide(&board, direction, rules)
                .map(|slid| brute_risk(&slid, rules, ratings.horizon()));
            assert_close(
                ratings.of(direction).map(|rating| rating.risk()),
                expected,
                &board,
                rules,
            );
            uncertain += usize::from(expected.is_some_and(|risk| 0.0 < risk && risk < 1.0));
        }
    }
    uncertain
}

fn packed(board: &Board) -> Packed {
    Packed::new(board).unwrap()
}

fn network(rules: Rules) -> NetworkModel {
    let mut model = NetworkModel::new(rules).unwrap();
    model.aim_at(PackedGoal::new(10, Packed(0)));
    model
}

#[test]
fn grids_of_every_size_move_as_the_rules_do() {
    for (rows, columns) in (2..=8).flat_map(|rows| (2..=8).map(move |columns| (rows, columns))) {
        for rules in variants(&format!("{rows}x{columns}")).take(RuleSet::ALL.len()) {
            let mut model = GridModel::new(rules.size(), rules.set(), &TUNED);
            for board in boards(rules.size(), &[1, 1, 2, 3, 15, 16, 45, 46]).take(60) {
                assert_moves_agree(&mut model, Grid::new, board, rules);
            }
        }
    }
}

#[test]
fn packed_boards_move_as_the_rules_do() {
    for rules in ["4x4", "3x4", "4x3"].into_iter().flat_map(variants) {
        for board in boards(rules.size(), &[1, 1, 2, 2, 3, 4, 7, 8, 11, 12]).take(500) {
            assert_moves_agree(&mut network(rules), packed, board, rules);
        }
    }
}

#[test]
fn the_search_on_grids_matches_brute_force() {
    for (size, depth) in [("2x2", 6), ("2x3", 4), ("3x3", 3), ("5x3", 2)] {
        for rules in variants(size) {
            let model = || GridModel::new(rules.size(), rules.set(), &TUNED);
            assert_search_agrees(model, Grid::new, rules, depth);
        }
    }
}

#[test]
fn the_search_on_packed_boards_matches_brute_force() {
    for rules in variants("4x4") {
        assert_search_agrees(|| network(rules), packed, rules, 2);
    }
}

#[test]
fn risks_on_small_boards_match_brute_force() {
    for (size, effort) in [("2x2", Effort::Deep), ("3x2", Effort::Normal), ("3x3", Effort::Fast)] {
        let check = |rules: Rules| {
            let crowded =
                boards(rules.size(), &[1, 2, 3, 4, 5, 6]).filter(|it| it.empty_cells().count() < 2);
            assert_risks_agree(rules, effort, crowded.take(16))
        };
        assert!(variants(size).map(check).sum::<usize>() > 10, "{size}");
    }
}

#[test]
fn risks_on_4x4_match_brute_force_however_large_the_tiles() {
    let chain: Vec<u8> = (1..=18).collect();
    for exponents in [&[1, 2, 3, 4, 5, 6, 7, 8], &[1, 2, 3, 15, 16, 17, 45, 46], &chain[..]] {
        let check = |rules: Rules| {
            let crowded = boards(rules.size(), exponents).filter(|it| it.empty_cells().count() < 2);
            assert_risks_agree(rules, Effort::Fast, crowded.take(12))
        };
        assert!(variants("4x4").map(check).sum::<usize>() > 10, "{exponents:?}");
    }
}
