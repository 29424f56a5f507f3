//! Where a screen can send the player. A route is data, so no screen needs to know another.

use std::path::PathBuf;
use std::rc::Rc;

use twenty48_core::{Board, Game, Position, Rules};
use twenty48_present::GameFile;
use twenty48_present::club::{Feed, Membership, RaceNote};
use twenty48_present::endgame::{Series, Try};
use twenty48_replay::{ReadError, Recorder, Replay, Setup, Summary};
use twenty48_solver::endgame::{Endgame, Formation};
use twenty48_solver::review::Mistake;

use crate::context::Context;
use crate::daily::DailyTry;
use crate::keymap::Scope;

/// A file of the library, with its game or the reason that it cannot be read.
pub(crate) type LibraryFile = (PathBuf, Result<Summary, ReadError>);

pub(crate) enum Route {
    Menu,
    /// Choosing the rules of a game.
    NewGame(Opening),
    Play {
        recorder: Box<Recorder>,
        warning: Option<String>,
    },
    Race {
        recorder: Box<Recorder>,
        ghost: Rc<Replay>,
        /// Where the ghost's game may go on.
        file: Option<GameFile>,
    },
    /// What to do with a pasted replay, which may have come as the path of its file.
    Challenge(Box<Replay>, Option<PathBuf>),
    /// Keeping the games in several files, or in folders.
    Import(Vec<PathBuf>),
    JoinClub,
    Club(Vec<LibraryFile>),
    /// A race of the club's, to join or to look on at.
    ClubRace(Feed, RaceNote),
    /// The player's game in such a race.
    PlayInClub(Box<Recorder>, Feed, RaceNote),
    /// The daily game, in place of the club's screen, to which it leads back.
    DailyInClub(Box<Recorder>),
    /// Each game has a label, for want of a player's name.
    Compare(Box<[(String, Replay); 2]>),
    Daily(Vec<DailyTry>),
    Learn,
    /// The list of lessons.
    Lessons,
    /// By its index.
    Lesson(usize),
    /// The analysis board. Without a board it begins empty, under the player's usual rules.
    Analysis(Option<(Rules, Board)>),
    /// Choosing an endgame to train.
    Endgames,
    Endgame(Box<Training>),
    Drill(Drills),
    Demo(Setup),
    Watch {
        replay: Box<Replay>,
        /// Where it may go on.
        file: Option<GameFile>,
        speed: f64,
        warning: Option<String>,
    },
    /// The viewer, on the summary of a game's review.
    Review(Box<Replay>),
    /// Reads the library behind a notice, and then gives way to the route that needs it.
    ReadLibrary(fn(Vec<LibraryFile>) -> Route),
    MyGames(Vec<LibraryFile>),
    Settings,
    Help(Scope),
}

/// An endgame to try again and again.
#[derive(Clone, Copy)]
pub(crate) struct Training {
    pub(crate) endgame: Endgame,
    pub(crate) starts: Starts,
    pub(crate) shows_chances: bool,
}

/// Where its tries begin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Starts {
    Fresh(&'static Formation),
    Board(Board),
}

impl Training {
    /// What all its starts have in common.
    pub(crate) fn board(&self) -> Board {
        match self.starts {
            Starts::Fresh(formation) => formation.board(self.endgame.target()),
            Starts::Board(board) => board,
        }
    }

    /// `L3 to 256`.
    pub(crate) fn name(&self) -> String {
        match self.starts {
            Starts::Fresh(formation) => format!("{} to {}", formation.name, self.endgame.target()),
            Starts::Board(_) => format!("your own, to {}", self.endgame.target()),
        }
    }

    /// What the log knows its tries by.
    pub(crate) fn series(&self, shown: bool) -> Series {
        let from = match self.starts {
            Starts::Fresh(formation) => formation.name.into(),
            Starts::Board(board) => board.to_string(),
        };
        let (target, rules) = (self.endgame.target().value(), self.endgame.rules());
        Series { from, target, rules: rules.set().to_string(), fours: rules.fours(), shown }
    }
}

/// Where the positions of a drill come from.
pub(crate) enum Drills {
    /// All the key moments of a game that has just been reviewed.
    Retry(Box<Summary>, Vec<Puzzle>),
    /// Those of a try at an endgame that has just ended.
    Slips(Vec<Puzzle>),
    OfGame(Box<Replay>),
    OfLibrary(Vec<LibraryFile>),
}

/// A mistake, with the position before its move.
pub(crate) struct Puzzle {
    pub(crate) position: Position,
    pub(crate) mistake: Mistake,
}

impl Puzzle {
    pub(crate) fn all<'a>(game: &Game, mistakes: impl Iterator<Item = &'a Mistake>) -> Vec<Puzzle> {
        let puzzle = |mistake: &Mistake| {
            let position = game.positions_from(mistake.number - 1).next()?;
            Some(Puzzle { position, mistake: mistake.clone() })
        };
        mistakes.filter_map(puzzle).collect()
    }

    pub(crate) fn slips_of(one: &Try) -> impl Iterator<Item = Puzzle> {
        let mistakes = one.slips.iter().filter_map(|slip| slip.as_mistake(&one.series));
        mistakes.map(|(position, mistake)| Puzzle { position, mistake })
    }
}

/// Where a new game's first tiles come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    Random,
    Daily,
    Seed(u64),
    Board(Board),
}

/// A screen's answer to an event, or to time passing.
#[must_use]
pub(crate) enum Response {
    Stay,
    /// Opens a screen over this one.
    Push(Route),
    /// Opens a screen in place of this one.
    Replace(Route),
    /// Closes every screen, and opens this one alone.
    StartOver(Route),
    /// Closes this screen. After the last one, the program ends.
    Pop,
    /// Takes a club into the settings, and opens it in place of this screen.
    Joined(Membership),
    Quit,
}

impl Route {
    pub(crate) fn play(recorder: Recorder) -> Route {
        Route::Play { recorder: Box::new(recorder), warning: None }
    }

    pub(crate) fn new_game(setup: Setup, context: &Context) -> Route {
        Route::play(context.record(setup))
    }

    pub(crate) fn race(recorder: Recorder, ghost: Rc<Replay>, file: Option<GameFile>) -> Route {
        Route::Race { recorder: Box::new(recorder), ghost, file }
    }

    pub(crate) fn compare(one: (String, Replay), other: (String, Replay)) -> Route {
        Route::Compare(Box::new([one, other]))
    }

    pub(crate) fn analysis(position: &Position) -> Route {
        Route::Analysis(Some((position.rules(), *position.board())))
    }

    pub(crate) fn endgame_from(endgame: Endgame, board: Board) -> Route {
        let starts = Starts::Board(board);
        Route::Endgame(Box::new(Training { endgame, starts, shows_chances: false }))
    }

    pub(crate) fn daily() -> Route {
        Route::ReadLibrary(|files| {
            Route::Daily(files.into_iter().filter_map(DailyTry::of_file).collect())
        })
    }

    pub(crate) fn my_games() -> Route {
        Route::ReadLibrary(Route::MyGames)
    }

    pub(crate) fn club(context: &Context) -> Route {
        let is_a_member = context.publisher.is_some() && context.settings.player.get().is_some();
        if is_a_member { Route::ReadLibrary(Route::Club) } else { Route::JoinClub }
    }

    pub(crate) fn drills() -> Route {
        Route::ReadLibrary(|files| Route::Drill(Drills::OfLibrary(files)))
    }

    /// The viewer on as much as could be read, with a warning about the rest.
    pub(crate) fn watch(read: Result<Replay, ReadError>) -> Result<Route, ReadError> {
        let warning = read.as_ref().err().map(ReadError::to_string);
        let replay = read.or_else(ReadError::into_intact)?;
        Ok(Route::Watch { replay: Box::new(replay), file: None, speed: 1.0, warning })
    }
}
