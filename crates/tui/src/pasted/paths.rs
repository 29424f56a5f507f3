//! The paths in a paste, as a file manager copies them and as a terminal writes a dropped file.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use percent_encoding::percent_decode_str;

/// A longer text is not searched, since each of its lines would be a question to the disk.
const LONGEST_LIST: usize = 1 << 18;

/// `None` unless the text is nothing but paths. They need not all exist.
pub(crate) fn paths_in(text: &str) -> Option<Vec<PathBuf>> {
    if text.len() > LONGEST_LIST {
        return None;
    }
    let mut paths = Vec::new();
    for line in text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty()) {
        let whole = path(line);
        let words = shlex::split(line).and_then(|words| words.iter().map(|it| path(it)).collect());
        paths.extend(match (whole, words) {
            (Some(whole), _) if whole.exists() => vec![whole],
            (_, Some(words)) => words,
            (whole, None) => vec![whole?],
        });
    }
    if paths.is_empty() { None } else { Some(paths) }
}

/// Any word could be a relative path, so that must name a file.
fn path(text: &str) -> Option<PathBuf> {
    if let Some(address) = text.strip_prefix("file://") {
        let bytes = percent_decode_str(&address[address.find('/')?..]).collect();
        return Some(OsString::from_vec(bytes).into());
    }
    if let Some(from_home) = text.strip_prefix("~/") {
        return Some(std::env::home_dir()?.join(from_home));
    }
    Some(PathBuf::from(text)).filter(|path| path.is_absolute() || path.is_file())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_found_however_it_was_copied() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("Zoë's game.txt");
        std::fs::write(&file, "").unwrap();
        let folder = folder.path().display();
        for text in [
            format!("{folder}/Zoë's game.txt\n"),
            format!("\"{folder}/Zoë's game.txt\" "),
            format!("'{folder}/Zoë'\\''s game.txt'"),
            format!("{folder}/Zoë\\'s\\ game.txt"),
            format!("file://localhost{folder}/Zo%C3%AB's%20game.txt\r\n"),
        ] {
            assert_eq!(paths_in(&text), Some(vec![file.clone()]), "{text}");
        }
        for text in ["'/a b' /c", "/a b\r/c"] {
            assert_eq!(paths_in(text), Some(vec!["/a b".into(), "/c".into()]));
        }
        for text in ["", "2 . / . 4", ". .\n. .", "see /tmp"] {
            assert_eq!(paths_in(text), None, "{text}");
        }
    }
}
