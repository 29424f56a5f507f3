//! A whole frame as text, for people to read and tests to compare.

use crate::frame::{Frame, Style};

pub(super) fn glyphs(frame: &Frame) -> String {
    let mut text = String::new();
    for row in frame.rows() {
        text.extend(row.iter().map(|cell| cell.glyph.as_str()));
        text.push('\n');
    }
    text
}

/// Each row, and beside it its runs of styles as a length and a letter. A legend follows.
pub(super) fn picture(frame: &Frame) -> String {
    let mut styles = Vec::new();
    let mut text = String::new();
    for (row, glyphs) in frame.rows().zip(glyphs(frame).lines()) {
        text += &format!("{glyphs}┃");
        for run in row.chunk_by(|cell, next| cell.style == next.style) {
            let style = run[0].style;
            if style != Style::default() && !styles.contains(&style) {
                styles.push(style);
            }
            let name = styles.iter().position(|&known| known == style).map_or('.', letter);
            text += &format!(" {}{name}", run.len());
        }
        text.push('\n');
    }
    for (index, &style) in styles.iter().enumerate() {
        text += &format!("{}:{}\n", letter(index), describe(style));
    }
    text
}

fn letter(index: usize) -> char {
    ('a'..='z').chain('A'..='Z').nth(index).expect("a frame has few styles")
}

fn describe(Style { ink, paper, bold, reverse }: Style) -> String {
    let mut words = String::new();
    if let Some(ink) = ink {
        words += &format!(" {ink}");
    }
    if let Some(paper) = paper {
        words += &format!(" on {paper}");
    }
    if bold {
        words += " bold";
    }
    if reverse {
        words += " reverse";
    }
    words
}
