//! RPL1, the format of 2048next: bare bytes, or Base64 after a prefix.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use twenty48_core::{Board, Tile};

use super::importer::{self, CLOCKWISE, Fault, Importer, Spawn};
use super::modes;
use crate::format::chat;
use crate::format::checksum::CRC_32;
use crate::outside::quoted;
use crate::replay::Delay;
use crate::{ReadError, Replay};

pub(super) const MAGIC: &[u8; 4] = b"RPL1";
pub(crate) const PREFIX: &str = "REPLAY_v1RPL_B64_";

const HAS_START_TIME: u8 = 0x01;
const LONG_STARTING_TILES: u8 = 0x08;
const KNOWN_FLAGS: u8 = 0x0F;

/// Whether the text begins with the magic number in Base64.
pub(super) fn begins(base64: &str) -> bool {
    base64.trim_start().starts_with("UlBM")
}

/// Reads Base64 that may be wrapped, and may have talk after it: the checksum says where it ends.
pub(super) fn read_text(base64: &str) -> Result<Replay, ReadError> {
    let mut bytes = Vec::new();
    let mut digest = CRC_32.digest();
    let mut pending = String::new();
    for word in chat::words(base64) {
        pending += word;
        if !pending.len().is_multiple_of(4) {
            continue;
        }
        let Ok(more) = STANDARD.decode(&pending) else { break };
        pending.clear();
        digest.update(&more);
        bytes.extend(more);
        if digest.clone().finalize() == CRC_32.algorithm.residue ^ CRC_32.algorithm.xorout {
            break;
        }
    }
    if !pending.is_empty() {
        return Err(ReadError::new("the Base64 of this RPL1 text is damaged or cut short"));
    }
    read(&bytes)
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let checked = match bytes.split_last_chunk() {
        Some((body, &checksum)) if CRC_32.checksum(body) == u32::from_le_bytes(checksum) => {
            body.strip_prefix(MAGIC)
        }
        _ => None,
    };
    let Some(&[shape, flags, starting_tiles, ref records @ ..]) = checked else {
        return Err(ReadError::new("the RPL1 checksum is wrong; the file is damaged or cut short"));
    };
    let size = importer::size((shape >> 4).into(), (shape & 15).into())?;
    let mut reader = Reader { rest: records, importer: Importer::new(size) };
    let ending = reader.opening(flags, starting_tiles).and_then(|()| reader.records());
    reader.importer.finish(ending)
}

fn unsupported(what: impl std::fmt::Display) -> Fault {
    Fault::Refused(ReadError::new(format!(
        "this RPL1 game has {what}, which twenty48 does not read"
    )))
}

struct Reader<'a> {
    rest: &'a [u8],
    importer: Importer,
}

impl<'a> Reader<'a> {
    fn opening(&mut self, flags: u8, starting_tiles: u8) -> Result<(), Fault> {
        if flags & !KNOWN_FLAGS != 0 {
            return Err(unsupported(format!("the unknown flags {flags:#04x}")));
        }
        if flags & HAS_START_TIME != 0 {
            // Some writers store seconds and others milliseconds.
            let time = self.varint()?;
            self.importer.started = Some(if time <= u32::MAX.into() { time * 1000 } else { time });
        }
        for _ in 0..starting_tiles {
            let spawn = if flags & LONG_STARTING_TILES != 0 {
                self.count().map(|tile| Spawn { cell: tile >> 1, is_four: tile & 1 != 0 })?
            } else {
                self.byte()
                    .map(|tile| Spawn { cell: (tile & 15).into(), is_four: tile & 16 != 0 })?
            };
            self.importer.starting_tile(spawn)?;
        }
        Ok(())
    }

    fn records(&mut self) -> Result<(), Fault> {
        let mut ended = false;
        while !self.rest.is_empty() {
            match self.byte()? {
                0x82 => self.checkpoint()?,
                0x83 => self.extension()?,
                0x84 => ended = true,
                _ if ended => return Err(Fault::damaged("the game goes on after its end record")),
                kind @ 0x00..=0x7F => {
                    let spawn = Spawn { cell: (kind >> 2 & 15).into(), is_four: kind & 64 != 0 };
                    self.play(kind & 3, spawn)?;
                }
                0x80 => self.undo(1)?,
                0x81 => self.count().and_then(|count| self.undo(count))?,
                0x85 => match (self.byte()?, self.count()?, self.byte()?) {
                    (direction, cell, tile @ (0 | 1)) => {
                        self.play(direction, Spawn { cell, is_four: tile == 1 })?;
                    }
                    _ => return Err(Fault::Illegal("the new tile is neither a 2 nor a 4".into())),
                },
                kind => return Err(Fault::damaged(format!("unknown RPL1 record {kind:#04x}"))),
            }
        }
        Ok(())
    }

    fn play(&mut self, direction: u8, spawn: Spawn) -> Result<(), Fault> {
        let toward = CLOCKWISE.get(usize::from(direction));
        let &toward = toward.ok_or_else(|| unsupported("diagonal moves"))?;
        let delay = self.delay()?;
        self.importer.play(toward, spawn, delay)
    }

    fn undo(&mut self, count: usize) -> Result<(), Fault> {
        if count == 0 {
            return Err(Fault::damaged("an undo of no moves"));
        }
        let delay = self.delay()?;
        (0..count)
            .try_for_each(|nth| self.importer.undo(if nth == 0 { delay } else { Delay::of(0) }))
    }

    /// A whole board: the start of a game without starting tiles, or else a check.
    fn checkpoint(&mut self) -> Result<(), Fault> {
        let size = self.importer.board().size();
        let packed = self.take((5 * size.cells()).div_ceil(8))?;
        let bit = |index: usize| packed[index / 8] >> (index % 8) & 1;
        let board = (0..size.cells()).fold(Board::empty(size), |board, cell| {
            let exponent = (0..5).map(|place| bit(5 * cell + place) << place).sum();
            Tile::from_exponent(exponent).map_or(board, |tile| board.with_tile(cell, tile))
        });
        if self.importer.board().top_tile().is_none() {
            self.importer.start_from(board);
        } else if board != *self.importer.board() {
            return Err(Fault::Illegal("a checkpoint before it differs from the board".into()));
        }
        Ok(())
    }

    fn extension(&mut self) -> Result<(), Fault> {
        let kind = self.varint()?;
        let length = self.count()?;
        let content = self.take(length)?;
        let text = || String::from_utf8_lossy(&content[..length.min(200)]).into_owned();
        match kind {
            1 if modes::is_another_game(&text()) => {
                let mode = quoted(&text());
                let message = format!("the mode {mode} has rules that twenty48 does not play");
                return Err(Fault::Refused(ReadError::new(message)));
            }
            1 => self.importer.import.mode = Some(text()),
            2 if content != b"pow2" => {
                return Err(unsupported(format!("the rule set {}", quoted(&text()))));
            }
            8 => return Err(unsupported("new tiles other than 2 and 4")),
            102 => self.importer.import.engine = true,
            _ => {}
        }
        Ok(())
    }

    fn delay(&mut self) -> Result<Delay, Fault> {
        self.varint().map(|ms| if ms == 0xFFFF_FFFF { Delay::UNKNOWN } else { Delay::of(ms) })
    }

    fn count(&mut self) -> Result<usize, Fault> {
        self.varint().map(|count| count.try_into().unwrap_or(usize::MAX))
    }

    fn varint(&mut self) -> Result<u64, Fault> {
        let mut value = 0;
        for shift in (0..63).step_by(7) {
            let byte = self.byte()?;
            value |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Ok(value);
            }
        }
        Err(Fault::damaged("a number is longer than nine bytes"))
    }

    fn byte(&mut self) -> Result<u8, Fault> {
        self.take(1).map(|bytes| bytes[0])
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], Fault> {
        self.rest.split_off(..length).ok_or_else(|| Fault::damaged("an RPL1 record is cut short"))
    }
}
