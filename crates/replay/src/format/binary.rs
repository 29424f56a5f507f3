//! The binary replay: recognising it, and handing it to the module of its version.

use super::magic::MAGIC;
use super::v1::{self, Contents};
pub(crate) use super::v1::{Writer, storable};
use crate::{ExportError, MAX_BYTES, ReadError, Replay, Setup};

/// Accepts the start of the magic number too, so that a mangled file is named as such.
pub(crate) fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(&MAGIC[..5])
}

pub(crate) fn read(bytes: &[u8]) -> Result<Contents, ReadError> {
    match bytes.split_first_chunk() {
        Some((magic, _)) if magic != MAGIC => {
            Err(ReadError::new("the header is damaged; was the file sent as text?"))
        }
        Some((_, &[low, high, ..])) => match u16::from_le_bytes([low, high]) {
            v1::VERSION => v1::read(bytes),
            0 => Err(ReadError::new("the header is damaged")),
            version => Err(ReadError::new(format!(
                "format version {version} is newer than this twenty48 reads; please upgrade"
            ))),
        },
        _ => Err(ReadError::new("the file ends inside its header")),
    }
}

pub(crate) fn write(replay: &Replay, setup: &Setup) -> Result<Vec<u8>, ExportError> {
    let (mut bytes, mut writer) = write_unclaimed(replay, setup);
    if let Some(score) = replay.claim {
        writer.claim(&mut bytes, score);
    }
    if bytes.len() > MAX_BYTES {
        return Err(ExportError::CannotHold("the file would pass the limit of 64 MiB"));
    }
    Ok(bytes)
}

/// The game so far, and the writer that can go on with it.
pub(crate) fn write_unclaimed(replay: &Replay, setup: &Setup) -> (Vec<u8>, Writer) {
    let mut bytes = Vec::with_capacity(128 + 4 * replay.keys.len());
    let mut writer = Writer::begin(&mut bytes, setup, replay.started, replay.hints);
    for (index, &key) in replay.keys.iter().enumerate() {
        writer.key(&mut bytes, key, replay.delay(index));
    }
    writer.wait(&mut bytes, replay.idle.into());
    (bytes, writer)
}
