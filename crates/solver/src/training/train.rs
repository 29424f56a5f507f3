//! `train networks`: runs the training in rounds, with a checkpoint after each few.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter};
use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};
use twenty48_core::Size;

use super::course::Course;
use super::learner::Learner;
use super::self_play::SelfPlay;
use super::watching::Watching;
use super::{TRAINING_SEEDS, export};

const MOVES_A_ROUND: usize = 1_000_000;
const ROUNDS_A_CHECKPOINT: u32 = 100;

/// Played at each checkpoint, to show how far training has come.
const TRIAL_GAMES: u32 = 300;

/// Played at the end, to see which weights matter most.
const STRETCHES_FOR_USES: usize = 200_000;
const GAMES_FOR_USES: usize = 10_000;

/// One network to train.
struct Plan {
    /// The name of its file.
    name: &'static str,
    size: &'static str,
    /// Whether it judges for the steady player, and not for the engine.
    is_steady: bool,
    width: usize,
    rounds: u32,
    /// The tile sum up to which games are played.
    last_sum: u32,
    /// The room for the weights. All files together must stay under 9 MB.
    bytes: usize,
}

#[rustfmt::skip]
const PLANS: [Plan; 4] = [
    Plan { name: "4x4", size: "4x4", is_steady: false, width: 64, rounds: 3000, last_sum: 65024, bytes: 6_100_000 },
    Plan { name: "3x4", size: "3x4", is_steady: false, width: 64, rounds: 400, last_sum: 8192, bytes: 1_900_000 },
    Plan { name: "steady-4x4", size: "4x4", is_steady: true, width: 16, rounds: 60, last_sum: 65024, bytes: 700_000 },
    Plan { name: "steady-3x4", size: "3x4", is_steady: true, width: 16, rounds: 20, last_sum: 8192, bytes: 250_000 },
];

/// Train the networks for 4x4 and 3x4; a run that was stopped goes on from its checkpoint
#[derive(clap::Args)]
pub(super) struct Networks {
    /// Train only this network
    #[arg(long, value_name = "NAME", value_parser = PLANS.map(|plan| plan.name))]
    only: Option<String>,
    /// Millions of moves to learn from [default: as many as for the built-in weights]
    #[arg(long, value_name = "MILLIONS")]
    moves: Option<u32>,
    /// The folder for the weights
    #[arg(long, value_name = "DIR", default_value = "crates/solver/weights")]
    out: PathBuf,
    /// The folder for the checkpoints
    #[arg(long, value_name = "DIR", default_value = "target/training")]
    checkpoints: PathBuf,
}

/// All that training needs to go on. A run gives the same weights however often it is stopped.
#[derive(Serialize, Deserialize)]
struct Checkpoint {
    rounds_done: u32,
    learner: Learner,
    course: Course,
}

impl Networks {
    pub(super) fn run(&self) -> Result<(), Box<dyn Error>> {
        fs::create_dir_all(&self.out)?;
        fs::create_dir_all(&self.checkpoints)?;
        for plan in &PLANS {
            if self.only.as_ref().is_none_or(|name| name == plan.name) {
                let size = plan.size.parse()?;
                let Checkpoint { mut learner, mut course, .. } = self.train(plan, size)?;
                let uses = if plan.is_steady {
                    Watching::new(&mut learner, size, plan.last_sum, TRAINING_SEEDS)
                        .uses_of_rows(GAMES_FOR_USES)
                } else {
                    SelfPlay::new(&mut learner, &mut course, size, TRAINING_SEEDS)
                        .uses_of_rows(STRETCHES_FOR_USES)
                };
                let path = self.out.join(format!("{}.bin", plan.name));
                fs::write(path, export::file(&learner, &uses, plan.bytes))?;
            }
        }
        Ok(())
    }

    fn train(&self, plan: &Plan, size: Size) -> Result<Checkpoint, Box<dyn Error>> {
        let rounds = self.moves.unwrap_or(plan.rounds);
        let name = plan.name;
        let path = self.checkpoints.join(format!("{name}-{rounds}.checkpoint"));
        let mut state = Checkpoint::load(&path, plan)
            .map_err(|error| format!("{}: {error}; delete it to start anew", path.display()))?;
        while state.rounds_done < rounds {
            let left = f64::from(rounds - state.rounds_done) / f64::from(rounds);
            state.rounds_done += 1;
            let seed = TRAINING_SEEDS + u64::from(state.rounds_done);
            let done = state.rounds_done;
            let is_checkpoint = done % ROUNDS_A_CHECKPOINT == 0 || done == rounds;
            let mut report = format!("{name}: {done} of {rounds} million moves");
            if plan.is_steady {
                Watching::new(&mut state.learner, size, plan.last_sum, seed)
                    .train(MOVES_A_ROUND, left);
            } else {
                let mut self_play =
                    SelfPlay::new(&mut state.learner, &mut state.course, size, seed);
                self_play.train(MOVES_A_ROUND, left);
                if is_checkpoint {
                    let reach = self_play.mean_reach(TRIAL_GAMES, plan.last_sum);
                    report += &format!(", mean tile sum {reach}");
                }
            }
            if is_checkpoint {
                state.save(&path)?;
                eprintln!("{report}");
            }
        }
        Ok(state)
    }
}

impl Checkpoint {
    /// The checkpoint at `path`, or the start of training if there is none.
    fn load(path: &Path, plan: &Plan) -> Result<Checkpoint, Box<dyn Error>> {
        match File::open(path) {
            Ok(file) => {
                let layout = bincode::config::standard();
                Ok(bincode::serde::decode_from_std_read(&mut BufReader::new(file), layout)?)
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let learner = Learner::new(
                    plan.width,
                    &mut Xoshiro256PlusPlus::seed_from_u64(TRAINING_SEEDS),
                );
                Ok(Checkpoint { rounds_done: 0, learner, course: Course::new(plan.last_sum) })
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Replaces the file in one step, so that a stop in the middle leaves the last checkpoint.
    fn save(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        let unfinished = path.with_extension("part");
        let mut out = BufWriter::new(File::create(&unfinished)?);
        bincode::serde::encode_into_std_write(self, &mut out, bincode::config::standard())?;
        out.into_inner()?;
        Ok(fs::rename(unfinished, path)?)
    }
}
