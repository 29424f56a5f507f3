//! Exporting a game from a screen. It goes to the current folder, since the library holds only games.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use twenty48_present::{self as present, MOST_REVIEWED_MOVES, Picture, Scene};
use twenty48_replay::{Format, Replay, save_new};
use twenty48_solver::review::Review;

use super::files;
use crate::context::Context;
use crate::input::Event;
use crate::job::Job;
use crate::keymap::{Action, Scope};
use crate::text::{Text, Tone};
use crate::thinking::{Door, Reviewing};

/// An export, from the question for its format until its file is written.
pub(crate) struct Exporting {
    replay: Replay,
    /// The game's file, which the export is named after.
    path: PathBuf,
    stage: Stage,
}

enum Stage {
    AskingFormat,
    /// With its warning.
    AskingIfHuge(&'static Picture, String),
    Page(Box<PageExport>),
    Drawing(Job<Text>),
    /// With the note for the screen, unless it was called off.
    Ended(Option<Text>),
}

impl Exporting {
    pub(crate) fn new(replay: Replay, path: &Path) -> Exporting {
        Exporting { replay, path: path.into(), stage: Stage::AskingFormat }
    }

    /// That of its question, while it asks one.
    pub(crate) fn scope(&self) -> Option<Scope> {
        match self.stage {
            Stage::AskingFormat => Some(Scope::FormatQuestion),
            Stage::AskingIfHuge(..) => Some(Scope::YesOrNo),
            _ => None,
        }
    }

    /// Returns whether the event was the answer to its question. Any other key is a no.
    pub(crate) fn takes(&mut self, event: &Event, context: &Context) -> bool {
        let Some(scope) = self.scope() else { return false };
        let scene = || Scene::new(self.replay.clone(), context.settings.recoloured_theme());
        self.stage = match (context.action(scope, event), &self.stage) {
            (Some(Action::ExportAs(format)), _) => Stage::Ended(Some(self.save(format))),
            (Some(Action::ExportPage), _) => {
                Stage::Page(Box::new(PageExport::start(self.replay.clone(), &self.path, context)))
            }
            (Some(Action::ExportPicture(picture)), _) => match picture.size_warning(&scene()) {
                Some(warning) => Stage::AskingIfHuge(picture, warning),
                None => self.draw(picture, scene(), context),
            },
            (Some(Action::Yes), Stage::AskingIfHuge(picture, _)) => {
                self.draw(picture, scene(), context)
            }
            _ => Stage::Ended(None),
        };
        true
    }

    /// Its question, or its progress.
    pub(crate) fn note(&self, context: &Context) -> Text {
        match &self.stage {
            Stage::AskingFormat => Text::new(
                Tone::Accent,
                "Export as what? gif is a film, png the last board, and html a page.",
            ),
            Stage::AskingIfHuge(_, warning) => {
                let keys = context.settings.keymap.yes_or_no(Scope::YesOrNo);
                Text::new(Tone::Accent, format!("Export, though {warning}? {keys}"))
            }
            Stage::Page(page) => page.progress(),
            Stage::Drawing(_) => Text::new(Tone::Faint, "Drawing..."),
            Stage::Ended(_) => Text::default(),
        }
    }

    /// Takes an export away once it has ended, and leaves its news in `note`.
    pub(crate) fn update(export: &mut Option<Exporting>, note: &mut Option<Text>) {
        let Some(Exporting { stage, .. }) = export else { return };
        let end = match stage {
            Stage::AskingFormat | Stage::AskingIfHuge(..) => None,
            Stage::Page(page) => page.finish().map(Some),
            Stage::Drawing(job) => job.take().map(Some),
            Stage::Ended(news) => Some(news.take()),
        };
        if let Some(news) = end {
            *note = news;
            *export = None;
        }
    }

    fn save(&self, format: Format) -> Text {
        let target = target(&self.path, format.extension());
        if let Err(error) = self.replay.save_as(format, &target) {
            return files::complaint(&target, error);
        }
        let mut warnings = Vec::from_iter(self.replay.export_warning(format));
        if matches!(format, Format::Text | Format::Binary) {
            warnings.extend(seed_warning(&self.replay));
        }
        news(&target, &warnings)
    }

    fn draw(&self, picture: &'static Picture, scene: Scene, context: &Context) -> Stage {
        let target = target(&self.path, picture.name);
        Stage::Drawing(context.start_job(move |post| {
            post.send(match save_picture(picture, &scene, &target) {
                Ok(()) => news(&target, picture.loss_warning(&scene).as_slice()),
                Err(error) => files::complaint(&target, present::cause(&error)),
            });
        }))
    }
}

/// A cast may be too large for memory. The others are drawn first, so that a player who quits
/// meanwhile finds no empty file.
fn save_picture(picture: &Picture, scene: &Scene, target: &Path) -> io::Result<()> {
    if picture == Picture::CAST {
        return save_new(target, |file| picture.write(scene, BufWriter::new(file)));
    }
    let mut bytes = Vec::new();
    picture.write(scene, &mut bytes)?;
    save_new(target, |mut file| file.write_all(&bytes))
}

/// A web page that waits for its review. Dropping it writes nothing.
struct PageExport {
    replay: Replay,
    target: PathBuf,
    door: Door,
    /// The error is the reason that the page goes without.
    review: Result<Reviewing, &'static str>,
}

impl PageExport {
    fn start(replay: Replay, path: &Path, context: &Context) -> PageExport {
        let game = replay.game();
        let door = Door::before(&replay, context);
        let review = if game.moves().len() > MOST_REVIEWED_MOVES {
            Err("it has no review, since the game is too long")
        } else {
            Ok(Reviewing::start(context, door.pass(), game))
        };
        PageExport { replay, target: target(path, "html"), door, review }
    }

    fn progress(&self) -> Text {
        self.review.as_ref().map(Reviewing::progress).unwrap_or_default()
    }

    /// Writes the page once it can, and then returns the note for the screen.
    fn finish(&mut self) -> Option<Text> {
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
