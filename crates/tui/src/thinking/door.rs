//! The one way from the engine to a screen. If a board belongs to an unfinished game of the
//! library, the engine's word on it waits for a yes, and that game is marked as for a hint.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use twenty48_core::Board;
use twenty48_replay::{Mark, OpenGames, ReadError, Recorder, Replay};

use crate::context::Context;
use crate::draw::draw_foot;
use crate::frame::Frame;
use crate::input::Event;
use crate::job::Job;
use crate::keymap::{Action, Scope};
use crate::text::{Text, Tone};

/// Stands before one game. It reads the library as its screen opens, so that no key waits for that.
pub(crate) struct Door {
    search: Option<Job<Found>>,
    open_games: Option<OpenGames>,
    /// The files that help would mark.
    helped: Vec<PathBuf>,
    /// Shared with every [`Pass`].
    is_open: Rc<Cell<bool>>,
    /// Why the last yes did not open it.
    refusal: Option<ReadError>,
}

/// The library's unfinished games, and the files that help would mark.
type Found = (OpenGames, Vec<PathBuf>);

/// What the engine's work needs to begin. Its results are held back until the door is open.
pub(crate) struct Pass(Rc<Cell<bool>>);

impl Pass {
    /// For work that asks [`OpenGames`] about each game itself.
    pub(super) fn granted() -> Pass {
        Pass(Rc::new(Cell::new(true)))
    }

    pub(super) fn is_valid(&self) -> bool {
        self.0.get()
    }
}

impl Door {
    pub(crate) fn before(game: &Replay, context: &Context) -> Door {
        Door::before_game(game, None, context)
    }

    /// Each board that play goes on to must be [let through](Door::lets_through) too.
    pub(crate) fn before_board(board: Board, context: &Context) -> Door {
        Door::searching(context, move |open| open.helped_by_board(&board, true))
    }

    /// A game in progress records its own hints, but may share its boards with another.
    pub(crate) fn before_live(recorder: &Recorder, context: &Context) -> Door {
        let is_at_an_opening =
            recorder.game().moves().is_empty() && !recorder.marks().contains(&Mark::Board);
        if is_at_an_opening {
            return Door::new(None);
        }
        Door::before_game(recorder.replay(), recorder.path(), context)
    }

    fn before_game(game: &Replay, own_file: Option<&Path>, context: &Context) -> Door {
        let game = game.clone();
        let own_file = own_file.map(PathBuf::from);
        Door::searching(context, move |open| open.helped_by(&game, own_file.as_deref()))
    }

    fn searching(
        context: &Context,
        helped: impl FnOnce(&OpenGames) -> Vec<PathBuf> + Send + 'static,
    ) -> Door {
        if !context.library.folder().exists() {
            return Door::new(None);
        }
        let library = context.library.clone();
        Door::new(Some(context.start_job(move |post| {
            let open = OpenGames::of(&library, || post.is_wanted());
            let helped = helped(&open);
            post.send((open, helped));
        })))
    }

    fn new(search: Option<Job<Found>>) -> Door {
        let is_open = Rc::new(Cell::new(search.is_none()));
        Door { search, open_games: None, helped: Vec::new(), is_open, refusal: None }
    }

    pub(crate) fn pass(&self) -> Pass {
        Pass(self.is_open.clone())
    }

    pub(crate) fn update(&mut self) {
        if let Some((open_games, helped)) = self.search.as_ref().and_then(Job::take) {
            self.search = None;
            self.is_open.set(helped.is_empty());
            self.helped = helped;
            self.open_games = Some(open_games);
        }
    }

    /// Whether the engine may speak of this board. One of another unfinished game shuts the door again.
    pub(crate) fn lets_through(&mut self, board: &Board) -> bool {
        for path in self.open_games.iter().flat_map(|open| open.helped_by_board(board, false)) {
            if !self.helped.contains(&path) {
                self.helped.push(path);
                self.is_open.set(false);
            }
        }
        self.is_open()
    }

    pub(crate) fn is_open(&self) -> bool {
        self.is_open.get()
    }

    /// Whether it is known that help needs a yes.
    pub(crate) fn is_shut(&self) -> bool {
        self.search.is_none() && !self.is_open()
    }

    /// Whether the last answer was a no. A screen that has nothing to show without help then ends.
    pub(crate) fn is_turned_down(&self) -> bool {
        self.is_shut() && self.refusal.is_none()
    }

    /// It asks for as long as some work holds a pass.
    fn is_asking(&self) -> bool {
        self.is_shut() && Rc::strong_count(&self.is_open) > 1
    }

    /// Returns whether the event was the answer to its question. Unless the door is open after
    /// that, the screen drops the work that waits.
    pub(crate) fn takes(&mut self, event: &Event, context: &Context) -> bool {
        self.refusal = None;
        if !self.is_asking() {
            return false;
        }
        if context.action(Scope::YesOrNo, event) == Some(Action::Yes) {
            let marked = self.helped.iter().try_for_each(|path| context.library.mark_hint(path));
            self.is_open.set(marked.is_ok());
            self.refusal = marked.err();
        }
        true
    }

    /// Over the foot of its screen.
    pub(crate) fn draw(&self, frame: &mut Frame, context: &Context) {
        if let Some(error) = &self.refusal {
            let words = format!("No help, since the game cannot be marked: {error}");
            draw_foot(frame, &Text::new(Tone::Bad, words), &[]);
        } else if self.is_asking() {
            let keys = context.settings.keymap.yes_or_no(Scope::YesOrNo);
            let warning = "Help marks your unfinished game with \"hint\" for good.";
            let question = Text::new(Tone::Accent, format!("{warning} Go on? {keys}"));
            draw_foot(frame, &question, &context.bar(Scope::YesOrNo, &[]));
        }
    }
}
