//! All that a screen wants shown. Screens fill these in, and drawing only looks.

use std::time::Duration;

use twenty48_core::{Position, Rules};
use twenty48_present as present;
use twenty48_replay::Mark;

use crate::Theme;
use crate::animation::Motion;
use crate::line::{KeyLabel, Line, Tone};

/// A board with everything around it.
pub(crate) struct View<'a> {
    pub(crate) theme: Theme,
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
    pub(crate) notes: Vec<Line>,
    /// Shown beside the board if there is room.
    pub(crate) side: Vec<Line>,
    pub(crate) keys: Vec<KeyLabel>,
    pub(crate) ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Lost,
    WonAndLost,
    Quit,
}

/// Where the viewer stands in a game.
pub(crate) struct Timeline {
    pub(crate) label: String,
    pub(crate) step: usize,
    pub(crate) last_step: usize,
    /// Steps to flag. Where they crowd, the later in this list wins.
    pub(crate) flags: Vec<(usize, char, Tone)>,
}

/// A screen of text: a menu, a table or the help.
#[derive(Default)]
pub(crate) struct Page {
    pub(crate) title: Vec<Line>,
    pub(crate) lines: Vec<Line>,
    /// The line that must be visible when not all are.
    pub(crate) focus: usize,
    pub(crate) note: Line,
    pub(crate) keys: Vec<KeyLabel>,
}

pub(crate) fn about(rules: Rules, seed: Option<u64>, marks: &[Mark]) -> String {
    let seed = seed.map(|seed| format!("seed {seed}"));
    let marks = (!marks.is_empty()).then(|| format!("[{}]", present::marks(marks)));
    [Some(rules.to_string()), seed, marks].into_iter().flatten().collect::<Vec<_>>().join("  ")
}
