//! The names that entries go by. One without a player's name goes by its file, as in
//! `monday/ann.txt`, or by a folder of its own, as in `ann/game.txt`.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use twenty48_present::name_of;
use twenty48_replay::{Summary, identity};

use super::Entry;

/// `given` are the paths on the command line.
pub(super) fn give(entries: &mut [Entry], given: &[PathBuf]) {
    let personal = personal_folders(entries, &common_folder(given));
    for entry in entries {
        let folder = folder_of(&entry.path);
        entry.name = match (entry.summary().and_then(Summary::player), entry.line) {
            (Some(player), _) => player.into(),
            // The replays in a chat may each be anyone's.
            (None, Some(line)) => format!("{}:{line}", name_of(None, &entry.path)),
            (None, None) if personal.contains(&folder) => {
                folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
            }
            (None, None) => name_of(None, &entry.path),
        };
        entry.identity = identity(&entry.name);
    }
}

/// An entry that has its file to itself.
struct Filed {
    folder: PathBuf,
    /// That of the file's name.
    identity: String,
    seed: u64,
}

/// The folders below `top` that are one player's. A folder with two entries for a seed is shared,
/// and so is one with a file that is named after a player from there. But where two folders have
/// one file name for one seed, that name is no player's.
fn personal_folders(entries: &[Entry], top: &Path) -> HashSet<PathBuf> {
    let mut files = Vec::new();
    for entry in entries.iter().filter(|entry| entry.line.is_none()) {
        if let Some(seed) = entry.seed() {
            let identity = identity(&name_of(None, &entry.path));
            files.push(Filed { folder: folder_of(&entry.path), identity, seed });
        }
    }
    let mut seeds_in_folders = HashSet::new();
    let mut shared = HashSet::new();
    let mut folders_by_name: HashMap<_, HashSet<_>> = HashMap::new();
    for file in &files {
        if !seeds_in_folders.insert((&file.folder, file.seed)) {
            shared.insert(&file.folder);
        }
        folders_by_name.entry((&file.identity, file.seed)).or_default().insert(&file.folder);
    }
    let in_shared = files.iter().filter(|file| shared.contains(&file.folder));
    let players: HashSet<_> = in_shared.map(|file| &file.identity).collect();
    let of_players = files.iter().filter(|file| players.contains(&file.identity));
    shared.extend(of_players.map(|file| &file.folder));
    for folder in folders_by_name.values().filter(|folders| folders.len() > 1).flatten() {
        shared.remove(folder);
    }
    let folders = entries.iter().map(|entry| folder_of(&entry.path));
    folders.filter(|folder| folder != top && !shared.contains(folder)).collect()
}

fn folder_of(file: &Path) -> PathBuf {
    let mut folder = std::path::absolute(file).unwrap_or(file.into());
    folder.pop();
    folder
}

/// The innermost folder that holds all of these files and folders.
fn common_folder(paths: &[PathBuf]) -> PathBuf {
    let mut folders = paths.iter().map(|path| match std::path::absolute(path) {
        Ok(folder) if folder.is_dir() => folder,
        _ => folder_of(path),
    });
    let mut common = folders.next().unwrap_or_default();
    for folder in folders {
        while !folder.starts_with(&common) && common.pop() {}
    }
    common
}
