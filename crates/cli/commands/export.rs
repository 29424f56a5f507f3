//! `twenty48 export`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use twenty48_core::Game;
use twenty48_present::{Clip, MOST_REVIEWED_MOVES, Picture, Scene, Theme, count, page};
use twenty48_replay::{ExportError, Format, Replay, save_new};
use twenty48_solver::review::Review;

use crate::failure::{Done, Exit, Failure, warn};
use crate::options::{EffortOption, Look, parse_speed, theme_names};
use crate::{engines, inputs};

/// Convert a replay to another format, a picture or a web page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 export game.2048 --to text
  twenty48 export game.2048 --to gif --moves 400..450 -o game.gif
  twenty48 export game.2048 --to html -o game.html")]
pub(crate) struct Export {
    /// A replay in any format, or - for standard input
    file: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = targets(), ignore_case = true)]
    to: Target,
    /// Write this new file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Film only these moves, such as 400..450, 400.. or ..50
    #[arg(long, value_name = "A..B")]
    moves: Option<Clip>,
    /// Film at this speed, however long and large the film gets
    #[arg(long, value_name = "X", value_parser = parse_speed)]
    speed: Option<f64>,
    /// The colours of a picture [default: those of your theme]
    #[arg(long, value_name = "NAME", value_parser = theme_names(), ignore_case = true)]
    theme: Option<Theme>,
    /// Write Verse text in UTF-8 instead of Latin-1, as 2048next and the clipboard need it
    #[arg(long)]
    utf8: bool,
    /// Leave the engine's review out of a page, which is then written at once
    #[arg(long)]
    no_review: bool,
    #[command(flatten)]
    effort: EffortOption,
}

#[derive(Clone, Copy)]
enum Target {
    Replay(Format),
    Page,
    Picture(&'static Picture),
}

/// The values of `--to`.
fn targets() -> impl TypedValueParser<Value = Target> {
    let mut targets = vec![
        ("text", "For pasting into a chat; has no times", Target::Replay(Format::Text)),
        ("binary", "The .2048 format, which holds everything", Target::Replay(Format::Binary)),
        ("verse", "The timed text of 2048verse", Target::Replay(Format::Verse)),
        ("html", "One web page that plays the game, with its review", Target::Page),
    ];
    targets.extend(Picture::ALL.iter().map(|&it| (it.name, it.about, Target::Picture(it))));
    let values = targets.iter().map(|&(name, about, _)| PossibleValue::new(name).help(about));
    PossibleValuesParser::new(values).map(move |chosen| {
        let found = targets.iter().find(|(name, ..)| name.eq_ignore_ascii_case(&chosen));
        found.expect("the parser takes no other name").2
    })
}

impl Export {
    pub(crate) fn run(self, outer: Look) -> Done {
        self.check()?;
        let replay = inputs::read_to_pass_on(&self.file)?;
        // A review or a film takes a while, so a name that is taken is refused before it.
        if let Some(taken) = self.output().filter(|path| path.exists()) {
            return Err(Failure::io(taken, &io::ErrorKind::AlreadyExists.into()));
        }
        match self.to {
            Target::Replay(format) => self.export_replay(&replay, format)?,
            Target::Page => {
                let page = page(&replay, self.review(&replay.game()).as_ref());
                self.write(|out| Ok(out.write_all(page.as_bytes())?))?;
            }
            Target::Picture(picture) => {
                let look = Look { theme: self.theme.or(outer.theme), ..outer };
                let theme = look.settings()?.recoloured_theme();
                self.export_picture(picture, Scene::new(replay, theme))?;
            }
        }
        Ok(Exit::Done)
    }

    /// Refuses options that do not go together.
    fn check(&self) -> Result<(), Failure> {
        let (is_film, is_text, what) = match self.to {
            Target::Picture(picture) => (picture.is_film, picture.is_text, "a picture"),
            Target::Replay(Format::Binary) => (false, false, "a binary replay"),
            Target::Replay(_) | Target::Page => (false, true, ""),
        };
        if !is_film && (self.moves.is_some() || self.speed.is_some()) {
            return Err(Failure::new("--moves and --speed are for a film: --to gif or --to cast"));
        }
        if !is_text && self.utf8 {
            return Err(Failure::new(format!("--utf8 is for --to verse; {what} is no text")));
        }
        if !is_text && self.goes_to_a_terminal() {
            let refusal = format!("{what} would garble the terminal; name a file with -o");
            return Err(Failure::new(refusal));
        }
        Ok(())
    }

    fn export_replay(&self, replay: &Replay, format: Format) -> Result<(), Failure> {
        // A Verse file is Latin-1, but a terminal, and the clipboard after it, want UTF-8.
        let is_shown_verse = format == Format::Verse && self.goes_to_a_terminal();
        let wants_utf8 = is_shown_verse || format == Format::Verse && self.utf8;
        self.write(|out| {
            replay.export(if wants_utf8 { Format::VerseUtf8 } else { format }, &mut *out)?;
            if is_shown_verse {
                writeln!(out)?;
            }
            Ok(())
        })?;
        replay.export_warning(format).into_iter().for_each(warn);
        Ok(())
    }

    fn export_picture(&self, picture: &Picture, mut scene: Scene) -> Result<(), Failure> {
        scene.speed = self.speed;
        if let Some(clip) = self.moves {
            scene = scene.clipped(clip).map_err(|cause| Failure::at(&self.file, cause))?;
        }
        picture.size_warning(&scene).into_iter().for_each(warn);
        self.write(|out| Ok(picture.write(&scene, out)?))?;
        picture.loss_warning(&scene).into_iter().for_each(warn);
        Ok(())
    }

    /// `None` for standard output.
    fn output(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }

    fn goes_to_a_terminal(&self) -> bool {
        self.output().is_none() && io::stdout().is_terminal()
    }

    fn write(
        &self,
        content: impl FnOnce(&mut dyn Write) -> Result<(), ExportError>,
    ) -> Result<(), Failure> {
        let fill = |out: &mut dyn Write| {
            let mut out = BufWriter::new(out);
            content(&mut out)?;
            Ok(out.flush()?)
        };
        let written = match self.output() {
            Some(path) => save_new(path, |mut file| fill(&mut file)),
            None => fill(&mut io::stdout().lock()),
        };
        written.map_err(|error| match (error, self.output()) {
            (ExportError::Io(error), Some(path)) => Failure::io(path, &error),
            (ExportError::Io(error), None) => error.into(),
            (cause, _) => Failure::at(&self.file, cause),
        })
    }

    fn review(&self, game: &Game) -> Option<Review> {
        if self.no_review {
            return None;
        }
        if game.moves().len() > MOST_REVIEWED_MOVES {
            let most = count(MOST_REVIEWED_MOVES, "move");
            warn(format!("the page has no review, since the game has more than {most}"));
            return None;
        }
        Some(engines::review(&engines::store(), game, self.effort.level))
    }
}
