//! Whether the key moments help the player whose game it was.

use clap::ValueEnum;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;
use twenty48_core::Direction;
use twenty48_core::fast::Packed;

use crate::bots::{Bot, Kind};
use crate::sample::{Sample, Seeds};

/// The end of a game, where the player knows that it went wrong.
const LAST_MOVES: usize = 30;

/// Play bots on from their first three key moments, after their own move and the advised one
#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    seeds: Seeds,
    /// How often to play on after each move
    #[arg(long, value_name = "N", default_value_t = 500)]
    tries: u32,
    /// How many of the bots' moves in a hundred are random
    #[arg(long, value_name = "N", default_value_t = 2)]
    slips: u32,
}

#[derive(Default)]
struct Figures {
    scores: Sample,
    moments: Sample,
    gains: Sample,
    harmful: Sample,
    early: Sample,
    with_a_reason: Sample,
}

impl Options {
    pub(crate) fn run(&self) {
        for &kind in Kind::value_variants() {
            let bots = [0, 1, 2, 3].map(|corner| Bot::new(kind, corner, self.slips));
            let mut figures = Figures::default();
            for seed in self.seeds.range() {
                self.add_game(&bots[seed as usize % 4], seed, &mut figures);
            }
            let Figures { scores, moments, gains, harmful, early, with_a_reason } = figures;
            println!("{kind:?}: {scores} points and {moments:.1} moments a game");
            println!("  gain {gains} points; cost over 5%: {harmful:.1} %");
            println!(
                "  before the last {LAST_MOVES} moves: {early} %; with a reason: {with_a_reason} %"
            );
        }
    }

    fn add_game(&self, bot: &Bot, seed: u64, figures: &mut Figures) {
        let (game, review) = bot.reviewed_game(seed);
        figures.scores.add(game.position().score() as f64);
        figures.moments.add(review.moments.len() as f64);
        for moment in review.key_moments().take(3) {
            let before = game.positions_from(moment.number - 1).next().expect("it was played");
            let board = Packed::new(before.board()).expect("a bot's board can be packed");
            let own = self.mean_points(bot, board, moment.played);
            let advised = self.mean_points(bot, board, moment.best);
            figures.gains.add(advised - own);
            figures.harmful.count(advised < 0.95 * own);
            figures.early.count(moment.number + LAST_MOVES <= game.moves().len());
        }
        for moment in review.key_moments() {
            figures.with_a_reason.count(moment.as_played().reason.is_some());
        }
    }

    fn mean_points(&self, bot: &Bot, board: Packed, direction: Direction) -> f64 {
        let play_on = |attempt: u32| {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(board.0 ^ u64::from(attempt));
            bot.play_on(board, direction, &mut random)
        };
        (0..self.tries).into_par_iter().map(play_on).sum::<f64>() / f64::from(self.tries)
    }
}
