//! Text with tones: what screens say, apart from how a terminal shows it.

use twenty48_core::{Direction, Tile};
use twenty48_present::printable;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Faint,
    Strong,
    Accent,
    Good,
    Bad,
    Selected,
    Alert,
    Tile(Tile),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) spans: Vec<(Tone, String)>,
}

/// A key and what it does, for the bottom line of a screen.
pub(crate) type KeyLabel = (String, &'static str);

impl Line {
    pub(crate) fn new(tone: Tone, text: impl AsRef<str>) -> Line {
        Line::default().and(tone, text)
    }

    pub(crate) fn plain(text: impl AsRef<str>) -> Line {
        Line::new(Tone::Plain, text)
    }

    pub(crate) fn and(mut self, tone: Tone, text: impl AsRef<str>) -> Line {
        self.spans.push((tone, printable(text.as_ref())));
        self
    }

    /// As many keys as fit. The last two stay longest, since they are help and the way out.
    pub(crate) fn of_keys(keys: &[KeyLabel], width: i32) -> Line {
        let mut keys = keys.to_vec();
        loop {
            let line =
                keys.iter().enumerate().fold(Line::default(), |line, (index, (key, does))| {
                    let gap = if index == 0 { "" } else { "  " };
                    line.and(Tone::Strong, format!("{gap}{key}"))
                        .and(Tone::Faint, format!(" {does}"))
                });
            if line.width() <= width || keys.len() <= 1 {
                return line;
            }
            keys.remove(keys.len().saturating_sub(3));
        }
    }

    pub(crate) fn width(&self) -> i32 {
        self.spans.iter().map(|(_, text)| text.width() as i32).sum()
    }

    /// Breaks the line between words, so that each piece fits in `width` if it can.
    pub(crate) fn wrapped(&self, width: i32) -> Vec<Line> {
        let mut lines = vec![Line::default()];
        for (tone, text) in &self.spans {
            for word in text.split_inclusive(' ') {
                let used = lines.last().map_or(0, Line::width);
                if used > 0
                    && word != " "
                    && used + word.trim_end_matches(' ').width() as i32 > width
                {
                    lines.push(Line::default());
                }
                if let Some(line) = lines.last_mut() {
                    line.spans.push((*tone, word.into()));
                }
            }
        }
        lines
    }
}

pub(crate) fn arrow(direction: Direction) -> char {
    ['↑', '←', '↓', '→'][direction as usize]
}
