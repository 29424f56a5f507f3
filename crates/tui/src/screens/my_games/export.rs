//! Exports from the list. They go to the current folder, since the library holds only games.

use std::io::Write;
use std::path::{Path, PathBuf};

use twenty48_present::{self as present, MOST_REVIEWED_MOVES, Picture, Scene};
use twenty48_replay::{Format, Replay, save_new};
use twenty48_solver::review::Review;

use crate::context::Context;
use crate::text::{Text, Tone};
use crate::thinking::{Door, Reviewing};
use crate::widgets::files;

/// Both the result and the error are a note for the screen.
pub(super) fn save(replay: &Replay, path: &Path, format: Format) -> Result<Text, Text> {
    let target = target(path, format.extension());
    replay.save_as(format, &target).map_err(|error| files::complaint(&target, error))?;
    let mut warnings = Vec::from_iter(replay.export_warning(format));
    if matches!(format, Format::Text | Format::Binary) {
        warnings.extend(seed_warning(replay));
    }
    Ok(news(&target, &warnings))
}

pub(super) fn draw(scene: &Scene, path: &Path, picture: &Picture) -> Result<Text, Text> {
    let target = target(path, picture.name);
    save_new(&target, |file| picture.write(scene, std::io::BufWriter::new(file)))
        .map_err(|error| files::complaint(&target, present::cause(&error)))?;
    Ok(news(&target, picture.loss_warning(scene).as_slice()))
}

/// A web page that waits for its review. Dropping it writes nothing.
pub(super) struct PageExport {
    replay: Replay,
    target: PathBuf,
    door: Door,
    /// The error is the reason that the page goes without.
    review: Result<Reviewing, &'static str>,
}

impl PageExport {
    pub(super) fn start(replay: Replay, path: &Path, context: &Context) -> PageExport {
        let game = replay.game();
        let door = Door::before(&replay, context);
        let review = if game.moves().len() > MOST_REVIEWED_MOVES {
            Err("it has no review, since the game is too long")
        } else {
            Ok(Reviewing::start(context, door.pass(), game))
        };
        PageExport { replay, target: target(path, "html"), door, review }
    }

    pub(super) fn progress(&self) -> Text {
        self.review.as_ref().map(Reviewing::progress).unwrap_or_default()
    }

    /// Writes the page once it can, and then returns the note for the screen.
    pub(super) fn finish(&mut self) -> Option<Text> {
        self.door.update();
        if self.door.is_shut() {
            self.review = Err("it has no review, since the game is unfinished");
        }
        Some(match &mut self.review {
            Ok(reviewing) => {
                let review = reviewing.take()?;
                self.write(Some(&review), None)
            }
            &mut Err(reason) => self.write(None, Some(reason)),
        })
    }

    fn write(&self, review: Option<&Review>, warning: Option<&str>) -> Text {
        let page = present::page(&self.replay, review);
        let mut warnings = Vec::from_iter(warning.map(String::from));
        warnings.extend(seed_warning(&self.replay));
        match save_new(&self.target, |mut file| file.write_all(page.as_bytes())) {
            Ok(()) => news(&self.target, &warnings),
            Err(error) => files::complaint(&self.target, present::cause(&error)),
        }
    }
}

fn target(path: &Path, extension: &str) -> PathBuf {
    PathBuf::from(path.file_name().unwrap_or_default()).with_extension(extension)
}

fn seed_warning(replay: &Replay) -> Option<String> {
    replay.verify().has_a_secret_seed().then(|| "it tells the seed of this unfinished game".into())
}

fn news(target: &Path, warnings: &[String]) -> Text {
    let target = std::path::absolute(target).unwrap_or(target.into());
    let warnings = String::from_iter(warnings.iter().map(|warning| format!("; {warning}")));
    Text::new(Tone::Good, format!("Exported to {}{warnings}", present::path(&target)))
}
