//! Compares solutions with a plain recursion over the plain rules.

use std::collections::HashMap;

use twenty48_core::{RuleSet, Tile};

use super::*;

struct Recursion {
    rules: Rules,
    known: HashMap<Board, f64>,
}

impl Recursion {
    fn before_spawn(&mut self, slid: Board) -> f64 {
        let four = f64::from(self.rules.fours()) / 100.0;
        let mut sum = 0.0;
        for cell in slid.empty_cells() {
            for (tile, chance) in [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)] {
                if chance > 0.0 {
                    sum += chance * self.before_slide(slid.with_tile(cell, tile));
                }
            }
        }
        sum / slid.empty_cells().count() as f64
    }

    fn before_slide(&mut self, board: Board) -> f64 {
        if let Some(&known) = self.known.get(&board) {
            return known;
        }
        let mut best = 0.0_f64;
        for direction in Direction::ALL {
            if let Some((slid, points)) = board.slide(direction, self.rules.set()) {
                best = best.max(points as f64 + self.before_spawn(slid));
            }
        }
        self.known.insert(board, best);
        best
    }
}

#[test]
fn every_position_of_a_game_has_the_value_that_recursion_gives() {
    for (set, size, fours) in [
        (RuleSet::Standard, "2x2", 10),
        (RuleSet::Standard, "2x2", 0),
        (RuleSet::Standard, "2x2", 100),
        (RuleSet::Classic, "2x2", 50),
        (RuleSet::Cascade, "3x2", 10),
    ] {
        let rules = Rules::new(set, size.parse().unwrap()).with_fours(fours).unwrap();
        let solution = Solution::solve(rules, |_| ControlFlow::Continue(())).unwrap();
        let mut recursion = Recursion { rules, known: HashMap::new() };
        for seed in 0..50 {
            recursion.before_slide(*twenty48_core::Position::opening(rules, seed).board());
        }
        assert!(recursion.known.len() > 100, "{rules}");
        for (board, value) in &recursion.known {
            let found = crate::search::highest(&solution.expected_points(board).unwrap());
            assert!((found - value).abs() < 0.001, "{rules}, {board}: {found}, not {value}");
        }
    }
}
