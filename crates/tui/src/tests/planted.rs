//! Reviews that a test writes into the cache, so that no screen shows an answer of the engine.

use std::fs;

use twenty48_core::{Direction, Game};
use twenty48_replay::Replay;
use twenty48_solver::review::{
    Cause, Habit, HabitKind, Habits, Measure, Mistake, Player, Reason, Review, Severity, Stage,
    TurningPoint, Way,
};

use super::driver::{Driver, Scene};
use crate::route::Route;

/// The key moments of [`review`], by rank. The last has no clear answer.
pub(super) const MOMENTS: [usize; 3] = [90, 41, 120];

/// A lost game, by a player who goes round the four directions.
pub(super) fn lost_game(size: &str, seed: u64) -> String {
    format!("size: {size}\nseed-source: random\nseed: {seed}\nkeys: {}", "asdw".repeat(200))
}

pub(super) fn replay() -> Replay {
    Replay::from_bytes(lost_game("4x4", 7).as_bytes()).unwrap()
}

const MEASURE: Measure = Measure::Chance { goal: 1024, player: Player::Steady };

/// Of the other directions that move a tile, the first is the best and the second nearly as good.
pub(super) fn mistake(game: &Game, number: usize, reason: Option<Reason>) -> Mistake {
    let position = game.positions_from(number - 1).next().unwrap();
    let played = game.moves()[number - 1].direction();
    let others =
        Direction::ALL.into_iter().filter(|&to| to != played && position.after(to).is_some());
    let others: Vec<_> = others.collect();
    let mut ways = [None; 4];
    let judged = [(0.56, None), (0.54, None), (0.47, Some(Reason::MissesMerge(16)))];
    for (&direction, (worth, reason)) in others.iter().zip(judged) {
        ways[direction as usize] =
            Some(Way { worth, risk: 0.0, is_good: reason.is_none(), reason });
    }
    ways[played as usize] = Some(Way { worth: 0.3, risk: 0.0, is_good: false, reason });
    Mistake {
        number,
        played,
        best: others[0],
        measure: MEASURE,
        is_last_resort: false,
        ways,
        horizon: 5,
        wall: Direction::Down,
        severity: if number == MOMENTS[0] { Severity::Blunder } else { Severity::Mistake },
        repeats: if number == MOMENTS[0] { vec![93, 98] } else { Vec::new() },
        is_clear: number != MOMENTS[2],
        weight: 1.0,
    }
}

/// Without a mistake.
pub(super) fn bare_review(game: &Game, accuracy: f64) -> Review {
    let moves = game.moves().len();
    let chance = |number: usize| ((moves - number) * (3 + number / 30 % 2)) as f32 / 4.0;
    let habit = |kind, count| Habit { kind, count };
    let player = Player::Steady;
    Review {
        accuracy: Some(accuracy),
        luck_rank: Some(18.0),
        graph: (0..=moves).map(|number| chance(number) / moves as f32).collect(),
        stages: vec![Stage {
            goal: 1024,
            player,
            first_move: 1,
            last_move: moves,
            made: false,
            fit: 0.4,
        }],
        habits: Habits {
            counted: vec![
                habit(HabitKind::HoldsBack(Direction::Down), 4),
                habit(HabitKind::Traps, 5),
            ],
        },
        ..Review::default()
    }
}

/// For the game of [`replay`].
pub(super) fn review() -> Review {
    let game = replay().game();
    let risks = Reason::Risks { from: 0.1, to: 0.91, horizon: 5 };
    let mistakes = [
        (20, None),
        (MOMENTS[1], Some(risks)),
        (MOMENTS[0], Some(Reason::LeavesCorner(64))),
        (MOMENTS[2], Some(Reason::Buries(2, 128))),
    ];
    Review {
        mistakes: mistakes.map(|(number, reason)| mistake(&game, number, reason)).into(),
        moments: vec![2, 1, 3],
        turning_point: Some(TurningPoint { number: MOMENTS[2], cause: Cause::Move(3) }),
        ..bare_review(&game, 83.9)
    }
}

/// The same, as if a goal had been made on the way.
pub(super) fn review_with_goals() -> Review {
    let mut review = review();
    let whole = review.stages[0];
    let second = Stage { goal: 2048, first_move: 61, fit: 0.25, ..whole };
    review.stages = vec![Stage { last_move: 60, made: true, ..whole }, second];
    review
}

/// The key moment of this rank in [`review`].
pub(super) fn moment(rank: usize) -> Mistake {
    review().key_moments().nth(rank).unwrap().clone()
}

impl Scene {
    pub(super) fn reviewed(self, game: &Game, review: &Review) -> Scene {
        self.stores.reviews.keep(game, self.settings.effort, review).unwrap();
        self
    }

    /// Puts a text replay in the library.
    pub(super) fn holding(self, name: &str, text: &str) -> Scene {
        fs::create_dir_all(self.folder()).unwrap();
        fs::write(self.folder().join(name), text).unwrap();
        self
    }

    /// A library of lost games on 2x4, whose accuracy rises from each to the next.
    pub(super) fn improving(mut self, games: u64) -> Scene {
        for seed in 0..games {
            let text = lost_game("2x4", seed);
            let game = Replay::from_bytes(text.as_bytes()).unwrap().game();
            let review = bare_review(&game, (50 + seed + seed % 2 * 10) as f64);
            self = self.holding(&format!("{seed:03}.txt"), &text).reviewed(&game, &review);
        }
        self
    }

    /// The summary of the review of [`replay`].
    pub(super) fn summary(self, review: &Review) -> Driver {
        let scene = self.reviewed(&replay().game(), review);
        let mut driver = scene.open(Route::Review(Box::new(replay())));
        driver.expect("Accuracy");
        driver
    }
}
