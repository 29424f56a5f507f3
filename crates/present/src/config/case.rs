//! Letter case in the configuration file, which matters only inside the quotes of a value.

use toml_parser::Source;
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};

/// No setting lies deeper than a list in an inline table.
const DEEPEST_NESTING: u32 = 8;

/// The same text with its names and its bare values, such as `True`, in lower case.
/// Every offset stays as it was.
pub(super) fn fold(text: &str) -> String {
    fold_where(text, |event| is_bare_value(event) || event.kind() == EventKind::SimpleKey)
}

/// The least that makes TOML of a text whose [`fold`] is TOML.
pub(super) fn fold_values(text: &str) -> String {
    fold_where(text, is_bare_value)
}

fn is_bare_value(event: &Event) -> bool {
    event.kind() == EventKind::Scalar && event.encoding().is_none()
}

fn fold_where(text: &str, is_folded: fn(&Event) -> bool) -> String {
    let tokens = Source::new(text).lex().into_vec();
    let mut folded = text.to_owned();
    let mut fold_event = |event: Event| {
        if is_folded(&event) {
            folded[event.span().start()..event.span().end()].make_ascii_lowercase();
        }
    };
    // Errors are left to the real reading, which follows.
    let mut guard = RecursionGuard::new(&mut fold_event, DEEPEST_NESTING);
    parse_document(&tokens, &mut guard, &mut ());
    folded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_value_in_quotes_keeps_its_capitals() {
        assert_eq!(
            fold("UNDO = True # Yes\n[Keys]\n\"Up\" = [\"Z\", 'TRUE']"),
            "undo = true # Yes\n[keys]\n\"up\" = [\"Z\", 'TRUE']"
        );
    }
}
