//! Text from files and from the system, made fit to stand in a message.

use std::io;

/// How many characters of outside text a message quotes.
const LONGEST_QUOTE: usize = 40;

/// Outside text with every character that could steer a terminal spelled out.
pub fn printable(text: &str) -> String {
    // Without an early exit, this loop vectorises.
    if text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte)) {
        return text.into();
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || reorders_text(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

fn reorders_text(c: char) -> bool {
    matches!(c, '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The start of some outside text, in quotes.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("\"{}...\"", printable(&text[..end])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// What went wrong, to stand inside a sentence: without a capital or the system's error number.
pub fn cause(error: &io::Error) -> String {
    if error.kind() == io::ErrorKind::AlreadyExists {
        return "the file already exists, and is never overwritten".into();
    }
    let mut text = match error.raw_os_error() {
        Some(number) => errno::Errno(number).to_string(),
        None => error.to_string(),
    };
    if let Some(first_letter) = text.get_mut(..1) {
        first_letter.make_ascii_lowercase();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\n\u{9b}\u{202e}é%s"), r"a\u{1b}[2J\n\u{9b}\u{202e}é%s");
    }

    #[test]
    fn a_cause_has_no_error_number() {
        let error = std::fs::read("no such file").unwrap_err();
        assert_eq!(cause(&error), "no such file or directory");
    }
}
