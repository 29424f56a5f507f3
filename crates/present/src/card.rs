//! A game in a few lines, for a chat.

use twenty48_core::{RuleSet, Size};
use twenty48_replay::{Day, Mark, Replay, Summary, grouped, marks, printable};
use twenty48_solver::review::Review;

use crate::review::{graph, words};
use crate::wording::{clock, count};

/// It fits a phone's line beside the accuracy.
const GRAPH_WIDTH: usize = 12;

/// The result, what a review found if there is one, and how to play the same game.
pub fn card(replay: &Replay, review: Option<&Review>) -> String {
    let game = replay.verify();
    let mut lines = vec![heading(&game), result(&game)];
    // The engine's word on a game that can go on would be help.
    if let Some(review) = review.filter(|_| game.position().board().is_over()) {
        let graph = graph(review, GRAPH_WIDTH).rows(1).concat();
        lines.push(format!("{} {}", words::accuracy(review), graph.replace(' ', "▁")));
    }
    // A random seed tells every spawn to come.
    if !game.has_random_seed() || game.position().board().is_over() {
        lines.extend(command(replay, &game).map(|command| format!("Beat it: {command}")));
    }
    Vec::from_iter(lines.iter().map(|line| printable(line))).join("\n")
}

fn heading(game: &Summary) -> String {
    let mut parts = vec!["twenty48".into()];
    parts.extend(game.seed().and_then(Day::of_seed).map(|day| format!("daily {day}")));
    parts.push(game.position().rules().to_string());
    parts.extend(game.player().map(String::from));
    parts.join(" · ")
}

fn result(game: &Summary) -> String {
    let end = game.position();
    let mut parts = vec![format!("{} points", grouped(end.score()))];
    parts.extend(end.board().top_tile().map(|tile| format!("top tile {tile}")));
    parts.push(count(end.moves(), "move"));
    parts.extend(game.duration().map(clock));
    if !end.board().is_over() {
        parts.push("unfinished".into());
    }
    // Whoever takes up the challenge has a chosen seed too.
    let mut shown = game.marks().to_vec();
    shown.retain(|&mark| mark != Mark::Seed);
    if !shown.is_empty() {
        parts.push(format!("[{}]", marks(&shown)));
    }
    if game.is_race() {
        parts.push("a race".into());
    }
    if game.is_off_day() {
        parts.push("off day".into());
    }
    parts.join(" · ")
}

fn command(replay: &Replay, game: &Summary) -> Option<String> {
    let rules = game.position().rules();
    let mut command = format!("twenty48 play --seed {}", game.seed()?);
    if rules.set() != RuleSet::default() {
        command += &format!(" --rules {}", rules.set());
    }
    if rules.fours() != rules.set().fours() {
        command += &format!(" --fours {}", rules.fours());
    }
    if game.marks().contains(&Mark::Board) {
        command += &format!(" --board \"{}\"", replay.start().board());
    } else if rules.size() != Size::default() {
        command += &format!(" --size {}", rules.size());
    }
    Some(command)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card_of(text: &str) -> String {
        card(&Replay::from_bytes(text.as_bytes()).unwrap(), None)
    }

    #[test]
    fn a_card_has_the_result_its_marks_and_the_way_to_the_same_game() {
        assert_eq!(
            card_of(
                "seed: 20270105\nplayer: Ann\nrules: classic\nboard: 32 32/8 16\nhints: 1\nkeys: a"
            ),
            "twenty48 · daily 2027-01-05 · classic 2x2 · Ann\n\
             64 points · top tile 64 · 1 move · [hint, board]\n\
             Beat it: twenty48 play --seed 20270105 --rules classic --board \"32 32/8 16\""
        );
    }

    #[test]
    fn a_card_keeps_the_random_seed_of_an_unfinished_game_to_itself() {
        let card = card_of("seed: 98765\nseed-source: random\nkeys: asd");
        assert!(card.contains("unfinished") && !card.contains("98765"), "{card}");
    }
}
