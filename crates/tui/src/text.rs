//! Text with tones: what screens say, apart from how a terminal shows it.

use twenty48_core::{Direction, Tile};
pub(crate) use twenty48_present::config::keymap::{KeyLabel, arrow};
use twenty48_present::printable;
use unicode_width::UnicodeWidthStr;

use crate::input::Spot;

const PROGRESS_WIDTH: usize = 20;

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
    /// As `Alert`, for good news.
    Praise,
    Tile(Tile),
}

/// One row of text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text {
    pub(crate) spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) tone: Tone,
    pub(crate) words: String,
    /// What a click on it means.
    pub(crate) spot: Option<Spot>,
}

impl From<&KeyLabel> for Text {
    fn from(label: &KeyLabel) -> Text {
        let text =
            Text::new(Tone::Strong, &label.keys).and(Tone::Faint, [" ", label.does].concat());
        match label.press {
            Some(press) => text.leading_to(Spot::Key(press)),
            None => text,
        }
    }
}

impl Text {
    pub(crate) fn new(tone: Tone, words: impl AsRef<str>) -> Text {
        Text::default().and(tone, words)
    }

    pub(crate) fn plain(words: impl AsRef<str>) -> Text {
        Text::new(Tone::Plain, words)
    }

    pub(crate) fn and(mut self, tone: Tone, words: impl AsRef<str>) -> Text {
        self.spans.push(Span { tone, words: printable(words.as_ref()), spot: None });
        self
    }

    pub(crate) fn then(mut self, more: Text) -> Text {
        self.spans.extend(more.spans);
        self
    }

    pub(crate) fn spaces(width: i32) -> Text {
        Text::plain(" ".repeat(width.max(0) as usize))
    }

    /// Makes it a place to click, but for the parts that are one already.
    pub(crate) fn leading_to(mut self, spot: Spot) -> Text {
        for span in &mut self.spans {
            span.spot.get_or_insert(spot);
        }
        self
    }

    /// With `end` after it and in its last tone, as a piece that no line break parts.
    pub(crate) fn in_one_piece(self, end: &str) -> Text {
        let tone = self.spans.last().map_or(Tone::Plain, |span| span.tone);
        let words: String = self.spans.into_iter().map(|span| span.words).collect();
        Text::new(tone, words.replace(' ', "\u{a0}") + end)
    }

    /// Cut or padded to exactly `width` columns.
    pub(crate) fn fitted(mut self, width: i32) -> Text {
        let mut left = width.max(0);
        for span in &mut self.spans {
            span.words = fitted(&span.words, width_of(&span.words).min(left));
            left -= width_of(&span.words);
        }
        self.then(Text::spaces(left))
    }

    /// A bar of `width` columns, of which `percent` are filled.
    pub(crate) fn meter(percent: usize, width: usize) -> Text {
        let filled = percent.min(100) * width / 100;
        Text::new(Tone::Accent, "━".repeat(filled)).and(Tone::Faint, "─".repeat(width - filled))
    }

    pub(crate) fn progress(work: &str, percent: usize) -> Text {
        Text::plain(format!("{work} "))
            .then(Text::meter(percent, PROGRESS_WIDTH))
            .and(Tone::Plain, format!(" {percent}%"))
    }

    /// As many keys as fit. The last two stay longest, since they are help and the way out.
    pub(crate) fn key_bar(keys: &[KeyLabel], width: i32) -> Text {
        let mut shown: Vec<_> = keys.iter().collect();
        loop {
            let mut bar = Text::default();
            for label in &shown {
                let gap = if bar.spans.is_empty() { "" } else { "  " };
                bar = bar.and(Tone::Strong, gap).then(Text::from(*label));
            }
            if bar.width() <= width || shown.len() <= 1 {
                return bar;
            }
            shown.remove(shown.len().saturating_sub(3));
        }
    }

    pub(crate) fn width(&self) -> i32 {
        self.spans.iter().map(|span| width_of(&span.words)).sum()
    }

    /// Breaks the text between words, so that each row fits in `width` if it can.
    pub(crate) fn wrapped(&self, width: i32) -> Vec<Text> {
        let mut rows = Vec::new();
        let mut row = Text::default();
        let mut used = 0;
        for &Span { tone, ref words, spot } in &self.spans {
            for word in words.split_inclusive(' ') {
                if used > 0 && word != " " && used + width_of(word.trim_end_matches(' ')) > width {
                    rows.push(std::mem::take(&mut row));
                    used = 0;
                }
                used += width_of(word);
                row.spans.push(Span { tone, words: word.into(), spot });
            }
        }
        rows.push(row);
        rows
    }

    /// As [`Text::wrapped`], but between sentences if that takes no more rows.
    pub(crate) fn in_sentences(&self, width: i32) -> Vec<Text> {
        let mut sentences = vec![Text::default()];
        for word in self.wrapped(i32::MAX).remove(0).spans {
            let is_last = word.words.ends_with(". ") || word.words.ends_with("? ");
            sentences.last_mut().expect("there is always one").spans.push(word);
            sentences.extend(is_last.then(Text::default));
        }
        let mut rows: Vec<Text> = Vec::new();
        for sentence in sentences {
            match rows.last_mut() {
                Some(row) if row.width() + sentence.width() <= width => {
                    row.spans.extend(sentence.spans);
                }
                _ => rows.extend(sentence.wrapped(width)),
            }
        }
        let between_words = self.wrapped(width);
        if rows.len() == between_words.len() { rows } else { between_words }
    }

    /// Wrapped beside `label`, which stands before the first row only.
    pub(crate) fn hanging_from(&self, label: Text, width: i32) -> Vec<Text> {
        let indent = Text::spaces(label.width());
        let rows = self.wrapped(width - label.width());
        let starts = std::iter::once(label).chain(std::iter::repeat(indent));
        starts.zip(rows).map(|(start, row)| start.then(row)).collect()
    }
}

impl FromIterator<(Tone, char)> for Text {
    fn from_iter<I: IntoIterator<Item = (Tone, char)>>(symbols: I) -> Text {
        let span = |(tone, symbol): (Tone, char)| Span { tone, words: symbol.into(), spot: None };
        Text { spans: symbols.into_iter().map(span).collect() }
    }
}

/// All the texts, each broken to fit in `width`.
pub(crate) fn wrapped(texts: &[Text], width: i32) -> Vec<Text> {
    texts.iter().flat_map(|text| text.wrapped(width)).collect()
}

/// In columns of a terminal.
pub(crate) fn width_of(words: &str) -> i32 {
    if words.is_ascii() { words.len() as i32 } else { words.width() as i32 }
}

/// With spaces after it, up to `width` columns.
pub(crate) fn padded(words: &str, width: i32) -> String {
    format!("{words}{}", " ".repeat((width - width_of(words)).max(0) as usize))
}

/// Cut or padded to exactly `width` columns.
pub(crate) fn fitted(words: &str, width: i32) -> String {
    let mut cut = words.to_owned();
    while width_of(&cut) > width {
        cut.pop();
    }
    padded(&cut, width)
}

/// `↑ up`, which a line break does not part.
pub(crate) fn named_arrow(direction: Direction) -> String {
    format!("{}\u{a0}{direction}", arrow(direction))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_breaks_between_sentences() {
        let rows = |width| {
            let words = |row: Text| String::from_iter(row.spans.into_iter().map(|span| span.words));
            Vec::from_iter(
                Text::plain("It is saved. Play on now.").in_sentences(width).into_iter().map(words),
            )
        };
        assert_eq!(rows(20), ["It is saved. ", "Play on now."]);
        assert_eq!(rows(25), ["It is saved. Play on now."]);
    }
}
