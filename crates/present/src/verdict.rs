//! Verdicts, marks and wrong claims in words.

use std::path::Path;

use twenty48_replay::{Mark, Recorder, Summary, Verdict, grouped, marks, printable};

use crate::wording::describe;

const CUT_OFF: &str = "; the text seems cut off, since it has no \"end\" line";

/// What is wrong with a file, if anything.
pub fn objection(verdict: &Verdict) -> Option<String> {
    let game = match verdict.game() {
        Ok(game) => game,
        Err(error) => return Some(error.to_string()),
    };
    let claim = verdict.claim()?;
    let score = game.position().score();
    if claim == score {
        return None;
    }
    let who = if game.claim() == Some(claim) { "the file" } else { "--score" };
    let why = if game.seems_cut_off() { CUT_OFF } else { "" };
    Some(format!("{who} claims {claim}, but the keys give {score}{why}"))
}

/// A file's name and status, and then what is wrong with it or else its game.
pub fn verdict_line(path: &Path, verdict: &Verdict) -> String {
    let details = match (objection(verdict), verdict.game()) {
        (None, Ok(game)) => describe(game),
        (objection, _) => objection.unwrap_or_default(),
    };
    printable(&format!("{}: {}: {details}", path.display(), verdict.status()))
}

/// A sentence for the screen, if a file's claim is wrong.
pub fn wrong_claim(game: &Summary) -> Option<String> {
    let sentence = claim_against(game.claim()?, game.position().score())?;
    Some(if game.seems_cut_off() { sentence + " It seems cut off." } else { sentence })
}

/// A sentence for the screen, if a claim is not the score.
pub fn claim_against(claim: u64, score: u64) -> Option<String> {
    if claim == score {
        return None;
    }
    Some(format!("The file claims {}, but its keys give {}.", grouped(claim), grouped(score)))
}

/// A game's marks for a table, in which an unassisted daily game should not look marked.
pub fn shown_marks(game: &Summary) -> String {
    if game.is_unassisted() && game.is_daily() {
        return "daily".into();
    }
    let mut shown = game.marks().to_vec();
    // The column is narrow, and a retry's seed is known in any case.
    if shown.contains(&Mark::Retry) {
        shown.retain(|&mark| mark != Mark::Seed);
    }
    marks(&shown)
}

/// What `help`, such as `An undo`, would cost a daily game that still counts. It cannot be made up
/// for with a new game, as any other can.
pub fn cost_of_help(help: &str, recorder: &Recorder) -> Option<String> {
    let counts = recorder.replay().is_daily() && recorder.is_unassisted();
    counts.then(|| format!("{help} takes this try out of the tables and records."))
}

/// A warning for a game that gets these marks if it goes on.
pub fn coming_marks(coming: &[Mark]) -> Option<String> {
    let cause = match coming.last()? {
        Mark::Retry => "Another try at this seed has begun",
        Mark::Copy => "This game has gone on in another file",
        _ => "This game had a hint in another file",
    };
    Some(format!("{cause}, so a move marks it with \"{}\".", marks(coming)))
}
