//! Other sites' formats: telling them apart, and naming those that are not read.

mod importer;
mod rpl1;
mod verse;
mod verse_old;

pub(crate) use self::verse::write as write_verse;
use crate::{ReadError, Replay};

const REFUSED_PREFIXES: [(&str, &str); 5] = [
    ("REPLAY_v4C_", "a 2048next v4C replay"),
    ("REPLAY_v9RPL_B64_", "a 2048next v9 RPL replay"),
    ("replay_fib_", "a 2048next Fibonacci replay"),
    ("HPR1", "a Tablebase HPR1 archive"),
    ("HPR2", "a Tablebase HPR2 archive"),
];

/// Reads `bytes`, which decode to `text`; `None` if they are in no other site's format.
pub(crate) fn read(bytes: &[u8], text: &str) -> Option<Result<Replay, ReadError>> {
    if bytes.starts_with(rpl1::MAGIC) {
        return Some(rpl1::read(bytes));
    }
    // A trailing space stays, since it is a move in old Verse text.
    let text = text.trim_start().trim_end_matches(['\r', '\n']);
    if let Some(name) = refused(bytes, text) {
        return Some(Err(ReadError::new(format!("this is {name}, which twenty48 does not read"))));
    }
    rpl1::read_text(text).or_else(|| verse::read(text.trim_end())).or_else(|| verse_old::read(text))
}

fn refused(bytes: &[u8], text: &str) -> Option<&'static str> {
    if bytes.len().is_multiple_of(13) && bytes.get(8..13) == Some(&[0; 5]) {
        Some("a Tablebase file of 13-byte states")
    } else if text.starts_with('{') && text.contains("\"seed\"") && text.contains("\"actions\"") {
        Some("a 2048next JSON replay")
    } else {
        REFUSED_PREFIXES.iter().find(|(prefix, _)| text.starts_with(prefix)).map(|entry| entry.1)
    }
}

/// The error for a file that nothing recognised.
pub(crate) fn unknown(bytes: &[u8]) -> ReadError {
    // Such a file has no signature, so its length is only a hint.
    ReadError::no_replay(if bytes.len().is_multiple_of(25) && bytes.contains(&0) {
        "not a replay that twenty48 reads; it may be a Tablebase .rpl analysis file"
    } else {
        "not a replay in any format that twenty48 knows"
    })
}
