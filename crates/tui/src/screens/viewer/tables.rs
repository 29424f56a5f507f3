//! The pages beside the summary: the goals of a game that had several, and its endgames.

use twenty48_present::endgame;
use twenty48_present::review::words;
use twenty48_solver::endgame::Stretch;
use twenty48_solver::review::Review;

use super::summary::draw_captioned_graph;
use super::{Page, ViewerScreen};
use crate::context::Context;
use crate::draw::draw_rows;
use crate::frame::{Frame, Rect};
use crate::text::{Text, Tone};
use crate::thinking;
use crate::widgets::table::{Column, Table};

const HIGHEST_GRAPH: i32 = 16;

impl ViewerScreen {
    pub(super) fn is_at_a_table(&self) -> bool {
        matches!(self.page, Page::Goals | Page::Endgames)
    }

    /// None until the search has ended.
    pub(super) fn endgames(&self) -> &[Stretch] {
        self.endgames.as_deref().unwrap_or_default()
    }

    /// The first move of each row of the table on view.
    pub(super) fn first_moves(&self) -> Vec<usize> {
        match self.page {
            Page::Goals => self.review.stages().iter().map(|stage| stage.first_move).collect(),
            Page::Endgames => self.endgames().iter().map(|stretch| stretch.first_move).collect(),
            Page::Replay | Page::Summary | Page::Mistake => Vec::new(),
        }
    }

    pub(super) fn next_page(&self) -> Page {
        match self.page {
            Page::Summary if !self.review.stages().is_empty() => Page::Goals,
            Page::Summary | Page::Goals if !self.endgames().is_empty() => Page::Endgames,
            _ => Page::Summary,
        }
    }

    pub(super) fn turn_page(&mut self) {
        match self.next_page() {
            Page::Summary if self.endgames.is_none() => self.show_endgames(),
            page if page == self.page => {
                self.refuse("Only a game with several goals, or an endgame, has another page.");
            }
            page => self.open_page(page),
        }
    }

    /// As soon as the search has ended.
    pub(super) fn show_endgames(&mut self) {
        self.awaits_endgames = self.endgames.is_none();
        match self.endgames.as_deref() {
            Some([]) => self.refuse("No endgame was found in this game."),
            Some(_) => self.open_page(Page::Endgames),
            None => {}
        }
    }

    /// A table opens on its last row, which is where most games were decided.
    fn open_page(&mut self, page: Page) {
        self.page = page;
        self.selected_row = self.first_moves().len().saturating_sub(1);
    }

    pub(super) fn look_for_endgames(&mut self, context: &Context) {
        if self.review.done().is_none() {
            return;
        }
        let game = self.transport.playback.game();
        let start = || thinking::endgames(context, self.door.pass(), game.clone());
        if let Some(endgames) = self.search.get_or_insert_with(start).take() {
            self.endgames = Some(endgames);
            if self.awaits_endgames {
                self.show_endgames();
            }
        }
    }

    pub(super) fn draw_table(&self, frame: &mut Frame, area: Rect, review: &Review) {
        let (name, explained, headings): (_, _, &[_]) = match self.page {
            Page::Endgames => ("endgame", endgame::STRETCHES_EXPLAINED, &endgame::STRETCH_HEADINGS),
            _ => ("goal", words::FIT_EXPLAINED, &words::STAGE_HEADINGS),
        };
        let cells = |index: usize| match self.page {
            Page::Endgames => endgame::stretch(&self.endgames()[index]).map(Text::plain).into(),
            _ => words::stage(&review.stages[index]).map(Text::plain).into(),
        };
        let (first_moves, selected) = (self.first_moves(), self.selected_row);
        let count = first_moves.len();
        let heading =
            Text::new(Tone::Accent, twenty48_present::count(count, name)).and(Tone::Plain, "  ");
        let heading = Text::new(Tone::Faint, explained).hanging_from(heading, area.width);
        draw_rows(frame, area, &heading);
        let (_, rest) = area.split_rows(heading.len() as i32 + 1);
        let column = |&heading| Column { heading, most: None, luxury: 0 };
        let columns = Vec::from_iter(headings.iter().map(column));
        let (table, graph) = rest.split_rows((count as i32 + 1).min(rest.height * 2 / 3));
        Table { columns: &columns, count, selected, cells: &cells }.draw(frame, table);
        let (graph, _) = graph.split_rows(1).1.split_rows(HIGHEST_GRAPH);
        draw_captioned_graph(frame, graph, review, Some(first_moves[selected] - 1));
    }
}
