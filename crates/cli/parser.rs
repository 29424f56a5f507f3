//! The command line as a whole: the list of the commands, and the way to each.

use clap::{CommandFactory, Parser};

use crate::commands::{
    analyze, autoplay, compare, completions, config, contest, drill, endgame, export, hint, import,
    man, play, replay, resume, scores, verify,
};
use crate::console::Console;
use crate::failure::Done;
use crate::options::Look;

/// Play 2048 in the terminal. Every game is saved as a replay to watch, review and verify.
///
/// Without a command, the main menu opens.
#[derive(Parser)]
#[command(
    name = "twenty48",
    version,
    after_help = "\
Examples:
  twenty48                            Open the main menu
  twenty48 play --plain               Play line by line, as for a screen reader
  twenty48 verify game.2048           Check the score of a replay

Exit codes: 0 done; 1 a wrong claim or an illegal move; 2 wrong usage or an unreadable file."
)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    look: Look,
}

#[derive(clap::Subcommand)]
enum Command {
    Play(play::Play),
    Resume(resume::Resume),
    Replay(replay::Watch),
    Verify(verify::Verify),
    Export(export::Export),
    Import(import::Import),
    Scores(scores::Scores),
    Hint(hint::Hint),
    Endgame(endgame::Solve),
    Analyze(analyze::Analyze),
    Drill(drill::Drill),
    Compare(compare::Compare),
    Contest(contest::Contest),
    Autoplay(autoplay::Autoplay),
    Config(config::Config),
    Completions(completions::Completions),
    Man(man::Man),
}

pub(crate) fn run(Args { command, look }: Args) -> Done {
    match command {
        None => Console::prepare(&look)?.menu(),
        Some(Command::Play(play)) => play.run(look),
        Some(Command::Resume(resume)) => resume.run(look),
        Some(Command::Replay(watch)) => watch.run(look),
        Some(Command::Verify(verify)) => verify.run(),
        Some(Command::Export(export)) => export.run(look),
        Some(Command::Import(import)) => import.run(),
        Some(Command::Scores(scores)) => scores.run(),
        Some(Command::Hint(hint)) => hint.run(),
        Some(Command::Endgame(solve)) => solve.run(),
        Some(Command::Analyze(analyze)) => analyze.run(),
        Some(Command::Drill(drill)) => drill.run(look),
        Some(Command::Compare(compare)) => compare.run(look),
        Some(Command::Contest(contest)) => contest.run(),
        Some(Command::Autoplay(autoplay)) => autoplay.run(),
        Some(Command::Config(config)) => config.run(&look),
        Some(Command::Completions(completions)) => completions.run(Args::command()),
        Some(Command::Man(man)) => man.run(Args::command()),
    }
}
