//! The layout of a comparison: the verdict above, and a column for each game.

use twenty48_present::review::words;
use twenty48_present::{self as present, grouped};
use twenty48_solver::review::Review;

use super::{CompareScreen, SPEEDS};
use crate::context::Context;
use crate::draw::{diagram_area, draw_diagram, draw_graph, draw_rows, draw_sheet, sheet_body};
use crate::frame::{Frame, Rect};
use crate::keymap::{Scope, When};
use crate::text::{Text, Tone, arrow, fitted, width_of, wrapped};
use crate::thinking::ReviewState;
use crate::view::{Diagram, GameGraph, Sheet};

/// Stands on both axes at the move where the games parted.
const PARTING_FLAG: char = 'P';

/// A lower graph shows too little to be worth the rows.
const LEAST_GRAPH: i32 = 3;

/// From this width on, a column has room for whole phrases.
const WIDE_COLUMN: i32 = 36;

impl CompareScreen {
    pub(super) fn draw_both(&self, frame: &mut Frame, context: &Context) {
        let body = sheet_body(frame.area());
        let summary = wrapped(&self.summary(body), body.width);
        draw_rows(frame, body, &summary);
        let (_, columns) = body.split_rows(summary.len() as i32 + i32::from(body.height >= 19));
        let gap = if body.width < 60 { 1 } else { 4 };
        let (left, right) = columns.split_columns((columns.width - gap) / 2, gap);
        self.draw_side(frame, 0, left);
        self.draw_side(frame, 1, Rect { width: left.width, ..right });

        let mut state = vec![if self.stepped_at.is_some() { When::Running } else { When::Paused }];
        state.extend(self.comparison.parted_at().map(|_| When::Parted));
        let sheet = Sheet {
            title: Text::new(Tone::Accent, "Compare").and(Tone::Strong, self.place()),
            aside: Text::new(Tone::Faint, format!("{} moves a second", SPEEDS[self.speed])),
            note: self.note(frame.area()),
            keys: context.bar(Scope::Compare, &state),
        };
        draw_sheet(frame, &sheet);
    }

    fn place(&self) -> String {
        format!("  move {} of {}", grouped(self.moves as u64), grouped(self.last_move() as u64))
    }

    fn review_of(&self, side: usize) -> Option<&Review> {
        self.reviews[side].as_ref()?.done()
    }

    /// The verdict, and where the games parted if there is room for that.
    fn summary(&self, body: Rect) -> Vec<Text> {
        let verdict = match &self.reviews {
            [Some(ReviewState::Done(one)), Some(ReviewState::Done(other))] => {
                Text::new(Tone::Strong, self.comparison.verdict([one, other]))
            }
            [Some(ReviewState::OnItsWay(reviewing)), _]
            | [_, Some(ReviewState::OnItsWay(reviewing))] => reviewing.progress(),
            [None, _] | [_, None] => Text::plain(
                "No verdict, since the engine would be helping with an unfinished game.",
            ),
            _ => Text::default(),
        };
        let parting = (body.height >= 14).then(|| Text::plain(self.comparison.parting()));
        [verdict].into_iter().chain(parting).collect()
    }

    fn note(&self, window: Rect) -> Text {
        if let Some(field) = &self.wanted_move {
            return Text::new(Tone::Accent, format!("Go to move: {}", field.shown()));
        }
        for (name, game) in self.comparison.names.iter().zip(&self.summaries) {
            if let Some(warning) = present::wrong_claim(game) {
                return Text::new(Tone::Bad, format!("{name}: {warning}"));
            }
        }
        // One caption must be true of both graphs, and must cover neither.
        let captions = self.review_of(0).zip(self.review_of(1));
        match captions.map(|(one, other)| (words::caption(one), words::caption(other))) {
            Some((one, other))
                if one == other
                    && width_of(&one) <= sheet_body(window).width
                    && window.height >= 20 =>
            {
                Text::new(Tone::Faint, one)
            }
            _ => Text::default(),
        }
    }

    fn draw_side(&self, frame: &mut Frame, side: usize, column: Rect) {
        let game = &self.comparison.games[side];
        let moves = self.moves.min(game.moves().len());
        let position = game.positions_from(moves).next().expect("the game has that many moves");
        let heading = self.heading(side, position.score(), column.width);
        draw_rows(frame, column, &heading);
        let (_, below) = column.split_rows(heading.len() as i32);

        // The board gets what the graph leaves, or all the room if that is too little.
        let diagram = Diagram { board: *position.board(), arrows: None };
        let (usual, _) = below.split_rows(below.height - (below.height * 2 / 7).max(LEAST_GRAPH));
        let mut places = [usual, below].into_iter();
        let mut rest = below;
        if let Some(place) = places.find_map(|room| diagram_area(frame, room, &diagram)) {
            draw_diagram(frame, place, &diagram);
            (_, rest) = below.split_rows(place.height + i32::from(below.height > 20));
        }
        if rest.height >= LEAST_GRAPH {
            self.draw_course(frame, side, rest);
        }
    }

    /// Both graphs span the longer game, and share their scale if they count the same thing.
    fn draw_course(&self, frame: &mut Frame, side: usize, area: Rect) {
        let Some(own) = self.review_of(side) else { return };
        let padded = |review: &Review| {
            let mut values = review.graph.clone();
            values.resize(self.last_move() + 1, 0.0);
            values
        };
        let unit = |review: &Review| (review.points.is_some(), review.stages.is_empty());
        let other = self.review_of(1 - side).filter(|other| unit(other) == unit(own));
        let graph = GameGraph {
            values: &padded(own),
            holds_chances: !own.stages.is_empty(),
            beside: &other.map(padded).unwrap_or_default(),
            flags: Vec::from_iter(self.comparison.parted_at().map(|at| (at, PARTING_FLAG))),
            cursor: Some(self.moves),
        };
        draw_graph(frame, area, &graph);
    }

    fn heading(&self, side: usize, score: u64, width: i32) -> Vec<Text> {
        let game = &self.comparison.games[side];
        let played = match self.moves.checked_sub(1).map(|index| game.moves().get(index)) {
            Some(Some(played)) => format!(" {}", arrow(played.direction())),
            Some(None) => " end".into(),
            None => String::new(),
        };
        let mut result = Text::new(Tone::Strong, format!(" {}", grouped(score)));
        if width >= WIDE_COLUMN {
            result = result.and(Tone::Faint, format!(" of {}", grouped(game.position().score())));
        }
        let result = result.and(Tone::Plain, played);
        let name = fitted(&self.comparison.names[side], (width - result.width() - 1).max(0));
        let name = Text::new(Tone::Accent, format!("{} ", name.trim_end()));
        vec![name.then(result), self.merit(side, width)]
    }

    fn merit(&self, side: usize, width: i32) -> Text {
        let mut line = match (&self.reviews[side], width >= WIDE_COLUMN) {
            (Some(ReviewState::Done(review)), true) => in_brief(review),
            (Some(ReviewState::Done(review)), false) => words::accuracy(review),
            (None, _) => "Not reviewed".into(),
            _ => String::new(),
        };
        let marks = self.summaries[side].marks();
        if !marks.is_empty() && width >= WIDE_COLUMN {
            line += &format!("  [{}]", present::marks(marks));
        }
        if width_of(&line) > width {
            line = fitted(&line, (width - 3).max(0)) + "...";
        }
        Text::plain(line)
    }
}

fn in_brief(review: &Review) -> String {
    let luck = words::luck_in_brief(review).map(|luck| format!(", {luck}"));
    words::accuracy(review) + &luck.unwrap_or_default()
}
