//! Every sentence of a review.
//!
//! A direction always follows "slide" or "sliding", so that none reads as another word.

use twenty48_core::Direction;
use twenty48_replay::grouped;
use twenty48_solver::review::{
    Cause, Habit, HabitKind, Measure, Mistake, Player, Reason, Review, Severity, Stage, Way,
};

use super::{GOAL_FLAG, whole_accuracy};
use crate::endgame;
use crate::wording::{count, percent, tenths};

/// What accuracy means, for wherever there is room to say it.
pub const ACCURACY_EXPLAINED: &str =
    "100 is a game without a poor choice, and 0 is as poor as random moves.";

/// What fit means.
pub const FIT_EXPLAINED: &str = "Fit is how much of the best chance the moves kept.";

/// Stands in for the key moments of a game that has none.
pub const NO_MOMENTS: &str = "None: no move stands out as one to learn from.";

/// Stands in for the habits of a player who has none.
pub const NO_HABITS: &str = "None: no kind of mistake came again and again.";

/// Over the cells of [`stage`].
pub const STAGE_HEADINGS: [&str; 4] = ["Goal", "Moves", "Made", "Fit"];

/// `Accuracy 87`.
pub fn accuracy(review: &Review) -> String {
    match whole_accuracy(review) {
        Some(accuracy) => format!("Accuracy {accuracy}"),
        None => "No accuracy without a move".into(),
    }
}

/// `3 mistakes, 1 of them a blunder`.
pub fn tally(review: &Review) -> String {
    let is_blunder = |mistake: &&Mistake| mistake.severity == Severity::Blunder;
    let mistakes = count(review.mistakes.len(), "mistake");
    match (review.mistakes.len(), review.mistakes.iter().filter(is_blunder).count()) {
        (0, _) => "No mistakes".into(),
        (_, 0) => mistakes,
        (1, _) => format!("{mistakes}, a blunder"),
        (_, 1) => format!("{mistakes}, 1 of them a blunder"),
        (_, blunders) => format!("{mistakes}, {blunders} of them blunders"),
    }
}

/// `luckier than 4 games in 5`; `None` where nothing can tell.
pub fn luck(review: &Review) -> Option<String> {
    let rank = review.luck_rank?;
    let (side, share) = if rank < 50.0 { ("unluckier", 100.0 - rank) } else { ("luckier", rank) };
    let games = [20, 10, 5, 3].into_iter().find(|&all| share >= 100.0 - 100.0 / f64::from(all));
    Some(match games {
        Some(all) => format!("{side} than {} games in {all}", all - 1),
        None => "average luck".into(),
    })
}

/// `lucky`, for where there is no room for the rank.
pub fn luck_in_brief(review: &Review) -> Option<&'static str> {
    Some(match review.luck_rank? {
        rank if rank >= 200.0 / 3.0 => "lucky",
        rank if rank <= 100.0 / 3.0 => "unlucky",
        _ => "average luck",
    })
}

/// `Luckier than 4 games in 5.`
pub fn luck_sentence(review: &Review) -> Option<String> {
    Some(capital(&luck(review)?) + ".")
}

/// What the moves and the luck came to on a solved board, as a sentence.
pub fn exact_points(review: &Review) -> Option<String> {
    let points = review.points?;
    let luck = if points.luck < 0.0 { "bad luck cost" } else { "good luck added" };
    let [lost, by] = [points.lost, points.luck.abs()].map(tenths);
    Some(format!("Exact: the moves cost {lost} points, and {luck} {by}."))
}

/// The count, the luck and any exact points.
pub fn verdict(review: &Review) -> String {
    let sentences = [Some(tally(review) + "."), luck_sentence(review), exact_points(review)];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// Where the game was lost, and by what; `None` if it was not.
pub fn turning_point(review: &Review) -> Option<String> {
    let point = review.turning_point?;
    let lost = format!("Lost at move {}", grouped(point.number as u64));
    // The engine has the last word on a game that the steady player had no hope for.
    let last_player = review.stages.last().map(|stage| stage.player);
    let owned = |measure: Measure| match measure {
        Measure::Chance { player, .. } if Some(player) != last_player => {
            format!("the engine's {}", name(measure))
        }
        _ => format!("the {}", name(measure)),
    };
    Some(match point.cause {
        Cause::Move(index) => {
            let mistake = &review.mistakes[index];
            let [from, to] = figures(mistake);
            format!("{lost} by a mistake: {} fell from {from} to {to}.", owned(mistake.measure))
        }
        Cause::Tile { measure, from, to } => {
            let [from, to] = [from, to].map(percent);
            format!("{lost} by an unlucky tile: {} fell from {from} to {to}.", owned(measure))
        }
        Cause::Crowding => format!("{lost}: room ran out, with no one move or tile to blame."),
    })
}

/// The sentence that explains the graph, and says whose chance it is.
pub fn caption(review: &Review) -> String {
    let Some(first) = review.stages.first() else {
        return match review.points {
            Some(_) => "The final score that perfect play would average from each move on.".into(),
            None => "The empty cells after each move.".into(),
        };
    };
    let goal = match review.stages.len() {
        1 => first.goal.to_string(),
        _ => format!("each goal ({GOAL_FLAG} made)"),
    };
    let mut words = format!("Chance of {goal} {}", whose(first.player));
    if let Some(later) = review.stages.iter().find(|stage| stage.player != first.player) {
        words +=
            &format!(", from move {} {}", grouped(later.first_move as u64), whose(later.player));
    }
    words + "."
}

/// `chances for the engine`; `None` for a mistake that has none.
pub fn whose_chances(mistake: &Mistake) -> Option<String> {
    let Measure::Chance { player, .. } = mistake.measure else { return None };
    Some(format!("chances {}", whose(player)))
}

fn whose(player: Player) -> &'static str {
    match player {
        Player::Steady => "for a steady corner player",
        Player::Engine => "for the engine",
        Player::Table => endgame::WITHOUT_MOVING,
    }
}

/// The cells of a goal's row in the table.
pub fn stage(stage: &Stage) -> [String; 4] {
    let [first, last] = [stage.first_move, stage.last_move].map(|number| grouped(number as u64));
    let has_moves = stage.first_move <= stage.last_move;
    [
        stage.goal.to_string(),
        if has_moves { format!("{first} to {last}") } else { "none".into() },
        if stage.made { "yes" } else { "no" }.into(),
        format!("{:.2}", stage.fit),
    ]
}

/// `mistake` or `blunder`.
pub fn severity(mistake: &Mistake) -> &'static str {
    match mistake.severity {
        Severity::Mistake => "mistake",
        Severity::Blunder => "blunder",
    }
}

/// `Move 415: sliding left was better than sliding up`.
pub fn heading(mistake: &Mistake) -> String {
    let Mistake { number, played, best, .. } = *mistake;
    format!("Move {}: sliding {best} was better than sliding {played}", grouped(number as u64))
}

/// `Chance of 2048: 62% → 31%`.
pub fn cost(mistake: &Mistake) -> String {
    let [best, played] = figures(mistake);
    let owner = if mistake.is_last_resort { "the engine's " } else { "" };
    capital(&format!("{owner}{}: {best} → {played}", name(mistake.measure)))
}

/// The words before and after the better direction: `Chance of 2048: 62% → 31%; sliding `, and
/// ` was better.`
pub fn advice(mistake: &Mistake) -> [String; 2] {
    [format!("{}; sliding ", cost(mistake)), " was better.".into()]
}

/// `Chance of 2048: 62%`.
pub fn worth(mistake: &Mistake, way: Way) -> String {
    format!("{}: {}", capital(&name(mistake.measure)), figure(mistake, way))
}

/// All directions as a hint gives them, the advised one first: `2048: left 62%, up 31%`.
pub fn ways(mistake: &Mistake) -> String {
    let known = Direction::ALL.into_iter().filter_map(|to| Some((to, mistake.way(to)?)));
    let mut known: Vec<_> = known.collect();
    known.sort_by(|one, other| other.1.worth.total_cmp(&one.1.worth));
    known.sort_by_key(|&(direction, _)| direction != mistake.best);
    let listed =
        known.iter().map(|&(direction, way)| format!("{direction} {}", figure(mistake, way)));
    let listed = Vec::from_iter(listed).join(", ");
    match mistake.measure {
        Measure::Chance { goal, player } => format!("{goal}: {listed}, {}", whose(player)),
        measure => format!("{}: {listed}", capital(&name(measure))),
    }
}

/// What is wrong with the played direction, to follow its name: `takes the 512 out of its corner`.
/// Where no reason is true of the board, it gives the figures.
pub fn fault(mistake: &Mistake) -> String {
    match mistake.as_played().reason {
        Some(found) => reason(found),
        None => {
            let [from, to] = figures(mistake);
            format!("lowers the {} from {from} to {to}", name(mistake.measure))
        }
    }
}

/// `Sliding up takes the 512 out of its corner.`
pub fn reproach(mistake: &Mistake) -> String {
    format!("Sliding {} {}.", mistake.played, fault(mistake))
}

/// What there is to say of a direction beside its figure, as a sentence.
pub fn remark(mistake: &Mistake, direction: Direction) -> Option<String> {
    let way = mistake.way(direction)?;
    if way.is_good && direction != mistake.best {
        return Some(match mistake.measure {
            // Such a move is close to the table's best, or else the engine prefers it.
            Measure::Chance { player: Player::Table, .. } => "It is no slip.".into(),
            _ => format!("It is nearly as good as sliding {}.", mistake.best),
        });
    }
    Some(format!("It {}.", reason(way.reason?)))
}

/// How often the idea was missed again, as a sentence.
pub fn repeats(mistake: &Mistake) -> Option<String> {
    let last = grouped(*mistake.repeats.last()? as u64);
    Some(match mistake.repeats.len() {
        1 => format!("The same idea was missed again at move {last}."),
        times => format!("The same idea was missed {times} more times, up to move {last}."),
    })
}

/// A habit, with when it shows and how often.
pub fn habit(habit: &Habit) -> String {
    let words = match habit.kind {
        HabitKind::NoCorner => {
            return "Pick a corner, keep your largest tile in it, and slide mostly toward its two \
                    walls."
                .into();
        }
        HabitKind::HoldsBack(wall) => {
            let away = wall.opposite();
            format!("When sliding {away} is the way out, you avoid it")
        }
        HabitKind::Lifts(wall) => {
            let (row, away) = (row(wall), wall.opposite());
            format!("When you have a choice, you slide {away} and lift tiles off the {row}")
        }
        HabitKind::LeavesCorner(wall) => {
            format!("When the {} can shift, you slide it out of its corner", row(wall))
        }
        HabitKind::StaysOutOfCorner => {
            "When your largest tile can go back into a corner, you leave it out".into()
        }
        HabitKind::LeavesGap(wall) => {
            format!("When you can fill the {}, you leave a gap in it", row(wall))
        }
        HabitKind::GetsForced => "When tiles lie close, you leave yourself only one move".into(),
        HabitKind::Traps => "When a small tile lies among large ones, you shut it in".into(),
        HabitKind::MissesMerges => "When two equal tiles can meet, you slide another way".into(),
        HabitKind::BreaksChain => "When a tile touches its double, you pull the two apart".into(),
    };
    format!("{words} ({} times).", grouped(habit.count as u64))
}

fn reason(reason: Reason) -> String {
    match reason {
        Reason::LeavesCorner(tile) => format!("takes the {tile} out of its corner"),
        Reason::StaysOutOfCorner(tile) => format!("fails to put the {tile} in the corner"),
        Reason::Lifts { tile, with_others: false } => format!("lifts the {tile} off its wall"),
        Reason::Lifts { tile, with_others: true } => {
            format!("lifts the {tile} and other large tiles off their wall")
        }
        Reason::LeavesGap(wall) => {
            format!("leaves a gap in the {}, which can then shift", row(wall))
        }
        Reason::LeavesStuck(wall) => format!("leaves the {} stuck out of order", row(wall)),
        Reason::Forces(direction) => format!("leaves sliding {direction} as the only move"),
        Reason::MayForce(direction) => {
            format!("lets one unlucky tile force the large tiles to slide {direction}")
        }
        Reason::Traps(tile) => format!("traps {} among far larger tiles", one(tile)),
        Reason::Buries(small, large) => format!("buries {} under the {large}", one(small)),
        Reason::KeepsBuried(small, large) => {
            format!("fails to free the {small} from under the {large}")
        }
        Reason::MissesMerge(tile) => format!("misses the merge of two {tile}s"),
        Reason::MissesPair(tile) => format!("fails to line up two {tile}s"),
        Reason::Parts(small, large) => format!("pulls the {small} and the {large} apart"),
        Reason::Crowds { room, instead_of } => {
            format!("leaves {} free, where {instead_of} could be", count(room, "cell"))
        }
        Reason::Risks { from, to, horizon } => {
            let [from, to] = [from, to].map(percent);
            format!(
                "raises the risk of losing within {} from {from} to {to}",
                count(horizon, "move")
            )
        }
    }
}

fn name(measure: Measure) -> String {
    match measure {
        Measure::Chance { goal, .. } => format!("chance of {goal}"),
        Measure::Points => "points to come".into(),
        Measure::Lasting => "chance of lasting a few moves".into(),
    }
}

fn figure(mistake: &Mistake, way: Way) -> String {
    match mistake.measure {
        Measure::Points => tenths(way.worth),
        Measure::Chance { player: Player::Table, .. } => endgame::exact_percent(way.worth),
        Measure::Chance { .. } | Measure::Lasting => percent(way.worth),
    }
}

/// After the advised direction and after the played one.
fn figures(mistake: &Mistake) -> [String; 2] {
    [mistake.as_advised(), mistake.as_played()].map(|way| figure(mistake, way))
}

fn row(wall: Direction) -> &'static str {
    match wall {
        Direction::Up => "top row",
        Direction::Left => "left column",
        Direction::Down => "bottom row",
        Direction::Right => "right column",
    }
}

/// `a 2`, `an 8`.
fn one(tile: u64) -> String {
    let article = if tile.to_string().starts_with('8') { "an" } else { "a" };
    format!("{article} {tile}")
}

fn capital(words: &str) -> String {
    let (first, rest) = words.split_at(1);
    first.to_uppercase() + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn luck_is_a_rank_that_never_says_more_than_is_so() {
        for (rank, words) in [
            (99.0, "luckier than 19 games in 20"),
            (89.0, "luckier than 4 games in 5"),
            (60.0, "average luck"),
            (30.0, "unluckier than 2 games in 3"),
        ] {
            assert_eq!(
                luck(&Review { luck_rank: Some(rank), ..Review::default() }).unwrap(),
                words
            );
        }
    }
}
