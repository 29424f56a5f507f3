//! The way from a command to the screens, which a build without ncurses lacks.

#[cfg(not(feature = "tui"))]
mod absent;
#[cfg(feature = "tui")]
mod curses;

#[cfg(not(feature = "tui"))]
pub(crate) use self::absent::Console;
#[cfg(feature = "tui")]
pub(crate) use self::curses::{Console, settings};
