//! The commands, a file for each.

mod analyze;
mod autoplay;
mod completions;
#[cfg(feature = "tui")]
mod config;
mod export;
mod hint;
mod man;
mod play;
mod replay;
mod resume;
mod scores;
mod verify;

use crate::args::Args;
use crate::failure::Done;
use crate::screen::Screen;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Play(play::Play),
    Resume(resume::Resume),
    Replay(replay::Watch),
    Verify(verify::Verify),
    Export(export::Export),
    Scores(scores::Scores),
    Hint(hint::Hint),
    Analyze(analyze::Analyze),
    Autoplay(autoplay::Autoplay),
    #[cfg(feature = "tui")]
    Config(config::Config),
    Completions(completions::Completions),
    Man(man::Man),
}

pub(crate) fn run(Args { command, look }: Args) -> Done {
    match command {
        None => Screen::prepare(&look)?.menu(),
        Some(Command::Play(play)) => play.run(look),
        Some(Command::Resume(resume)) => resume.run(look),
        Some(Command::Replay(watch)) => watch.run(look),
        Some(Command::Verify(verify)) => verify.run(),
        Some(Command::Export(export)) => export.run(),
        Some(Command::Scores(scores)) => scores.run(),
        Some(Command::Hint(hint)) => hint.run(),
        Some(Command::Analyze(analyze)) => analyze.run(),
        Some(Command::Autoplay(autoplay)) => autoplay.run(),
        #[cfg(feature = "tui")]
        Some(Command::Config(config)) => config.run(&look),
        Some(Command::Completions(completions)) => completions.run(),
        Some(Command::Man(man)) => man.run(),
    }
}
