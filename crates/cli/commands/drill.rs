//! `twenty48 drill`.

use std::path::PathBuf;

use crate::console::Console;
use crate::failure::{Done, Failure};
use crate::inputs;
use crate::options::Look;

/// Find the better move on boards from your own games
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 drill
  twenty48 drill game.2048

Only boards with a clear answer are asked, and those that you miss come back sooner.")]
pub(crate) struct Drill {
    /// A replay in any format, or - for standard input [default: the library]
    file: Option<PathBuf>,
    #[command(flatten)]
    look: Look,
}

impl Drill {
    pub(crate) fn run(self, outer: Look) -> Done {
        let look = self.look.or(outer);
        let Some(file) = self.file else { return Console::prepare(&look)?.drill(None) };
        let replay = inputs::read(&file).map_err(|error| Failure::reading(&file, &error))?;
        Console::after_reading(&file, &look)?.drill(Some(replay))
    }
}
