//! Where the library, the cache and the configuration file are.

use std::path::PathBuf;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use twenty48_replay::Library;

use crate::failure::Failure;

fn platform() -> Result<impl BaseStrategy, Failure> {
    choose_native_strategy().map_err(|_| Failure::new("there is no home folder; set HOME"))
}

pub(crate) fn library() -> Result<Library, Failure> {
    Ok(Library::new(platform()?.data_dir().join("twenty48").join("replays")))
}

/// Beside the library, since answers cannot be worked out again as all that the cache holds can.
#[cfg(feature = "tui")]
pub(crate) fn drill_log() -> Result<PathBuf, Failure> {
    Ok(platform()?.data_dir().join("twenty48").join("drills.txt"))
}

pub(crate) fn cache_folder() -> Result<PathBuf, Failure> {
    Ok(platform()?.cache_dir().join("twenty48"))
}

#[cfg(feature = "tui")]
pub(crate) fn config_file() -> Result<PathBuf, Failure> {
    Ok(platform()?.config_dir().join("twenty48").join("config.toml"))
}
