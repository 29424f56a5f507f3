//! The order of the modules, which keeps circles of imports out.

use std::fs;
use std::path::{Path, PathBuf};

/// A module imports only those before it.
const ORDER: &[&str] = &[
    "input",
    "text",
    "keymap",
    "stores",
    "animation",
    "frame",
    "mouse",
    "view",
    "draw",
    "job",
    "sitting",
    "context",
    "daily",
    "splits",
    "lessons",
    "route",
    "screen",
    "thinking",
    "pasted",
    "widgets",
    "screens",
    "terminal",
    "stack",
    "app",
];

fn files_of(module: &Path) -> Vec<PathBuf> {
    if module.is_dir() {
        twenty48_replay::files_under(module)
    } else {
        vec![module.with_extension("rs")]
    }
}

#[test]
fn a_module_imports_only_earlier_ones_and_only_the_terminal_touches_ncurses() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(root.join("lib.rs")).unwrap();
    let modules = lib.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    for module in modules.filter(|&module| module != "tests") {
        let place = ORDER.iter().position(|&known| known == module).expect(module);
        for path in files_of(&root.join(module)) {
            let source = fs::read_to_string(&path).unwrap();
            for import in source.split("crate::").skip(1) {
                let imported = import.split(|c: char| !c.is_alphabetic()).next().unwrap();
                assert!(ORDER[..=place].contains(&imported), "{path:?} imports {imported:?}");
                assert!(module != "screens" || imported != "screens", "{path:?} imports a screen");
            }
            assert!(module == "terminal" || !source.contains("curses::"), "{path:?}");
            let is_a_screens_root = module == "screens"
                && (path.ends_with("mod.rs") || path.parent() == Some(&root.join(module)));
            assert!(!is_a_screens_root || !source.contains("use super::"), "{path:?}");
        }
    }
}
