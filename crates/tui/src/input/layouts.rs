//! Keyboards without Latin letters: which key of a US keyboard is in the same place.

/// Each row of letters, over the same row of a US keyboard.
const CYRILLIC: [(&str, &str); 4] = [
    ("йцукенгшщзхъ", "qwertyuiop[]"),
    ("фывапролджэ", "asdfghjkl;'"),
    ("ячсмитьбю", "zxcvbnm,."),
    // Where Ukrainian and Belarusian differ.
    ("іїєў", "s]'o"),
];
const GREEK: [(&str, &str); 3] =
    [("\u{37e}ςερτυθιοπ", "qwertyuiop"), ("ασδφγηξκλ", "asdfghjkl"), ("ζχψωβνμ", "zxcvbnm")];

/// Follows what is typed, to tell which layout it comes from.
#[derive(Default)]
pub(crate) struct Keyboard {
    /// Whether the last letter was of another alphabet than the Greek.
    is_not_greek: bool,
}

impl Keyboard {
    /// What the key that typed `c`, in lower case, gives on a US keyboard.
    pub(crate) fn us_twin(&mut self, c: char) -> Option<char> {
        let greek = twin_in(&GREEK, c);
        if c.is_alphabetic() {
            self.is_not_greek = !('\u{370}'..='\u{3ff}').contains(&c);
        }
        // A Greek keyboard has a semicolon in the place of Q. Elsewhere it lies beside L, where a
        // slip of the finger must not quit the game.
        if c == ';' && !self.is_not_greek {
            return Some('q');
        }
        greek.or(twin_in(&CYRILLIC, c))
    }
}

fn twin_in(rows: &[(&str, &str)], c: char) -> Option<char> {
    let mut pairs = rows.iter().flat_map(|(own, us)| own.chars().zip(us.chars()));
    pairs.find(|&(own, _)| own == c).map(|(_, us)| us)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn as_us(typed: &str) -> String {
        let mut keyboard = Keyboard::default();
        typed.chars().map(|c| keyboard.us_twin(c).unwrap_or(c)).collect()
    }

    #[test]
    fn russian_and_greek_keys_are_those_in_the_same_places() {
        assert_eq!(as_us("цфыв ролд гшктьй бю"), "wasd hjkl uirnmq ,.");
        assert_eq!(as_us("ςασδ ηξκλ θιρνμ;"), "wasd hjkl uirnmq");
    }

    #[test]
    fn a_semicolon_is_no_q_after_a_letter_that_is_not_greek() {
        assert_eq!(as_us(";l;λ;д;"), "ql;lql;");
    }
}
