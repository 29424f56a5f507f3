//! A board with a few words under it, beside a list or a form.

use twenty48_core::Board;
use twenty48_present::{self as present, grouped};
use twenty48_replay::Summary;

use super::figures::{self, Figure};
use super::table::Table;
use crate::draw::{diagram_area, draw_diagram, draw_message, draw_rows};
use crate::frame::{Frame, Rect};
use crate::text::{Text, Tone};
use crate::view::{self, Diagram};

const GAP: i32 = 4;

/// A table keeps this width, and a preview needs the second.
const TABLE: i32 = 72;
const NARROWEST: i32 = 34;

/// The words are as wide as the board, unless that is narrower than this.
const NARROWEST_WORDS: i32 = 28;

pub(crate) struct Preview {
    pub(crate) board: Board,
    pub(crate) caption: Text,
    pub(crate) figures: Vec<Figure>,
}

/// A table of games, and beside it the selected one if there is room.
pub(crate) fn draw_table(frame: &mut Frame, body: Rect, table: &Table, beside: Option<Preview>) {
    if table.count == 0 {
        return draw_message(frame, body, &[Text::plain("No games yet.")]);
    }
    let (left, right) = beside_table(body);
    table.draw(frame, left);
    if let Some((preview, area)) = beside.zip(right) {
        preview.draw(frame, area);
    }
}

/// The area for a table, and that for a preview if there is room for one.
pub(crate) fn beside_table(body: Rect) -> (Rect, Option<Rect>) {
    let width = (body.width * 38 / 100).min(body.width - TABLE - GAP);
    if width < NARROWEST {
        return (body, None);
    }
    let (left, right) = body.split_columns(body.width - width - GAP, GAP);
    (left, Some(right.split_rows(1).1))
}

impl Preview {
    pub(crate) fn of_board(board: Board) -> Preview {
        Preview { board, caption: Text::default(), figures: Vec::new() }
    }

    pub(crate) fn of_game(game: &Summary) -> Preview {
        let end = game.position();
        let mut figures = vec![("Score".into(), grouped(end.score()))];
        figures.push(("Moves".into(), grouped(end.moves() as u64)));
        if let Some(time) = game.duration().filter(|time| time.as_secs() > 0) {
            let pace = present::tenths(end.moves() as f64 / time.as_secs_f64());
            figures.extend([
                ("Time".into(), present::clock(time)),
                ("Pace".into(), format!("{pace} a second")),
            ]);
        }
        let about = view::about_game(game);
        let caption = Text::new(Tone::Faint, about.replace("seed ", "seed\u{a0}"));
        Preview { board: *end.board(), caption, figures }
    }

    /// From the top of `area`.
    pub(crate) fn draw(&self, frame: &mut Frame, area: Rect) {
        let (block, board, words) = self.layout(frame, area);
        draw_diagram(frame, board, &self.diagram());
        draw_rows(frame, block.split_rows(block.height - words.len() as i32).1, &words);
    }

    pub(crate) fn draw_in_the_middle(&self, frame: &mut Frame, area: Rect) {
        let (block, ..) = self.layout(frame, area);
        self.draw(frame, Rect { y: area.with_height(block.height).y, ..area });
    }

    /// The area of it all, that of the board, and the rows below the board.
    fn layout(&self, frame: &Frame, area: Rect) -> (Rect, Rect, Vec<Text>) {
        let most_words = self.words(NARROWEST_WORDS.min(area.width)).len() as i32;
        let (room, _) = area.split_rows(area.height - most_words);
        let place = diagram_area(frame, room, &self.diagram()).unwrap_or_default();
        let board = Rect { height: place.height, ..area.with_width(place.width) };
        let block = area.with_width(place.width.max(NARROWEST_WORDS).min(area.width));
        let mut words = self.words(block.width);
        if most_words > 0 && board.height + (words.len() as i32) < area.height {
            words.insert(0, Text::default());
        }
        words.truncate((area.height - board.height).max(0) as usize);
        (Rect { height: board.height + words.len() as i32, ..block }, board, words)
    }

    fn words(&self, width: i32) -> Vec<Text> {
        let mut words = self.caption.wrapped(width);
        words.retain(|row| row.width() > 0);
        words.extend(figures::rows(&self.figures, width));
        words
    }

    fn diagram(&self) -> Diagram {
        Diagram { board: self.board, arrows: None }
    }
}
