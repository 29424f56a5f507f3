//! Honest entries for a contest, to see how often `twenty48 contest` doubts them.

use std::fs;
use std::io;
use std::path::PathBuf;

use clap::ValueEnum;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use twenty48_core::Direction;

use crate::bots::{Bot, Kind};

/// Write text replays of one seed, each by a random bot in a random corner
#[derive(clap::Args)]
pub(crate) struct Options {
    folder: PathBuf,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 30)]
    entries: u32,
    /// The least and the most moves in a hundred that a bot makes at random
    #[arg(long, value_name = "N", num_args = 2, default_values_t = [1, 10])]
    slips: Vec<u32>,
}

impl Options {
    pub(crate) fn run(&self) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let seed = self.seed;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
        let kinds = Kind::value_variants();
        for number in 1..=self.entries {
            let kind = kinds[random.random_range(0..kinds.len())];
            let corner = random.random_range(0..4);
            let slips = random.random_range(self.slips[0]..=self.slips[1]);
            let game = Bot::new(kind, corner, slips).game(seed, &mut random);
            let keys: String = game.moves().iter().map(|played| key(played.direction())).collect();
            let path = self.folder.join(format!("{number}-{kind:?}-{corner}.txt"));
            fs::write(path, format!("seed: {seed}\nkeys: {keys}\n"))?;
        }
        Ok(())
    }
}

fn key(direction: Direction) -> char {
    match direction {
        Direction::Up => 'w',
        Direction::Left => 'a',
        Direction::Down => 's',
        Direction::Right => 'd',
    }
}
