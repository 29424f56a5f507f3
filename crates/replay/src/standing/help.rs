//! Which unfinished games the engine's opinion would help. It goes by boards, so it does not
//! matter in what format or by what way a game came to be looked at.

use std::fs::File;
use std::path::{Path, PathBuf};

use twenty48_core::{Board, Game};

use super::Attempt;
use crate::library::peek_at_seed;
use crate::{Library, Mark, ReadError, Recorder, Replay, Summary};

/// Unrelated games often pass through one board with fewer tiles than this.
const TILES_OF_A_RARE_BOARD: usize = 8;

/// The games of a library that can go on, and that help would mark.
#[derive(Debug)]
pub struct OpenGames(Vec<OpenGame>);

#[derive(Debug)]
struct OpenGame {
    path: PathBuf,
    backups: Vec<PathBuf>,
    attempt: Attempt,
    start: Board,
    game: Game,
    /// Whether the library holds another try at its deal.
    is_one_of_several: bool,
}

impl Summary {
    /// Whether its seed would tell its player the new tiles that are still to come.
    pub fn has_a_secret_seed(&self) -> bool {
        self.has_random_seed() && self.is_to_be_continued()
    }

    /// Whether this is a game to be continued that has had no help, and could count somewhere.
    pub fn has_a_record_at_stake(&self) -> bool {
        let is_a_set_board = self.has_random_seed() && self.marks().contains(&Mark::Board);
        self.is_to_be_continued()
            && !self.is_backup()
            && !self.marks().contains(&Mark::Hint)
            && !is_a_set_board
    }
}

impl OpenGames {
    /// Reads the library, and gives up once `is_wanted` returns `false`.
    pub fn of(library: &Library, is_wanted: impl Fn() -> bool + Sync) -> OpenGames {
        let files = library.compared_games(&is_wanted);
        let mut games = Vec::new();
        for (path, game) in &files {
            if let Ok(game @ Summary { attempt: Some(attempt), .. }) = game {
                games.push((path, game, attempt));
            }
        }
        games.sort_by_key(|(_, _, attempt)| attempt.deal.seed);
        let mut open = Vec::new();
        for on_seed in games.chunk_by(|one, other| one.2.deal.seed == other.2.deal.seed) {
            for &(path, game, attempt) in on_seed {
                if game.has_a_record_at_stake() && is_wanted() {
                    open.extend(OpenGame::read(path, attempt, on_seed));
                }
            }
        }
        OpenGames(open)
    }

    /// The files to mark if the engine speaks of any board of `subject`. A game in progress looks
    /// after its `own_file` itself.
    pub fn helped_by(&self, subject: &Replay, own_file: Option<&Path>) -> Vec<PathBuf> {
        if self.0.is_empty() {
            return Vec::new();
        }
        let own_file = own_file.and_then(|path| path.canonicalize().ok());
        let is_own = |path: &Path| own_file.is_some() && path.canonicalize().ok() == own_file;
        let attempt = subject.attempt();
        let boards = Vec::from_iter(boards_of(&subject.game()));
        let has_set_board = subject.marks(0).contains(&Mark::Board);
        let mut files = Vec::new();
        for open in &self.0 {
            let is_helped = open.owns_any_of(&boards, has_set_board);
            if is_helped && !open.has_retry_in(attempt.as_ref()) && !is_own(&open.path) {
                files.push(open.path.clone());
                files.extend(open.backups.iter().filter(|path| !is_own(path)).cloned());
            }
        }
        files
    }

    /// The same for one board, which either was set up or came about by play from such a one.
    pub fn helped_by_board(&self, board: &Board, is_set_up: bool) -> Vec<PathBuf> {
        let helped = self.0.iter().filter(|open| open.owns_any_of(&[*board], is_set_up));
        helped.flat_map(|open| open.backups.iter().chain([&open.path])).cloned().collect()
    }
}

impl OpenGame {
    /// `None` for a text replay, which goes on only as a copy.
    fn read(
        path: &Path,
        attempt: &Attempt,
        on_seed: &[(&PathBuf, &Summary, &Attempt)],
    ) -> Option<OpenGame> {
        peek_at_seed(path)?;
        let mut backups = Vec::new();
        let mut is_one_of_several = false;
        for &(other_path, other_game, other) in on_seed {
            if !attempt.is_same_game(other) {
                is_one_of_several |= other.deal == attempt.deal;
            } else if other_game.is_backup() && attempt.keys.starts_with(&other.keys) {
                backups.push(other_path.clone());
            }
        }
        let replay = Replay::open(path).ok()?;
        Some(OpenGame {
            path: path.into(),
            backups,
            attempt: attempt.clone(),
            start: *replay.start().board(),
            game: replay.game(),
            is_one_of_several,
        })
    }

    /// Tries at one deal often begin alike. This one is a retry anyway if it goes on.
    fn has_retry_in(&self, subject: Option<&Attempt>) -> bool {
        let is_other_try = |subject: &Attempt| {
            subject.deal == self.attempt.deal && !subject.is_same_game(&self.attempt)
        };
        self.is_one_of_several && subject.is_some_and(is_other_try)
    }

    /// Whether the boards of another game have one of this game's among them, and not by chance.
    fn owns_any_of(&self, boards: &[Board], has_set_board: bool) -> bool {
        let latest = self.game.position().board();
        let is_rare = latest.tiles().flatten().count() >= TILES_OF_A_RARE_BOARD;
        if is_rare && boards.contains(latest) {
            return true;
        }
        if has_set_board {
            return boards[0].size() == latest.size()
                && boards_of(&self.game).any(|board| board == boards[0]);
        }
        if self.start != boards[0] {
            return false;
        }
        // Openings are few, so one game must go the other's whole way, and that at least one move.
        let shared = boards_of(&self.game).zip(boards).take_while(|(own, other)| own == *other);
        let length = self.game.moves().len() + 1;
        shared.count() >= length.min(boards.len()).max(2)
    }
}

fn boards_of(game: &Game) -> impl Iterator<Item = Board> {
    game.positions_from(0).map(|position| *position.board())
}

impl Library {
    /// Records a hint in a game that is not being played, unless it has ended meanwhile.
    pub fn mark_hint(&self, path: &Path) -> Result<(), ReadError> {
        let changed = path.metadata()?.modified()?;
        // A text replay or a read-only file goes on only as a copy, which is marked as that.
        let Some(mut recorder) = Recorder::in_place(path)? else { return Ok(()) };
        if recorder.game().position().board().is_over() {
            return Ok(());
        }
        recorder.hint();
        recorder.close().1?;
        // A version 1 file has only this time to tell when it was played.
        _ = File::options().write(true).open(path).and_then(|file| file.set_modified(changed));
        Ok(())
    }
}
