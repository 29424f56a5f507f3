//! The game in progress against the others in its high-score table.

use std::path::{Path, PathBuf};

use twenty48_core::{Position, Tile};
use twenty48_replay::{Mark, Place, Recorder, Summary};

use crate::context::Context;
use crate::job::Job;
use crate::route::LibraryFile;
use crate::splits::BestTimes;
use crate::widgets::files;

/// The library's other games under the same rules. Only unassisted ones hold records.
#[derive(Default)]
pub(super) struct Rivals {
    pub(super) score: Option<u64>,
    pub(super) top_tile: Option<Tile>,
    pub(super) times: BestTimes,
    /// The best first.
    places: Vec<Place>,
    /// Whether another file has taken the game in progress somewhere else, and so ends before it.
    has_a_copy: bool,
}

impl Rivals {
    fn among(files: Vec<LibraryFile>, own: &Summary, own_file: Option<&Path>) -> Rivals {
        let is_the_same = |game: &Summary| {
            let are_random = game.has_random_seed() && own.has_random_seed();
            game.seed() == own.seed() && (are_random || game.started() == own.started())
        };
        let tables = files::tables(files);
        let table = files::table_of(&tables, own.position().rules()).iter();
        let (same, others): (Vec<_>, Vec<_>) = table.partition(|(_, game)| is_the_same(game));
        let is_a_copy = |(path, game): &(PathBuf, Summary)| {
            let is_another_file =
                own_file.is_some_and(|own| own.canonicalize().ok() != path.canonicalize().ok());
            is_another_file && game.has_random_seed() && game.position() != own.position()
        };
        let games = others.iter().map(|(_, game)| game);
        let ends = games.clone().filter(|game| game.marks().is_empty()).map(Summary::position);
        Rivals {
            score: ends.clone().map(Position::score).max(),
            top_tile: ends.filter_map(|end| end.board().top_tile()).max(),
            times: BestTimes::among(others.iter().copied()),
            places: games.map(|game| Place::of(game.position(), game.marks())).collect(),
            has_a_copy: same.into_iter().any(is_a_copy),
        }
    }
}

pub(super) struct Records {
    search: Job<Rivals>,
    /// Empty until the search has ended.
    pub(super) rivals: Rivals,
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
        let own_file = recorder.path().filter(|file| library.holds(file)).map(PathBuf::from);
        let is_outside = recorder.path().is_some() && own_file.is_none();
        let is_practice = so_far.is_practice();
        let search = context.start_job(move |post| {
            let files = library.compared_games(|| post.is_wanted());
            post.send(Rivals::among(files, &so_far, own_file.as_deref()));
        });
        let rivals = Rivals::default();
        Records { search, rivals, are_known: false, is_outside, is_practice, is_beaten: false }
    }

    /// Takes in the search's result, and returns whether the best score has just fallen.
    pub(super) fn update(&mut self, recorder: &Recorder) -> bool {
        if let Some(rivals) = self.search.take() {
            self.rivals = rivals;
            self.are_known = true;
        }
        let was_beaten = self.is_beaten;
        self.is_beaten = self.rivals.score.is_some() && self.best(recorder) > self.rivals.score;
        self.is_beaten && !was_beaten
    }

    /// The game's marks as the high scores will show them.
    pub(super) fn marks(&self, recorder: &Recorder) -> Vec<Mark> {
        let mut marks = recorder.marks();
        if self.rivals.has_a_copy && recorder.has_new_keys() && !marks.contains(&Mark::Copy) {
            marks.push(Mark::Copy);
        }
        marks
    }

    /// The best score, which a game with marks cannot raise.
    pub(super) fn best(&self, recorder: &Recorder) -> Option<u64> {
        if !self.marks(recorder).is_empty() {
            return self.rivals.score;
        }
        self.rivals.score.max(Some(recorder.game().position().score()))
    }

    /// The game's place in its table, and how many games that has.
    pub(super) fn rank(&self, recorder: &Recorder) -> (usize, usize) {
        let own = Place::of(recorder.game().position(), &self.marks(recorder));
        let places = &self.rivals.places;
        (1 + places.partition_point(|&other| other < own), 1 + places.len())
    }
}
