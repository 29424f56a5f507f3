//! A stack of screens over a scratch library, with a clock that the test moves.

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;
use twenty48_core::Rules;
use twenty48_present::config::{ConfigFile, Settings};
use twenty48_present::endgame::TryLog;
use twenty48_present::review::ReviewStore;
use twenty48_present::{GhostCache, Today};
use twenty48_replay::{Library, Recorder, Setup};

use super::picture;
use crate::context::{Context, Copied};
use crate::frame::{Depth, Rect, Viewport};
use crate::input::{Button, Event, Pointer, Press};
use crate::keymap::{KeyChoice, Keymap};
use crate::route::Route;
use crate::sitting::Sitting;
use crate::stack::Stack;
use crate::stores::Stores;
use crate::text::width_of;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Seed 42 and these keys give 84 points in 16 moves, with one undo.
pub(super) const KEYS_FOR_84: &str = "asdwasdwaassdduasd";

pub(super) fn viewport(width: i32, height: i32) -> Viewport {
    Viewport { area: Rect { x: 0, y: 0, width, height }, depth: Depth::Rich, unicode: true }
}

/// In UTC.
pub(super) fn today(date: &str) -> Today {
    let day = date.parse().unwrap();
    Today { here: day, in_utc: day }
}

pub(super) fn seed_42() -> Setup {
    Setup::seeded(Rules::default(), 42)
}

pub(super) fn from_board(board: &str) -> Setup {
    seed_42().from_board(board.parse().unwrap()).unwrap()
}

/// What a test prepares before the first screen opens.
pub(super) struct Scene {
    pub(super) settings: Settings,
    pub(super) stores: Stores,
    home: TempDir,
}

impl Scene {
    pub(super) fn new() -> Scene {
        let home = tempfile::tempdir().unwrap();
        let stores = Stores {
            config: ConfigFile { path: home.path().join("config.toml") },
            reviews: ReviewStore::new(&home.path().join("cache")),
            endgame_log: TryLog::new(home.path().join("endgames.jsonl")),
            drill_log: Some(home.path().join("drills.txt")),
            lesson_log: home.path().join("lessons.txt"),
            ghosts: GhostCache::default(),
        };
        Scene { settings: Settings::default(), stores, home }
    }

    pub(super) fn folder(&self) -> PathBuf {
        self.home.path().join("replays")
    }

    pub(super) fn theme(mut self, name: &str) -> Scene {
        self.settings.theme = name.parse().unwrap();
        self
    }

    pub(super) fn keys(mut self, keys: &[(&str, &str)]) -> Scene {
        let choice = |&(action, key): &(&str, &str)| KeyChoice {
            action: action.into(),
            keys: vec![key.into()],
        };
        self.settings.keymap = Keymap::with(&Vec::from_iter(keys.iter().map(choice))).unwrap();
        self
    }

    /// A library of games without dates, which would show in the machine's time zone.
    pub(super) fn stocked(self) -> Scene {
        let long = "asdw".repeat(60);
        let files = [
            ("lost.txt", format!("seed-source: random\nseed: 7\nkeys: {long}")),
            ("classic.txt", format!("rules: classic\nsize: 5x5\nseed: 3\nkeys: {long}")),
            ("broken.2048", "?".into()),
            ("二〇四八.txt", "seed: 42\nkeys: asdwasdwaassddzasd".into()),
        ];
        fs::create_dir(self.folder()).unwrap();
        for (seconds, (name, content)) in (1..).zip(files) {
            let path = self.folder().join(name);
            fs::write(&path, content).unwrap();
            let played = SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
            File::options().write(true).open(path).unwrap().set_modified(played).unwrap();
        }
        self
    }

    pub(super) fn play(self, setup: Setup) -> Driver {
        let route = Route::play(Recorder::in_library(setup, &Library::new(self.folder())));
        self.open(route)
    }

    /// Opens My games on one of its tabs.
    pub(super) fn my_games(self, tab: &str) -> Driver {
        let mut driver = self.open(Route::my_games());
        driver.click(tab);
        driver
    }

    pub(super) fn open(self, route: Route) -> Driver {
        let (wake, wakes) = mpsc::channel();
        let (copy, copies) = mpsc::channel();
        let context = Context {
            library: Library::new(self.folder()),
            settings: self.settings,
            stores: self.stores,
            sitting: Sitting::default(),
            publisher: None,
            copy: Box::new(move |text| {
                _ = copy.send(text.to_owned());
                Copied::Done
            }),
            now: Duration::ZERO,
            today: Some(today("2027-01-05")),
            viewport: viewport(80, 24),
            waker: Arc::new(move || _ = wake.send(())),
        };
        Driver { stack: Stack::new(context, route), copies, wakes, _home: self.home }
    }
}

pub(super) struct Driver {
    pub(super) stack: Stack,
    copies: Receiver<String>,
    wakes: Receiver<()>,
    _home: TempDir,
}

impl Driver {
    /// As in the loop, a tick comes before the event. None follows, so no job has answered yet.
    pub(super) fn send(&mut self, event: Event) -> &mut Driver {
        self.stack.tick();
        self.stack.handle(&event);
        self
    }

    /// What was last copied, since this was last asked.
    pub(super) fn copied(&self) -> Option<String> {
        self.copies.try_iter().last()
    }

    pub(super) fn press(&mut self, press: Press) -> &mut Driver {
        self.send(Event::Key(press.into()))
    }

    pub(super) fn type_keys(&mut self, keys: &str) -> &mut Driver {
        for key in keys.chars() {
            self.press(Press::Char(key));
        }
        self
    }

    pub(super) fn paste(&mut self, text: &str) -> &mut Driver {
        self.send(Event::Paste(Some(text.into())))
    }

    /// The column and the row at which these words begin.
    #[track_caller]
    pub(super) fn find(&self, words: &str) -> (i32, i32) {
        let glyphs = picture::glyphs(&self.stack.frame());
        let column = |row: &str| Some(width_of(&row[..row.find(words)?]));
        let found = (0..).zip(glyphs.lines()).find_map(|(y, row)| Some((column(row)?, y)));
        found.unwrap_or_else(|| panic!("no {words:?} in {glyphs}"))
    }

    pub(super) fn point(&mut self, button: Button, (x, y): (i32, i32)) -> &mut Driver {
        self.send(Event::Pointer(Pointer { button, x, y }))
    }

    #[track_caller]
    pub(super) fn click(&mut self, words: &str) -> &mut Driver {
        let place = self.expect(words).find(words);
        self.point(Button::Pressed, place).point(Button::Released, place)
    }

    pub(super) fn pass(&mut self, millis: u64) -> &mut Driver {
        self.stack.tick();
        self.stack.context.now += Duration::from_millis(millis);
        self.stack.tick();
        self
    }

    /// The words of the frame, with one space between them.
    pub(super) fn words(&self) -> String {
        picture::glyphs(&self.stack.frame()).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Waits for background jobs until the frame has these words.
    #[track_caller]
    pub(super) fn expect(&mut self, words: &str) -> &mut Driver {
        loop {
            self.stack.tick();
            if self.words().contains(words) {
                return self;
            }
            assert!(self.wakes.recv_timeout(PATIENCE).is_ok(), "no {words:?} in {}", self.words());
        }
    }
}
