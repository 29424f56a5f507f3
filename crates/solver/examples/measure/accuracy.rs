//! Whether accuracy tells careful play from careless play.

use clap::ValueEnum;

use crate::bots::{Bot, Games, Kind};
use crate::sample::Sample;

/// How many of a bot's moves in a hundred are random.
const SLIPS: [u32; 4] = [0, 8, 30, 100];

/// Compare the accuracy of bots that slip more or less often
#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    games: Games,
}

impl Options {
    pub(crate) fn run(&self) {
        for &kind in Kind::value_variants() {
            println!("{kind:?}:");
            let accuracies = SLIPS.map(|slips| self.accuracies(kind, slips));
            for (slips, pair) in SLIPS.windows(2).zip(accuracies.windows(2)) {
                let mut is_ahead = Sample::default();
                for careful in &pair[0] {
                    let beaten = pair[1].iter().filter(|&careless| careful > careless).count();
                    is_ahead.add(100.0 * beaten as f64 / pair[1].len() as f64);
                }
                println!("  {}% lies above {}% in {is_ahead:.1} % of pairs", slips[0], slips[1]);
            }
        }
    }

    fn accuracies(&self, kind: Kind, slips: u32) -> Vec<f64> {
        let bots = [0, 1, 2, 3].map(|corner| Bot::new(kind, corner, slips));
        let mut scores = Sample::default();
        let mut sample = Sample::default();
        let mut accuracies = Vec::new();
        for seed in self.games.seeds() {
            let (game, assessment) = bots[seed as usize % 4].assessed_game(seed);
            scores.add(game.position().score() as f64);
            sample.add(assessment.accuracy);
            accuracies.push(assessment.accuracy);
        }
        let highest = accuracies.iter().copied().fold(0.0, f64::max);
        println!("  {slips}% slips: {scores} points, accuracy {sample:.1}, at most {highest:.1}");
        accuracies
    }
}
