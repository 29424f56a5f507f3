//! Two games against each other: where they parted, and who played better.

use std::cmp::Ordering;

use twenty48_core::Game;
use twenty48_replay::{Replay, grouped, printable};
use twenty48_solver::review::Review;

use crate::review::whole_accuracy;
use crate::wording::count;

/// The accuracy of a shorter game says nothing of its player.
const FEWEST_MOVES: usize = 10;

/// Two games, with the names that they go by.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// Printable, and never the same.
    pub names: [String; 2],
    /// The games as they ended.
    pub games: [Game; 2],
    /// Whether both have a seed, and the same one.
    pub is_same_seed: bool,
    /// How many first moves they have in common; `None` if they did not start alike.
    shared_moves: Option<usize>,
}

impl Comparison {
    /// Each game comes with a label, which stands in for a player's name.
    pub fn new(sides: [(&str, &Replay); 2]) -> Comparison {
        let [one, other] = sides.map(|(_, replay)| replay);
        let games = [one.game(), other.game()];
        let in_step = games[0].moves().iter().zip(games[1].moves());
        let shared_moves = in_step.take_while(|(one, other)| one == other).count();
        Comparison {
            names: names(sides),
            is_same_seed: one.seed().is_some() && one.seed() == other.seed(),
            shared_moves: start_alike(one, other).then_some(shared_moves),
            games,
        }
    }

    /// The first move that differs. `None` if none does, or if the games were never together.
    pub fn parted_at(&self) -> Option<usize> {
        let shared = self.shared_moves?;
        self.games.iter().all(|game| game.moves().len() > shared).then_some(shared + 1)
    }

    /// Where the games parted, as a sentence.
    pub fn parting(&self) -> String {
        let [first, second] = &self.names;
        let Some(shared) = self.shared_moves else {
            return "The games have different starts.".into();
        };
        let number = grouped(shared as u64 + 1);
        let goes_on = |name| {
            format!("They are the same for {}, and {name} played on.", count(shared, "move"))
        };
        match self.games.each_ref().map(|game| game.moves().get(shared).map(|it| it.direction())) {
            [Some(one), Some(other)] if one == other => {
                format!("They parted at move {number}, where the new tiles differ.")
            }
            [Some(one), Some(other)] => {
                format!("They parted at move {number}: {first} played {one}, and {second} {other}.")
            }
            [Some(_), None] => goes_on(first),
            [None, Some(_)] => goes_on(second),
            [None, None] => "They are the same game, move for move.".into(),
        }
    }

    /// Who played better, as opposed to who scored more.
    pub fn verdict(&self, reviews: [&Review; 2]) -> String {
        let ends = self.games.each_ref().map(Game::position);
        if ends.iter().any(|end| end.moves() < FEWEST_MOVES) {
            return format!("A game of under {FEWEST_MOVES} moves cannot show who played better.");
        }
        let better = leader(reviews.map(whole_accuracy));
        let richer = leader(ends.map(|end| end.score()));
        let name = |side: usize| &self.names[side];
        let mut verdict = match (better, richer) {
            (Some(better), Some(richer)) if better == richer => {
                format!("{} played better, and scored more", name(better))
            }
            (Some(better), Some(richer)) => {
                format!("{} played better, though {} scored more", name(better), name(richer))
            }
            (Some(better), None) => format!("{} played better, for the same score", name(better)),
            (None, Some(richer)) => {
                format!("They played equally well; {} scored more", name(richer))
            }
            (None, None) => "They played equally well, for the same score".into(),
        };
        if ends[0].rules() != ends[1].rules() {
            verdict += ", under other rules";
        } else if richer.is_some() && richer != better && richer == luckier(reviews) {
            verdict += " with better luck";
        }
        verdict + "."
    }
}

fn leader<T: PartialOrd>([one, other]: [T; 2]) -> Option<usize> {
    match one.partial_cmp(&other)? {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    }
}

fn luckier([one, other]: [&Review; 2]) -> Option<usize> {
    leader([one.luck_rank?, other.luck_rank?])
}

/// An import has no seed to go by, so its first board must do.
fn start_alike(one: &Replay, other: &Replay) -> bool {
    if one.seed().is_some() && other.seed().is_some() {
        return one.start() == other.start();
    }
    one.start().board() == other.start().board()
}

/// The first way of naming them that tells them apart.
fn names(sides: [(&str, &Replay); 2]) -> [String; 2] {
    let by_player = sides.map(|(label, replay)| replay.player().unwrap_or(label));
    let by_label = sides.map(|(label, _)| label);
    let distinct = [by_player, by_label].into_iter().find(|[one, other]| one != other);
    match distinct {
        Some(names) => names.map(printable),
        None => ["Game 1".into(), "Game 2".into()],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OPENING: &str = "asdwasdwaassdd";

    fn compare(one: &str, other: &str) -> Comparison {
        let [one, other] = [one, other].map(|text| Replay::from_bytes(text.as_bytes()).unwrap());
        Comparison::new([("ann", &one), ("bob", &other)])
    }

    #[test]
    fn games_part_at_the_first_move_that_differs_and_only_if_they_began_together() {
        for (other, parted_at, words) in [
            ("seed: 42\nkeys: asdsd", Some(4), "at move 4: ann played up, and bob right."),
            ("seed: 42\nkeys: asdwzwa", None, "the same game"),
            ("seed: 42\nkeys: asd", None, "the same for 3 moves, and ann played on"),
            ("seed: 43\nkeys: asdwa", None, "different starts"),
            ("seed: 42\nrules: cascade\nkeys: asdwa", None, "different starts"),
        ] {
            let comparison = compare("seed: 42\nkeys: asdwa", other);
            assert_eq!(comparison.parted_at(), parted_at, "{other}");
            assert!(comparison.parting().contains(words), "{}", comparison.parting());
        }
    }

    #[test]
    fn the_verdict_tells_playing_better_from_scoring_more() {
        let longer = format!("seed: 42\nkeys: {OPENING}asdwasdw");
        let comparison = compare(&longer, &format!("seed: 42\nkeys: {OPENING}"));
        let review = |(accuracy, luck)| Review {
            accuracy: Some(accuracy),
            luck_rank: Some(luck),
            ..Review::default()
        };
        for (figures, verdict) in [
            ([(90.0, 0.0), (80.0, 9.0)], "ann played better, and scored more."),
            ([(70.0, 0.0), (80.0, 9.0)], "bob played better, though ann scored more."),
            (
                [(70.0, 9.0), (80.0, 0.0)],
                "bob played better, though ann scored more with better luck.",
            ),
            ([(80.9, 0.0), (80.1, 0.0)], "They played equally well; ann scored more."),
        ] {
            assert_eq!(comparison.verdict(figures.map(review).each_ref()), verdict);
        }
        let brief = compare(&longer, "seed: 42\nkeys: a");
        assert!(
            brief
                .verdict([(50.0, 0.0), (100.0, 0.0)].map(review).each_ref())
                .contains("cannot show")
        );
    }

    #[test]
    fn two_games_of_one_player_go_by_their_labels() {
        let named = |name| format!("seed: 1\nplayer: {name}\nkeys: a");
        assert_eq!(compare(&named("Cy"), &named("Di")).names, ["Cy", "Di"]);
        assert_eq!(compare(&named("Cy"), &named("Cy")).names, ["ann", "bob"]);
    }
}
