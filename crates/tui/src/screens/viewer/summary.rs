//! The first page of a review: accuracy and luck, the graph, the key moments and the habits.

use twenty48_present::{Findings, Lesson, grouped, story};

use crate::draw::{diagram_area, draw_diagram, draw_graph, draw_large_number, draw_rows};
use crate::frame::{Frame, Rect};
use crate::input::Spot;
use crate::text::{Text, Tone, named_arrow, wrapped};
use crate::view::Diagram;
use crate::widgets::lesson;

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
    pub(super) findings: &'a Findings,
    /// The index of the chosen moment.
    pub(super) selected: usize,
    /// Its board.
    pub(super) diagram: Option<Diagram>,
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
            head.push(Text::new(Tone::Faint, &self.findings.skill_and_luck));
        }
        let head = wrapped(&head, area.width);
        draw_rows(frame, area, &head);
        let (_, rest) = area.split_rows(head.len() as i32 + blank);

        let mut lower = vec![self.moments_heading(area.width)];
        let mut end_of_selected = 0;
        for (index, moment) in self.findings.moments.iter().enumerate() {
            lower.extend(self.moment_rows(index, lesson::reproach(moment), area.width));
            if index == self.selected {
                end_of_selected = lower.len();
            }
        }
        if self.findings.moments.is_empty() {
            lower.extend(no_moments().wrapped(area.width));
        }
        lower.extend((blank > 0).then(Text::default));
        let habit = Text::new(Tone::Accent, "Habit  ").then(self.habits().remove(0));
        lower.extend(habit.wrapped(area.width));

        let (graph, list) = rest.split_rows(rest.height - lower.len() as i32);
        self.draw_graph(frame, Rect { height: graph.height - blank, ..graph });
        let scrolled = end_of_selected.saturating_sub(list.height.max(1) as usize);
        draw_rows(frame, list, &lower[scrolled..]);
    }

    fn draw_large(&self, frame: &mut Frame, area: Rect) {
        let (head, rest) = area.split_rows(4);
        self.draw_large_head(frame, head);

        let height = (rest.height * 55 / 100).max(14);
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
        let (number, words) = area.split_columns(NUMBER_WIDTH, 2);
        draw_large_number(frame, number, self.accuracy() as u64);
        let rows = [
            self.figures(words.width),
            Text::new(Tone::Faint, story::ACCURACY_EXPLAINED),
            Text::plain(&self.findings.skill_and_luck),
        ];
        draw_rows(frame, words, &wrapped(&rows, words.width));
    }

    /// With one row for each moment, a second for what was better, or a blank third too.
    fn large_list(&self, rows_each: usize, width: i32) -> Vec<Text> {
        let mut rows = vec![self.moments_heading(width)];
        for (index, moment) in self.findings.moments.iter().enumerate() {
            rows.extend((rows_each > 2).then(Text::default));
            rows.extend(self.moment_rows(index, lesson::reproach(moment), width));
            if rows_each > 1 {
                let indent = Text::spaces(self.label(index).width());
                rows.push(indent.then(gain(moment)).leading_to(Spot::Row(index)));
            }
        }
        if self.findings.moments.is_empty() {
            rows.push(no_moments());
        }
        rows.push(Text::default());
        for (index, habit) in self.habits().into_iter().take(rows_each.min(MOST_HABITS)).enumerate()
        {
            let label = if index == 0 { "Habit  " } else { "       " };
            rows.extend(Text::new(Tone::Accent, label).then(habit).wrapped(width));
        }
        rows
    }

    fn draw_graph(&self, frame: &mut Frame, mut area: Rect) {
        let caption = Text::new(Tone::Faint, &self.findings.caption).wrapped(area.width);
        if area.height >= caption.len() as i32 + LOWEST_GRAPH {
            draw_rows(frame, area, &caption);
            area = area.split_rows(caption.len() as i32).1;
        }
        let cursor = self.findings.moments.get(self.selected).map(|moment| moment.number);
        draw_graph(frame, area, &lesson::graph(self.findings, cursor));
    }

    fn accuracy(&self) -> usize {
        self.findings.merit().whole_accuracy().into()
    }

    fn figures(&self, width: i32) -> Text {
        let accuracy = Text::new(Tone::Accent, "Accuracy ")
            .and(Tone::Strong, self.accuracy().to_string())
            .and(Tone::Plain, "  ");
        let mut luck = Text::new(Tone::Accent, "Luck\u{a0}");
        luck = match self.findings.luck.zip(self.findings.merit().signed_luck()) {
            Some((points, signed)) => {
                let tone = if points < 0.0 { Tone::Bad } else { Tone::Good };
                luck.and(tone, signed).and(Tone::Plain, "\u{a0}points")
            }
            None => luck.and(Tone::Faint, "not\u{a0}known"),
        };
        let meter = Text::meter(self.accuracy(), METER_WIDTH).and(Tone::Plain, "    ");
        if accuracy.width() + meter.width() + luck.width() <= width {
            accuracy.then(meter).then(luck)
        } else {
            accuracy.then(luck)
        }
    }

    fn moments_heading(&self, width: i32) -> Text {
        let heading = Text::new(Tone::Accent, "Key moments");
        let tally = Text::new(Tone::Faint, format!("  The engine counts {}.", self.findings.tally));
        let has_room = heading.width() + tally.width() <= width;
        if has_room && !self.findings.mistakes.is_empty() { heading.then(tally) } else { heading }
    }

    /// Of one width for every moment.
    fn label(&self, index: usize) -> Text {
        let number = |moment: &Lesson| grouped(moment.number as u64);
        let moments = &self.findings.moments;
        let width = moments.iter().map(|moment| number(moment).len()).max().unwrap_or(0);
        let words = format!("{} move {:width$} ", index + 1, number(&moments[index]));
        let label = if index == self.selected {
            Text::new(Tone::Selected, format!("▸{words}"))
        } else {
            Text::new(Tone::Strong, format!(" {words}"))
        };
        label.and(Tone::Plain, " ")
    }

    /// The words hang beside the label.
    fn moment_rows(&self, index: usize, words: Text, width: i32) -> Vec<Text> {
        let label = self.label(index);
        let indent = Text::spaces(label.width());
        let rows = words.wrapped(width - label.width());
        let starts = std::iter::once(label).chain(std::iter::repeat(indent));
        starts.zip(rows).map(|(start, row)| start.then(row).leading_to(Spot::Row(index))).collect()
    }

    /// The costliest first, and never none.
    fn habits(&self) -> Vec<Text> {
        let habits = self.findings.habits.recurring();
        if habits.is_empty() {
            return vec![Text::new(Tone::Faint, "None: no kind of error came again and again.")];
        }
        habits.iter().map(|habit| Text::plain(habit.to_string())).collect()
    }
}

fn no_moments() -> Text {
    Text::plain("None: no move stands out as one to learn from.")
}

/// `↑ up is better by about 2,600 points`.
fn gain(moment: &Lesson) -> Text {
    let by = match moment.cost() {
        Some(cost) => format!(" by {}", story::points(cost, moment.is_exact)),
        None => String::new(),
    };
    Text::new(Tone::Good, named_arrow(moment.best)).and(Tone::Faint, format!(" is better{by}"))
}
