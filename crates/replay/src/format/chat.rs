//! What chats, mail and editors do to text: they pad it, quote it, wrap it and talk around it.

use crate::ReadError;
use crate::outside::quoted;

pub(super) const FENCES: [&str; 2] = ["```", "~~~"];
pub(super) const QUOTES: [char; 9] = ['"', '\'', '“', '”', '„', '‘', '’', '«', '»'];

/// A shorter piece that looks like a replay's, further down, may be chance.
const UNMISTAKABLE: usize = 12;

/// White space, and the invisible characters that editors and chats leave behind.
pub(crate) fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{200E}' | '\u{FE0F}' | '\u{1A}')
}

/// What stands between spaces, without the markup and the punctuation around it.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_markup = |c: char| QUOTES.contains(&c) || "`~>*_|.,;:!?)".contains(c);
    text.split(is_padding).map(move |word| word.trim_matches(is_markup)).filter(|w| !w.is_empty())
}

/// Whether people write such a word: `nice`, `Schön`, `2048`, `GG`.
pub(super) fn is_word(word: &str) -> bool {
    let is_plain = |c: char| c.is_lowercase() || c.is_ascii_digit();
    let is_capitalised = word.starts_with(|c: char| c.is_uppercase() || is_plain(c))
        && word.chars().skip(1).all(is_plain);
    is_capitalised || word.chars().all(|c| c.is_ascii_uppercase())
}

/// How a piece of text after the start of a replay looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Piece {
    /// No one writes this, so it is more of the replay, whole or damaged.
    Code,
    /// It could be either.
    Odd,
    /// People write this, though it is in the format's alphabet.
    Word,
    /// It cannot be part of the replay.
    Other,
}

/// Joins the pieces of a wrapped replay that has no end mark, and leaves out the talk after it.
pub(super) fn unwrapped<'a>(
    mut pieces: impl Iterator<Item = &'a str>,
    look: impl Fn(&str) -> Piece,
    is_legal: impl Fn(&str) -> bool,
) -> Result<String, ReadError> {
    let mut code = pieces.next().unwrap_or_default().to_owned();
    let mut certain = code.len();
    let mut last_width = code.chars().count();
    let mut last_line_is_full = false;
    let mut doubtful = None;
    for piece in pieces.by_ref() {
        match look(piece) {
            Piece::Code => {
                code += piece;
                certain = code.len();
                doubtful = None;
                let width = piece.chars().count();
                last_line_is_full = width >= last_width;
                last_width = width;
            }
            Piece::Odd | Piece::Word => {
                code += piece;
                doubtful.get_or_insert(piece);
            }
            Piece::Other => break,
        }
    }
    if pieces.any(|piece| piece.len() >= UNMISTAKABLE && look(piece) == Piece::Code) {
        return Err(ReadError::new("other text stands in the middle of the replay; take it out"));
    }
    code.truncate(certain);
    // The last line of a wrapped replay is short, so only playing it can tell it from a remark.
    let Some(piece) = doubtful else { return Ok(code) };
    let longer = [&code, piece].concat();
    if !is_legal(&longer) {
        return Ok(code);
    }
    if look(piece) == Piece::Word && !last_line_is_full && is_legal(&code) {
        let piece = quoted(piece);
        let cause = "could be moves or talk; join it to the replay's line, or take it out";
        return Err(ReadError::new(format!("{piece} after the replay {cause}")));
    }
    Ok(longer)
}
