//! Whether the engine's chances are true: each is held against play-outs.

use std::fs;
use std::io;
use std::path::PathBuf;

use clap::ValueEnum;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use twenty48_core::{Board, Direction, Position, RuleSet, Rules, Size};
use twenty48_solver::{Effort, Engine};

use crate::formations::Formation;
use crate::play_out::play_out;
use crate::sample::Sample;

/// The stated chances are spread evenly over this many bands, from hopeless to good.
const BANDS: u64 = 5;

const FEWEST_TRIES: usize = 12;

/// A band is given up after this many boards that lie outside it.
const MOST_DRAWS: usize = 400;

/// Hold the chances of fresh positions, from good to hopeless, against play-outs
#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(long, default_value_t)]
    rules: RuleSet,
    #[arg(long, default_value_t)]
    size: Size,
    #[arg(long, default_value_t = 100)]
    positions: u64,
    /// Play on from each until the standard error of the result is at most this many points
    #[arg(long, value_name = "POINTS", default_value_t = 4.0)]
    error: f64,
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
    /// Draw the positions from this file of real games' boards, one a line
    #[arg(long, value_name = "FILE")]
    boards: Option<PathBuf>,
    /// Print each position
    #[arg(long)]
    list: bool,
}

/// A move with its stated chance, in percent.
struct Claim {
    /// `None` for a game from the opening.
    formation: Option<Formation>,
    board: Board,
    direction: Direction,
    chance: f64,
}

impl Options {
    pub(crate) fn run(&self) -> io::Result<()> {
        let mut boards = Vec::new();
        if let Some(path) = &self.boards {
            for line in fs::read_to_string(path)?.lines() {
                boards.push(line.parse().map_err(io::Error::other)?);
            }
        }
        let check = |seed: u64| {
            let mut engine = Engine::new(self.rules(), Effort::Normal);
            let claim = self.claim(seed, &boards, &mut engine);
            let made = self.play_outs(&claim, seed, &mut engine);
            (claim, made)
        };
        let seeds = self.first_seed..self.first_seed + self.positions;
        self.report(&seeds.into_par_iter().map(check).collect::<Vec<_>>());
        Ok(())
    }

    fn rules(&self) -> Rules {
        Rules::new(self.rules, self.size)
    }

    /// One in the seed's band, if that can be found.
    fn claim(&self, seed: u64, boards: &[Board], engine: &mut Engine) -> Claim {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
        // On 4x4 the kinds of game take turns: from each formation, and from the opening.
        let formations = Formation::value_variants();
        let formation = formations.get((seed / BANDS) as usize % (formations.len() + 2)).copied();
        let formation = formation.filter(|_| self.size == Size::default() && boards.is_empty());
        let mut drawn = Vec::new();
        for draws in 1.. {
            if drawn.is_empty() {
                drawn = match boards.choose(&mut random) {
                    Some(&board) => vec![board],
                    None => self.boards_of_a_game(formation, &mut random),
                };
            }
            let Some(board) = drawn.pop() else { continue };
            let rated = engine.rate(&board).in_order();
            let chosen = if random.random() { rated.first() } else { rated.choose(&mut random) };
            let Some(&(direction, rating)) = chosen else { continue };
            let Some(chance) = rating.chance() else { continue };
            let band = ((chance * BANDS as f64) as u64).min(BANDS - 1);
            if band == seed % BANDS || draws >= MOST_DRAWS {
                return Claim { formation, board, direction, chance: 100.0 * chance };
            }
        }
        unreachable!("the draws never run out")
    }

    /// A few boards of a game in which the fast engine slips now and then.
    fn boards_of_a_game(
        &self,
        formation: Option<Formation>,
        random: &mut Xoshiro256PlusPlus,
    ) -> Vec<Board> {
        let rules = self.rules();
        let (mut position, most_moves, slips) = match formation {
            Some(formation) => {
                let start = Position::set(rules, formation.start(random), Some(random.random()));
                (start, 200, random.random_range(0.0..0.03))
            }
            None => {
                let slips = *[0.003, 0.03, 0.1, 0.3].choose(random).expect("there are rates");
                (Position::opening(rules, random.random()), usize::MAX, slips)
            }
        };
        let mut fast = Engine::new(rules, Effort::Fast);
        let mut boards = Vec::new();
        while let Some(best) = fast.best(position.board()).filter(|_| boards.len() < most_moves) {
            boards.push(*position.board());
            let slip = Direction::ALL.choose(random).filter(|_| random.random_bool(slips));
            let next = slip.and_then(|&slip| position.after(slip)).or(position.after(best));
            position = next.expect("the engine's moves are legal").1;
        }
        // A whole game is in danger mostly toward its end.
        let late = &boards[boards.len().saturating_sub(200)..];
        (0..12).filter_map(|_| late.choose(random).copied()).collect()
    }

    fn play_outs(&self, claim: &Claim, seed: u64, engine: &mut Engine) -> Sample {
        let mut made = Sample::default();
        while made.len() < FEWEST_TRIES || made.error() > self.error {
            let spawns = seed << 16 | made.len() as u64;
            let start = Position::set(self.rules(), claim.board, Some(spawns));
            made.add(play_out(engine, start, Some(claim.direction)).earned);
        }
        made
    }

    fn report(&self, checked: &[(Claim, Sample)]) {
        let error = |(claim, made): &(Claim, Sample)| claim.chance - made.mean().clamp(0.0, 100.0);
        for (Claim { board, direction, chance, .. }, made) in checked.iter().filter(|_| self.list) {
            println!("{board}, {direction}: {chance:.0} stated, {made} made");
        }
        for band in 0..BANDS {
            let band_of = |chance: f64| ((chance * BANDS as f64 / 100.0) as u64).min(BANDS - 1);
            let of_band = || checked.iter().filter(|(claim, _)| band_of(claim.chance) == band);
            let stated = Sample::from_iter(of_band().map(|(claim, _)| claim.chance));
            let made = Sample::from_iter(of_band().map(|(_, made)| made.mean()));
            println!("{} positions: {:.1} % stated, {made:.1} % made", made.len(), stated.mean());
        }
        let print_errors = |name: &str, of_kind: Vec<&(Claim, Sample)>| {
            let errors = Sample::from_iter(of_kind.iter().map(|one| error(one).abs()));
            let far_off = of_kind.iter().filter(|one| error(one).abs() > 20.0).count();
            let all = of_kind.len();
            println!("{name}: off by {errors:.1} points; by more than 20 in {far_off} of {all}");
        };
        for &formation in Formation::value_variants() {
            let of_kind = checked.iter().filter(|(claim, _)| claim.formation == Some(formation));
            if of_kind.clone().next().is_some() {
                print_errors(&format!("{formation:?}"), of_kind.collect());
            }
        }
        print_errors("All", checked.iter().collect());
        let noise = Sample::from_iter(checked.iter().map(|(_, made)| made.error()));
        println!("the play-outs' own standard error, which is part of that: {:.1}", noise.mean());
    }
}
