//! What the tab of progress knows from the reviews of its games, which fill in while it is open.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use twenty48_replay::Summary;
use twenty48_solver::review::Habits;

use crate::context::Context;
use crate::text::Text;
use crate::thinking::Survey;

pub(super) struct Reviewed {
    pub(super) accuracy: Option<f64>,
    pub(super) habits: Habits,
}

#[derive(Default)]
pub(super) struct Reviews {
    known: HashMap<PathBuf, Reviewed>,
    /// The work in progress, and its games.
    survey: Option<(Survey<Reviewed>, Vec<PathBuf>)>,
}

impl Reviews {
    /// Turns to these games, the latest first, and gives up any others.
    pub(super) fn ask_for(&mut self, games: &[(PathBuf, Summary)], context: &Context) {
        let paths = games.iter().rev().map(|(path, _)| path);
        let paths: Vec<_> = paths.filter(|&path| !self.known.contains_key(path)).cloned().collect();
        let survey = Survey::start(context, paths.clone(), |_, review| Reviewed {
            accuracy: review.accuracy,
            habits: review.habits,
        });
        self.survey = Some((survey, paths));
    }

    pub(super) fn update(&mut self) {
        let Some((survey, paths)) = &mut self.survey else { return };
        for (place, reviewed) in survey.take() {
            self.known.insert(paths[place].clone(), reviewed);
        }
    }

    pub(super) fn of(&self, path: &Path) -> Option<&Reviewed> {
        self.known.get(path)
    }

    /// `None` once the work is done.
    pub(super) fn progress(&self) -> Option<Text> {
        self.survey.as_ref()?.0.progress()
    }
}
