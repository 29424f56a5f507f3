//! The tries at endgames: a file with a JSON line for each, which is only ever appended to.

use std::fs;
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use twenty48_core::{Board, Direction, Position, Rules, Size};
use twenty48_solver::Ratings;
use twenty48_solver::endgame::Chances;
use twenty48_solver::review::{Measure, Mistake, Player, Severity, Way};

use crate::append_line;

/// One try at an endgame.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Try {
    /// What was tried.
    #[serde(flatten)]
    pub series: Series,
    /// Whether the target was made; `None` if the screen was left before the end.
    pub made: Option<bool>,
    /// The product of what each move kept of the chance.
    pub fit: f64,
    /// The worst few, the worst first.
    pub slips: Vec<Slip>,
}

/// What the tries that are tallied together have in common.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// The name of a formation, or a board.
    pub from: String,
    /// The tile to make.
    pub target: u64,
    /// The name of the rule set.
    pub rules: String,
    /// The chance of a 4, in percent.
    pub fours: u8,
    /// Whether the chances were seen before the end.
    pub shown: bool,
}

impl Series {
    /// `None` if the file has been changed to name no rules.
    pub fn rules(&self) -> Option<Rules> {
        Rules::new(self.rules.parse().ok()?, Size::default()).with_fours(self.fours).ok()
    }
}

/// A move that gave up too much of the chance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    /// Before the move.
    pub board: String,
    /// The direction that was played.
    pub played: Direction,
    /// The direction with the highest chance.
    pub best: Direction,
    /// Of up, left, down and right; `None` where no tile moves.
    pub chances: [Option<f64>; 4],
    /// Which of those would have been no slip.
    pub good: [bool; 4],
}

impl Slip {
    /// `None` if the move was no slip.
    pub fn of(board: &Board, played: Direction, table: &Chances, engine: &Ratings) -> Option<Slip> {
        if !table.is_slip(played, engine) {
            return None;
        }
        Some(Slip {
            board: board.to_string(),
            played,
            best: table.best()?,
            chances: Direction::ALL.map(|to| Some(table.of(to)?.value())),
            good: Direction::ALL.map(|to| table.of(to).is_some() && !table.is_slip(to, engine)),
        })
    }

    /// The chance after the best direction and after the played one.
    pub fn figures(&self) -> [f64; 2] {
        [self.best, self.played].map(|direction| self.chances[direction as usize].unwrap_or(0.0))
    }

    /// As a drill asks it. `None` if the file has been changed into something that makes no sense.
    pub fn as_mistake(&self, series: &Series) -> Option<(Position, Mistake)> {
        let position = Position::set(series.rules()?, self.board.parse().ok()?, None);
        let way = |direction: Direction| {
            let worth = self.chances[direction as usize]?;
            Some(Way { worth, risk: 0.0, is_good: self.good[direction as usize], reason: None })
        };
        let weight = way(self.best)?.worth - way(self.played)?.worth;
        let mistake = Mistake {
            number: 1,
            played: self.played,
            best: self.best,
            measure: Measure::Chance { goal: series.target, player: Player::Table },
            is_last_resort: false,
            ways: Direction::ALL.map(way),
            horizon: 0,
            wall: Direction::Up,
            severity: Severity::Mistake,
            repeats: Vec::new(),
            is_clear: true,
            weight,
        };
        Some((position, mistake))
    }
}

/// Where the tries are kept. The default keeps none.
#[derive(Clone, Debug, Default)]
pub struct TryLog {
    file: Option<PathBuf>,
}

impl TryLog {
    /// The file is made with the first try.
    pub fn new(file: PathBuf) -> TryLog {
        TryLog { file: Some(file) }
    }

    /// The oldest first. A line that is no try is passed over, and a file that cannot be read has none.
    pub fn read(&self) -> Vec<Try> {
        let bytes = self.file.as_ref().and_then(|file| fs::read(file).ok()).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }

    /// Adds a try.
    pub fn record(&self, one: &Try) -> io::Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        append_line(file, &serde_json::to_string(one)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every later release must read this.
    const FROZEN: &str = include_str!("../../../../tests/cases/endgames.jsonl");

    #[test]
    fn a_log_opens_whole_and_a_line_that_was_cut_costs_no_other() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, format!("{FROZEN}{{\"from\":\"L")).unwrap();
        let log = TryLog::new(file.path().into());
        let tries = log.read();
        assert_eq!(Vec::from_iter(tries.iter().map(|one| one.made)), [Some(true), None]);
        let (position, mistake) = tries[0].slips[0].as_mistake(&tries[0].series).unwrap();
        assert_eq!(position.board().top_tile().unwrap().value(), 16384);
        assert_eq!((mistake.best, mistake.as_played().worth), (Direction::Up, 0.763));

        log.record(&tries[0]).unwrap();
        assert_eq!(log.read(), [&tries[..], &tries[..1]].concat());
    }
}
