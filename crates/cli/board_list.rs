//! Splits a stream of text into boards, each of one line or of several.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Far above any board, even one that is printed with a line for each cell.
const LONGEST_BOARD: u64 = 64 * 1024;

/// The text of one board, and the number of its first line.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct BoardText {
    pub(crate) line: usize,
    pub(crate) text: String,
}

pub(crate) struct BoardList {
    input: Box<dyn BufRead>,
    lines_read: usize,
    /// A line ends with CR, LF or both, and looking ahead for the LF could wait for ever.
    follows_return: bool,
    /// A line that ended the board before it by beginning another.
    unread: Option<String>,
}

impl BoardList {
    pub(crate) fn new(input: impl Read + 'static) -> BoardList {
        let mut decoding = DecodeReaderBytesBuilder::new();
        decoding.encoding(Some(encoding_rs::UTF_8)).bom_override(true);
        let input = Box::new(BufReader::new(decoding.build(input)));
        BoardList { input, lines_read: 0, follows_return: false, unread: None }
    }

    /// Returns as soon as a board is whole, so that a program can ask and wait for the answer.
    pub(crate) fn next_board(&mut self) -> io::Result<Option<BoardText>> {
        let mut board = BoardText::default();
        let mut open_brackets = 0;
        while let Some(line) = self.next_line()? {
            let is_blank = line.trim().is_empty();
            if board.text.is_empty() {
                if is_blank {
                    continue;
                }
                board.line = self.lines_read;
            } else if open_brackets <= 0 && (is_blank || is_whole_board(&line)) {
                self.unread = Some(line);
                break;
            }
            board.text += &line;
            if board.text.len() as u64 >= LONGEST_BOARD {
                let message = format!("line {}: this is too long to be a board", board.line);
                return Err(io::Error::other(message));
            }
            let is_closing = open_brackets > 0 || is_whole_board(&line);
            open_brackets += line.matches(['[', '{']).count() as isize;
            open_brackets -= line.matches([']', '}']).count() as isize;
            if is_closing && open_brackets <= 0 {
                break;
            }
        }
        Ok((!board.text.is_empty()).then_some(board))
    }

    fn next_line(&mut self) -> io::Result<Option<String>> {
        if self.unread.is_some() {
            return Ok(self.unread.take());
        }
        let mut line = Vec::new();
        for byte in self.input.by_ref().take(LONGEST_BOARD).bytes() {
            let byte = byte?;
            let follows_return = std::mem::replace(&mut self.follows_return, byte == b'\r');
            match byte {
                b'\n' if follows_return => {}
                b'\n' | b'\r' => {
                    line.push(b'\n');
                    break;
                }
                _ => line.push(byte),
            }
        }
        self.lines_read += 1;
        Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
    }
}

fn is_whole_board(line: &str) -> bool {
    let line = line.trim();
    let word = line.strip_prefix("0x").unwrap_or(line);
    let is_hex_word = !word.is_empty() && word.chars().all(|digit| digit.is_ascii_hexdigit());
    // Semicolons may also stand between the cells of one row.
    let has_several_cells = |part: &str| part.trim().contains([' ', '\t', ',']);
    let has_semicolons_between_rows = line.contains(';') && line.split(';').any(has_several_cells);
    line.contains(['/', '[', '{']) || is_hex_word || has_semicolons_between_rows
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(text: &'static str) -> Vec<(usize, String)> {
        let mut list = BoardList::new(text.as_bytes());
        let boards = std::iter::from_fn(|| list.next_board().unwrap());
        boards.map(|board| (board.line, board.text.trim().replace('\n', "|"))).collect()
    }

    #[test]
    fn a_line_is_a_board_or_a_row() {
        let text = "\n2 4/. .\n2 4\n. 8\n[[2,4],\n [0,0]]\n1200\n2;4\n8;0\n \n\n2 4; 8 .\n4 4\n. .";
        let expected = [
            (2, "2 4/. ."),
            (3, "2 4|. 8"),
            (5, "[[2,4],| [0,0]]"),
            (7, "1200"),
            (8, "2;4|8;0"),
            (12, "2 4; 8 ."),
            (13, "4 4|. ."),
        ];
        assert_eq!(split(text), expected.map(|(line, text)| (line, text.to_owned())));
    }

    #[test]
    fn any_line_ending_gives_the_same_boards() {
        let expected = split("2 4\n. 8\n\n4 4\n. .\n2 4/. .\n");
        assert_eq!(expected.len(), 3);
        assert_eq!(split("2 4\r\n. 8\r\n\r\n4 4\r\n. .\r\n2 4/. .\r\n"), expected);
        assert_eq!(split("2 4\r. 8\r\r4 4\r. .\r2 4/. .\r"), expected);
    }

    #[test]
    fn endless_input_is_refused() {
        let error = BoardList::new(io::repeat(b'2')).next_board().unwrap_err();
        assert_eq!(error.to_string(), "line 1: this is too long to be a board");
    }
}
