//! A table that spreads over its area, and drops columns where that is narrow.

use crate::draw::draw_rows;
use crate::frame::{Frame, Rect};
use crate::input::Spot;
use crate::text::{Text, Tone, width_of};

/// Cells further apart than this no longer read as a row.
const WIDEST_GAP: i32 = 8;

/// Below this width one space parts the columns, and not two.
const NARROW: i32 = 60;

#[derive(Clone, Copy)]
pub(crate) struct Column {
    pub(crate) heading: &'static str,
    /// Longer text is cut. `None` is for figures, which never are, and stand at the right.
    pub(crate) most: Option<i32>,
    /// Of the columns that do not all fit, the highest goes first. Those of 0 stay, unless empty.
    pub(crate) luxury: u8,
}

pub(crate) struct Table<'a> {
    pub(crate) columns: &'a [Column],
    pub(crate) count: usize,
    pub(crate) selected: usize,
    /// A cell for each column, or one for the whole row. Only the rows on view are asked for.
    pub(crate) cells: &'a dyn Fn(usize) -> Vec<Text>,
}

/// A column that is shown.
struct Shown {
    index: usize,
    width: i32,
}

impl Table<'_> {
    /// The headings, and the screenful of rows that has the selected one.
    pub(crate) fn draw(&self, frame: &mut Frame, area: Rect) {
        self.draw_numbered_from(0, frame, area);
    }

    /// For a table whose rows continue those of another, which may have the selected one.
    pub(crate) fn draw_numbered_from(&self, start: usize, frame: &mut Frame, area: Rect) {
        let capacity = (area.height - 1).max(1) as usize;
        let end = start + self.count;
        let in_view = if (start..end).contains(&self.selected) { self.selected - start } else { 0 };
        let first = start + in_view / capacity * capacity;
        let page: Vec<_> = (first..end.min(first + capacity)).map(self.cells).collect();
        // The marker of the selected row takes a column at the left, and a margin one at the right.
        let (shown, gap) = self.shown(&page, area.width - 2);

        let heading = |column: &Column| Text::new(Tone::Faint, column.heading);
        let headings: Vec<_> = self.columns.iter().map(heading).collect();
        let mut rows = vec![Text::plain(" ").then(self.line(&headings, &shown, gap))];
        for (index, cells) in (first..).zip(&page) {
            // A short table spreads over a high window.
            rows.extend((2 * self.count <= capacity).then(Text::default));
            let is_selected = index == self.selected;
            let marker = Text::plain(if is_selected { "▸" } else { " " });
            let mut row = marker.then(self.line(cells, &shown, gap)).fitted(area.width);
            for span in &mut row.spans {
                let is_tile = matches!(span.tone, Tone::Tile(_));
                let shows_colours = is_tile && frame.palette().is_some();
                if is_selected && !shows_colours {
                    span.tone = Tone::Selected;
                } else if is_tile && !shows_colours {
                    span.tone = Tone::Plain;
                }
            }
            rows.push(row.leading_to(Spot::Row(index)));
        }
        draw_rows(frame, area, &rows);
    }

    /// Such as `3 of 46`; nothing where there is no choice.
    pub(crate) fn whereabouts(&self) -> Text {
        if self.count <= 1 {
            return Text::default();
        }
        let [selected, count] =
            [self.selected + 1, self.count].map(|number| twenty48_present::grouped(number as u64));
        Text::new(Tone::Faint, format!("{selected} of {count}"))
    }

    /// The columns that fit in `room`, and the gap between them. An empty column is left out.
    fn shown(&self, page: &[Vec<Text>], room: i32) -> (Vec<Shown>, i32) {
        let mut shown = Vec::new();
        for (index, column) in self.columns.iter().enumerate() {
            let whole_rows = page.iter().filter(|cells| cells.len() == self.columns.len());
            let widest = whole_rows.map(|cells| cells[index].width()).max();
            if widest.map_or(column.luxury == 0, |widest| widest > 0) {
                let widest = widest.unwrap_or(0);
                let width = widest.min(column.most.unwrap_or(widest));
                shown.push(Shown { index, width: width.max(width_of(column.heading)) });
            }
        }
        let least_gap = if room < NARROW { 1 } else { 2 };
        let luxury = |column: &Shown| self.columns[column.index].luxury;
        loop {
            let spare = room - shown.iter().map(|column| column.width).sum::<i32>();
            let gap = spare / (shown.len() as i32 - 1).max(1);
            let highest = shown.iter().map(luxury).max().unwrap_or(0);
            if gap >= least_gap || highest == 0 {
                return (shown, gap.clamp(1, WIDEST_GAP));
            }
            shown.retain(|column| luxury(column) < highest);
        }
    }

    fn line(&self, cells: &[Text], shown: &[Shown], gap: i32) -> Text {
        if let [whole_row] = cells {
            return whole_row.clone();
        }
        let mut line = Text::default();
        for &Shown { index, width } in shown {
            let cell = cells[index].clone();
            line = match self.columns[index].most {
                Some(_) => line.then(cell.fitted(width)),
                None => line.then(Text::spaces(width - cell.width())).then(cell),
            };
            line = line.then(Text::spaces(gap));
        }
        line
    }
}
