//! Typing or pasting a board to practise from.

use twenty48_core::Board;

use crate::context::Context;
use crate::draw::{diagram_area, draw_diagram, draw_rows, draw_sheet, sheet_body};
use crate::frame::Frame;
use crate::input::{Event, Press};
use crate::practice::Practice;
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{KeyLabel, Text, Tone, wrapped};
use crate::view::{Diagram, Sheet};

/// In bytes. It is more than the largest board takes in any notation.
const LONGEST: usize = 4096;

const WIDEST: i32 = 76;

const HOW: &str = "Type the rows with / between them and . for an empty cell, or paste a board.";
const EXAMPLE: &str = "For example: 2 . . ./. . 4 ./8 4 2 ./256 128 64 16";

#[derive(Default)]
pub(super) struct SetBoardScreen {
    typed: String,
    note: Text,
}

impl SetBoardScreen {
    fn start(&mut self, context: &Context) -> Response {
        let board = self.typed.parse::<Board>().map_err(|cause| cause.to_string());
        match board.and_then(|board| Practice::of_board(context.settings.rules(), board)) {
            Ok(practice) => return Response::Push(Route::Practice(Box::new(practice))),
            Err(cause) => self.note = Text::new(Tone::Bad, cause),
        }
        Response::Stay
    }

    /// A whole board takes the place of what was typed, and a part of a row is added to it.
    fn paste(&mut self, text: Option<&str>) {
        let is_part_of_a_row = |text: &str| {
            let fits = self.typed.len() + text.len() <= LONGEST;
            fits && text.chars().all(|c| c.is_ascii_digit() || " ./".contains(c))
        };
        match text.map(|text| (text.trim(), text.parse::<Board>())) {
            Some((_, Ok(board))) => self.typed = board.to_string(),
            Some((text, Err(_))) if is_part_of_a_row(text) => self.typed += text,
            Some((_, Err(cause))) => {
                self.note = Text::new(Tone::Bad, format!("Pasted text: {cause}"))
            }
            None => self.note = Text::new(Tone::Bad, "Pasted text: far too long for a board"),
        }
    }
}

impl Screen for SetBoardScreen {
    /// Every character is text here, so the keys are those of any text field and cannot be changed.
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = Text::default();
        match event {
            Event::Key(key) => match key.press {
                Press::Char(c) if !c.is_control() && self.typed.len() < LONGEST => {
                    self.typed.push(c);
                }
                Press::Backspace => _ = self.typed.pop(),
                Press::Delete => self.typed.clear(),
                Press::Enter => return self.start(context),
                Press::Escape => return Response::Pop,
                _ => {}
            },
            Event::Paste(text) => self.paste(text.as_deref()),
            _ => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let body = sheet_body(frame.area());
        let area = body.with_width(body.width.min(WIDEST));
        let mut rows =
            vec![Text::new(Tone::Accent, "Board: ").and(Tone::Strong, format!("{}_", self.typed))];
        let board = self.typed.parse::<Board>().ok();
        if board.is_none() {
            rows.extend([Text::default(), Text::plain(HOW), Text::new(Tone::Faint, EXAMPLE)]);
        }
        let rows = wrapped(&rows, area.width);
        draw_rows(frame, area, &rows);
        let (_, room) = area.split_rows(rows.len() as i32 + 1);
        if let Some(diagram) = board.map(|board| Diagram { board, arrows: None })
            && let Some(place) = diagram_area(frame, room, &diagram)
        {
            draw_diagram(frame, room.with_width(place.width), &diagram);
        }
        let sheet = Sheet {
            title: Text::new(Tone::Accent, "Practice"),
            aside: Text::new(Tone::Faint, format!("{} rules", context.settings.rules().set())),
            note: self.note.clone(),
            keys: KeyLabel::of_field("play", "back"),
        };
        draw_sheet(frame, &sheet);
    }
}
