//! Tables as aligned text, Markdown, HTML or CSV. Whatever a cell holds stays text in each.

use std::io::{self, Write};

use twenty48_present::{grouped, printable};
use unicode_width::UnicodeWidthStr;

/// A wider cell sticks out of its column, instead of widening every row. Real paths are narrower.
const WIDEST_COLUMN: usize = 200;

/// Spreadsheets keep 15 digits of a number, and a rounded seed is another game.
const LARGEST_IN_A_SPREADSHEET: u64 = 999_999_999_999_999;

pub(crate) enum Cell {
    Number(u64),
    /// A tile's number, whose digits are not grouped.
    Tile(u64),
    Text(String),
    Empty,
}

impl Cell {
    pub(crate) fn text(text: impl ToString) -> Cell {
        Cell::Text(text.to_string())
    }

    pub(crate) fn count(number: usize) -> Cell {
        Cell::Number(number as u64)
    }

    fn is_number(&self) -> bool {
        matches!(self, Cell::Number(_) | Cell::Tile(_))
    }

    fn for_people(&self) -> String {
        match self {
            Cell::Number(number) => grouped(*number),
            Cell::Tile(number) => number.to_string(),
            Cell::Text(text) => printable(text),
            Cell::Empty => String::new(),
        }
    }

    fn for_spreadsheets(&self) -> String {
        match self {
            Cell::Number(number @ ..=LARGEST_IN_A_SPREADSHEET) => number.to_string(),
            Cell::Number(number) => format!("'{number}"),
            Cell::Text(text) => kept_as_text(printable(text)),
            other => other.for_people(),
        }
    }
}

pub(crate) struct Listing {
    pub(crate) headings: Vec<String>,
    pub(crate) rows: Vec<Vec<Cell>>,
}

impl Listing {
    pub(crate) fn new(headings: &[&str], rows: impl IntoIterator<Item = Vec<Cell>>) -> Listing {
        let headings = headings.iter().map(ToString::to_string).collect();
        Listing { headings, rows: Vec::from_iter(rows) }
    }

    pub(crate) fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let mut lines = vec![self.headings.clone()];
        lines.extend(self.rows.iter().map(|row| row.iter().map(Cell::for_people).collect()));
        let layout = |column: usize| {
            let widths = lines.iter().map(|cells| cells[column].width());
            (widths.max().unwrap_or(0).min(WIDEST_COLUMN), self.has_numbers(column))
        };
        let columns = Vec::from_iter((0..self.headings.len()).map(layout));
        for cells in &lines {
            let mut line = String::new();
            for (cell, &(width, is_right_aligned)) in cells.iter().zip(&columns) {
                let padding = " ".repeat(width.saturating_sub(cell.width()));
                let parts = if is_right_aligned { [&padding, cell] } else { [cell, &padding] };
                line += &format!("{}{}  ", parts[0], parts[1]);
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }

    pub(crate) fn write_markdown(&self, out: &mut impl Write) -> io::Result<()> {
        let rule = |column| if self.has_numbers(column) { "---:" } else { "---" };
        let rules = Vec::from_iter((0..self.headings.len()).map(rule));
        writeln!(out, "| {} |\n| {} |", self.headings.join(" | "), rules.join(" | "))?;
        for row in &self.rows {
            let cells = Vec::from_iter(row.iter().map(|cell| without_markup(&cell.for_people())));
            writeln!(out, "| {} |", cells.join(" | "))?;
        }
        Ok(())
    }

    pub(crate) fn write_html(&self, out: &mut impl Write) -> io::Result<()> {
        let row = |tag: &str, texts: Vec<String>| {
            let cell = |(column, text): (usize, &String)| {
                let class = if self.has_numbers(column) { " class=\"number\"" } else { "" };
                format!("<{tag}{class}>{}</{tag}>", html_escape::encode_text(text))
            };
            format!("<tr>{}</tr>", String::from_iter(texts.iter().enumerate().map(cell)))
        };
        writeln!(out, "<table>\n{}", row("th", self.headings.clone()))?;
        for cells in &self.rows {
            writeln!(out, "{}", row("td", cells.iter().map(Cell::for_people).collect()))?;
        }
        writeln!(out, "</table>")
    }

    pub(crate) fn write_csv(&self, out: &mut impl Write) -> io::Result<()> {
        // Text is always quoted, or a spreadsheet that parts cells at semicolons would part a name.
        let mut builder = csv::WriterBuilder::new();
        let mut csv = builder.quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
        csv.write_record(&self.headings)?;
        for row in &self.rows {
            csv.write_record(row.iter().map(Cell::for_spreadsheets))?;
        }
        csv.flush()?;
        // Without a byte-order mark, Excel takes UTF-8 for the system's code page.
        out.write_all("\u{FEFF}".as_bytes())?;
        out.write_all(csv.get_ref())
    }

    fn has_numbers(&self, column: usize) -> bool {
        self.rows.iter().any(|row| row[column].is_number())
    }
}

/// Quoted or not, a spreadsheet runs what begins like a formula, and makes a number or a date of
/// `007`, `1e5` or `3-4`. An apostrophe keeps it text.
fn kept_as_text(text: String) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_a_figure = text.contains(|c: char| c.is_ascii_digit())
        && !text.contains(|c: char| c.is_alphabetic() && !"eE".contains(c));
    if is_formula || is_a_figure { format!("'{text}") } else { text }
}

/// For the inside of a cell, where only inline markup and bare addresses have any effect.
fn without_markup(text: &str) -> String {
    let mut plain = String::new();
    for (index, c) in text.char_indices() {
        // An emoji's name begins the same way.
        let begins_address = c == ':' && !text[index + 1..].starts_with(' ');
        let ends_www = c == '.' && plain.as_bytes().last().is_some_and(|b| b"wW".contains(b));
        match c {
            // Not every Markdown takes a backslash before these.
            '<' => plain += "&lt;",
            '>' => plain += "&gt;",
            '&' => plain += "&amp;",
            _ if ends_www || begins_address || r"\`*_[]|~#$^@{}".contains(c) => {
                plain.extend(['\\', c])
            }
            _ => plain.push(c),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(write: impl Fn(&Listing, &mut Vec<u8>) -> io::Result<()>, names: &[&str]) -> String {
        let rows = names.iter().map(|name| vec![Cell::text(name), Cell::Number(1500)]);
        let mut out = Vec::new();
        write(&Listing::new(&["Name", "Points"], rows), &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn text_is_aligned_by_its_width_on_a_terminal() {
        let text = written(Listing::write_text, &["二〇四", "\x1b"]);
        assert_eq!(text, "Name    Points\n二〇四   1,500\n\\u{1b}   1,500\n");
    }

    #[test]
    fn no_cell_of_a_csv_is_a_formula() {
        let csv = written(Listing::write_csv, &["=1+1", " @x", "a;=\"b\""]);
        assert_eq!(
            csv,
            "\u{feff}\"Name\",\"Points\"\n\"'=1+1\",1500\n\"' @x\",1500\n\"a;=\"\"b\"\"\",1500\n"
        );
    }

    #[test]
    fn a_spreadsheet_is_kept_from_changing_a_name_or_rounding_a_seed() {
        let names = ["007", "1e5", "3-4", "Zoë", "R2D2", "2027-01-05.txt"];
        let kept = ["'007", "'1e5", "'3-4", "Zoë", "R2D2", "2027-01-05.txt"];
        assert_eq!(names.map(|name| Cell::text(name).for_spreadsheets()), kept);
        let seeds = [20270105, u64::MAX].map(|seed| Cell::Number(seed).for_spreadsheets());
        assert_eq!(seeds, ["20270105", "'18446744073709551615"]);
    }

    #[test]
    fn no_cell_of_markdown_is_markup() {
        assert_eq!(without_markup("a|*b* <i>[c](d)"), r"a\|\*b\* &lt;i&gt;\[c\](d)");
        assert_eq!(without_markup("seed: http://a"), r"seed: http\://a");
        assert_eq!(without_markup("www.example.com/ann-1.txt"), r"www\.example.com/ann-1.txt");
    }
}
