//! The timed text of 2048verse: `4x4-1_`, then three characters for each tile.

use twenty48_core::Direction::{self, Down, Left, Right, Up};
use twenty48_core::{Key, RuleSet, Size, Tile};

use super::Candidate;
use super::importer::{self, Fault, Importer, Spawn};
use crate::format::chat::{self, Piece};
use crate::replay::{Delay, is_an_opening};
use crate::{ReadError, Replay, Unfit};

const DIRECTIONS: [Direction; 4] = [Up, Down, Left, Right];

/// Each time band's base and step, in milliseconds.
const BANDS: [(u64, u64); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16384, 192),
    (65536, 768),
    (266734, 3072),
    (1053166, 12288),
];
/// The last count of the last band.
const UNKNOWN_TIME: usize = 0x7FF;

/// The alphabet, as runs of Latin-1: the first value, the first byte and the length of each.
const RUNS: [(u8, u8, u8); 6] =
    [(0, b'0', 10), (10, b'a', 26), (36, b'A', 26), (62, 0xC0, 64), (126, 0xA4, 1), (127, 0xBE, 1)];

fn value_of(c: char) -> Option<usize> {
    let byte = u8::try_from(c).ok()?;
    let (value, first, _) = RUNS.iter().find(|run| byte.wrapping_sub(run.1) < run.2)?;
    Some(usize::from(value + (byte - first)))
}

fn byte_of(value: u8) -> u8 {
    let (first, byte, _) = RUNS.iter().rfind(|run| run.0 <= value).expect("a run starts at 0");
    byte + (value - first)
}

/// No size and tag are longer.
const LONGEST_HEADER: usize = 64;
/// Two starting tiles and two moves, which prose all but never spells.
const TELLING_LENGTH: usize = 12;

/// The size and the tag before a game, as in `4x4-1_`.
pub(super) struct Header<'a> {
    rows: usize,
    columns: usize,
    tag: &'a str,
    /// In bytes.
    length: usize,
}

impl<'a> Header<'a> {
    /// The header with which this text ends, if any.
    pub(super) fn ending(head: &'a str) -> Option<Header<'a>> {
        let before = head.strip_suffix('_')?;
        let is_in_header = |c: &char| *c != '_' && !c.is_whitespace();
        let header = before.chars().rev().take(LONGEST_HEADER).take_while(is_in_header);
        let length: usize = header.map(char::len_utf8).sum();
        let (rows, rest) = before[before.len() - length..].split_once('x')?;
        let rows = &rows[rows.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
        let (columns, tag) = rest.split_once('-')?;
        let length = rows.len() + rest.len() + "x_".len();
        Some(Header { rows: rows.parse().ok()?, columns: columns.parse().ok()?, tag, length })
    }
}

/// Whether the text begins with two starting tiles, whose unknown times each begin with `¾`.
pub(super) fn begins(body: &str) -> bool {
    matches!(Vec::from_iter(body.chars().take(4))[..], ['¾', _, _, '¾'])
}

/// A header, and whatever follows it.
pub(crate) struct Text<'a> {
    rows: usize,
    columns: usize,
    body: &'a str,
}

impl<'a> Text<'a> {
    /// `None` unless a header ends here, with a game after it and not a note's title.
    pub(super) fn at(candidate: Candidate<'a>) -> Option<Text<'a>> {
        let Header { rows, columns, tag, length } = Header::ending(candidate.head)?;
        let text = Text { rows, columns, body: candidate.body };
        let is_first = candidate.is_first(length);
        let near = &candidate.body[..candidate.body.floor_char_boundary(4 * TELLING_LENGTH)];
        let opening: String = chat::words(near).flat_map(str::chars).take(TELLING_LENGTH).collect();
        // Every writer gives the starting tiles an unknown time, which begins with this.
        let is_a_game = opening.starts_with('¾')
            || is_first && tag == "1"
            || (is_first || opening.chars().count() == TELLING_LENGTH)
                && text.play(&opening).is_ok();
        is_a_game.then_some(text)
    }

    pub(super) fn read(&self) -> Result<Replay, ReadError> {
        self.play(&chat::unwrapped(chat::words(self.body), look, |code| self.play(code).is_ok())?)
    }

    fn play(&self, code: &str) -> Result<Replay, ReadError> {
        importer::import(self.rows, self.columns, |size, importer| {
            read_records(code, size, importer)
        })
    }
}

fn look(word: &str) -> Piece {
    let length = word.chars().count();
    let accented = word.chars().filter(|&c| !c.is_ascii() && value_of(c).is_some()).count();
    let is_in_alphabet = word.chars().all(|c| value_of(c).is_some());
    let is_damaged_code = length >= TELLING_LENGTH && 4 * accented >= length;
    if !chat::is_word(word) && accented >= 2 && (is_in_alphabet || is_damaged_code) {
        Piece::Code
    } else if !is_in_alphabet {
        Piece::Other
    } else if accented == 0 && chat::is_word(word) {
        Piece::Word
    } else {
        Piece::Odd
    }
}

fn read_records(body: &str, size: Size, importer: &mut Importer) -> Result<(), Fault> {
    let mut chars = body.chars();
    let mut records = 0;
    while records < 2 || !chars.as_str().is_empty() {
        let word = (0..3).try_fold(0, |word, _| {
            let c = chars.next().ok_or_else(|| Fault::damaged("the Verse text is cut short"))?;
            let value =
                value_of(c).ok_or_else(|| Fault::damaged(format!("{c:?} is not Verse text")));
            Ok(word << 7 | value?)
        })?;
        if word & 8 != 0 {
            return Err(Fault::Illegal("the new tile is neither a 2 nor a 4".into()));
        }
        let spawn = Spawn::at(size, word >> 7 & 7, word >> 4 & 7, word & 4 != 0);
        match records {
            0 | 1 => importer.starting_tile(spawn)?,
            _ => importer.play(DIRECTIONS[word & 3], spawn, decode_time(word >> 10))?,
        }
        records += 1;
    }
    Ok(())
}

fn decode_time(time: usize) -> Delay {
    let (base, step) = BANDS[time & 7];
    if time == UNKNOWN_TIME { Delay::UNKNOWN } else { Delay::of(base + step * (time >> 3) as u64) }
}

fn encode_time(delay: Delay) -> usize {
    let Some(millis) = delay.millis() else { return UNKNOWN_TIME };
    let band = BANDS.iter().rposition(|&(base, _)| base <= millis).expect("a band starts at 0");
    let (base, step) = BANDS[band];
    let count = ((millis - base) / step).min(if band == 7 { 254 } else { 255 });
    (count as usize) << 3 | band
}

/// The game without its undone moves. Each character is one of Latin-1.
pub(crate) fn write(replay: &Replay) -> Result<String, Unfit> {
    let start = replay.start();
    let board = start.board();
    let size = start.rules().size();
    if !matches!(start.rules().set(), RuleSet::Standard | RuleSet::Classic) {
        return Err(Unfit::Cascade);
    }
    if !is_an_opening(board) {
        return Err(Unfit::SetBoard);
    }
    let mut out = format!("{size}-1_");
    let mut put = |direction: Direction, cell: usize, tile: Tile, delay: Delay| {
        let code = DIRECTIONS.iter().position(|&known| known == direction).unwrap_or_default();
        let place = ((cell / size.columns()) << 3) | (cell % size.columns());
        let word =
            encode_time(delay) << 10 | place << 4 | usize::from(tile == Tile::FOUR) << 2 | code;
        out.extend([14, 7, 0].map(|shift| char::from(byte_of((word >> shift & 127) as u8))));
    };
    let first_cell = replay.import().map_or(0, |import| import.first_cell);
    for (cell, tile) in importer::starting_tiles(board, first_cell) {
        put(Up, cell, tile, Delay::UNKNOWN);
    }

    // The time spent on undone moves goes to the next move that stands.
    let mut delays = Vec::new();
    let mut undone = 0;
    let game = replay.walk_all(|key, delay, _| {
        let millis = delay.map(|delay| delay.as_millis() as u64);
        if key == Key::Undo {
            undone += millis.unwrap_or(0) + delays.pop().and_then(Delay::millis).unwrap_or(0);
        } else {
            delays.push(millis.map_or(Delay::UNKNOWN, |millis| Delay::of(millis + undone)));
            undone = 0;
        }
    });
    for (played, delay) in game.moves().iter().zip(delays) {
        put(played.direction(), played.cell(), played.tile(), delay);
    }
    Ok(out)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_between_two_bands_rounds_down() {
        let through = |millis| decode_time(encode_time(Delay::of(millis))).millis();
        let times = [0, 255, 256, 1022, 4095, 262_200, 266_734, 9_999_999];
        let stored = [0, 255, 256, 1021, 4084, 261_376, 266_734, 4_174_318];
        assert_eq!(times.map(through), stored.map(Some));
    }
}
