//! The members' names, which are those of their folders.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use twenty48_replay::{identity, printable};

/// Any further entries of the club's folder are not looked at.
const MOST_ENTRIES: usize = 1000;

pub(super) fn name_of_folder(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// What is left of a name to the eye, without its letter case and all that shows as nothing.
pub(super) fn likeness(name: &str) -> String {
    let shows = |c: &char| {
        !matches!(c, '\u{AD}' | '\u{34F}' | '\u{115F}' | '\u{1160}' | '\u{200B}'..='\u{200F}'
            | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}'
            | '\u{FEFF}' | '\u{E0000}'..='\u{E0FFF}')
    };
    identity(&String::from_iter(name.chars().filter(shows)))
}

/// Whether every system that a sync tool reaches can name a folder so.
pub(super) fn suits_a_folder(name: &str) -> bool {
    !name.starts_with('.') && !name.contains(['/', '\\', ':', '*', '?', '"', '<', '>', '|'])
}

/// The members' folders, the oldest first. Links and hidden folders are none.
pub(super) fn member_folders(club: &Path) -> io::Result<Vec<PathBuf>> {
    let mut folders = Vec::new();
    for entry in fs::read_dir(club)?.take(MOST_ENTRIES).flatten() {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if let Ok(metadata) = entry.metadata()
            && metadata.is_dir()
            && !is_hidden
        {
            folders.push((metadata.created().ok(), entry.path()));
        }
    }
    folders.sort();
    Ok(folders.into_iter().map(|(_, path)| path).collect())
}

/// A name for each folder. One that would pass for an older one gets a number before it, where no
/// narrow column cuts that off.
pub(super) fn told_apart(folders: &[PathBuf]) -> Vec<String> {
    let mut taken = std::collections::HashSet::new();
    let mut names = Vec::new();
    for folder in folders {
        let own = printable(&name_of_folder(folder));
        let mut name = own.clone();
        let mut number = 1;
        while !taken.insert(likeness(&name)) {
            number += 1;
            name = format!("({number}) {own}");
        }
        names.push(name);
    }
    names
}
