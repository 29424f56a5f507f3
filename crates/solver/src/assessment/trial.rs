//! Tests advice by playing on after each direction, in the styles that are most like the player's.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use twenty48_core::fast::Packed;
use twenty48_core::{Direction, RuleSet};

use super::appraisal::Appraisal;
use super::home::Home;
use crate::packed;
use crate::steady::SteadyPlayer;
use crate::steady::style::{STYLES, Style};

const STYLES_USED: usize = 5;
const GAMES: u64 = 200;

/// After this many moves, the steady player's network says how long a game would go on.
const MOVES: u32 = 40;

pub(super) struct Trial<'a> {
    steady: &'a SteadyPlayer,
    home: Home,
    styles: Vec<&'static Style>,
}

impl<'a> Trial<'a> {
    pub(super) fn new(steady: &'a SteadyPlayer, home: Home, played: &[Appraisal]) -> Trial<'a> {
        let view = |appraisal: &Appraisal| {
            Some((home.view(&appraisal.turn.board)?, home.view(&appraisal.turn.slid)?))
        };
        let moves: Vec<_> = played.iter().filter_map(view).collect();
        let mut styles: Vec<_> = STYLES.iter().collect();
        styles.sort_by_cached_key(|style| {
            let agrees = |&&(board, slid): &&(Packed, Packed)| {
                style.choice(&steady.slider, board) == Some(slid)
            };
            Reverse(moves.iter().filter(agrees).count())
        });
        styles.truncate(STYLES_USED);
        Trial { steady, home, styles }
    }

    /// Replaces the network's values by the results of playing on.
    pub(super) fn refine(&self, appraisal: &mut Appraisal, set: RuleSet) {
        appraisal.values = Direction::ALL.map(|direction| {
            let slid = self.home.view(&appraisal.turn.board.slide(direction, set)?.0)?;
            let games = (0..GAMES).zip(self.styles.iter().cycle());
            let total: f64 = games.map(|(seed, style)| self.moves_after(slid, style, seed)).sum();
            Some(appraisal.points_a_move * total / GAMES as f64)
        });
    }

    fn moves_after(&self, mut slid: Packed, style: &Style, seed: u64) -> f64 {
        let SteadyPlayer { slider, fours, .. } = self.steady;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for moves in 1..=MOVES {
            let board = packed::random_spawn(slider, slid, *fours, &mut random);
            let Some(next) = style.play(slider, board, &mut random) else { return moves.into() };
            slid = next;
        }
        f64::from(MOVES) + self.steady.moves_after(slid)
    }
}
