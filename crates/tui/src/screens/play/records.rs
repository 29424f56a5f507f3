//! The game in progress against the others in its high-score table.

use twenty48_core::{Position, Tile};
use twenty48_replay::{Rank, Recorder, Summary};

use crate::context::Context;
use crate::job::Job;
use crate::route::LibraryFile;
use crate::splits::BestTimes;
use crate::widgets::files;

/// The library's other games under the same rules. Only unassisted ones hold records.
#[derive(Default)]
pub(super) struct OtherGames {
    pub(super) score: Option<u64>,
    pub(super) top_tile: Option<Tile>,
    pub(super) times: BestTimes,
    /// The best first.
    places: Vec<Rank>,
}

impl OtherGames {
    fn among(files: &[LibraryFile], own: &Summary) -> OtherGames {
        let is_the_same = |game: &Summary| {
            let are_random = game.has_random_seed() && own.has_random_seed();
            // A new game's start moves on to its first key.
            let is_new = own.position().moves() == 0 && game.started() > own.started();
            game.seed() == own.seed() && (are_random || is_new || game.started() == own.started())
        };
        let tables = files::tables(files);
        let table = files::table_of(&tables, own.position().rules()).iter();
        let games = table.filter(|(_, game)| !is_the_same(game));
        let summaries = games.clone().map(|(_, game)| game);
        let ends = summaries.clone().filter(|game| game.is_unassisted()).map(Summary::position);
        OtherGames {
            score: ends.clone().map(Position::score).max(),
            top_tile: ends.filter_map(|end| end.board().top_tile()).max(),
            times: BestTimes::among(games),
            places: summaries.map(|game| Rank::of(game.position(), game.is_unassisted())).collect(),
        }
    }
}

pub(super) struct Records {
    search: Job<OtherGames>,
    /// Empty until the search has ended.
    pub(super) others: OtherGames,
    pub(super) are_known: bool,
    /// A game outside the library has no place in its tables.
    pub(super) is_outside: bool,
    /// Nor has a practice.
    pub(super) is_practice: bool,
    pub(super) is_beaten: bool,
}

impl Records {
    pub(super) fn new(recorder: &Recorder, so_far: Summary, context: &Context) -> Records {
        let library = context.library.clone();
        let is_outside = recorder.path().is_some_and(|file| !library.holds(file));
        let is_practice = so_far.is_practice();
        let search = context.start_job(move |post| {
            let files = library.compared_games(|| post.is_wanted());
            post.send(OtherGames::among(&files, &so_far));
        });
        let others = OtherGames::default();
        Records { search, others, are_known: false, is_outside, is_practice, is_beaten: false }
    }

    /// Takes in the search's result, and returns whether the best score has just fallen.
    pub(super) fn update(&mut self, recorder: &Recorder) -> bool {
        if let Some(others) = self.search.take() {
            self.others = others;
            self.are_known = true;
        }
        let was_beaten = self.is_beaten;
        self.is_beaten = self.others.score.is_some() && self.best(recorder) > self.others.score;
        self.is_beaten && !was_beaten
    }

    /// The best score, which an assisted game cannot raise.
    pub(super) fn best(&self, recorder: &Recorder) -> Option<u64> {
        if !recorder.is_unassisted() {
            return self.others.score;
        }
        self.others.score.max(Some(recorder.game().position().score()))
    }

    /// The game's place in its table, and how many games that has.
    pub(super) fn rank(&self, recorder: &Recorder) -> (usize, usize) {
        let own = Rank::of(recorder.game().position(), recorder.is_unassisted());
        let places = &self.others.places;
        (1 + places.partition_point(|&other| other < own), 1 + places.len())
    }
}
