//! Editing a board in place. Its keys are those of any text field, and cannot be changed.

use twenty48_core::{Board, Direction, Size, Tile};

use crate::input::{Event, Press, Spot};
use crate::pasted;
use crate::text::{KeyLabel, Text, Tone};

/// Tab goes through these. A pasted board brings any other.
const SIZES: [(usize, usize); 6] = [(4, 4), (5, 5), (6, 6), (2, 4), (3, 3), (3, 4)];

const HELP: Press = Press::Char('?');

/// More than the largest tile has.
const MOST_DIGITS: usize = 14;

pub(super) struct Editor {
    pub(super) board: Board,
    pub(super) cursor: usize,
    /// What has been typed into the cursor's cell since the cursor came there.
    typed: String,
}

pub(super) enum Editing {
    /// With why the key was refused, if it was.
    GoesOn(Option<Text>),
    Done(Board),
    Cancelled,
    HelpWanted,
}

impl Editor {
    pub(super) fn new(board: Board) -> Editor {
        Editor { board, cursor: 0, typed: String::new() }
    }

    pub(super) fn take(&mut self, event: &Event) -> Editing {
        let taken = match *event {
            Event::Key(key) if key.press == Press::Escape => return Editing::Cancelled,
            Event::Key(key) if key.press == HELP => return Editing::HelpWanted,
            Event::Key(key) if key.press == Press::Enter => match self.finished() {
                Ok(board) => return Editing::Done(board),
                Err(note) => Err(note),
            },
            Event::Key(key) => self.press(key.press),
            Event::Paste(ref text) => {
                pasted::board(text.as_deref()).map(|it| *self = Editor::new(it))
            }
            Event::Click(Spot::Cell(cell)) if cell != self.cursor => self.go_to(cell),
            Event::Click(Spot::Cell(_)) | Event::Wheel(Direction::Up) => {
                self.press(Press::Char('+'))
            }
            Event::Wheel(_) => self.press(Press::Char('-')),
            _ => Ok(()),
        };
        Editing::GoesOn(taken.err())
    }

    /// Spaces and slashes move on as in a written board, so that one can be typed as it stands.
    fn press(&mut self, press: Press) -> Result<(), Text> {
        let size = self.board.size();
        let (columns, cells) = (size.columns(), size.cells());
        let row_start = self.cursor / columns * columns;
        let exponent = self.board.tile(self.cursor).map_or(0, Tile::exponent);
        match press {
            Press::Char(digit @ '0'..='9') if self.typed.len() < MOST_DIGITS => {
                self.typed = format!("{}{digit}", self.typed.trim_start_matches(['.', '0']));
                self.put(self.typed_tile());
            }
            Press::Char('.') => {
                self.typed = ".".into();
                self.put(None);
            }
            Press::Char(' ' | ',') if !self.typed.is_empty() => {
                self.go_to((self.cursor + 1) % cells)?
            }
            Press::Char('/') if !self.typed.is_empty() || self.cursor != row_start => {
                self.go_to((row_start + columns) % cells)?;
            }
            Press::Char('+' | '=') => self.replace(Tile::from_exponent(exponent + 1)),
            Press::Char('-') => self.replace(Tile::from_exponent(exponent.saturating_sub(1))),
            Press::Char('\t') => self.resize(),
            Press::Arrow(Direction::Left) => self.go_to((self.cursor + cells - 1) % cells)?,
            Press::Arrow(Direction::Right) => self.go_to((self.cursor + 1) % cells)?,
            Press::Arrow(Direction::Up) => self.go_to((self.cursor + cells - columns) % cells)?,
            Press::Arrow(Direction::Down) => self.go_to((self.cursor + columns) % cells)?,
            Press::Home => self.go_to(0)?,
            Press::End => self.go_to(cells - 1)?,
            Press::Backspace if self.typed.pop().is_some() => self.put(self.typed_tile()),
            Press::Backspace if exponent > 0 => self.put(None),
            Press::Backspace => self.go_to(self.cursor.saturating_sub(1))?,
            Press::Delete => *self = Editor::new(Board::empty(size)),
            _ => {}
        }
        Ok(())
    }

    fn typed_tile(&self) -> Option<Tile> {
        Tile::from_value(self.typed.parse().ok()?)
    }

    /// Whether the typed digits are neither a tile nor an empty cell.
    fn is_unfinished(&self) -> bool {
        !matches!(self.typed.as_str(), "" | "." | "0") && self.typed_tile().is_none()
    }

    fn go_to(&mut self, cell: usize) -> Result<(), Text> {
        let is_unfinished = self.is_unfinished();
        let typed = std::mem::take(&mut self.typed);
        if is_unfinished {
            return Err(Text::new(
                Tone::Bad,
                format!("{typed} is no tile; a tile is 2, 4, 8 and so on."),
            ));
        }
        self.cursor = cell;
        Ok(())
    }

    fn replace(&mut self, tile: Option<Tile>) {
        self.typed.clear();
        self.put(tile);
    }

    fn put(&mut self, tile: Option<Tile>) {
        let (old, cursor) = (self.board, self.cursor);
        self.board = filled(old.size(), |cell| if cell == cursor { tile } else { old.tile(cell) });
    }

    /// The tiles keep their rows and columns.
    fn resize(&mut self) {
        let (old, old_size) = (self.board, self.board.size());
        let place = SIZES.iter().position(|&size| size == (old_size.rows(), old_size.columns()));
        let (rows, columns) = SIZES[place.map_or(0, |place| (place + 1) % SIZES.len())];
        let kept = |cell: usize| match cell % columns < old_size.columns() {
            true => old.tile(cell / columns * old_size.columns() + cell % columns),
            false => None,
        };
        *self = Editor::new(filled(Size::new(rows, columns).expect("these are sizes"), kept));
    }

    fn finished(&mut self) -> Result<Board, Text> {
        self.go_to(self.cursor)?;
        let refusal = |cause| Text::new(Tone::Bad, format!("This cannot be played: {cause}."));
        self.board.check_as_start().map_err(refusal)?;
        if self.board.is_over() {
            return Err(Text::new(Tone::Bad, "No move is left on this board."));
        }
        Ok(self.board)
    }

    pub(super) fn notes(&self) -> Vec<Text> {
        if self.is_unfinished() {
            return vec![Text::new(Tone::Strong, format!("{}_", self.typed))];
        }
        vec![
            Text::plain("Choose a cell and type its tile, or paste a board."),
            Text::new(Tone::Faint, "A dot empties a cell, and a space goes to the next."),
        ]
    }

    pub(super) fn keys() -> Vec<KeyLabel> {
        let mut keys = vec![
            KeyLabel::new("arrows", "cell"),
            KeyLabel::new("+ -", "change"),
            KeyLabel::new("tab", "size").pressing(Press::Char('\t')),
        ];
        keys.extend(KeyLabel::of_field("done", "back"));
        keys.insert(keys.len() - 2, KeyLabel::new("?", "help").pressing(HELP));
        keys
    }
}

fn filled(size: Size, tile: impl Fn(usize) -> Option<Tile>) -> Board {
    let tiles = (0..size.cells()).filter_map(|cell| Some((cell, tile(cell)?)));
    tiles.fold(Board::empty(size), |board, (cell, tile)| board.with_tile(cell, tile))
}
