//! Splits a stream of text into boards, each of one line or of several.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use twenty48_core::BoardLine;

/// Far above any board, even one that is printed with a line for each cell.
const LONGEST_BOARD: u64 = 64 * 1024;

/// The text of one board, and the number of its first line.
#[derive(Debug, PartialEq, Eq)]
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
    /// The last board, if a blank line ended it one row short of a square.
    nearly_square: Option<Gathered>,
}

/// The lines of a board so far.
#[derive(Clone, Default)]
struct Gathered {
    text: String,
    rows: usize,
    width: usize,
    /// Whether a blank line follows the first row, which alone is no board.
    is_spaced: bool,
    ends_blank: bool,
}

impl Gathered {
    fn add(&mut self, line: &str, kind: BoardLine) {
        self.text += line;
        self.ends_blank = kind == BoardLine::Blank;
        self.is_spaced |= self.ends_blank && self.rows == 1;
        if let BoardLine::Row(width) = kind {
            self.rows += 1;
            self.width = width;
        }
    }

    fn is_square(&self) -> bool {
        self.rows == self.width
    }

    fn ends_before(&self, next: BoardLine) -> bool {
        let lacks_rows = self.rows == 1 || self.is_spaced && !self.is_square();
        match next {
            BoardLine::Whole => true,
            BoardLine::Blank => self.ends_blank || !lacks_rows,
            _ => false,
        }
    }
}

impl BoardList {
    pub(crate) fn new(input: impl Read + 'static) -> BoardList {
        let mut decoding = DecodeReaderBytesBuilder::new();
        decoding.encoding(Some(encoding_rs::UTF_8)).bom_override(true);
        let input = Box::new(BufReader::new(decoding.build(input)));
        BoardList { input, lines_read: 0, follows_return: false, unread: None, nearly_square: None }
    }

    /// Returns as soon as a board is whole, so that a program can ask and wait for the answer.
    pub(crate) fn next_board(&mut self) -> io::Result<Option<BoardText>> {
        let before = self.nearly_square.take();
        let mut board = Gathered::default();
        let mut first_line = 0;
        let mut open_brackets = 0;
        while let Some(line) = self.next_line()? {
            let kind = BoardLine::of(&line);
            if board.text.is_empty() {
                if matches!(kind, BoardLine::Blank | BoardLine::Heading) {
                    continue;
                }
                first_line = self.lines_read;
            } else if open_brackets <= 0 && board.ends_before(kind) {
                if kind == BoardLine::Blank && board.rows + 1 == board.width {
                    self.nearly_square = Some(board.clone());
                }
                self.unread = Some(line);
                break;
            }
            board.add(&line, kind);
            if board.text.len() as u64 >= LONGEST_BOARD {
                let message = format!("line {first_line}: this is too long to be a board");
                return Err(io::Error::other(message));
            }
            let is_closing = open_brackets > 0 || kind == BoardLine::Whole;
            open_brackets += line.matches(['[', '{']).count() as isize;
            open_brackets -= line.matches([']', '}']).count() as isize;
            if is_closing && open_brackets <= 0 {
                break;
            }
        }
        // A row that the board before it lacks is no board of its own. Together they are refused.
        if let Some(before) = before.filter(|it| board.rows == 1 && it.width == board.width) {
            board.text = format!("{}\n{}", before.text, board.text);
        }
        Ok((!board.text.is_empty()).then_some(BoardText { line: first_line, text: board.text }))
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
