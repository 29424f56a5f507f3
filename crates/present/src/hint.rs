//! A hint in words, for the screen, the command and plain play.

use twenty48_solver::{Rating, Ratings};

use crate::wording::{count, percent, tenths};

/// Below this chance after every move a board is all but lost, and from `SAFE` up it is safe.
const ALL_BUT_LOST: f64 = 0.045;
const SAFE: f64 = 0.97;

/// A smaller risk would show as 0%.
const LEAST_RISK: f64 = 0.005;

/// What the figures are of: `32768`. Without figures it says what the order is worth.
pub fn subject(ratings: &Ratings) -> String {
    match ratings.goal() {
        Some(goal) => goal.to_string(),
        None if ratings.is_exact() => "Points to come".into(),
        None => "Rough order".into(),
    }
}

/// Each direction that moves a tile with its figure, the best first: `up 79%`.
pub fn directions(ratings: &Ratings) -> Vec<String> {
    let with_figure = |(direction, rating): (_, Rating)| match (rating.chance(), rating.expected())
    {
        (Some(chance), _) => format!("{direction} {}", percent(chance)),
        (_, Some(points)) => format!("{direction} {}", tenths(points)),
        (None, None) => format!("{direction}"),
    };
    ratings.in_order().into_iter().map(with_figure).collect()
}

/// `32768: up 79%, left 77%, down 76%`.
pub fn line(ratings: &Ratings) -> String {
    format!("{}: {}", subject(ratings), directions(ratings).join(", "))
}

/// A sentence on what the figures mean, and one on the risks if there are any. The weightier comes
/// first, since a small window shows only that.
pub fn remarks(ratings: &Ratings) -> Vec<String> {
    let rated = ratings.in_order();
    let risky = rated.iter().filter(|(_, rating)| rating.risk() >= LEAST_RISK);
    let risks = risky.map(|(direction, rating)| format!("{direction} {}", percent(rating.risk())));
    let risks = Vec::from_iter(risks).join(", ");
    let mut remarks = vec![format!("Best first. {}", meaning(ratings))];
    if !risks.is_empty() {
        let horizon = count(ratings.horizon(), "move");
        let place = usize::from(ratings.goal().is_some() && is_all_but_lost(ratings));
        remarks.insert(place, format!("Risk of losing within {horizon}: {risks}."));
    }
    remarks
}

fn is_all_but_lost(ratings: &Ratings) -> bool {
    ratings.in_order().iter().all(|(_, rating)| rating.chance() < Some(ALL_BUT_LOST))
}

fn meaning(ratings: &Ratings) -> String {
    let Some(goal) = ratings.goal() else {
        return match ratings.is_exact() {
            true => "Exact: the mean that perfect play goes on to make.".into(),
            false => "The engine knows no chances for this board.".into(),
        };
    };
    if is_all_but_lost(ratings) {
        format!("All but lost: even the engine seldom makes {goal}.")
    } else if ratings.in_order().iter().all(|(_, rating)| rating.chance() >= Some(SAFE)) {
        "Safe for the engine, whatever is played.".into()
    } else {
        format!("How often the engine makes {goal} after each move.")
    }
}
