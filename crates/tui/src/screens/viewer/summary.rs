//! The first page of a review: accuracy and luck, the graph, the key moments and the habits.

use twenty48_present::grouped;
use twenty48_present::review::{whole_accuracy, words};
use twenty48_solver::review::{Mistake, Review};

use crate::draw::{diagram_area, draw_diagram, draw_graph, draw_large_number, draw_rows};
use crate::frame::{Frame, Rect};
use crate::input::Spot;
use crate::text::{Text, Tone, wrapped};
use crate::view::Diagram;
use crate::widgets::mistake;

/// From this size on there are large figures, more words, and the chosen moment's board.
const LARGE: (i32, i32) = (96, 27);

/// Below this height there are no blank rows.
const ROOMY: i32 = 17;

/// The graph does without its caption before it is lower than this, and is left out below 2.
const LOWEST_GRAPH: i32 = 3;

const METER_WIDTH: usize = 20;
const NUMBER_WIDTH: i32 = 14;
const MOST_HABITS: usize = 3;

pub(super) struct SummaryPage<'a> {
    pub(super) review: &'a Review,
    /// The index of the chosen moment.
    pub(super) selected: usize,
    /// Its board.
    pub(super) diagram: Option<Diagram>,
    /// It names the key that shows where the game was lost.
    pub(super) way_to_loss: Text,
}

impl SummaryPage<'_> {
    pub(super) fn draw(&self, frame: &mut Frame, area: Rect) {
        if area.width >= LARGE.0 && area.height >= LARGE.1 {
            self.draw_large(frame, area);
        } else {
            self.draw_small(frame, area);
        }
    }

    fn draw_small(&self, frame: &mut Frame, area: Rect) {
        let blank = i32::from(area.height >= ROOMY);
        let mut head = vec![self.figures(area.width)];
        if area.height >= ROOMY {
            head.extend(self.outcome());
        }
        let head = wrapped(&head, area.width);
        draw_rows(frame, area, &head);
        let (_, rest) = area.split_rows(head.len() as i32 + blank);

        let mut lower = vec![self.moments_heading(area.width)];
        let mut end_of_selected = 0;
        for (index, moment) in self.review.key_moments().enumerate() {
            lower.extend(self.moment_rows(index, Text::plain(words::reproach(moment)), area.width));
            if index == self.selected {
                lower.extend(self.advice_rows(index, moment, area.width));
                end_of_selected = lower.len();
            }
        }
        if self.review.moments.is_empty() {
            lower.extend(no_moments().wrapped(area.width));
        }
        lower.extend((blank > 0).then(Text::default));
        lower.extend(self.habits()[0].hanging_from(Text::new(Tone::Accent, "Habit  "), area.width));

        let (graph, list) = rest.split_rows(rest.height - lower.len() as i32);
        self.draw_graph(frame, Rect { height: graph.height - blank, ..graph });
        let scrolled = end_of_selected.saturating_sub(list.height.max(1) as usize);
        draw_rows(frame, list, &lower[scrolled..]);
    }

    fn draw_large(&self, frame: &mut Frame, area: Rect) {
        let (head, rest) = area.split_rows(4 + i32::from(self.review.points.is_some()));
        self.draw_large_head(frame, head);

        // Without a moment there is no board, and little to list.
        let height = if self.diagram.is_some() { (rest.height * 55 / 100).max(14) } else { 8 };
        let (graph, lower) = rest.split_rows(rest.height - height);
        self.draw_graph(frame, Rect { height: graph.height - 1, ..graph });

        let mut list = lower;
        let room = Rect { width: lower.width * 4 / 10, ..lower };
        if let Some(diagram) = &self.diagram
            && let Some(board) = diagram_area(frame, room, diagram)
        {
            let (left, right) = lower.split_columns(lower.width - board.width - 2, 2);
            draw_diagram(frame, right, diagram);
            list = left;
        }
        let fits = |rows: &Vec<Text>| rows.len() as i32 <= list.height;
        let mut lists = [3, 2, 1].into_iter().map(|rows| self.large_list(rows, list.width));
        draw_rows(frame, list, &lists.find(fits).unwrap_or_else(|| self.large_list(1, list.width)));
    }

    fn draw_large_head(&self, frame: &mut Frame, area: Rect) {
        let (number, beside) = area.split_columns(NUMBER_WIDTH, 2);
        let mut rows = vec![self.figures(beside.width)];
        if let Some(accuracy) = whole_accuracy(self.review) {
            draw_large_number(frame, number, accuracy.into());
            rows.push(Text::new(Tone::Faint, words::ACCURACY_EXPLAINED));
        }
        rows.extend(self.outcome());
        draw_rows(frame, beside, &wrapped(&rows, beside.width));
    }

    /// With one row for each moment, a second for what was better, which the chosen one always has, or a blank third too.
    fn large_list(&self, rows_each: usize, width: i32) -> Vec<Text> {
        let mut rows = vec![self.moments_heading(width)];
        for (index, moment) in self.review.key_moments().enumerate() {
            rows.extend((rows_each > 2).then(Text::default));
            rows.extend(self.moment_rows(index, Text::plain(words::reproach(moment)), width));
            if rows_each > 1 || index == self.selected {
                rows.extend(self.advice_rows(index, moment, width));
            }
        }
        if self.review.moments.is_empty() {
            rows.push(no_moments());
        }
        rows.push(Text::default());
        for (index, habit) in self.habits().into_iter().take(rows_each.min(MOST_HABITS)).enumerate()
        {
            let label = if index == 0 { "Habit  " } else { "       " };
            rows.extend(habit.hanging_from(Text::new(Tone::Accent, label), width));
        }
        rows
    }

    fn draw_graph(&self, frame: &mut Frame, area: Rect) {
        let cursor = self.review.key_moments().nth(self.selected).map(|moment| moment.number);
        draw_captioned_graph(frame, area, self.review, cursor);
    }

    fn figures(&self, width: i32) -> Text {
        let Some(figure) = whole_accuracy(self.review) else {
            return Text::new(Tone::Faint, words::accuracy(self.review));
        };
        let accuracy =
            Text::new(Tone::Accent, "Accuracy ").and(Tone::Strong, format!("{figure}  "));
        let luck = Text::plain(words::luck_sentence(self.review).unwrap_or_default());
        let meter = Text::meter(figure.into(), METER_WIDTH).and(Tone::Plain, "    ");
        if accuracy.width() + meter.width() + luck.width() <= width {
            accuracy.then(meter).then(luck)
        } else {
            accuracy.then(luck)
        }
    }

    /// The exact points, and where the game was lost.
    fn outcome(&self) -> impl Iterator<Item = Text> {
        let way = self.way_to_loss.clone();
        let loss =
            words::turning_point(self.review).map(|words| Text::plain(words + " ").then(way));
        words::exact_points(self.review).map(Text::plain).into_iter().chain(loss)
    }

    fn moments_heading(&self, width: i32) -> Text {
        let heading = Text::new(Tone::Accent, "Key moments");
        let tally = Text::new(Tone::Faint, format!("  from {}", words::tally(self.review)));
        let has_room = heading.width() + tally.width() <= width;
        if has_room && !self.review.mistakes.is_empty() { heading.then(tally) } else { heading }
    }

    /// Of one width for every moment.
    fn label(&self, index: usize) -> Text {
        let number = |moment: &Mistake| grouped(moment.number as u64);
        let moments = Vec::from_iter(self.review.key_moments());
        let width = moments.iter().map(|moment| number(moment).len()).max().unwrap_or(0);
        let words = format!("{} move {:width$} ", index + 1, number(moments[index]));
        let label = if index == self.selected {
            Text::new(Tone::Selected, format!("▸{words}"))
        } else {
            Text::new(Tone::Strong, format!(" {words}"))
        };
        label.and(Tone::Plain, " ")
    }

    /// The words hang beside the label.
    fn moment_rows(&self, index: usize, words: Text, width: i32) -> Vec<Text> {
        let rows = words.hanging_from(self.label(index), width);
        rows.into_iter().map(|row| row.leading_to(Spot::Row(index))).collect()
    }

    fn advice_rows(&self, index: usize, moment: &Mistake, width: i32) -> Vec<Text> {
        let indent = Text::spaces(self.label(index).width());
        let rows = mistake::advice(moment).wrapped(width - indent.width());
        rows.into_iter().map(|row| indent.clone().then(row).leading_to(Spot::Row(index))).collect()
    }

    /// The commonest first, and never none.
    fn habits(&self) -> Vec<Text> {
        let habits = self.review.habits.recurring();
        if habits.is_empty() {
            return vec![Text::new(Tone::Faint, words::NO_HABITS)];
        }
        habits.iter().map(|habit| Text::plain(words::habit(habit))).collect()
    }
}

fn no_moments() -> Text {
    Text::plain(words::NO_MOMENTS)
}

/// `cursor` is the number of a move.
pub(super) fn draw_captioned_graph(
    frame: &mut Frame,
    mut area: Rect,
    review: &Review,
    cursor: Option<usize>,
) {
    let caption = Text::new(Tone::Faint, words::caption(review)).wrapped(area.width);
    if area.height >= caption.len() as i32 + LOWEST_GRAPH {
        draw_rows(frame, area, &caption);
        area = area.split_rows(caption.len() as i32).1;
    }
    draw_graph(frame, area, &mistake::graph(review, cursor));
}
