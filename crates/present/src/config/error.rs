//! What can be wrong with a configuration file.

use std::io;
use std::path::PathBuf;

use super::keymap::BadBinding;
use crate::{cause, quoted};

/// Why a configuration file was not read or not changed.
#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    /// The system refused.
    #[error("{}: {}", .0.display(), cause(.1))]
    Io(PathBuf, io::Error),
    /// The file says something that will not do.
    #[error("{}: {}", .0.display(), .1)]
    BadLine(PathBuf, BadLine),
}

/// The first thing that is wrong with the text of a configuration.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {flaw}")]
pub struct BadLine {
    /// From 1.
    pub line: usize,
    /// What is wrong there.
    pub flaw: Flaw,
}

/// What is wrong with a line. The TOML reader gives its own findings only as words.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// No setting has this name.
    #[error("unknown setting {}; the settings are {}, [keys] and [colours]", quoted(.0), super::read::names())]
    UnknownSetting(String),
    /// The setting of this name cannot have that value, for this reason.
    #[error("{0}: {1}")]
    Value(String, String),
    /// A word processor has been at it.
    #[error("the quotes are curly; write straight ones")]
    CurlyQuotes,
    /// A line of `[keys]` will not do.
    #[error(transparent)]
    Keys(BadBinding),
    /// Anything else that the reader objects to.
    #[error("{0}")]
    Toml(String),
}
