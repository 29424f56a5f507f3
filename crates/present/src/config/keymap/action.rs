//! What a key can ask for, and where.

#![expect(missing_docs, reason = "the offers say what each variant means")]

use twenty48_core::Direction;
use twenty48_replay::Format;

use crate::Picture;

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Slide(Direction),
    Undo,
    Hint,
    Review,
    NewGame,
    Menu,
    Help,
    Quit,
    Open,
    Back,
    First,
    Last,
    PageUp,
    PageDown,
    Yes,
    No,
    Export,
    ExportAs(Format),
    ExportPage,
    ExportPicture(&'static Picture),
    Delete,
    Pause,
    Faster,
    Slower,
    Switch,
    AllGames,
    GoTo,
    PreviousTile,
    NextTile,
    PreviousMistake,
    NextMistake,
    PreviousMoment,
    NextMoment,
    TurningPoint,
    PlayOn,
    Endgame,
    Retry,
    Restart,
    Race,
    Compare,
    Copy,
    CopyCard,
    Lesson,
}

impl Action {
    /// Whether it leaves a screen that was opened from another.
    pub fn leaves(self) -> bool {
        matches!(self, Action::Back | Action::Quit | Action::Menu)
    }

    pub fn is_sideways(self) -> bool {
        matches!(self, Action::Slide(Direction::Left | Direction::Right))
    }

    /// What does the same, to be offered when this has no key.
    pub(super) fn stand_in(self) -> Option<Action> {
        match self {
            Action::Back => Some(Action::Quit),
            Action::Yes => Some(Action::Open),
            Action::Open => Some(Action::Pause),
            _ => None,
        }
    }
}

/// A screen, or a question on one: a place within which each key has one meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Menu,
    NewGame,
    Settings,
    Play,
    Analysis,
    /// Placing the tile that follows a move, on the analysis board.
    NewTile,
    /// Editing the analysis board, with keys that cannot be changed.
    Editor,
    Endgame,
    NewGameQuestion,
    Ending,
    Demo,
    Viewer,
    Summary,
    /// The review's table of goals.
    Goals,
    /// The review's table of endgames.
    ReviewedEndgames,
    Mistake,
    Lesson,
    Drill,
    /// A short list of ways to go on.
    Choice,
    Compare,
    Daily,
    Club,
    ClubRace,
    Reading,
    Import,
    Games,
    YesOrNo,
    FormatQuestion,
    Records,
    Progress,
    Help,
}

/// A state of a screen, on which it depends what the screen offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    UndoIsOn,
    UndoIsOff,
    HintsAreOn,
    HintsAreOff,
    Running,
    Paused,
    Over,
    /// The last move made 2048, and play goes on.
    Won,
    /// There is a move to learn from, to show or on show.
    AtAMistake,
    /// A lesson teaches the habit or the mistake on show.
    HasALesson,
    /// The position on view is an endgame that can be solved.
    AtAnEndgame,
    /// Its table is at hand.
    Solved,
    /// There is a board or a seed that the retry key would play again now.
    Repeatable,
    /// A race has ended.
    Raced,
    /// The two games have a move at which they parted.
    Parted,
    Unplayed,
    /// The club has a race that can be joined.
    RaceIsOpen,
    NoRaceIsOpen,
    /// There are several tables to turn between.
    Tabbed,
    /// The next page of the review lists its endgames.
    BeforeEndgames,
    /// A later page does, and the endgame key leads there.
    HasEndgames,
    /// The next page is the summary.
    BeforeSummary,
    Scrolling,
}
