//! Other sites' formats: finding them, telling them from prose, and naming those that are not read.

mod importer;
mod modes;
mod rpl1;
mod verse;
mod verse_old;

pub(crate) use self::modes::is_ordinary as is_ordinary_mode;
pub(crate) use self::verse::write as write_verse;
use super::chat::{self, FENCES};
use crate::figures::grouped;
use crate::replay::Import;
use crate::{ReadError, Replay};

const REFUSED_TEXTS: [(&str, &str); 3] = [
    ("REPLAY_v4C_", "a 2048next v4C replay"),
    ("REPLAY_v9RPL_B64_", "a 2048next v9 RPL replay"),
    ("replay_fib_", "a 2048next Fibonacci replay"),
];

/// Among other text, a prefix with less than this after it is only talk about the format.
const SHORTEST_BODY: usize = 16;

/// Telling a replay from talk about one takes a few moves, so a text may ask for only so many trials.
const MOST_PREFIXES: usize = 20_000;

/// Where in a text a replay may begin.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    /// Up to the end of what may be a format's prefix.
    head: &'a str,
    body: &'a str,
    /// Where the text begins after any blank lines, quoting and fences.
    start: usize,
}

impl Candidate<'_> {
    /// Whether nothing but markup stands before a prefix of this length.
    fn is_first(&self, prefix: usize) -> bool {
        self.head.len() - prefix <= self.start
    }
}

/// A replay that begins somewhere in a text.
pub(crate) enum Found<'a> {
    Rpl1(&'a str),
    Verse(verse::Text<'a>),
    OldVerse(verse_old::Text<'a>),
    Refused(&'static str),
}

impl Found<'_> {
    pub(crate) fn read(&self) -> Result<Replay, ReadError> {
        match self {
            Found::Rpl1(base64) => rpl1::read_text(base64),
            Found::Verse(text) => text.read(),
            Found::OldVerse(text) => text.read(),
            Found::Refused(name) => Err(refusal(name)),
        }
    }
}

/// Every replay in the text, with the offset of its body.
/// Each prefix ends in `_`, but for two that count only at the start.
pub(crate) fn find(text: &str) -> Result<Vec<(usize, Found<'_>)>, ReadError> {
    let start = text.len() - after_markup(text).len();
    let weak_prefix = verse_old::PREFIXES
        .into_iter()
        .find(|prefix| text[start..].starts_with(prefix))
        .filter(|prefix| !prefix.ends_with('_'));
    let underscores = memchr::memchr_iter(b'_', text.as_bytes()).map(|index| index + 1);
    let ends = weak_prefix.map(|prefix| start + prefix.len()).into_iter().chain(underscores);
    let candidates = ends.map(|end| Candidate { head: &text[..end], body: &text[end..], start });
    let mut found = Vec::new();
    for (nth, candidate) in candidates.filter(follows_a_prefix).enumerate() {
        if nth == MOST_PREFIXES {
            let most = grouped(MOST_PREFIXES as u64);
            let message =
                format!("more than {most} words begin like a replay, the limit for a file");
            let error = if found.is_empty() { ReadError::no_replay } else { ReadError::new };
            return Err(error(message));
        }
        found.extend(at(candidate).map(|replay| (candidate.head.len(), replay)));
    }
    Ok(found)
}

/// A quick look, which most underscores fail.
fn follows_a_prefix(candidate: &Candidate) -> bool {
    let names = REFUSED_TEXTS.iter().map(|(prefix, _)| prefix);
    let mut names = names.chain(&verse_old::PREFIXES).chain([&rpl1::PREFIX]);
    names.any(|prefix| candidate.head.ends_with(prefix))
        || verse::Header::ending(candidate.head).is_some()
}

fn after_markup(text: &str) -> &str {
    let is_markup = |c: char| chat::is_padding(c) || chat::QUOTES.contains(&c) || c == '>';
    let text = text.trim_start_matches(is_markup);
    // A lone word after an opening fence names a language.
    let text = match FENCES.iter().find_map(|fence| text.strip_prefix(fence)?.split_once('\n')) {
        Some((language, rest)) if language.trim().chars().all(char::is_alphabetic) => rest,
        _ => text,
    };
    text.trim_start_matches(|c| is_markup(c) || c == '`' || c == '~')
}

fn at(candidate: Candidate) -> Option<Found> {
    let is_meant = |prefix: &str| {
        let first_word =
            candidate.body.chars().take(SHORTEST_BODY).take_while(|c| !c.is_whitespace());
        candidate.head.ends_with(prefix)
            && (candidate.is_first(prefix.len()) || first_word.count() == SHORTEST_BODY)
    };
    if let Some((_, name)) = REFUSED_TEXTS.iter().find(|(prefix, _)| is_meant(prefix)) {
        return Some(Found::Refused(name));
    }
    if candidate.head.ends_with(rpl1::PREFIX) {
        let is_rpl1 = is_meant(rpl1::PREFIX) || rpl1::begins(candidate.body);
        return is_rpl1.then_some(Found::Rpl1(candidate.body));
    }
    verse::Text::at(candidate)
        .map(Found::Verse)
        .or_else(|| verse_old::Text::at(candidate).map(Found::OldVerse))
}

/// `None` if the file as a whole is in no other site's binary format or JSON.
pub(crate) fn read_whole(bytes: &[u8]) -> Option<Result<Replay, ReadError>> {
    // A note may begin with the same letters, but has no control codes.
    let is_binary = || bytes.iter().any(|byte| *byte < b' ' && !byte.is_ascii_whitespace());
    let has = |name: &str| memchr::memmem::find(bytes, name.as_bytes()).is_some();
    let json = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let name = match bytes.first_chunk() {
        Some(rpl1::MAGIC) if is_binary() => return Some(rpl1::read(bytes)),
        Some(b"HPR1") if is_binary() => "a Tablebase HPR1 archive",
        Some(b"HPR2") if is_binary() => "a Tablebase HPR2 archive",
        _ if is_13_byte_states(bytes) => "a Tablebase file of 13-byte states",
        _ if json.starts_with(b"{") && has("\"seed\"") && has("\"actions\"") => {
            "a 2048next JSON replay"
        }
        _ => return None,
    };
    Some(Err(refusal(name)))
}

/// The format has no signature, but opens with two small tiles at score 0, and then names moves.
fn is_13_byte_states(bytes: &[u8]) -> bool {
    let ([first, later @ ..], []) = bytes.as_chunks::<13>() else { return false };
    let exponents = first[..8].iter().flat_map(|byte| [byte >> 4, byte & 15]);
    let tiles = exponents.filter(|&exponent| exponent != 0);
    first[8..] == [0; 5]
        && tiles.clone().count() == 2
        && tiles.max() <= Some(2)
        && later.iter().all(|state| (1..=4).contains(&state[12]))
}

fn refusal(name: &str) -> ReadError {
    ReadError::new(format!("this is {name}, which twenty48 does not read"))
}

/// The error for a file that nothing recognised.
pub(crate) fn unknown(bytes: &[u8], text: &str) -> ReadError {
    let body = after_markup(text);
    if let Some((name, prefix)) = lost_prefix(body) {
        let message =
            format!("this looks like {name} without its first word; it begins with {prefix}");
        // A few characters may be a legal game by chance, so a folder skips them.
        let is_long = body.chars().nth(SHORTEST_BODY).is_some();
        return if is_long { ReadError::new(message) } else { ReadError::no_replay(message) };
    }
    // Such a file has no signature, so its length is only a hint.
    ReadError::no_replay(if bytes.len().is_multiple_of(25) && bytes.contains(&0) {
        "not a replay that twenty48 reads; it may be a Tablebase .rpl analysis file"
    } else {
        "not a replay in any format that twenty48 knows"
    })
}

/// The format whose body this is, and what should stand before it.
fn lost_prefix(body: &str) -> Option<(&'static str, &'static str)> {
    if rpl1::begins(body) {
        Some(("an RPL1 replay", rpl1::PREFIX))
    } else if verse::begins(body) {
        Some(("timed Verse text", "its size, as in 4x4-1_"))
    } else if verse_old::begins(body) {
        Some(("old Verse text", verse_old::PREFIXES[0]))
    } else {
        None
    }
}

/// An import as the shortest text that holds all of it. It is written anew from the game, so
/// nothing else that stood in its file can be in it.
pub(crate) fn write(replay: &Replay, import: &Import) -> String {
    // Chats trim a text, and a space at the end of old Verse text is a move.
    let holds_it = |text: &String| {
        Replay::from_bytes(text.trim_end().as_bytes()).is_ok_and(|read| read == *replay)
    };
    let old = verse_old::write(replay, import).filter(holds_it);
    let timed = || verse::write(replay).ok().filter(holds_it);
    old.or_else(timed).unwrap_or_else(|| rpl1::write(replay, import))
}
