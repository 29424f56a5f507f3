//! From a file or a stream to a [`Replay`]: the size limit, and telling the formats apart.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, WINDOWS_1252};

use crate::format::{binary, foreign, text};
use crate::library::is_named_as_a_replay;
use crate::{MAX_BYTES, ReadError, Replay};

/// Enough of an oversized file to tell whether it was meant as a replay.
const HEAD: usize = 1 << 16;

/// What our page has before its replay, and keeps when a browser saves it again.
const REPLAY_IN_A_PAGE: &str = "<pre id=\"replay\"";

impl Replay {
    /// The largest file that is read. A reader of a stream may stop one byte after it.
    pub const MAX_BYTES: usize = MAX_BYTES;

    /// Reads a file in any supported format, which is found from its content.
    pub fn open(path: impl AsRef<Path>) -> Result<Replay, ReadError> {
        Replay::from_bytes(&read_file(&File::open(path)?)?)
    }

    /// Reads a file that was found in a folder; `None` if it is no replay and not named as one.
    pub fn open_if_replay(path: &Path) -> Option<Result<Replay, ReadError>> {
        match Replay::open(path) {
            Err(e) if e.is_no_replay() && !is_named_as_a_replay(path) => None,
            read => Some(read),
        }
    }

    /// Reads a stream to its end, or to the size limit.
    pub fn read(stream: impl Read) -> Result<Replay, ReadError> {
        Replay::from_bytes(&read_bytes(stream)?)
    }

    /// Reads the content of a file in any supported format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Replay, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(too_large(&bytes[..HEAD]));
        }
        if bytes.is_empty() {
            return Err(ReadError::no_replay("the file is empty"));
        }
        if binary::recognises(bytes) {
            return binary::read(bytes).map(|file| file.replay);
        }
        if let Some(read) = foreign::read_whole(bytes) {
            return read;
        }
        let text = without_page(decode(bytes));
        read_text(&text, 1).unwrap_or_else(|| Err(foreign::unknown(bytes, &text)))
    }

    /// Every replay in a file, such as a saved chat, each with the line on which it begins.
    ///
    /// A file that holds fewer than two gives just what [`Replay::open`] does, on line 1.
    pub fn open_all(path: impl AsRef<Path>) -> Vec<(usize, Result<Replay, ReadError>)> {
        match File::open(path).map_err(ReadError::from).and_then(|file| read_file(&file)) {
            Ok(bytes) => Replay::all_from_bytes(&bytes),
            Err(error) => vec![(1, Err(error))],
        }
    }

    /// As [`Replay::open_all`], for the content of a file.
    pub fn all_from_bytes(bytes: &[u8]) -> Vec<(usize, Result<Replay, ReadError>)> {
        let whole = Replay::from_bytes(bytes);
        if whole.is_err() && bytes.len() <= MAX_BYTES && !binary::recognises(bytes) {
            let several = read_chat(&without_page(decode(bytes)));
            if several.len() > 1 {
                return several;
            }
        }
        vec![(1, whole)]
    }
}

/// The replay that an exported page shows, as its reader would copy it. Other text stays as it is.
fn without_page(text: Cow<'_, str>) -> Cow<'_, str> {
    let doctype = "<!doctype html";
    let is_html = text.get(..doctype.len()).is_some_and(|it| it.eq_ignore_ascii_case(doctype));
    if !is_html || !text.contains(REPLAY_IN_A_PAGE) {
        return text;
    }
    let mut shown = String::new();
    for element in text.split(REPLAY_IN_A_PAGE).skip(1) {
        let content = element.split(['>', '<']).nth(1).unwrap_or_default();
        shown += html_escape::decode_html_entities(content).trim_start_matches(['\r', '\n']);
        shown.push('\n');
    }
    shown.into()
}

fn read_chat(chat: &str) -> Vec<(usize, Result<Replay, ReadError>)> {
    let Ok(others) = foreign::find(chat) else { return Vec::new() };
    let others = Vec::from_iter(others.iter().map(|&(offset, _)| offset));
    let mut replays = Vec::new();
    for part in text::split(chat, &others) {
        match read_text(part.text, part.first_line) {
            Some(Err(error)) if error.is_no_replay() => {}
            Some(read) => replays.push((part.first_line, read)),
            None => {}
        }
    }
    replays
}

/// The one replay in a text, in whichever format; `None` if there is none.
fn read_text(text: &str, first_line: usize) -> Option<Result<Replay, ReadError>> {
    let others = match foreign::find(text) {
        Ok(others) => others,
        Err(error) => return Some(Err(error)),
    };
    let mut others = others.into_iter().filter(|&(offset, _)| !text::is_in_a_name(text, offset));
    let ours = text::read(text, first_line);
    let Some((_, other)) = others.next() else { return ours };
    let has_ours = ours.is_some_and(|read| !read.is_err_and(|error| error.is_no_replay()));
    // Whoever joined two replays means both to be checked.
    if has_ours || text::occurs_in(text) || others.next().is_some() {
        return Some(Err(ReadError::new(text::SECOND_REPLAY)));
    }
    Some(other.read())
}

/// A stream to its end, or else enough of it for [`Replay::from_bytes`] to refuse.
pub(crate) fn read_bytes(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn read_file(file: &File) -> Result<Vec<u8>, ReadError> {
    let length = file.metadata()?.len();
    let oversized = length > MAX_BYTES as u64;
    // One spare byte lets `read_to_end` see the end without growing the buffer.
    let mut bytes = Vec::with_capacity(if oversized { HEAD } else { length as usize + 1 });
    file.take(if oversized { HEAD } else { MAX_BYTES + 1 } as u64).read_to_end(&mut bytes)?;
    if oversized { Err(too_large(&bytes)) } else { Ok(bytes) }
}

fn too_large(head: &[u8]) -> ReadError {
    let message = "larger than 64 MiB, the limit for a replay";
    match Replay::from_bytes(head) {
        Err(error) if error.is_no_replay() => ReadError::no_replay(message),
        _ => ReadError::new(message),
    }
}

/// Text as people save it: by its byte-order mark, else UTF-8, else Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) if Encoding::for_bom(bytes).is_none() => text.into(),
        _ => {
            // The decoder sizes its buffer for the worst case, three times the file.
            let mut text = WINDOWS_1252.decode(bytes).0.into_owned();
            text.shrink_to_fit();
            text.into()
        }
    }
}
