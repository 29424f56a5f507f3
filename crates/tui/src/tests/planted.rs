//! Reviews that a test writes into the cache, so that no screen shows an answer of the engine.

use std::fs;

use twenty48_core::{Direction, Game};
use twenty48_present::{Findings, Lesson, Way};
use twenty48_replay::Replay;
use twenty48_solver::assessment::{Habit, HabitKind, Habits};

use super::driver::{Driver, Scene};
use crate::route::Route;

/// The key moments of [`findings`], by rank. The last has no clear answer.
pub(super) const MOMENTS: [usize; 3] = [90, 41, 120];

/// A lost game, by a player who goes round the four directions.
pub(super) fn lost_game(size: &str, seed: u64) -> String {
    format!("size: {size}\nseed-source: random\nseed: {seed}\nkeys: {}", "asdw".repeat(200))
}

pub(super) fn replay() -> Replay {
    Replay::from_bytes(lost_game("4x4", 7).as_bytes()).unwrap()
}

/// Of the other directions that move a tile, the first is the best and the second nearly as good.
pub(super) fn lesson(game: &Game, number: usize, fault: &str) -> Lesson {
    let position = game.positions_from(number - 1).next().unwrap();
    let played = game.moves()[number - 1].direction();
    let others =
        Direction::ALL.into_iter().filter(|&to| to != played && position.after(to).is_some());
    let others: Vec<_> = others.collect();
    let mut ways = [None, None, None, None];
    let judged = [(None, 5600.0), (None, 5400.0), (Some("gives up about 900 points"), 4700.0)];
    for (&direction, (fault, points)) in others.iter().zip(judged) {
        ways[direction as usize] =
            Some(Way { fault: fault.map(String::from), points: Some(points) });
    }
    ways[played as usize] = Some(Way { fault: Some(fault.into()), points: Some(3000.0) });
    Lesson {
        number,
        played,
        best: others[0],
        ways,
        is_exact: false,
        is_clear: number != MOMENTS[2],
    }
}

/// Without a moment or a mistake.
pub(super) fn bare_findings(game: &Game, accuracy: f64) -> Findings {
    let moves = game.moves().len();
    let habit = |kind, count, points| Habit { kind, count, points };
    Findings {
        accuracy,
        luck: Some(-1234.0),
        is_exact: false,
        skill_and_luck: "9 moves were clear errors, and bad luck cost about 1,200 points.".into(),
        graph: (0..=moves)
            .map(|number| ((moves - number) * (3 + number / 30 % 2)) as f32)
            .collect(),
        caption: "How many more moves a steady corner player would last from each board.".into(),
        moments: Vec::new(),
        mistakes: Vec::new(),
        tally: "2 mistakes, 0 blunders".into(),
        habits: Habits {
            counted: vec![
                habit(HabitKind::Buries, 5, 100.0),
                habit(HabitKind::HoldsBack(Direction::Up), 4, 900.0),
            ],
        },
    }
}

/// For the game of [`replay`].
pub(super) fn findings() -> Findings {
    let game = replay().game();
    let faults = [
        "takes the 64 out of its corner",
        "raises the chance of losing in the next 5 moves from 10% to 91%",
        "buries a 2 under the 128",
    ];
    let moment = |(number, fault)| lesson(&game, number, fault);
    Findings {
        moments: MOMENTS.into_iter().zip(faults).map(moment).collect(),
        mistakes: [20, 90]
            .map(|number| lesson(&game, number, "is a mistake: by the engine"))
            .into(),
        ..bare_findings(&game, 83.9)
    }
}

impl Scene {
    pub(super) fn reviewed(self, game: &Game, findings: &Findings) -> Scene {
        self.settings.reviews.store(game, self.settings.effort, findings).unwrap();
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
            let findings = bare_findings(&game, (50 + seed + seed % 2 * 10) as f64);
            self = self.holding(&format!("{seed:03}.txt"), &text).reviewed(&game, &findings);
        }
        self
    }

    /// The summary of the review of [`replay`].
    pub(super) fn summary(self, findings: &Findings) -> Driver {
        let scene = self.reviewed(&replay().game(), findings);
        let mut driver = scene.open(Route::Review(Box::new(replay())));
        driver.expect("Accuracy");
        driver
    }
}
