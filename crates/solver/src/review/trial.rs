//! The steady player's view of a player's boards. It tests advice by playing on after each
//! direction, in the styles that are most like the player's.

use std::cmp::Reverse;

use twenty48_core::Board;
use twenty48_core::fast::Packed;

use super::home::Home;
use super::turn::Turn;
use crate::Goal;
use crate::goal::PackedGoal;
use crate::search::Outlook;
use crate::steady::SteadyPlayer;
use crate::steady::style::{STYLES, Style};

const STYLES_USED: usize = 5;
const GAMES: u64 = 200;

/// After this many moves, the steady player's network says how a game would go on.
const MOVES: u32 = 40;

pub(super) struct Trial<'a> {
    steady: &'a SteadyPlayer,
    home: Home,
    styles: Vec<&'static Style>,
}

/// The steady player on its way from one board to that board's goal.
pub(super) struct Aim<'a> {
    trial: &'a Trial<'a>,
    goal: PackedGoal,
}

impl<'a> Trial<'a> {
    pub(super) fn new(steady: &'a SteadyPlayer, home: Home, played: &[Turn]) -> Trial<'a> {
        let view = |turn: &Turn| home.view(&turn.before.board).zip(home.view(&turn.slid));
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

    pub(super) fn aim(&self, board: &Board, goal: Goal) -> Aim<'_> {
        Aim { trial: self, goal: PackedGoal::new(goal.tile().exponent(), self.view(board)) }
    }

    fn view(&self, board: &Board) -> Packed {
        self.home.view(board).expect("the steady player judges only small tiles")
    }
}

impl Aim<'_> {
    /// What the network expects of a board on which it is to move.
    pub(super) fn from(&self, board: &Board) -> Outlook {
        self.trial.steady.from(self.trial.view(board), self.goal)
    }

    /// What the network expects of a slid board.
    pub(super) fn after(&self, slid: &Board) -> Outlook {
        self.trial.steady.after(self.trial.view(slid), self.goal)
    }

    /// What comes of playing on from a slid board.
    pub(super) fn played_on(&self, slid: &Board) -> Outlook {
        let Trial { steady, styles, .. } = self.trial;
        let slid = self.trial.view(slid);
        let mut sum = Outlook::default();
        for (seed, style) in (0..GAMES).zip(styles.iter().cycle()) {
            let end = steady.play_on(slid, self.goal, style, MOVES, seed);
            sum.value += end.value;
            sum.chance += end.chance;
        }
        Outlook { value: sum.value / GAMES as f64, chance: sum.chance / GAMES as f64 }
    }
}
