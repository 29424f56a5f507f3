//! Picks the mistakes that teach most.

use super::{Measure, Mistake, Reason, Severity};

const MOST_MOMENTS: usize = 5;

/// Key moments that are nearer than this are views of the same trouble.
const LEAST_DISTANCE: usize = 15;

/// A mistake this soon after the large tiles were moved is the result of that.
const AFTERMATH: usize = 5;

/// The end of a game. The player knows that it went wrong there, so it gets one moment at most.
const LAST_MOVES: usize = 30;

/// A key moment by the steady player has at least this part of the weight of the first, and
/// this weight unless it is the first.
const LEAST_PART: f64 = 0.35;
const LEAST_WEIGHT: f64 = 0.06;

/// Each time that an idea was missed again adds this part to its weight.
const A_REPEAT: f64 = 0.1;

/// The places of the key moments among the mistakes of a game of this many moves.
pub(super) fn choose(mistakes: &[Mistake], moves: usize) -> Vec<usize> {
    let worthy = (0..mistakes.len()).filter(|&index| has_something_to_say(&mistakes[index]));
    let mut ranked: Vec<_> = worthy.map(|index| (index, weight(&mistakes[index..]))).collect();
    // Advice that only the engine can follow up seldom helps such a player.
    if ranked.iter().any(|&(index, _)| !mistakes[index].is_last_resort) {
        ranked.retain(|&(index, _)| !mistakes[index].is_last_resort);
    }
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    let least_weight =
        ranked.first().map_or(0.0, |&(_, first)| LEAST_WEIGHT.clamp(LEAST_PART * first, first));
    let mut chosen: Vec<usize> = Vec::new();
    for (index, weight) in ranked {
        let mistake = &mistakes[index];
        let is_new = chosen.iter().all(|&other| !is_like(mistake, &mistakes[other], moves));
        let has_weight = !mistake.measure.is_steady() || weight >= least_weight;
        if is_new && has_weight && chosen.len() < MOST_MOMENTS {
            chosen.push(index);
        }
    }
    chosen
}

/// That of the first of these mistakes, or of a worse one that it led to.
fn weight(from_here: &[Mistake]) -> f64 {
    let first = &from_here[0];
    let reason = first.as_played().reason;
    let moves_large_tiles = matches!(reason, Some(Reason::LeavesCorner(_) | Reason::Lifts { .. }));
    let own = first.weight * (1.0 + A_REPEAT * first.repeats.len() as f64);
    if first.measure == Measure::Points || !moves_large_tiles {
        return own;
    }
    let aftermath = from_here.iter().take_while(|later| later.number <= first.number + AFTERMATH);
    aftermath.map(|mistake| mistake.weight).fold(own, f64::max)
}

/// Without a reason, the figures must speak for themselves.
fn has_something_to_say(mistake: &Mistake) -> bool {
    mistake.as_played().reason.is_some()
        || !mistake.measure.is_steady()
        || mistake.severity == Severity::Blunder
}

/// Whether both would tell of the same trouble, or in the same sentence.
fn is_like(one: &Mistake, other: &Mistake, moves: usize) -> bool {
    let reasons = [one, other].map(|mistake| mistake.as_played().reason);
    if one.measure == Measure::Points {
        return reasons[0].is_some() && reasons[0] == reasons[1];
    }
    let is_near = one.number.abs_diff(other.number) < LEAST_DISTANCE;
    let is_at_the_end = |mistake: &Mistake| mistake.number + LAST_MOVES > moves;
    let figures = |mistake: &Mistake| {
        [mistake.as_advised(), mistake.as_played()].map(|way| (100.0 * way.worth).round())
    };
    is_near
        || is_at_the_end(one) && is_at_the_end(other)
        || reasons[0] == reasons[1]
        || figures(one) == figures(other)
}
