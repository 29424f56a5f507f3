//! A position to play from, as often as the player likes, and how each try went.

use twenty48_core::{Board, Position, Rules};
use twenty48_replay::{Mark, Origin, Purpose, Recorder, Setup, Summary};

#[derive(Clone)]
pub(crate) struct Practice {
    rules: Rules,
    board: Board,
    origin: Origin,
    /// How the game that it comes from went on from here, if that is known.
    pub(crate) original: Option<Try>,
    /// Those that have been left, the oldest first.
    pub(crate) tries: Vec<Try>,
    /// Whether it was opened over a screen that it leads back to.
    pub(crate) has_way_back: bool,
}

/// What was made of the position.
#[derive(Clone, Copy)]
pub(crate) struct Try {
    pub(crate) points: u64,
    pub(crate) moves: usize,
}

impl Practice {
    /// The board brings its own size. The error is a sentence for the screen.
    pub(crate) fn of_board(rules: Rules, board: Board) -> Result<Practice, String> {
        board.check_as_start().map_err(|cause| cause.to_string())?;
        if board.is_over() {
            return Err("No move is left on this board.".into());
        }
        Ok(Practice {
            rules,
            board,
            origin: Origin::SET_BOARD,
            original: None,
            tries: Vec::new(),
            has_way_back: true,
        })
    }

    pub(crate) fn of_game(game: &Summary, from: &Position) -> Result<Practice, String> {
        let end = game.position();
        // A position that was undone may lie beyond the end.
        let points = end.score().checked_sub(from.score());
        let moves = end.moves().checked_sub(from.moves()).filter(|&moves| moves > 0);
        Ok(Practice {
            origin: Origin::new(Purpose::Practice, game, from.moves()),
            original: points.zip(moves).map(|(points, moves)| Try { points, moves }),
            ..Practice::of_board(from.rules(), *from.board())?
        })
    }

    /// A game from a set board can be tried with new spawns, unless its seed was chosen too.
    pub(crate) fn of_recording(recorder: &Recorder) -> Option<Practice> {
        if !recorder.marks().contains(&Mark::Board) || !recorder.replay().has_random_seed() {
            return None;
        }
        let start = recorder.replay().start();
        let practice = Practice::of_board(start.rules(), *start.board()).ok()?;
        let origin = recorder.replay().origin().filter(|from| from.purpose == Purpose::Practice);
        Some(Practice {
            origin: origin.unwrap_or(practice.origin),
            has_way_back: false,
            ..practice
        })
    }

    /// Each try has spawns of its own.
    pub(crate) fn setup(&self) -> Setup {
        let setup = Setup::random(self.rules).from_board(self.board);
        setup.expect("the board has been checked").coming_from(self.origin)
    }

    /// The number of the first move in the game that it comes from.
    pub(crate) fn first_move(&self) -> Option<u64> {
        (self.origin != Origin::SET_BOARD).then(|| u64::from(self.origin.after_move) + 1)
    }

    pub(crate) fn best(&self) -> Option<u64> {
        self.tries.iter().map(|one| one.points).max()
    }

    /// With one more try, which ended at this position. One without a move does not count.
    pub(crate) fn after(&self, end: &Position) -> Practice {
        let mut practice = self.clone();
        if end.moves() > 0 {
            practice.tries.push(Try { points: end.score(), moves: end.moves() });
        }
        practice
    }
}
