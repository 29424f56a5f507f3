//! The old text of 2048verse: `replay_`, then one character for each tile.

use twenty48_core::Size;

use super::importer::{self, CLOCKWISE, Fault, Importer, Spawn};
use crate::replay::Delay;
use crate::{ReadError, Replay};

/// The values from 95 on. Those below are printable ASCII, in order.
const HIGH_VALUES: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

fn value_of(c: char) -> Option<usize> {
    match c {
        ' '..='~' => Some(c as usize - 0x20),
        _ => HIGH_VALUES.chars().position(|high| high == c).map(|index| 95 + index),
    }
}

/// `None` if the text does not begin as this format does.
pub(super) fn read(text: &str) -> Option<Result<Replay, ReadError>> {
    let rest = text.strip_prefix("replay")?;
    let (rows, columns, body) = match *rest.as_bytes() {
        [b'_' | b':', rows @ b'0'..=b'9', b'x', columns @ b'0'..=b'9', ..] => {
            (rows - b'0', columns - b'0', &rest[4..])
        }
        [b'_' | b':', ..] => (4, 4, &rest[1..]),
        _ => (4, 4, rest),
    };
    // Prose can begin with "replay" too, but hardly with two starting tiles after it.
    let has_opening = body.bytes().take(2).filter(|byte| (b' '..=b'?').contains(byte)).count() == 2;
    let is_one_line_after_prefix = rest.starts_with('_') && !body.contains('\n');
    if !has_opening && !is_one_line_after_prefix {
        return None;
    }
    let read = |size, importer: &mut Importer| read_records(body, size, importer);
    Some(importer::import(rows.into(), columns.into(), read))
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
