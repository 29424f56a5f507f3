//! From a board's lines to its rows of words, one for each cell.

use super::cell;
use crate::Invalid;

/// A cell that was left blank between two separators is an empty word.
pub(super) type Row = Vec<String>;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
const SEPARATORS: [char; 4] = [',', ';', '|', '\t'];

/// One row means a flat list.
pub(super) fn split(lines: &[String]) -> Result<Vec<Row>, Invalid> {
    let text = lines.join("\n");
    let lists = innermost_lists(&text)?;
    let texts = match &lists[..] {
        [] => row_texts(&text),
        [list] if list.trim().lines().all(|line| words(line).count() == 1) => vec![*list],
        [list] => row_texts(list.trim()),
        _ => lists,
    };
    let spells_empty_cells = texts.iter().flat_map(|text| words(text)).any(is_spelled_empty);
    let mut rows: Vec<_> = texts.iter().map(|text| cells(text, spells_empty_cells)).collect();
    if texts.iter().any(|text| text.trim_start().starts_with('|')) {
        return Ok(rows);
    }
    if spells_empty_cells {
        drop_blank_margins(&mut rows);
    } else {
        drop_closing_separators(&mut rows);
        check_gaps(lines, &rows)?;
    }
    Ok(rows)
}

fn innermost_lists(text: &str) -> Result<Vec<&str>, Invalid> {
    if text.matches(OPENERS).count() != text.matches(CLOSERS).count() {
        return Err(Invalid::UnpairedBrackets);
    }
    let mut lists = Vec::new();
    let mut outside = String::new();
    for piece in text.split(CLOSERS) {
        match piece.rsplit_once(OPENERS) {
            Some((before, list)) => {
                outside += before;
                lists.push(list);
            }
            None => outside += piece,
        }
    }
    if !lists.is_empty() && outside.contains(|c: char| c.is_ascii_digit()) {
        return Err(Invalid::OutsideBrackets);
    }
    Ok(lists)
}

fn row_texts(text: &str) -> Vec<&str> {
    // Semicolons and bars part cells, unless there are several cells between two of them.
    let parts_rows = |mark: char| {
        let mut marked = text.lines().filter(|line| line.contains(mark));
        marked.any(|line| line.split(mark).any(|piece| words(piece).count() > 1))
    };
    let mark = match [';', '|'].into_iter().find(|&mark| parts_rows(mark)) {
        _ if text.contains('/') => '/',
        Some(mark) if !text.contains('\n') => mark,
        _ => '\n',
    };
    let mut rows: Vec<_> = text.split(mark).collect();
    if mark == '\n' && parts_rows(';') {
        rows = rows.into_iter().map(|row| row.trim_end_matches([';', ' '])).collect();
    }
    rows.pop_if(|last| mark != '\n' && last.trim().is_empty());
    if mark != '\n' && rows.first().is_some_and(|first| first.trim().is_empty()) {
        rows.remove(0);
    }
    rows
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c)).filter(|w| !w.is_empty())
}

fn is_spelled_empty(word: &str) -> bool {
    cell::exponent(word) == Ok(0)
}

pub(super) fn cells(text: &str, spells_empty_cells: bool) -> Row {
    let fields: Vec<_> = match text.trim().strip_prefix('|') {
        Some(ruled) => ruled.strip_suffix('|').unwrap_or(ruled).split('|').collect(),
        None if text.contains([',', ';', '|']) => text.split([',', ';', '|']).collect(),
        // Where empty cells are spelled, or spaces part cells too, tabs only line up the columns.
        None if spells_empty_cells || text.split('\t').any(|field| words(field).count() > 1) => {
            vec![text]
        }
        None => text.split('\t').collect(),
    };
    let mut row = Row::new();
    for field in fields {
        if field.trim().is_empty() {
            row.push(String::new());
        }
        row.extend(field.split_whitespace().map(str::to_owned));
    }
    row
}

/// Beside cells that are spelled as empty, blank ones at the edge are a spreadsheet's margin.
fn drop_blank_margins(rows: &mut Vec<Row>) {
    rows.retain(|row| !row.iter().all(String::is_empty));
    let blanks = |row: &Row| row.iter().take_while(|word| word.is_empty()).count();
    let left = rows.iter().map(blanks).min().unwrap_or(0);
    let width =
        |row: &Row| row.iter().rposition(|word| !word.is_empty()).map_or(0, |last| last + 1);
    let right = rows.iter().map(width).max().unwrap_or(0);
    for row in rows {
        row.truncate(right);
        row.drain(..left);
    }
}

/// In `2,4,/8,16,` the closing commas are punctuation: no other cell is blank, and an empty column
/// would not make the board square.
fn drop_closing_separators(rows: &mut Vec<Row>) {
    let mut bare = rows.clone();
    for row in &mut bare {
        row.pop_if(|last| last.is_empty());
    }
    let is_full =
        bare.iter().all(|row| row.len() == bare[0].len() && !row.contains(&String::new()));
    let is_square = |rows: &[Row]| match rows {
        [flat] => flat.len().isqrt().pow(2) == flat.len(),
        _ => rows.iter().all(|row| row.len() == rows.len()),
    };
    if is_full && !is_square(rows) {
        *rows = bare;
    }
}

/// The `tiles` theme leaves empty cells blank, so a copy of its screen may look like a smaller board.
fn check_gaps(lines: &[String], rows: &[Row]) -> Result<(), Invalid> {
    let longest = rows.iter().flatten().map(String::len).max().unwrap_or(0);
    let wide_gap = " ".repeat(longest.max(4) + 2);
    let has_gap = |line: &String| !line.contains(SEPARATORS) && line.trim().contains(&wide_gap);
    let is_usual = rows.len() >= 4 && rows.iter().all(|row| row.len() == rows.len());
    if lines.len() > 1 && !is_usual && lines.iter().any(has_gap) {
        return Err(Invalid::WideGap);
    }
    Ok(())
}
