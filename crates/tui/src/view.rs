//! All that a screen wants shown. Screens fill these in, and drawing only looks.

use std::time::Duration;

use twenty48_core::{Board, Direction, Position};
use twenty48_present as present;
use twenty48_replay::Summary;

use crate::animation::Motion;
use crate::text::{KeyLabel, Text, Tone};

/// A board with everything around it.
pub(crate) struct View<'a> {
    pub(crate) position: &'a Position,
    pub(crate) spawned: Option<usize>,
    /// The cell that is being edited. Each cell can then be clicked.
    pub(crate) cursor: Option<usize>,
    pub(crate) motion: Option<Motion<'a>>,
    pub(crate) gained: u64,
    pub(crate) best: Option<u64>,
    pub(crate) clock: Option<Duration>,
    /// Rules, seed and marks.
    pub(crate) about: String,
    pub(crate) timeline: Option<Timeline>,
    /// The most urgent first, since only two rows are sure to show.
    pub(crate) notes: Vec<Text>,
    /// Shown beside the board if there is room.
    pub(crate) side: Vec<Text>,
    /// Takes the place of `side`, if there is room.
    pub(crate) ghost: Option<GhostBoard>,
    pub(crate) keys: Vec<KeyLabel>,
    /// The announcement of a win or a loss.
    pub(crate) banner: Option<Banner>,
    /// Stands above `side`, if there is room. It then takes the banner's place.
    pub(crate) panel: Option<Panel>,
}

impl View<'_> {
    /// A position with nothing around it.
    pub(crate) fn of(position: &Position) -> View<'_> {
        View {
            position,
            spawned: None,
            cursor: None,
            motion: None,
            gained: 0,
            best: None,
            clock: None,
            about: String::new(),
            timeline: None,
            notes: Vec::new(),
            side: Vec::new(),
            ghost: None,
            keys: Vec::new(),
            banner: None,
            panel: None,
        }
    }
}

/// What a win or a loss comes to.
pub(crate) struct Panel {
    pub(crate) banner: Banner,
    pub(crate) score: u64,
    /// Under the score.
    pub(crate) caption: Text,
    pub(crate) rows: Vec<Text>,
    pub(crate) keys: Vec<KeyLabel>,
    /// A note that stands in for it all where there is no room.
    pub(crate) brief: Text,
    /// Whether the game is over. Until then the board stays where it is, since keys may be on
    /// their way.
    pub(crate) is_final: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Banner {
    pub(crate) words: &'static str,
    pub(crate) is_win: bool,
}

/// The other game of a race, at the same move.
pub(crate) struct GhostBoard {
    pub(crate) name: String,
    pub(crate) score: u64,
    pub(crate) board: Board,
}

/// Where the viewer stands in a game.
pub(crate) struct Timeline {
    pub(crate) label: String,
    pub(crate) step: usize,
    pub(crate) last_step: usize,
    /// Where they crowd, the later in this list wins.
    pub(crate) flags: Vec<StepFlag>,
}

/// A step that stands out on the timeline.
#[derive(Clone, Copy)]
pub(crate) struct StepFlag {
    pub(crate) step: usize,
    pub(crate) symbol: char,
    pub(crate) tone: Tone,
}

/// The rim of a screen, which lays out the body by itself.
#[derive(Default)]
pub(crate) struct Sheet {
    pub(crate) title: Text,
    /// At the right end of the title's row, if there is room.
    pub(crate) aside: Text,
    pub(crate) note: Text,
    pub(crate) keys: Vec<KeyLabel>,
}

/// A board that is looked at, not played on.
pub(crate) struct Diagram {
    pub(crate) board: Board,
    /// Each lies along the wall that it points to. `None` also leaves no margin for any.
    pub(crate) arrows: Option<Vec<(Direction, Tone)>>,
}

/// A board, and beside it what some directions make of it.
pub(crate) struct Study {
    pub(crate) diagram: Diagram,
    pub(crate) cards: Vec<Card>,
}

pub(crate) struct Card {
    pub(crate) heading: Text,
    pub(crate) board: Option<Board>,
    /// The most important first.
    pub(crate) words: Vec<Text>,
}

/// A number for the start of a game and one after each move.
pub(crate) struct GameGraph<'a> {
    pub(crate) values: &'a [f32],
    /// Whether the scale runs to a certainty.
    pub(crate) holds_chances: bool,
    /// The values of a graph beside it, with which it shares its scale.
    pub(crate) beside: &'a [f32],
    /// Symbols for the axis, each with the number of its move.
    pub(crate) flags: Vec<(usize, char)>,
    /// The number of the move that is being looked at.
    pub(crate) cursor: Option<usize>,
}

/// A random seed shows only once the game is over at `end`, since it tells every spawn to come.
pub(crate) fn about(end: &Position, seed: Option<u64>, is_random: bool, marks: &str) -> String {
    let mut about = end.rules().to_string();
    if let Some(seed) = seed
        && (!is_random || end.board().is_over())
    {
        about += &format!("  seed {seed}");
    }
    if !marks.is_empty() {
        about += &format!("  [{marks}]");
    }
    about
}

/// Of a recorded game, with its marks as the lists have them.
pub(crate) fn about_game(game: &Summary) -> String {
    about(game.position(), game.seed(), game.has_random_seed(), &present::shown_marks(game))
}
