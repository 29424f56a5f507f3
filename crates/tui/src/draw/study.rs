//! A board with cards beside it, or with their words below it in a narrow window.

use super::diagram::{diagram_area, draw_diagram};
use super::sheet::draw_rows;
use crate::frame::{Frame, Rect};
use crate::text::wrapped;
use crate::view::{Card, Diagram, Study};

/// The board gets a little over half the width, or this if that is more.
const USUAL_BOARD: i32 = 44;

/// The cards need this width to stand beside the board, and have no use for more than the second.
const NARROWEST_CARD: i32 = 30;
const WIDEST_CARD: i32 = 76;

/// Words need this width to stand beside a card's board.
const NARROWEST_WORDS: i32 = 20;

/// The rows that the words get at least, below the board of a narrow window.
const ROWS_BELOW: i32 = 5;

const GAP: i32 = 2;

/// The board's place does not depend on the cards, so it stays still while they change.
/// Returns that place, if the window is wide enough for both side by side.
pub(crate) fn draw_study(frame: &mut Frame, area: Rect, study: &Study) -> Option<Rect> {
    let width = (area.width * 52 / 100).max(USUAL_BOARD).min(area.width - NARROWEST_CARD - GAP);
    let Some(board) = diagram_area(frame, Rect { width, ..area }, &study.diagram) else {
        draw_narrow(frame, area, study);
        return None;
    };
    let block = area.with_width(area.width.min(board.width + GAP + WIDEST_CARD));
    let (left, right) = block.split_columns(board.width, GAP);
    let (_, left) = left.split_rows((area.height - board.height) / 2);
    draw_diagram(frame, left, &study.diagram);

    let count = study.cards.len().max(1) as i32;
    let mut rest = if count == 1 { Rect { y: left.y + 1, ..right } } else { right };
    let share = (area.height + 1) / count - 1;
    // Boards of two sizes would be hard to compare.
    let most_words = study.cards.iter().map(|card| wrapped(&card.words, rest.width).len()).max();
    for card in &study.cards {
        let (own, below) = rest.split_rows(share);
        draw_card(frame, own, card, most_words.unwrap_or(0) as i32);
        rest = below.split_rows(1).1;
    }
    Some(left)
}

fn draw_card(frame: &mut Frame, area: Rect, card: &Card, word_rows: i32) {
    let heading = card.heading.wrapped(area.width);
    draw_rows(frame, area, &heading);
    let (_, area) = area.split_rows(heading.len() as i32);
    let mut words = area;
    if let Some(board) = card.board {
        let diagram = Diagram { board, arrows: None };
        let beside = Rect { width: area.width - NARROWEST_WORDS - GAP, ..area };
        let above = Rect { height: area.height - word_rows, ..area };
        let [beside, above] = [beside, above].map(|room| diagram_area(frame, room, &diagram));
        let height = |place: Option<Rect>| place.map(|place| place.height);
        if let Some(place) = beside.filter(|_| height(beside) >= height(above)) {
            draw_diagram(frame, place, &diagram);
            words = area.split_columns(place.width, GAP).1;
            words = words.split_rows(i32::from(place.height > 5)).1;
        } else if let Some(place) = above {
            draw_diagram(frame, place, &diagram);
            words = area.split_rows(place.height).1;
        }
    }
    draw_rows(frame, words, &wrapped(&card.words, words.width));
}

/// The board gives up its arrows before itself, and the cards their words before their headings.
fn draw_narrow(frame: &mut Frame, area: Rect, study: &Study) {
    let room = Rect { height: area.height - ROWS_BELOW.max(area.height / 3), ..area };
    let bare = Diagram { arrows: None, ..study.diagram };
    let mut words = area;
    for diagram in [&study.diagram, &bare] {
        if let Some(board) = diagram_area(frame, room, diagram) {
            draw_diagram(frame, room.with_width(board.width), diagram);
            words = area.split_rows(board.height).1;
            break;
        }
    }
    let mut spare = (words.height as usize).saturating_sub(study.cards.len());
    let mut rows = Vec::new();
    for card in &study.cards {
        let own: Vec<_> = wrapped(&card.words, area.width).into_iter().take(spare).collect();
        spare -= own.len();
        rows.push(card.heading.clone());
        rows.extend(own);
    }
    draw_rows(frame, words, &rows);
}
