//! Endgames for screens and commands alike: what is said of them, and the log of the tries.

mod log;
mod tally;

use twenty48_core::{Direction, Tile};
use twenty48_replay::grouped;
use twenty48_solver::endgame::{Chance, Chances, End, Stretch};

pub use self::log::{Series, Slip, Try, TryLog};
pub use self::tally::Tally;

/// Sets a table's chance apart from the engine's.
pub const WITHOUT_MOVING: &str = "without moving the large tiles";

/// Over the cells of [`stretch`].
pub const STRETCH_HEADINGS: [&str; 6] = ["Target", "Free cells", "Moves", "Chance", "End", "Fit"];

/// Over a table of stretches.
pub const STRETCHES_EXPLAINED: &str = "The exact chance and fit, as long as no large tile shifted.";

/// What the figures are of: `Chance of 128 without moving the large tiles`.
pub fn subject(target: Tile) -> String {
    format!("Chance of {target} {WITHOUT_MOVING}")
}

/// Each allowed direction under a name and with its chance, the best first: `up 78.9%`.
pub fn directions(chances: &Chances, name: impl Fn(Direction) -> String) -> Vec<String> {
    let mut allowed = Vec::new();
    for direction in Direction::ALL {
        if let Some(Chance::Exactly(chance)) = chances.of(direction) {
            allowed.push((direction, chance));
        }
    }
    allowed.sort_by(|one, other| other.1.total_cmp(&one.1));
    if allowed.is_empty() {
        return vec!["none".into()];
    }
    allowed
        .into_iter()
        .map(|(to, chance)| format!("{} {}", name(to), exact_percent(chance)))
        .collect()
}

/// `78.9%`. It reads 100% only if it is certain.
pub fn exact_percent(chance: f64) -> String {
    if chance >= 1.0 { "100%".into() } else { format!("{:.1}%", (100.0 * chance).min(99.9)) }
}

/// The cells of an endgame's row in a review.
pub fn stretch(stretch: &Stretch) -> [String; 6] {
    let [first, last] = [stretch.first_move, stretch.last_move].map(|it| grouped(it as u64));
    [
        stretch.endgame.target().to_string(),
        stretch.endgame.free_cells().to_string(),
        format!("{first} to {last}"),
        exact_percent(stretch.chance),
        end(stretch).into(),
        format!("{:.2}", stretch.fit),
    ]
}

/// How an endgame in a review ended, in a word.
pub fn end(stretch: &Stretch) -> &'static str {
    match stretch.end {
        End::Made => "made",
        End::Shifted => "shifted",
        End::Lost => "lost",
        End::Open => "open",
    }
}
