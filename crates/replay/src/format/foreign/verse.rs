//! The timed text of 2048verse: `4x4-1_`, then three characters for each tile.

use twenty48_core::Direction::{self, Down, Left, Right, Up};
use twenty48_core::{Key, RuleSet, Size, Tile};

use super::importer::{self, Fault, Importer, Spawn};
use crate::replay::{Delay, is_an_opening};
use crate::{ExportError, ReadError, Replay};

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

/// `None` if the text does not begin as this format does.
pub(super) fn read(text: &str) -> Option<Result<Replay, ReadError>> {
    let (header, body) = text.split_once('_')?;
    let (size, tag) = header.split_once('-')?;
    let (rows, columns) = size.split_once('x')?;
    let (rows, columns) = (rows.parse().ok()?, columns.parse().ok()?);
    if tag.contains('\n') {
        return None;
    }
    Some(importer::import(rows, columns, |size, importer| read_records(body, size, importer)))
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

/// The game without its undone moves, in Latin-1.
pub(crate) fn write(replay: &Replay) -> Result<Vec<u8>, ExportError> {
    let start = replay.start();
    let board = start.board();
    let size = start.rules().size();
    if !matches!(start.rules().set(), RuleSet::Standard | RuleSet::Classic) {
        return Err(ExportError::CannotHold("Verse has no cascade merging, which this game uses"));
    }
    if !is_an_opening(board) {
        return Err(ExportError::CannotHold(
            "a Verse game starts with exactly two tiles, each a 2 or a 4, and this one does not",
        ));
    }
    let mut out = format!("{size}-1_").into_bytes();
    let mut put = |direction: Direction, cell: usize, tile: Tile, delay: Delay| {
        let code = DIRECTIONS.iter().position(|&known| known == direction).unwrap_or_default();
        let place = ((cell / size.columns()) << 3) | (cell % size.columns());
        let word =
            encode_time(delay) << 10 | place << 4 | usize::from(tile == Tile::FOUR) << 2 | code;
        out.extend([14, 7, 0].map(|shift| byte_of((word >> shift & 127) as u8)));
    };
    let mut opening: Vec<_> = (0..).zip(board.tiles()).filter_map(|(c, t)| Some((c, t?))).collect();
    opening.sort_by_key(|&(cell, _)| replay.import().is_some_and(|i| i.first_cell != cell));
    opening.into_iter().for_each(|(cell, tile)| put(Up, cell, tile, Delay::UNKNOWN));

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
