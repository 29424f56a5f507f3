//! RPL1, the format of 2048next: bare bytes, or Base64 after a prefix.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use twenty48_core::{Board, Key, Move, Tile};

use super::importer::{self, CLOCKWISE, Fault, Importer, Spawn};
use super::modes;
use crate::format::CRC_32;
use crate::format::chat;
use crate::outside::quoted;
use crate::replay::{Delay, Import, is_an_opening};
use crate::{ReadError, Replay};

pub(super) const MAGIC: &[u8; 4] = b"RPL1";
pub(super) const PREFIX: &str = "REPLAY_v1RPL_B64_";

const HAS_START_TIME: u8 = 0x01;
const LONG_STARTING_TILES: u8 = 0x08;
const KNOWN_FLAGS: u8 = 0x0F;

const UNDO: u8 = 0x80;
const UNDO_SEVERAL: u8 = 0x81;
const CHECKPOINT: u8 = 0x82;
const EXTENSION: u8 = 0x83;
const END: u8 = 0x84;
const LONG_MOVE: u8 = 0x85;

const MODE: u64 = 1;
const RULE_SET: u64 = 2;
const LARGE_SPAWN: u64 = 8;
const ENGINE: u64 = 102;

const UNKNOWN_DELAY: u64 = 0xFFFF_FFFF;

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
                CHECKPOINT => self.checkpoint()?,
                EXTENSION => self.extension()?,
                END => ended = true,
                _ if ended => return Err(Fault::damaged("the game goes on after its end record")),
                kind @ 0x00..=0x7F => {
                    let spawn = Spawn { cell: (kind >> 2 & 15).into(), is_four: kind & 64 != 0 };
                    self.play(kind & 3, spawn)?;
                }
                UNDO => self.undo(1)?,
                UNDO_SEVERAL => self.count().and_then(|count| self.undo(count))?,
                LONG_MOVE => match (self.byte()?, self.count()?, self.byte()?) {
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
            MODE if !modes::has_our_rules(&text()) => {
                let mode = quoted(&text());
                let message = format!("the mode {mode} has rules that twenty48 does not play");
                return Err(Fault::Refused(ReadError::new(message)));
            }
            MODE => self.importer.import.mode = Some(text()),
            RULE_SET if content != b"pow2" => {
                return Err(unsupported(format!("the rule set {}", quoted(&text()))));
            }
            LARGE_SPAWN => return Err(unsupported("new tiles other than 2 and 4")),
            ENGINE => self.importer.import.engine = true,
            _ => {}
        }
        Ok(())
    }

    fn delay(&mut self) -> Result<Delay, Fault> {
        self.varint().map(|ms| if ms == UNKNOWN_DELAY { Delay::UNKNOWN } else { Delay::of(ms) })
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

/// The text form of everything that an import holds.
pub(super) fn write(replay: &Replay, import: &Import) -> String {
    let mut writer = Writer(MAGIC.to_vec());
    writer.opening(import, replay.started);
    if let Some(mode) = &import.mode {
        writer.extension(MODE, mode.as_bytes());
    }
    if import.engine {
        writer.extension(ENGINE, &[]);
    }
    replay.walk_all(|key, delay, game| {
        match (key, game.moves().last()) {
            (Key::Slide(_), Some(&played)) => writer.play(played),
            _ => writer.0.push(UNDO),
        }
        writer.varint(delay.map_or(UNKNOWN_DELAY, |delay| delay.as_millis() as u64));
    });
    let Writer(mut bytes) = writer;
    bytes.push(END);
    bytes.extend(CRC_32.checksum(&bytes).to_le_bytes());
    format!("{PREFIX}{}", STANDARD.encode(bytes))
}

struct Writer(Vec<u8>);

impl Writer {
    fn opening(&mut self, import: &Import, started: Option<u64>) {
        let board = &import.board;
        let size = board.size();
        let is_large = size.cells() > 16;
        let mut flags = 0;
        if started.is_some() {
            flags |= HAS_START_TIME;
        }
        if is_large {
            flags |= LONG_STARTING_TILES;
        }
        let starting_tiles = if is_an_opening(board) { 2 } else { 0 };
        self.0.extend([(size.rows() << 4 | size.columns()) as u8, flags, starting_tiles]);
        if let Some(millis) = started {
            // A small number is read as seconds, which is how such a time came here.
            self.varint(if millis <= u32::MAX.into() { millis / 1000 } else { millis });
        }
        if starting_tiles == 0 {
            return self.checkpoint(board);
        }
        for (cell, tile) in importer::starting_tiles(board, import.first_cell) {
            let four = usize::from(tile == Tile::FOUR);
            self.varint(if is_large { cell << 1 | four } else { four << 4 | cell } as u64);
        }
    }

    fn checkpoint(&mut self, board: &Board) {
        let mut packed = vec![0; (5 * board.size().cells()).div_ceil(8)];
        for (cell, tile) in board.tiles().enumerate() {
            for place in 0..5 {
                let index = 5 * cell + place;
                packed[index / 8] |= (tile.map_or(0, Tile::exponent) >> place & 1) << (index % 8);
            }
        }
        self.0.push(CHECKPOINT);
        self.0.extend(packed);
    }

    fn extension(&mut self, kind: u64, content: &[u8]) {
        self.0.push(EXTENSION);
        self.varint(kind);
        self.varint(content.len() as u64);
        self.0.extend(content);
    }

    fn play(&mut self, played: Move) {
        let direction = importer::clockwise(played.direction()) as u8;
        let four = u8::from(played.tile() == Tile::FOUR);
        // No board has more than 64 cells, so a cell's varint is one byte.
        match played.cell() as u8 {
            cell @ 0..16 => self.0.push(four << 6 | cell << 2 | direction),
            cell => self.0.extend([LONG_MOVE, direction, cell, four]),
        }
    }

    fn varint(&mut self, mut value: u64) {
        while value >= 0x80 {
            self.0.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.0.push(value as u8);
    }
}
