//! An assessment in a player's words.

use twenty48_replay::grouped;
use twenty48_solver::assessment::{Alternative, Assessment, GraphUnit, Moment};

use crate::wording::tenths;

/// What accuracy means, for wherever there is room to say it.
pub const ACCURACY_EXPLAINED: &str =
    "100 is a game without a poor choice, and 0 is as poor as random moves.";

/// `Accuracy 87`.
pub fn accuracy(assessment: &Assessment) -> String {
    // Rounded down, so that 100 is never flattery.
    format!("Accuracy {}", assessment.accuracy.floor())
}

/// What the moves cost and what the new tiles did, as a sentence.
pub fn skill_and_luck(assessment: &Assessment) -> String {
    let is_exact = assessment.review.is_exact();
    // Each error is costed as if it were the only one, so estimates are counted and not added up.
    let skill = match assessment.losses.iter().filter(|&&loss| loss > 0.0).count() {
        _ if is_exact => format!("Exact: the moves cost {}", points(assessment.points_lost, true)),
        0 => "No move was a clear error".into(),
        1 => "One move was a clear error".into(),
        errors => format!("{} moves were clear errors", grouped(errors as u64)),
    };
    match assessment.luck {
        Some(luck) if luck < 0.0 => {
            format!("{skill}, and bad luck cost {}.", points(-luck, is_exact))
        }
        Some(luck) => format!("{skill}, and good luck added {}.", points(luck, is_exact)),
        None => format!("{skill}."),
    }
}

/// The sentence that explains a graph.
pub fn caption(unit: GraphUnit) -> &'static str {
    match unit {
        GraphUnit::FinalScore => {
            "The final score that perfect play would average from each move on."
        }
        GraphUnit::MovesToCome => {
            "How many more moves a steady corner player would last from each board."
        }
        GraphUnit::EmptyCells => "The empty cells after each move.",
    }
}

/// `Move 415: played up, better left`.
pub fn heading(moment: &Moment) -> String {
    format!(
        "Move {}: played {}, better {}",
        grouped(moment.number as u64),
        moment.played,
        moment.best
    )
}

/// What is wrong with a direction, to follow its name: `takes the 512 out of its corner`.
/// Where no reason is true of the board, it gives the numbers.
pub fn fault(moment: &Moment, alternative: &Alternative) -> String {
    match alternative.reason {
        Some(reason) => reason.to_string(),
        None => format!("gives up {}", points(alternative.loss, moment.is_exact)),
    }
}

/// What the played and the better direction lead to, as a sentence.
pub fn stakes(moment: &Moment) -> String {
    let played = moment.as_played();
    let better = points(played.points + played.loss, moment.is_exact);
    let worse = amount(played.points, moment.is_exact);
    format!("Still to come: {better} after {}, and {worse} after {}.", moment.best, moment.played)
}

/// `52.8 points` if exact, or else `about 1,200 points`.
pub fn points(points: f64, is_exact: bool) -> String {
    let about = if is_exact { "" } else { "about " };
    format!("{about}{} points", amount(points, is_exact))
}

/// An estimate keeps two digits, since it has no more.
pub fn amount(points: f64, is_exact: bool) -> String {
    if is_exact {
        return tenths(points);
    }
    let whole = points.round() as u64;
    let step = 10_u64.pow(whole.checked_ilog10().unwrap_or(0).saturating_sub(1));
    grouped((whole + step / 2) / step * step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_keeps_two_digits_and_an_exact_figure_its_tenths() {
        assert_eq!(points(1249.6, false), "about 1,300 points");
        assert_eq!(points(7.4, false), "about 7 points");
        assert_eq!(points(0.0, false), "about 0 points");
        assert_eq!(points(1249.64, true), "1,249.6 points");
    }
}
