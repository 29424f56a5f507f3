//! The old text of 2048verse: `replay_`, then one character for each tile.

use twenty48_core::{Size, Tile};

use super::Candidate;
use super::importer::{self, CLOCKWISE, Fault, Importer, Spawn};
use crate::format::chat::{self, FENCES, Piece};
use crate::replay::{Delay, Import};
use crate::{ReadError, Replay};

pub(super) const PREFIXES: [&str; 3] = ["replay_", "replay:", "replay"];

/// The values from 95 on. Those below are printable ASCII, in order.
const HIGH_VALUES: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

fn value_of(c: char) -> Option<usize> {
    match c {
        ' '..='~' => Some(c as usize - 0x20),
        _ => HIGH_VALUES.chars().position(|high| high == c).map(|index| 95 + index),
    }
}

/// Early in a game most characters are legal moves, but so many in a row are no chance.
const TELLING_LENGTH: usize = 18;
/// As much of a line as is looked at to tell what it is.
const SAMPLE: usize = 200;

/// The marks that may enclose a replay within a line. All but the last are moves too.
const ENCLOSURES: [(&str, &str); 4] = [("```", "```"), ("`", "`"), ("\"", "\""), ("“", "”")];

/// A prefix, and whatever follows it.
pub(crate) struct Text<'a> {
    rows: usize,
    columns: usize,
    /// What stands before the prefix.
    before: &'a str,
    body: &'a str,
}

impl<'a> Text<'a> {
    /// `None` unless a prefix ends here with a game after it. Prose can begin with "replay" too.
    pub(super) fn at(candidate: Candidate<'a>) -> Option<Text<'a>> {
        let prefix = PREFIXES.into_iter().find(|p| candidate.head.ends_with(p))?;
        let before = &candidate.head[..candidate.head.len() - prefix.len()];
        let text = match *candidate.body.as_bytes() {
            [rows @ b'0'..=b'9', b'x', columns @ b'0'..=b'9', ..] if prefix != "replay" => {
                let [rows, columns] = [rows, columns].map(|digit| usize::from(digit - b'0'));
                Text { rows, columns, before, body: &candidate.body[3..] }
            }
            _ => Text { rows: 4, columns: 4, before, body: candidate.body },
        };
        text.is_a_game(prefix, candidate.is_first(prefix.len())).then_some(text)
    }

    fn is_a_game(&self, prefix: &str, is_first: bool) -> bool {
        let near = &self.body[..self.body.floor_char_boundary(SAMPLE)];
        let line = self.without_closing_mark(near.split(['\n', '\r']).next().unwrap_or_default());
        let opening: String = line.chars().take(TELLING_LENGTH).collect();
        let is_long = opening.chars().count() == TELLING_LENGTH;
        let is_legal = self.play(&opening).is_ok();
        if is_long && (is_legal || look(line) == Piece::Code) {
            return true;
        }
        if !is_first {
            let ends_with_a_word =
                line.ends_with(|c: char| c.is_ascii_alphabetic()) && is_prose(line);
            return is_legal && opening.chars().count() >= TELLING_LENGTH / 2 && !ends_with_a_word;
        }
        let is_alone =
            self.body.trim_end().len() <= near.len() && near.trim_end().lines().count() <= 1;
        match (prefix, is_legal) {
            ("replay_", true) => true,
            ("replay_", false) => is_alone && !is_prose(line) && !line.starts_with("fib_"),
            (_, true) => {
                let is_a_sentence = line.trim_end().contains(' ') && is_prose(line);
                !line.starts_with(' ') && !is_a_sentence
            }
            (_, false) => false,
        }
    }

    pub(super) fn read(&self) -> Result<Replay, ReadError> {
        // A space is a move and so is `>`, so only the first line's own quoting is taken off.
        let before = self.before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let quoting = &before[..before.len() - before.trim_start_matches(['>', ' ']).len()];
        let mut lines = self.body.split(['\n', '\r']);
        let first = lines.next();
        let later = lines.map(|line| line.strip_prefix(quoting).unwrap_or(line));
        let later = later.filter(|line| !line.is_empty() && !FENCES.contains(&line.trim()));
        let is_legal = |code: &str| self.play(self.without_closing_mark(code)).is_ok();
        let code = chat::unwrapped(first.into_iter().chain(later), look, is_legal)?;
        self.play(self.without_closing_mark(&code))
    }

    /// The line without the mark that closes the replay, if one opened it.
    fn without_closing_mark<'b>(&self, line: &'b str) -> &'b str {
        let enclosure = ENCLOSURES.iter().find(|(opening, _)| self.before.ends_with(opening));
        let closing = enclosure.map_or(FENCES[0], |&(_, closing)| closing);
        line.strip_suffix(closing).unwrap_or(line)
    }

    fn play(&self, code: &str) -> Result<Replay, ReadError> {
        importer::import(self.rows, self.columns, |size, importer| {
            read_records(code, size, importer)
        })
    }
}

fn is_prose(line: &str) -> bool {
    let words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| chat::is_word(word));
    2 * words.map(str::len).sum::<usize>() > line.len()
}

fn look(line: &str) -> Piece {
    let line = &line[..line.floor_char_boundary(SAMPLE)];
    let length = line.chars().count();
    let accented = line.chars().filter(|&c| HIGH_VALUES.contains(c)).count();
    let has_both_cases = line.contains(char::is_uppercase) && line.contains(char::is_lowercase);
    let is_dense = length >= TELLING_LENGTH && 10 * line.matches(' ').count() < length;
    if is_dense && has_both_cases && (10 * accented >= length || !is_prose(line)) {
        Piece::Code
    } else if !line.trim_end_matches('”').chars().all(|c| value_of(c).is_some()) {
        Piece::Other
    } else if accented == 0
        && (2..TELLING_LENGTH / 2).contains(&length)
        && chat::words(line).all(chat::is_word)
    {
        Piece::Word
    } else {
        Piece::Odd
    }
}

fn read_records(body: &str, size: Size, importer: &mut Importer) -> Result<(), Fault> {
    if body.chars().nth(1).is_none() {
        return Err(Fault::damaged("the Verse text is cut short"));
    }
    body.chars().enumerate().try_for_each(|(index, c)| {
        let value =
            value_of(c).ok_or_else(|| Fault::damaged(format!("{c:?} is not Verse text")))?;
        let spawn = Spawn::at(size, value & 3, value >> 2 & 3, value & 16 != 0);
        match (index, value >> 5) {
            (0 | 1, 0) => importer.starting_tile(spawn),
            (0 | 1, _) => Err(Fault::damaged(format!("{c:?} is no starting tile"))),
            (_, direction) => importer.play(CLOCKWISE[direction], spawn, Delay::UNKNOWN),
        }
    })
}

/// Whether the first line opens as a legal 4x4 game, and is no row of numbers.
pub(super) fn begins(body: &str) -> bool {
    let line = body.chars().take_while(|c| !matches!(c, '\n' | '\r'));
    let opening: String = line.take(TELLING_LENGTH).collect();
    let text = Text { rows: 4, columns: 4, before: "", body };
    // Digits, commas and spaces are all moves upwards.
    let turns = opening.chars().any(|c| c >= '@');
    turns && !is_prose(&opening) && text.play(&opening).is_ok()
}

/// The moves that stand, without their times; `None` for a board of more than four rows or columns.
pub(super) fn write(replay: &Replay, import: &Import) -> Option<String> {
    let size = import.board.size();
    if size.rows() > 4 || size.columns() > 4 {
        return None;
    }
    let alphabet = Vec::from_iter((' '..='~').chain(HIGH_VALUES.chars()));
    let letter = |direction: usize, cell: usize, tile: Tile| {
        let (row, column) = (cell / size.columns(), cell % size.columns());
        alphabet[direction << 5 | usize::from(tile == Tile::FOUR) << 4 | column << 2 | row]
    };
    let mut text = String::from(PREFIXES[0]);
    if size != Size::default() {
        text += &size.to_string();
    }
    for (cell, tile) in importer::starting_tiles(&import.board, import.first_cell) {
        text.push(letter(0, cell, tile));
    }
    for played in replay.game().moves() {
        text.push(letter(importer::clockwise(played.direction()), played.cell(), played.tile()));
    }
    Some(text)
}
