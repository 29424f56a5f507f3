//! Changing one setting in the configuration file, and leaving the rest as it was written.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::NamedTempFile;
use toml::Value;
use toml::de::DeTable;
use twenty48_tui::Change;

use super::{as_typed, case, read_text, settings_of};
use crate::failure::Failure;

/// The file is read again, since it may have been edited meanwhile. One with a mistake is left alone.
pub(crate) fn store(path: &Path, change: &Change) -> Result<(), Failure> {
    let _turn = wait_for_turn(path).map_err(|error| Failure::io(path, &error))?;
    let original = read_text(path)?;
    settings_of(&original, path)?;
    let (name, value) = match change {
        Change::Theme(name) => ("theme", Value::from(*name)),
        Change::Player(name) => ("player", Value::from(name.to_string())),
        Change::Animation(is_on) => ("animation", Value::from(*is_on)),
        Change::Undo(is_on) => ("undo", Value::from(*is_on)),
        Change::Hints(is_on) => ("hints", Value::from(*is_on)),
        Change::Mouse(is_on) => ("mouse", Value::from(*is_on)),
    };
    let mut text = with_setting(&as_typed(&original), name, &value.to_string());
    if original.contains("\r\n") {
        text = text.replace('\n', "\r\n");
    }
    replace(path, &text).map_err(|error| Failure::io(path, &error))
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

/// A setting that is not there yet goes after the last one, and so before every table.
fn with_setting(text: &str, name: &str, value: &str) -> String {
    let mut text = if text.is_empty() { String::new() } else { format!("{text}\n") };
    let folded = case::fold(&text);
    let table = DeTable::parse(&folded).expect("the file has been checked").into_inner();
    if let Some(old) = table.get(name) {
        text.replace_range(old.span(), value);
        return text;
    }
    let settings = table.values().filter(|value| !value.get_ref().is_table());
    let place = match settings.map(|value| value.span().end).max() {
        Some(end) => end + text[end..].find('\n').expect("every line ends") + 1,
        None if table.is_empty() => text.len(),
        None => end_of_heading(&text),
    };
    text.insert_str(place, &format!("{name} = {value}\n"));
    text
}

/// Comments at the top are about the file if a blank line follows, and else about what does.
fn end_of_heading(text: &str) -> usize {
    match text.split_once("\n\n") {
        Some((top, _)) if top.lines().all(|line| line.starts_with('#')) => top.len() + 2,
        _ => 0,
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_from_two_windows_at_once_are_both_kept() {
        let home = tempfile::tempdir().unwrap();
        for round in 0..20 {
            let path = home.path().join(format!("{round}/config.toml"));
            let start = std::sync::Barrier::new(2);
            std::thread::scope(|scope| {
                for change in [Change::Undo(false), Change::Hints(false)] {
                    let (path, start) = (&path, &start);
                    scope.spawn(move || {
                        start.wait();
                        assert!(store(path, &change).is_ok());
                    });
                }
            });
            let text = fs::read_to_string(&path).unwrap();
            assert!(text.contains("undo = false") && text.contains("hints = false"), "{text}");
        }
    }

    #[test]
    fn only_the_value_changes_and_a_new_line_stands_before_the_tables() {
        for (before, after) in [
            ("", "undo = false\n"),
            ("# Mine\nUNDO  =  True  # why", "# Mine\nUNDO  =  false  # why\n"),
            (
                "size = '5x5' # big\n\n# Keys\n[keys]",
                "size = '5x5' # big\nundo = false\n\n# Keys\n[keys]\n",
            ),
            (
                "# undo = true\n[keys]\nundo = 'z'",
                "undo = false\n# undo = true\n[keys]\nundo = 'z'\n",
            ),
            ("# Mine", "# Mine\nundo = false\n"),
            ("# Mine\n\n[keys]", "# Mine\n\nundo = false\n[keys]\n"),
            ("keys.undo = 'z'", "undo = false\nkeys.undo = 'z'\n"),
        ] {
            assert_eq!(with_setting(before, "undo", "false"), after);
        }
    }
}
