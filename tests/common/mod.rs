//! A scratch home folder, and the real binary run inside it through pipes.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_twenty48");
pub(crate) const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Seed 42 and these keys give 84 points in 16 moves, with one undo.
pub(crate) const KEYS_FOR_84: &str = "asdwasdwaassddzasd";

pub(crate) fn frozen(name: &str) -> String {
    format!("{ROOT}/replays/{name}")
}

/// An input that people produce, and that is easy to misread.
pub(crate) fn case(name: &str) -> String {
    format!("{ROOT}/tests/cases/{name}")
}

/// A terminal emulator, to read what some bytes draw.
pub(crate) fn emulator(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}

pub(crate) struct Home(tempfile::TempDir);

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Home {
    pub(crate) fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn environment(&self) -> [(&'static str, PathBuf); 4] {
        [
            ("HOME", self.path("")),
            ("XDG_DATA_HOME", self.path("data")),
            ("XDG_CONFIG_HOME", self.path("config")),
            ("PATH", std::env::var_os("PATH").unwrap().into()),
        ]
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: impl AsRef<Path>) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn configure(&self, toml: &str) {
        self.write("config/twenty48/config.toml", toml);
    }

    pub(crate) fn library(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path("data/twenty48/replays")).into_iter().flatten();
        entries.map(|entry| entry.unwrap().path()).collect()
    }

    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(args).env_clear().envs(self.environment()).current_dir(self.path(""));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, args: &[&str]) -> Run {
        self.run_with_input(args, b"")
    }

    pub(crate) fn run_with_input(&self, args: &[&str], input: &[u8]) -> Run {
        let mut child = self.command(args).spawn().unwrap();
        _ = child.stdin.take().unwrap().write_all(input);
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Run {
            code: output.status.code().unwrap(),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }

    pub(crate) fn verify(&self, path: impl AsRef<Path>) -> Value {
        self.run(&["verify", "--json", path.as_ref().to_str().unwrap()]).json().remove(0)
    }

    /// The verdict on the one game in the library.
    pub(crate) fn only_game(&self) -> Value {
        let [path] = &self.library()[..] else { panic!("the library holds {:?}", self.library()) };
        self.verify(path)
    }
}

impl Run {
    pub(crate) fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One field of every JSON line, as a JSON list.
    pub(crate) fn column(&self, field: &str) -> Value {
        self.json().iter().map(|line| line[field].clone()).collect()
    }

    #[track_caller]
    pub(crate) fn assert_refused(&self, cause: &str) {
        assert!(
            self.code == 2 && self.err.lines().count() == 1 && self.err.contains(cause),
            "{self:?}"
        );
    }
}

/// Some fields of a JSON object, as a JSON list.
pub(crate) fn pick(object: &Value, fields: &str) -> Value {
    fields.split(' ').map(|field| object.get(field).unwrap().clone()).collect()
}
