//! `train networks`: runs the training in rounds, with a checkpoint after each few.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter};
use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};
use twenty48_core::fast::Packed;
use twenty48_core::{Rules, Size};

use super::calibration::Calibration;
use super::course::Course;
use super::learner::Learner;
use super::self_play::{LANES, SelfPlay};
use super::watching::Watching;
use super::{TRAINING_SEEDS, export};
use crate::network::weights::Weights;

const MOVES_A_ROUND: usize = 1_000_000;
const ROUNDS_A_CHECKPOINT: u32 = 100;

/// Played at each checkpoint, to show how far training has come.
const TRIAL_GAMES: u32 = 100;

/// Played at the end, to see which weights matter most.
const MOVES_FOR_USES: usize = 20_000_000;

/// One network to train.
struct Plan {
    /// The name of its file.
    name: &'static str,
    size: &'static str,
    /// Whether it judges for the steady player, and not for the engine.
    is_steady: bool,
    width: usize,
    rounds: u32,
    /// 2 where the rates, having fallen to nothing, start again and fall once more.
    passes: u32,
    /// Of each kind of game, to fit the chances to.
    play_outs: usize,
    /// The tile sum up to which games are played.
    last_sum: u32,
    /// The room for the weights. All files together must stay under 14 MB.
    bytes: usize,
}

#[rustfmt::skip]
const PLANS: [Plan; 4] = [
    Plan { name: "4x4", size: "4x4", is_steady: false, width: 64, rounds: 3000, passes: 2, play_outs: 1200, last_sum: 65024, bytes: 10_400_000 },
    Plan { name: "3x4", size: "3x4", is_steady: false, width: 64, rounds: 400, passes: 1, play_outs: 800, last_sum: 8192, bytes: 2_400_000 },
    Plan { name: "steady-4x4", size: "4x4", is_steady: true, width: 16, rounds: 100, passes: 1, play_outs: 800, last_sum: 8192, bytes: 900_000 },
    Plan { name: "steady-3x4", size: "3x4", is_steady: true, width: 16, rounds: 30, passes: 1, play_outs: 800, last_sum: 2048, bytes: 280_000 },
];

/// Train the networks for 4x4 and 3x4; a run that was stopped goes on from its checkpoint
#[derive(clap::Args)]
pub(super) struct Networks {
    /// Train only this network
    #[arg(long, value_name = "NAME", value_parser = PLANS.map(|plan| plan.name))]
    only: Option<String>,
    /// Millions of moves to learn from in each pass [default: as many as for the built-in weights]
    #[arg(long, value_name = "MILLIONS")]
    moves: Option<u32>,
    /// The play-outs of each kind of game that the engine's chances are fitted to [default: as
    /// for the built-in weights]
    #[arg(long, value_name = "N")]
    play_outs: Option<usize>,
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
    /// One for each lane.
    courses: Vec<Course>,
}

impl Networks {
    pub(super) fn run(&self) -> Result<(), Box<dyn Error>> {
        fs::create_dir_all(&self.out)?;
        fs::create_dir_all(&self.checkpoints)?;
        for plan in &PLANS {
            if self.only.as_ref().is_none_or(|name| name == plan.name) {
                let size = plan.size.parse()?;
                let mut state = self.train(plan, size)?;
                let uses = state.uses_of_rows(plan, size);
                let starts = state.starts(size, self.play_outs.unwrap_or(plan.play_outs));
                let file = |calibration: &Calibration| {
                    export::file(&state.learner, calibration, &uses, plan.bytes)
                };
                let mut weights = file(&Calibration::NONE);
                if !plan.is_steady {
                    weights = file(&Calibration::fit(Weights::from_bytes(&weights), &starts));
                }
                fs::write(self.out.join(format!("{}.bin", plan.name)), weights)?;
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
        let total = rounds * plan.passes;
        while state.rounds_done < total {
            // Each pass begins at half the rates of the one before.
            let (pass, round) = (state.rounds_done / rounds, state.rounds_done % rounds);
            let left = f64::from(rounds - round) / f64::from(rounds << pass);
            state.rounds_done += 1;
            state.play_round(plan, size, left);
            let done = state.rounds_done;
            if done % ROUNDS_A_CHECKPOINT == 0 || done == total {
                state.save(&path)?;
                eprintln!("{name}: {done} of {total} million moves{}", state.trial(plan, size));
            }
        }
        Ok(state)
    }
}

impl Checkpoint {
    fn play_round(&mut self, plan: &Plan, size: Size, left: f64) {
        let seed = TRAINING_SEEDS + u64::from(self.rounds_done) * LANES.len() as u64;
        if plan.is_steady {
            Watching::new(&mut self.learner, size, plan.last_sum, seed).train(MOVES_A_ROUND, left);
        } else {
            for lane in 0..LANES.len() {
                self.self_play(lane, size, seed + lane as u64).train(MOVES_A_ROUND, left);
            }
        }
        self.learner.end_round();
    }

    /// A few words on how far training has come.
    fn trial(&mut self, plan: &Plan, size: Size) -> String {
        if plan.is_steady {
            return String::new();
        }
        let reach = self.self_play(0, size, TRAINING_SEEDS).mean_reach(TRIAL_GAMES);
        format!(", mean tile sum {reach}")
    }

    fn uses_of_rows(&mut self, plan: &Plan, size: Size) -> Vec<u32> {
        let mut uses = vec![0; self.learner.rows.len()];
        if plan.is_steady {
            Watching::new(&mut self.learner, size, plan.last_sum, TRAINING_SEEDS)
                .count_uses(MOVES_FOR_USES, &mut uses);
        } else {
            for lane in 0..LANES.len() {
                self.self_play(lane, size, TRAINING_SEEDS).count_uses(MOVES_FOR_USES, &mut uses);
            }
        }
        uses
    }

    fn starts(&mut self, size: Size, each: usize) -> Vec<(Rules, Packed)> {
        let of_lane = |lane| self.self_play(lane, size, TRAINING_SEEDS).starts(each);
        (0..LANES.len()).flat_map(of_lane).collect()
    }

    fn self_play(&mut self, lane: usize, size: Size, seed: u64) -> SelfPlay<'_> {
        SelfPlay::new(&mut self.learner, &mut self.courses[lane], &LANES[lane], size, seed)
    }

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
                let courses = vec![Course::new(plan.last_sum); LANES.len()];
                Ok(Checkpoint { rounds_done: 0, learner, courses })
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
