//! The configuration file: reading it, and changing one setting while the rest stays as written.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use toml_edit::{DocumentMut, Item, TableLike, Value};
use twenty48_replay::decode;

use super::read::as_typed;
use super::{ConfigError, Settings, case};

/// Where the settings are kept. A file that is not there is an empty one.
#[derive(Clone, Debug)]
pub struct ConfigFile {
    /// Its path.
    pub path: PathBuf,
}

impl ConfigFile {
    /// The settings that the file gives.
    pub fn load(&self) -> Result<Settings, ConfigError> {
        self.settings_of(&self.text()?)
    }

    /// As [`Settings::set`]. The file is read again, since it may have been edited meanwhile, and
    /// is left alone if it has a mistake or would get one.
    pub fn set(&self, name: &str, value: &Value) -> Result<(), ConfigError> {
        let _turn = wait_for_turn(&self.path).map_err(|error| self.failed(error))?;
        let original = self.text()?;
        self.settings_of(&original)?;
        let mut text = with_setting(&as_typed(&original), name, value);
        self.settings_of(&text)?;
        if original.contains("\r\n") {
            text = text.replace('\n', "\r\n");
        }
        replace(&self.path, &text).map_err(|error| self.failed(error))
    }

    fn text(&self) -> Result<String, ConfigError> {
        match fs::read(&self.path) {
            Ok(bytes) => Ok(decode(&bytes).into()),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(String::new()),
                _ => Err(self.failed(error)),
            },
        }
    }

    fn settings_of(&self, text: &str) -> Result<Settings, ConfigError> {
        text.parse().map_err(|line| ConfigError::BadLine(self.path.clone(), line))
    }

    fn failed(&self, error: io::Error) -> ConfigError {
        ConfigError::Io(self.path.clone(), error)
    }
}

/// `text` must give settings.
pub(super) fn with_setting(text: &str, name: &str, value: &Value) -> String {
    let text = case::fold_values(text);
    let mut document: DocumentMut = text.parse().expect("the text has been checked");
    // Comments alone are a heading, which would otherwise end up below the new line.
    let mut heading = String::new();
    if document.is_empty() && !text.is_empty() {
        heading = text + "\n";
        document.set_trailing("");
    }
    let mut item = document.as_item_mut();
    for part in name.split('.') {
        let table = item.or_insert(toml_edit::table()).as_table_like_mut();
        item = entry(table.expect("only a table's name stands before a dot"), part);
    }
    let mut value = value.clone();
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
    let changed = heading + &document.to_string();
    if changed.ends_with('\n') { changed } else { changed + "\n" }
}

/// In whatever letter case the file has the name.
fn entry<'a>(table: &'a mut dyn TableLike, name: &str) -> &'a mut Item {
    let written = table.iter().map(|(key, _)| key).find(|key| key.eq_ignore_ascii_case(name));
    let written = written.unwrap_or(name).to_owned();
    table.entry(&written).or_insert(toml_edit::table())
}

/// Keeps another window from changing the file between its reading and its writing. The lock is on
/// the folder, since the file itself is replaced.
fn wait_for_turn(path: &Path) -> io::Result<File> {
    let target = path.canonicalize().unwrap_or(path.into());
    let folder = target.parent().ok_or(ErrorKind::NotADirectory)?;
    fs::create_dir_all(folder)?;
    let folder = File::open(folder)?;
    // A file system without locks is no reason to refuse a setting.
    _ = folder.lock();
    Ok(folder)
}

/// In one step, so that a full disk leaves the old file. A link stays a link.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    // Opening it refuses a read-only file, which a rename would not.
    let old = OpenOptions::new().append(true).create(true).open(path)?;
    let target = path.canonicalize()?;
    let mut new = NamedTempFile::new_in(target.parent().ok_or(ErrorKind::NotADirectory)?)?;
    new.write_all(text.as_bytes())?;
    new.as_file().set_permissions(old.metadata()?.permissions())?;
    new.as_file().sync_all()?;
    new.persist(target)?;
    Ok(())
}
