//! A recorded game with its clock, which answers each key in words.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use twenty48_core::{Direction, Key, Position};
use twenty48_present::{self as present, clock, count, grouped, printable};
use twenty48_replay::{Library, Recorder};

use super::telling;
use crate::failure::Failure;
use crate::farewell::ClosedGame;

pub(super) struct PlainGame {
    recorder: Recorder,
    /// When the last key was recorded, while the clock runs: from the first move to the last.
    running_since: Option<Instant>,
    /// The file as the player knows it, to tell when that changes.
    path: Option<PathBuf>,
    was_saved: bool,
}

impl PlainGame {
    pub(super) fn new(recorder: Recorder) -> PlainGame {
        let path = recorder.path().map(PathBuf::from);
        let mut game = PlainGame { recorder, running_since: None, path, was_saved: true };
        if !game.recorder.game().moves().is_empty() {
            game.run_clock();
        }
        game
    }

    pub(super) fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    pub(super) fn position(&self) -> &Position {
        self.recorder.game().position()
    }

    pub(super) fn is_over(&self) -> bool {
        self.position().board().is_over()
    }

    pub(super) fn greeting(&mut self, warning: Option<String>) -> Vec<String> {
        let score = self.position().score();
        let claim = self.recorder.resumed_claim().unwrap_or(score);
        let warning = warning.or(present::claim_against(claim, score));
        let mut lines = Vec::from_iter(warning.as_deref().map(printable));
        lines.push(format!("2048, {}. {}", self.position().rules(), self.figures()));
        lines.push("Type up, down, left or right, and press Enter. Type help for more.".into());
        lines.extend(telling::board(self.position().board()));
        lines.extend(self.ending());
        lines.extend(self.news_of_file());
        lines
    }

    pub(super) fn figures(&self) -> String {
        let score = grouped(self.position().score());
        let moves = count(self.position().moves(), "move");
        let mut words = format!("Score {score} after {moves}, time {}.", clock(self.clock()));
        let marks = self.recorder.marks();
        if !marks.is_empty() {
            words += &format!(" Marks: {}.", present::marks(&marks));
        }
        words
    }

    /// `engines_library` is given when the key comes from a program.
    pub(super) fn slide(
        &mut self,
        direction: Direction,
        engines_library: Option<&Library>,
    ) -> Result<Vec<String>, Failure> {
        if self.is_over() {
            return Ok(vec![telling::NO_MOVE.into()]);
        }
        let before = self.position().clone();
        let Some((played, after)) = before.after(direction) else {
            return Ok(vec![telling::blocked(&before, direction)]);
        };
        self.press(Key::Slide(direction), engines_library)?;
        let mut lines = vec![telling::slide(&before, played, &after)];
        if after.board().is_won() && !before.board().is_won() {
            lines.push("You win! You made 2048.".into());
        }
        Ok(lines)
    }

    pub(super) fn undo(
        &mut self,
        engines_library: Option<&Library>,
    ) -> Result<Vec<String>, Failure> {
        let Some(last) = self.recorder.game().moves().last() else {
            return Ok(vec!["There is no move to take back.".into()]);
        };
        let direction = last.direction();
        self.press(Key::Undo, engines_library)?;
        let score = grouped(self.position().score());
        Ok(vec![format!("Took back {direction}. Score {score}.")])
    }

    /// Only for a key that changes the game, so that a program which merely looks marks nothing.
    fn press(&mut self, key: Key, engines_library: Option<&Library>) -> Result<(), Failure> {
        if self.recorder.is_full() {
            return Err(Failure::new("the replay has reached its limit, so the game ends here"));
        }
        if let Some(library) = engines_library {
            self.recorder.hand_to_engine(library).map_err(Failure::new)?;
        }
        self.recorder.press(key, Some(self.clock()));
        self.run_clock();
        Ok(())
    }

    pub(super) fn mark_hint(&mut self) {
        self.recorder.hint();
    }

    /// Saves, and takes off the clock the time for which the player was `away` from the game.
    pub(super) fn idle(&mut self, away: Duration) {
        if let Some(since) = &mut self.running_since {
            *since += away.min(since.elapsed());
        }
        self.recorder.save();
    }

    /// What has changed about the saving since this was last asked.
    pub(super) fn news_of_file(&mut self) -> Option<String> {
        let failure = self.recorder.save_failure();
        let was_saved = std::mem::replace(&mut self.was_saved, failure.is_none());
        if let Some(error) = failure {
            let cause = present::cause(error);
            return was_saved
                .then(|| format!("Not saved: {cause}. Play on; saving is tried again."));
        }
        let path = self.recorder.path()?;
        let has_moved = self.path.replace(path.into()).is_some_and(|old| old != path);
        (has_moved || !was_saved)
            .then(|| format!("The game is now saved as {}.", present::path(path)))
    }

    pub(super) fn close(mut self) -> ClosedGame {
        self.recorder.wait_until(self.clock());
        self.recorder.close()
    }

    pub(super) fn ending(&self) -> Option<String> {
        self.is_over().then(|| format!("Game over. {} {}", self.figures(), telling::NO_MOVE))
    }

    fn clock(&self) -> Duration {
        self.recorder.clock() + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    fn run_clock(&mut self) {
        self.running_since = if self.is_over() { None } else { Some(Instant::now()) };
    }
}
