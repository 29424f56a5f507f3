//! The lines that hold a board's cells, without captions, quotes, fences and rules.

use super::{LONGEST_ROW, cell, code, rows};
use crate::Invalid;

/// Quotes, the screen's mark on a new tile, Markdown's bold, and what editors leave unseen.
const DECORATION: [char; 16] = [
    '"', '\'', '`', '~', '“', '”', '„', '‘', '’', '•', '*', '\u{FEFF}', '\u{200B}', '\u{200E}',
    '\u{1A}', '\\',
];

/// What one line is in a list of boards, which tells where each of them ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardLine {
    /// Nothing but white space, or more empty cells than a row has.
    Blank,
    /// A board by itself, or the start of one in brackets.
    Whole,
    /// One row of a board, with this many cells.
    Row(usize),
    /// What may stand before any board: a fence, a spreadsheet's `sep=`, or the names of the
    /// columns above boards of one line each.
    Heading,
    /// A title or a rule.
    Other,
}

impl BoardLine {
    /// It goes by the line's shape, so a line with a wrong tile keeps its place in the list.
    pub fn of(line: &str) -> BoardLine {
        let is_a_mark = ["```", "~~~", "sep="].iter().any(|mark| line.starts_with(mark));
        if is_a_mark && !line.contains(|c: char| c.is_ascii_digit()) {
            return BoardLine::Heading;
        }
        let line = undecorated(&cell::ungrouped(line.trim_end_matches(['\r', '\n'])));
        if is_blank(&line) {
            return BoardLine::Blank;
        }
        let word = line.trim().trim_start_matches("0x");
        let is_a_code = code::digits(&line).is_some()
            || !word.is_empty() && word.chars().all(|digit| digit.is_ascii_hexdigit());
        // Semicolons may also stand between the cells of one row.
        let has_several_cells = |part: &str| part.trim().contains([' ', '\t', ',']);
        let has_rows = line.contains(';') && line.split(';').any(has_several_cells);
        if line.contains(['/', '[', '{']) || is_a_code || has_rows && !is_caption(&line) {
            return BoardLine::Whole;
        }
        if is_rule(&line) || is_caption(&line) {
            let fields = line.split([',', ';', '\t']).filter(|field| !field.trim().is_empty());
            let is_heading = fields.count() > LONGEST_ROW;
            return if is_heading { BoardLine::Heading } else { BoardLine::Other };
        }
        // Blank cells at either end may be a spreadsheet's margin.
        let cells = rows::cells(&line, false);
        let first = cells.iter().position(|cell| !cell.is_empty());
        let last = cells.iter().rposition(|cell| !cell.is_empty());
        match first.zip(last) {
            Some((first, last)) if last - first >= LONGEST_ROW => BoardLine::Whole,
            None if cells.len() > LONGEST_ROW => BoardLine::Blank,
            _ => BoardLine::Row(cells.len()),
        }
    }
}

pub(super) fn of_board(text: &str) -> Result<Vec<String>, Invalid> {
    let text = text.replace("\r\n", "\n");
    let mut lines: Vec<_> = text.split(['\n', '\r']).map(undecorated).collect();
    lines.retain(|line| !is_rule(line));
    // Without a line of cells nothing is dropped, so that the error names a word.
    let has_cells = |line: &String| !is_blank(line) && !is_caption(line);
    if let Some(last) = lines.iter().rposition(has_cells) {
        lines.truncate(last + 1);
        let first = lines.iter().position(has_cells).unwrap_or(last);
        lines.drain(..first);
    }
    let is_in_one_piece = !lines.iter().any(|line| is_blank(line));
    let is_double_spaced = lines.windows(2).all(|pair| pair.iter().any(|line| is_blank(line)));
    if !is_in_one_piece && !is_double_spaced {
        return Err(Invalid::BlankLine);
    }
    lines.retain(|line| !is_blank(line));
    drop_markdown_heading(&mut lines, &text);
    Ok(lines)
}

fn undecorated(line: &str) -> String {
    let line = line.replace(DECORATION, "").replace(['│', '┃', '║'], "|");
    // Some games mark their new tile as `> 2 <`.
    let line = if line.contains('<') { line.replace(['>', '<'], " ") } else { line };
    let line = line.trim_start_matches(['>', ' ']);
    // As a text replay names it.
    match line.split_once([':', '=']) {
        Some((name, board)) if name.trim().eq_ignore_ascii_case("board") => board.into(),
        _ => line.into(),
    }
}

/// Tabs alone are a spreadsheet's row of empty cells.
fn is_blank(line: &str) -> bool {
    line.trim().is_empty() && line.matches('\t').count() < 2
}

/// A line drawn between rows. Dashes with spaces between them are empty cells instead.
fn is_rule(line: &str) -> bool {
    let is_box = |c: char| ('─'..='╿').contains(&c);
    let is_drawn = line.chars().all(|c| is_box(c) || c.is_whitespace() || "-=+:|".contains(c));
    let has_stroke = ["---", "|--", "==", ":-", "-:", "+-"].iter().any(|s| line.contains(s));
    is_drawn && (has_stroke || line.contains(is_box))
}

/// A title, a score or a heading: it begins with a word, and is not mostly cells.
fn is_caption(line: &str) -> bool {
    let is_separator = |c: char| c.is_whitespace() || ",;|/[](){}".contains(c);
    let words: Vec<_> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    let Some(first) = words.first() else { return false };
    let is_a_code = words.len() == 1 && code::digits(first).is_some();
    let begins_with_a_word = first.starts_with(|c: char| c.is_alphabetic() || c == '#');
    let cells = words.iter().filter(|word| cell::is_meant(word)).count();
    begins_with_a_word && !cell::is_meant(first) && !is_a_code && 2 * cells <= words.len()
}

/// A Markdown table needs a heading and a rule. An empty heading or a rule of single dashes could
/// be a row of the board too, so each is dropped only if the board is then square.
fn drop_markdown_heading(lines: &mut Vec<String>, text: &str) {
    let is_only = |line: &str, marks: &str| line.chars().all(|c| marks.contains(c));
    let Some(first) = lines.first().filter(|first| first.starts_with('|')) else { return };
    let columns = first.matches('|').count() - 1;
    let dashes = lines.iter().take(2).position(|line| line.contains('-') && is_only(line, "|- "));
    let has_rule = dashes.is_some() || text.lines().any(|line| is_rule(line) && line.contains('|'));
    let is_ruled_all_through = text.trim_start().starts_with("--");
    let has_empty_heading = has_rule && !is_ruled_all_through && is_only(first, "| ");
    if has_empty_heading && lines.len() == columns + 1 + usize::from(dashes.is_some()) {
        lines.drain(..lines.len() - columns);
    } else if let Some(dashes) = dashes
        && lines.len() == columns + 1
    {
        lines.remove(dashes);
    }
}
