//! Whether accuracy tells careful play from careless play, and whether luck is a rank.

use clap::ValueEnum;

use crate::bots::{Bot, Kind};
use crate::sample::{Sample, Seeds};

/// How many of a bot's moves in a hundred are random.
const SLIPS: [u32; 4] = [0, 8, 30, 100];

/// Compare the accuracy of bots that slip more or less often
#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    seeds: Seeds,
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
        let mut mistakes = Sample::default();
        let mut fifths = [0; 5];
        let mut accuracies = Vec::new();
        for seed in self.seeds.range() {
            let (game, review) = bots[seed as usize % 4].reviewed_game(seed);
            scores.add(game.position().score() as f64);
            let accuracy = review.accuracy.expect("a game has moves");
            sample.add(accuracy);
            accuracies.push(accuracy);
            mistakes.add(100.0 * review.mistakes.len() as f64 / game.moves().len() as f64);
            fifths[(review.luck_rank.expect("4x4 has luck") / 20.0).min(4.0) as usize] += 1;
        }
        let highest = accuracies.iter().copied().fold(0.0, f64::max);
        println!("  {slips}% slips: {scores} points, accuracy {sample:.1}, at most {highest:.1}");
        println!(
            "    {mistakes:.1} mistakes in 100 moves; games in each fifth of luck: {fifths:?}"
        );
        accuracies
    }
}
