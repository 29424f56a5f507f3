//! Figures with their names, in even columns.

use crate::text::{Text, Tone, padded, width_of};

const GAP: i32 = 2;

pub(crate) type Figure = (String, String);

/// As few rows as `width` allows, each about as full as the others.
pub(crate) fn rows(figures: &[Figure], width: i32) -> Vec<Text> {
    let name_width = figures.iter().map(|(name, _)| width_of(name)).max().unwrap_or(0) + 1;
    let value_width = figures.iter().map(|(_, value)| width_of(value)).max().unwrap_or(0);
    let most_across = ((width + GAP) / (name_width + value_width + GAP)).max(1) as usize;
    let across = figures.len().div_ceil(figures.len().div_ceil(most_across).max(1)).max(1);
    let column = (width + GAP) / across as i32;
    let mut rows = Vec::new();
    for side_by_side in figures.chunks(across) {
        let mut row = Text::default();
        for (name, value) in side_by_side {
            let figure = Text::new(Tone::Faint, padded(name, name_width)).and(Tone::Strong, value);
            row = row.then(figure.fitted(column));
        }
        rows.push(row.fitted(width));
    }
    rows
}
