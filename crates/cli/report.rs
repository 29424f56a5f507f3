//! The review of a game as text for people.

use std::io::{self, Write};

use twenty48_core::{Board, Game};
use twenty48_present::review::{self, words};
use twenty48_present::{endgame, grouped};
use twenty48_solver::endgame::Stretch;
use twenty48_solver::review::{Habits, Mistake, Review};

use crate::boards;
use crate::table::{Cell, Listing};

/// With its scale, the graph fits 80 columns.
const GRAPH_WIDTH: usize = 68;
const GRAPH_HEIGHT: usize = 6;

pub(crate) fn write(
    out: &mut impl Write,
    game: &Game,
    review: &Review,
    endgames: &[Stretch],
    with_all_mistakes: bool,
) -> io::Result<()> {
    if review.accuracy.is_none() {
        return writeln!(out, "\n{}.", words::accuracy(review));
    }
    writeln!(out, "\n{}. {}", words::accuracy(review), words::ACCURACY_EXPLAINED)?;
    writeln!(out, "{}", words::verdict(review))?;
    if let Some(turning_point) = words::turning_point(review) {
        writeln!(out, "{turning_point}")?;
    }
    writeln!(out)?;
    write_graph(out, review)?;
    write_goals(out, review)?;
    write_endgames(out, endgames)?;
    for (rank, moment) in (1..).zip(review.key_moments()) {
        write_mistake(out, &format!("{rank}. "), game, moment)?;
    }
    write_habits(out, "Habits", &review.habits)?;
    let others = review.mistakes.iter().enumerate();
    let mut others = others.filter(|(index, _)| !review.moments.contains(index)).peekable();
    if others.peek().is_none() {
        return Ok(());
    }
    if !with_all_mistakes {
        return writeln!(out, "\n--all shows the other mistakes too.");
    }
    writeln!(out, "\nThe other mistakes, in the order of play:")?;
    others.try_for_each(|(_, mistake)| write_mistake(out, "", game, mistake))
}

pub(crate) fn write_habits(out: &mut impl Write, title: &str, habits: &Habits) -> io::Result<()> {
    let habits = habits.recurring();
    if !habits.is_empty() {
        writeln!(out, "\n{title}:")?;
    }
    habits.iter().try_for_each(|habit| writeln!(out, "   {}", words::habit(habit)))
}

/// The moments' ranks stand on the axis, under their moves.
pub(crate) fn write_graph(out: &mut impl Write, review: &Review) -> io::Result<()> {
    let graph = review::graph(review, GRAPH_WIDTH);
    writeln!(out, "{}", words::caption(review))?;
    let mut label = graph.top_label();
    let margin = label.len();
    for row in graph.rows(GRAPH_HEIGHT) {
        writeln!(out, "{:>margin$} │{}", std::mem::take(&mut label), row.trim_end())?;
    }
    let axis = graph.axis(&review::flags(review)).into_iter();
    let axis: String = axis.map(|flag| flag.map_or('─', |(_, symbol)| symbol)).collect();
    writeln!(out, "{:>margin$} └{axis}", 0)?;
    let last = format!("move {}", grouped(review.graph.len() as u64 - 1));
    writeln!(out, "{:margin$}  {last:>GRAPH_WIDTH$}", "")
}

/// The board before a mistake's move.
pub(crate) fn board_of(game: &Game, mistake: &Mistake) -> Board {
    *game.positions_from(mistake.number - 1).next().expect("the move was played").board()
}

fn write_goals(out: &mut impl Write, review: &Review) -> io::Result<()> {
    if review.stages.len() < 2 {
        return Ok(());
    }
    writeln!(out, "\n{}", words::FIT_EXPLAINED)?;
    let rows = review.stages.iter().map(|stage| words::stage(stage).map(Cell::Text).into());
    Listing::new(&words::STAGE_HEADINGS, rows).write_text(out)
}

fn write_endgames(out: &mut impl Write, endgames: &[Stretch]) -> io::Result<()> {
    if endgames.is_empty() {
        return Ok(());
    }
    writeln!(out, "\nEndgames. {}", endgame::STRETCHES_EXPLAINED)?;
    let rows = endgames.iter().map(|stretch| endgame::stretch(stretch).map(Cell::Text).into());
    Listing::new(&endgame::STRETCH_HEADINGS, rows).write_text(out)
}

fn write_mistake(
    out: &mut impl Write,
    rank: &str,
    game: &Game,
    mistake: &Mistake,
) -> io::Result<()> {
    writeln!(out, "\n{rank}{}", words::heading(mistake))?;
    writeln!(out, "   {}, a {}", words::cost(mistake), words::severity(mistake))?;
    let fault = mistake.as_played().reason.map(|_| words::reproach(mistake));
    for sentence in [fault, words::repeats(mistake)].into_iter().flatten() {
        writeln!(out, "   {sentence}")?;
    }
    write!(out, "{}", boards::text(&board_of(game, mistake)))
}
