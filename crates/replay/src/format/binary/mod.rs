//! The binary replay, as `docs/binary-format.md` describes it. A released layout is frozen.

mod body;
mod header;
mod record;
mod v1;
mod v2;
mod writer;

use self::header::{MAGIC, Version};
use self::record::Chain;
pub(crate) use self::record::storable;
pub(crate) use self::v2::Field;
pub(crate) use self::writer::Writer;
use crate::{MAX_BYTES, ReadError, Replay, Setup, Unfit};

/// A file that was read, with what it takes to append to it.
pub(crate) struct Contents {
    pub(crate) replay: Replay,
    /// Whether the file says that it was exported, so that the game has another file elsewhere.
    pub(crate) is_export: bool,
    /// The bytes up to the end of the last whole record.
    pub(crate) length: usize,
    pub(crate) writer: Writer,
}

/// Accepts the start of the magic number too, so that a mangled file is named as such.
pub(crate) fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(&MAGIC[..5])
}

/// How much of a file [`seed`] needs.
pub(crate) const UP_TO_THE_SEED: usize = 24;

/// The seed in the first bytes of a file of either version, unchecked.
pub(crate) fn seed(head: &[u8; UP_TO_THE_SEED]) -> Option<u64> {
    let seed = head.last_chunk().filter(|_| head.starts_with(MAGIC))?;
    Some(u64::from_le_bytes(*seed))
}

pub(crate) fn read(bytes: &[u8]) -> Result<Contents, ReadError> {
    let header = header::read(bytes)?;
    let (replay, is_export) = match header.version {
        Version::One => (v1::read(header.fields)?, false),
        Version::Two => v2::read(header.fields)?,
    };
    let writer = Writer { version: header.version, chain: Chain::new(header.checksum) };
    body::read(bytes, Contents { replay, is_export, length: header.length, writer })
}

/// A game from a version 1 file stays in that version, so that whatever read the one reads the other.
pub(crate) fn export(replay: &Replay, setup: &Setup) -> Result<Vec<u8>, Unfit> {
    let (mut bytes, mut writer) = if replay.is_version_1 {
        write(replay, Version::One, &v1::write(replay, setup))
    } else {
        write(replay, Version::Two, &v2::write(replay, setup, true))
    };
    if let Some(score) = replay.claim {
        writer.claim(&mut bytes, score);
    }
    if bytes.len() > MAX_BYTES {
        return Err(Unfit::TooLarge);
    }
    Ok(bytes)
}

/// The game so far without a claim, and the writer that can go on with it.
pub(crate) fn begin(replay: &Replay, setup: &Setup) -> (Vec<u8>, Writer) {
    write(replay, Version::Two, &v2::write(replay, setup, false))
}

fn write(replay: &Replay, version: Version, fields: &[u8]) -> (Vec<u8>, Writer) {
    let mut bytes = Vec::with_capacity(128 + 4 * replay.keys.len());
    let checksum = header::write(&mut bytes, version, fields);
    let mut writer = Writer { version, chain: Chain::new(checksum) };
    for field in &replay.unknown_fields {
        writer.field(&mut bytes, field);
    }
    for (index, &key) in replay.keys.iter().enumerate() {
        writer.key(&mut bytes, key, replay.delay(index));
    }
    writer.wait(&mut bytes, replay.idle.into());
    (bytes, writer)
}
