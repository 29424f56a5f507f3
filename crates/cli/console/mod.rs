//! The way from a command to the screens, which a build without ncurses lacks.

#[cfg(not(feature = "tui"))]
mod absent;
#[cfg(feature = "tui")]
mod curses;

use std::path::Path;

#[cfg(not(feature = "tui"))]
pub(crate) use self::absent::Console;
#[cfg(feature = "tui")]
pub(crate) use self::curses::Console;
use crate::failure::Failure;
use crate::inputs;
use crate::options::Look;

impl Console {
    /// For a command that has read `file`, which may have been standard input.
    pub(crate) fn after_reading(file: &Path, look: &Look) -> Result<Console, Failure> {
        if inputs::is_stdin(file) { Console::beside_pipe(look) } else { Console::prepare(look) }
    }
}
