//! The review of a game as text for people.

use std::io::{self, Write};

use twenty48_present::{Graph, grouped, story, tally};
use twenty48_solver::Review;
use twenty48_solver::assessment::{Assessment, Habits};

use crate::boards;

/// With its scale, the graph fits 80 columns.
const GRAPH_WIDTH: usize = 68;
const GRAPH_HEIGHT: usize = 6;

pub(crate) fn write(
    out: &mut impl Write,
    assessment: &Assessment,
    with_mistakes: bool,
) -> io::Result<()> {
    writeln!(out, "\n{}. {}", story::accuracy(assessment), story::ACCURACY_EXPLAINED)?;
    writeln!(out, "{}\n", story::skill_and_luck(assessment))?;
    write_graph(out, assessment)?;
    for (rank, moment) in (1..).zip(&assessment.moments) {
        writeln!(out, "\n{rank}. {}", story::heading(moment))?;
        writeln!(out, "   It {}.", story::fault(moment, &moment.as_played()))?;
        write!(out, "   {}\n{}", story::stakes(moment), boards::text(&moment.board))?;
    }
    write_habits(out, "Habits", &assessment.habits)?;
    let mistakes = assessment.review.mistakes();
    if with_mistakes {
        write_mistakes(out, &assessment.review)?;
    } else if !mistakes.is_empty() {
        writeln!(out, "\nBy the engine's own standard: {}. --all shows them.", tally(mistakes))?;
    }
    Ok(())
}

pub(crate) fn write_habits(out: &mut impl Write, title: &str, habits: &Habits) -> io::Result<()> {
    let habits = habits.recurring();
    if !habits.is_empty() {
        writeln!(out, "\n{title}, the costliest first:")?;
    }
    habits.iter().try_for_each(|habit| writeln!(out, "   {habit}"))
}

/// The moments' ranks stand on the axis, under their moves.
pub(crate) fn write_graph(out: &mut impl Write, assessment: &Assessment) -> io::Result<()> {
    let graph = Graph::new(&assessment.graph, GRAPH_WIDTH);
    writeln!(out, "{}", story::caption(assessment.unit))?;
    let mut label = grouped(graph.top().round() as u64);
    let margin = label.len();
    for row in graph.rows(GRAPH_HEIGHT) {
        writeln!(out, "{:>margin$} │{}", std::mem::take(&mut label), row.trim_end())?;
    }
    let mut axis = ['─'; GRAPH_WIDTH];
    for (moment, rank) in assessment.moments.iter().zip('1'..='9') {
        let place = &mut axis[graph.column_of(moment.number)];
        if !place.is_ascii_digit() {
            *place = rank;
        }
    }
    writeln!(out, "{:>margin$} └{}", 0, String::from_iter(axis))?;
    let last = format!("move {}", grouped(assessment.losses.len() as u64));
    writeln!(out, "{:margin$}  {last:>GRAPH_WIDTH$}", "")
}

fn write_mistakes(out: &mut impl Write, review: &Review) -> io::Result<()> {
    writeln!(out, "\n{}.", tally(review.mistakes()))?;
    if let Some(point) = review.turning_point() {
        writeln!(out, "{point}")?;
    }
    for mistake in review.mistakes() {
        let number = mistake.number();
        let severity = mistake.severity();
        writeln!(
            out,
            "\nMove {number}, a {severity}: played {}, better {}",
            mistake.played(),
            mistake.best()
        )?;
        write!(out, "{mistake}\n{}", boards::text(mistake.board()))?;
    }
    Ok(())
}
