//! Where the library, the cache and the configuration file are: in the XDG folders, on every system.

use std::path::PathBuf;

use etcetera::base_strategy::{Apple, Xdg};
use etcetera::{BaseStrategy, HomeDirError};
use twenty48_present::config::ConfigFile;
use twenty48_replay::Library;

use crate::failure::Failure;

pub(crate) fn library() -> Result<Library, Failure> {
    let folder = kept_place(Xdg::data_dir, Apple::data_dir, "twenty48/replays")?;
    Ok(Library::new(folder))
}

/// Beside the library, since answers cannot be worked out again as all that the cache holds can.
#[cfg(feature = "tui")]
pub(crate) fn drill_log() -> Result<PathBuf, Failure> {
    Ok(library()?.folder().with_file_name("drills.txt"))
}

#[cfg(feature = "tui")]
pub(crate) fn endgame_log() -> Result<PathBuf, Failure> {
    Ok(drill_log()?.with_file_name("endgames.jsonl"))
}

#[cfg(feature = "tui")]
pub(crate) fn lesson_log() -> Result<PathBuf, Failure> {
    Ok(drill_log()?.with_file_name("lessons.txt"))
}

pub(crate) fn cache_folder() -> Result<PathBuf, Failure> {
    Ok(Xdg::new().map_err(no_home)?.cache_dir().join("twenty48"))
}

pub(crate) fn config_file() -> Result<ConfigFile, Failure> {
    Ok(ConfigFile { path: kept_place(Xdg::config_dir, Apple::config_dir, "twenty48/config.toml")? })
}

/// Release 0.1.0 used Apple's folders on macOS. What it left there stays in use until the XDG
/// folder has its like.
fn kept_place(
    usual: fn(&Xdg) -> PathBuf,
    old: fn(&Apple) -> PathBuf,
    name: &str,
) -> Result<PathBuf, Failure> {
    let usual = usual(&Xdg::new().map_err(no_home)?).join(name);
    let old = old(&Apple::new().map_err(no_home)?).join(name);
    Ok(if old.exists() && !usual.exists() { old } else { usual })
}

fn no_home(_: HomeDirError) -> Failure {
    Failure::new("there is no home folder; set HOME")
}
