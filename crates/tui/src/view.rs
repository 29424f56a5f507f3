//! All that a screen wants shown. Screens fill these in, and drawing only looks.

use std::time::Duration;

use twenty48_core::Position;
use twenty48_present as present;
use twenty48_replay::Mark;

use crate::animation::Motion;
use crate::text::{KeyLabel, Text, Tone};

/// A board with everything around it.
pub(crate) struct View<'a> {
    pub(crate) position: &'a Position,
    pub(crate) spawned: Option<usize>,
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
    pub(crate) keys: Vec<KeyLabel>,
    /// The announcement of a win or a loss.
    pub(crate) banner: Option<Banner>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Banner {
    pub(crate) words: &'static str,
    pub(crate) is_win: bool,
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

/// A screen of text: a menu, a table or the help.
#[derive(Default)]
pub(crate) struct Page {
    pub(crate) title: Vec<Text>,
    pub(crate) rows: Vec<Text>,
    /// The row that must be visible when not all are.
    pub(crate) focus: usize,
    pub(crate) note: Text,
    pub(crate) keys: Vec<KeyLabel>,
}

/// A random seed shows only once the game is over at `end`, since it tells every spawn to come.
pub(crate) fn about(end: &Position, seed: Option<u64>, is_random: bool, marks: &[Mark]) -> String {
    let mut about = end.rules().to_string();
    if let Some(seed) = seed
        && (!is_random || end.board().is_over())
    {
        about += &format!("  seed {seed}");
    }
    if !marks.is_empty() {
        about += &format!("  [{}]", present::marks(marks));
    }
    about
}
