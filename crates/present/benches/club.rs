//! Reading a club of fifty members with a year of daily games each.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use divan::Bencher;
use tempfile::TempDir;
use twenty48_core::{Direction, Key, Rules};
use twenty48_present::club::Reader;
use twenty48_present::contest::{self, Days, Entry, Seeds, Terms};
use twenty48_replay::{Day, Format, Recorder, Replay, Setup};

const MEMBERS: usize = 50;
const DAYS: usize = 365;
/// A game that makes 2048 has about so many.
const MOVES: usize = 1000;

static CLUB: LazyLock<TempDir> = LazyLock::new(|| {
    let club = tempfile::tempdir().unwrap();
    let folders = Vec::from_iter((0..MEMBERS).map(|number| club.path().join(format!("m{number}"))));
    folders.iter().for_each(|folder| fs::create_dir(folder).unwrap());
    for day in std::iter::successors(Day::today(), |day| day.previous()).take(DAYS) {
        let game = played(day);
        for folder in &folders {
            game.save_as(Format::Binary, folder.join(format!("daily-{day}.2048"))).unwrap();
        }
    }
    club
});

/// It looks at the tiles to come, and so lasts as long as a good player's game.
fn played(day: Day) -> Replay {
    fn room(position: &twenty48_core::Position, depth: u32) -> usize {
        let next = Direction::ALL.into_iter().filter_map(|to| position.after(to));
        let here = 1 + position.board().empty_cells().count();
        if depth == 0 { here } else { next.map(|(_, it)| room(&it, depth - 1)).max().unwrap_or(0) }
    }
    let mut recorder = Recorder::new(Setup::seeded(Rules::default(), day.seed()));
    for number in 0..MOVES {
        let position = recorder.game().position();
        let rated = |to| Some((room(&position.after(to)?.1, 3), to));
        let best = Direction::ALL.into_iter().filter_map(rated).max_by_key(|&(room, _)| room);
        let Some((_, to)) = best else { break };
        recorder.press(Key::Slide(to), Some(Duration::from_millis(400) * number as u32));
    }
    recorder.finish()
}

fn opened(folder: &Path) -> Reader {
    let mut reader = Reader::new(folder);
    reader.look().unwrap();
    reader
}

/// From nothing to the week's totals and the all-time bests.
#[divan::bench(sample_count = 10)]
fn open(bencher: Bencher) {
    let folder = CLUB.path();
    let seeds = Seeds::Daily(Days::week_to(Day::today().unwrap()));
    bencher.bench(|| {
        let club = opened(folder).club();
        let mut week: Vec<Entry> =
            club.entries(&Terms { seeds, rules: Rules::default(), board: None });
        contest::rank(&mut week);
        (contest::totals(&week), club.bests::<()>(Rules::default()))
    });
}

/// One of the ten looks a second, when nothing has changed.
#[divan::bench]
fn look_again(bencher: Bencher) {
    let mut reader = opened(CLUB.path());
    reader.look().unwrap();
    bencher.bench_local(|| reader.look().unwrap());
}

fn main() {
    divan::main();
}
