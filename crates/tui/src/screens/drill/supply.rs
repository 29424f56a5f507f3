//! The positions that a drill draws on, arriving from the reviews of their games.

use std::collections::HashSet;

use twenty48_core::Game;
use twenty48_present::endgame::Try;
use twenty48_replay::{Mark, Summary};
use twenty48_solver::review::Review;

use super::schedule;
use crate::context::Context;
use crate::job::Job;
use crate::route::{Drills, Puzzle};
use crate::text::Text;
use crate::thinking::{Door, Reviewing, Survey};

pub(super) struct Supply {
    games: Vec<Summary>,
    pub(super) positions: Vec<Supplied>,
    /// Of the positions, so that one that is in several games comes once.
    names: HashSet<String>,
    source: Source,
    /// The reading of the slips that were made in endgames, until it ends.
    slips: Option<Job<Vec<Puzzle>>>,
    /// For one game that has not been reviewed on the way here.
    pub(super) door: Option<Door>,
}

pub(super) struct Supplied {
    pub(super) puzzle: Puzzle,
    pub(super) name: String,
    /// `None` for a slip in an endgame.
    game: Option<usize>,
}

enum Source {
    Dry,
    Game(Box<Game>, Reviewing),
    Library(Survey<Vec<Puzzle>>),
}

impl Supply {
    pub(super) fn new(drills: Drills, context: &Context) -> Supply {
        let supply = |games, source| Supply {
            games,
            positions: Vec::new(),
            names: HashSet::new(),
            source,
            slips: None,
            door: None,
        };
        match drills {
            Drills::Retry(game, puzzles) => {
                let mut supply = supply(vec![*game], Source::Dry);
                supply.add(Some(0), puzzles);
                supply
            }
            Drills::Slips(puzzles) => {
                let mut supply = supply(Vec::new(), Source::Dry);
                supply.add(None, puzzles);
                supply
            }
            Drills::OfGame(replay) => {
                let game = replay.game();
                let door = Door::before(&replay, context);
                let reviewing = Reviewing::start(context, door.pass(), game.clone());
                let source = Source::Game(Box::new(game), reviewing);
                Supply { door: Some(door), ..supply(vec![replay.verify()], source) }
            }
            Drills::OfLibrary(files) => {
                let games = files.into_iter().filter_map(|(path, game)| Some((path, game.ok()?)));
                let (paths, games) = games.filter(|(_, game)| gives_drills(game)).unzip();
                let log = context.stores.endgame_log.clone();
                let slips = Some(context.start_job(move |post| post.send(slips(&log.read()))));
                Supply {
                    slips,
                    ..supply(games, Source::Library(Survey::start(context, paths, clear_puzzles)))
                }
            }
        }
    }

    pub(super) fn update(&mut self) {
        if let Some(door) = &mut self.door {
            door.update();
        }
        if let Some(slips) = self.slips.as_ref().and_then(Job::take) {
            self.slips = None;
            self.add(None, slips);
        }
        let arrived = match &mut self.source {
            Source::Dry => return,
            Source::Game(game, reviewing) => {
                let Some(review) = reviewing.take() else { return };
                let puzzles = clear_puzzles(game, review);
                self.source = Source::Dry;
                vec![(0, puzzles)]
            }
            Source::Library(survey) => survey.take(),
        };
        for (game, puzzles) in arrived {
            self.add(Some(game), puzzles);
        }
    }

    /// Whether the stored reviews have all come, among which is any position that was missed before.
    pub(super) fn is_ready(&self) -> bool {
        self.slips.is_none()
            && !matches!(&self.source, Source::Library(survey) if !survey.has_read_the_cache())
    }

    /// `None` once no more will come.
    pub(super) fn progress(&self) -> Option<Text> {
        match &self.source {
            Source::Dry => None,
            Source::Game(_, reviewing) => Some(reviewing.progress()),
            Source::Library(survey) => survey.progress(),
        }
    }

    pub(super) fn game_count(&self) -> usize {
        self.games.len()
    }

    pub(super) fn game_of(&self, position: &Supplied) -> Option<&Summary> {
        Some(&self.games[position.game?])
    }

    fn add(&mut self, game: Option<usize>, puzzles: Vec<Puzzle>) {
        for puzzle in puzzles {
            let name = schedule::name(&puzzle.position);
            if self.names.insert(name.clone()) {
                self.positions.push(Supplied { puzzle, name, game });
            }
        }
    }
}

/// An import may be the player's own game from another site. An unassisted game gives its drills
/// once it is over.
fn gives_drills(game: &Summary) -> bool {
    let is_too_early = game.is_unfinished() && game.is_unassisted();
    !game.marks().contains(&Mark::Engine) && !game.is_practice() && !is_too_early
}

fn clear_puzzles(game: &Game, review: Review) -> Vec<Puzzle> {
    Puzzle::all(game, review.key_moments().filter(|moment| moment.is_clear))
}

/// Those of the latest try first.
fn slips(tries: &[Try]) -> Vec<Puzzle> {
    tries.iter().rev().flat_map(Puzzle::slips_of).collect()
}
