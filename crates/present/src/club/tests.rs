//! Publishing and reading, on real folders.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;
use twenty48_core::{Direction, Key, RuleSet, Rules, Size};
use twenty48_replay::{Day, Library, Recorder, Setup, files_under};

use super::*;
use crate::contest::{self, Days, Entry, Seeds, Terms};

fn tiny() -> Rules {
    Rules::new(RuleSet::Standard, Size::new(2, 2).unwrap())
}

fn member(home: &TempDir, machine: &str, name: &str) -> Membership {
    let library = Library::new(home.path().join(machine).join("replays"));
    Membership { club: home.path().join("club"), name: name.parse().unwrap(), library }
}

fn joined(home: &TempDir, name: &str) -> Membership {
    let member = member(home, name, name);
    member.join().unwrap();
    member
}

/// Up to so many moves, a second apart.
fn play(member: &Membership, setup: Setup, moves: u64) -> Recorder {
    let mut recorder = Recorder::in_library(setup, &member.library);
    for clock in (1..=moves).map(Duration::from_secs) {
        _ = Direction::ALL.into_iter().any(|to| recorder.press(Key::Slide(to), Some(clock)));
    }
    recorder
}

/// Catches up, however long that takes.
fn publish(member: &Membership) -> Option<Trouble> {
    Publisher::start(member.clone(), Arc::new(|| ())).finish_within(Duration::MAX)
}

/// How the names of the replays in a folder begin.
fn kinds(folder: &Path) -> Vec<String> {
    let names = files_under(folder).into_iter().map(|path| super::names::name_of_folder(&path));
    names.filter_map(|name| Some(name.strip_suffix(".2048")?.split('-').next()?.into())).collect()
}

fn make_pipe(path: &Path) {
    assert!(std::process::Command::new("mkfifo").arg(path).status().unwrap().success());
}

fn read(home: &TempDir) -> Club {
    let mut reader = Reader::new(&home.path().join("club"));
    reader.look().unwrap();
    reader.club()
}

/// Each entry as its name and its rank or cause.
fn today(club: &Club) -> Vec<String> {
    let seeds = Seeds::Daily(Days::week_to(Day::today().unwrap()));
    let mut entries: Vec<Entry> = club.entries(&Terms { seeds, rules: tiny(), board: None });
    contest::rank(&mut entries);
    let standing = |entry: &Entry| match entry.excluded {
        Some(cause) => format!("{} {cause}", entry.name),
        None => format!("{} {}", entry.name, entry.rank.unwrap()),
    };
    entries.iter().map(standing).collect()
}

#[test]
fn only_daily_games_and_finished_bests_are_shared() {
    let home = tempfile::tempdir().unwrap();
    let ann = joined(&home, "Ann");
    play(&ann, Setup::seeded(tiny(), 42), 99).finish();
    play(&ann, Setup::random(Rules::default()), 9).finish();
    play(&ann, Setup::daily(Rules::default()).by_engine(), 9).finish();
    play(&ann, Setup::daily(Rules::default()).played_by("Bob").unwrap(), 9).finish();
    assert_eq!((publish(&ann), kinds(&ann.club)), (None, vec![]));

    play(&ann, Setup::random(tiny()), 99).finish();
    play(&ann, Setup::daily(tiny()), 1).finish();
    assert_eq!(publish(&ann), None);
    assert_eq!(kinds(&ann.club), ["best", "daily"]);
    assert_eq!(read(&home).bests::<()>(tiny())[0].summary().unwrap().player(), Some("Ann"));
}

#[test]
fn a_game_from_before_joining_or_below_the_best_is_not_shared() {
    let home = tempfile::tempdir().unwrap();
    let ann = member(&home, "Ann", "Ann");
    fs::create_dir_all(ann.library.folder()).unwrap();
    let old = |seed, keys: &str| {
        let game = format!("size: 2x2\nseed: {seed}\nseed-source: random\nkeys: {keys}");
        fs::write(ann.library.folder().join(format!("{seed}.txt")), game).unwrap();
    };
    (1..=40).for_each(|seed| old(seed, &"asdw".repeat(30)));
    ann.join().unwrap();
    let new_score = |_| play(&ann, Setup::random(tiny()), 99).finish().verify().position().score();
    let scores = Vec::from_iter((0..3).map(new_score));
    publish(&ann);
    let library = ann.library.compared_games(|| true).into_iter().map(|(_, game)| game.unwrap());
    let before = library.filter(|game| game.started().is_none());
    let old_best = before.map(|game| game.position().score()).max().unwrap();
    let shared = read(&home).bests::<()>(tiny()).first().map(Entry::score);
    assert_eq!(shared, scores.into_iter().max().filter(|&score| score > old_best));
}

#[test]
fn a_missing_folder_is_not_made_again_and_is_caught_up_with_later() {
    let home = tempfile::tempdir().unwrap();
    let ann = joined(&home, "Ann");
    let away = home.path().join("away");
    fs::rename(&ann.club, &away).unwrap();
    play(&ann, Setup::daily(tiny()), 2).finish();
    assert_eq!((publish(&ann), ann.club.exists()), (Some(Trouble::Missing), false));
    fs::rename(&away, &ann.club).unwrap();
    assert_eq!((publish(&ann), today(&read(&home))), (None, vec!["Ann 1".into()]));
}

#[test]
fn a_disk_that_does_not_answer_holds_no_one_up() {
    let home = tempfile::tempdir().unwrap();
    let ann = joined(&home, "Ann");
    // Reading a pipe waits as a dead network disk does.
    let key = ann.outbox().join(membership::MARKER);
    fs::remove_file(&key).unwrap();
    make_pipe(&key);
    let mut publisher = Publisher::start(ann.clone(), Arc::new(|| ()));
    publisher.keep_up(&play(&ann, Setup::daily(tiny()), 2));
    assert_eq!(publisher.finish_within(Duration::ZERO), Some(Trouble::Slow));
}

#[test]
fn a_name_is_its_first_takers_until_they_leave_with_their_files() {
    let home = tempfile::tempdir().unwrap();
    let ann = joined(&home, "Ann");
    let other = member(&home, "other", "aN\u{200b}n");
    assert!(matches!(other.join(), Err(Trouble::Taken(_))));
    assert!(matches!(publish(&other), Some(Trouble::Taken(_))));
    assert_eq!(member(&home, "other", "../x").join(), Err(Trouble::UnfitName));
    assert_eq!(publish(&member(&home, "Ann", "Kid")), Some(Trouble::OtherName("Ann".into())));

    play(&ann, Setup::daily(tiny()), 2).finish();
    assert_eq!(publish(&ann), None);
    ann.leave(true).unwrap();
    assert_eq!((fs::read_dir(&ann.club).unwrap().count(), other.join()), (0, Ok(())));
}

#[test]
fn nothing_is_written_through_a_link() {
    let home = tempfile::tempdir().unwrap();
    let ann = joined(&home, "Ann");
    play(&ann, Setup::daily(tiny()), 2).finish();
    publish(&ann);
    let (game, elsewhere) = (files_under(&ann.club).remove(0), home.path().join("elsewhere"));
    fs::write(&elsewhere, "mine").unwrap();
    fs::remove_file(&game).unwrap();
    symlink(&elsewhere, &game).unwrap();
    assert_eq!((publish(&ann), fs::read(&elsewhere).unwrap()), (None, b"mine".to_vec()));

    let moved = home.path().join("moved");
    fs::remove_file(&game).unwrap();
    fs::rename(ann.club.join("Ann"), &moved).unwrap();
    symlink(&moved, ann.club.join("Ann")).unwrap();
    assert_eq!((publish(&ann), kinds(&moved)), (Some(Trouble::Taken("Ann".into())), vec![]));
}

#[test]
fn no_odd_file_hangs_a_reader_or_changes_a_rank() {
    let home = tempfile::tempdir().unwrap();
    let ann = joined(&home, "Ann");
    play(&ann, Setup::daily(tiny()), 3).finish();
    publish(&ann);
    let game = files_under(&ann.club).remove(0);
    let bytes = fs::read(&game).unwrap();
    fs::write(ann.club.join("Ann/a (conflicted copy).2048"), &bytes[..bytes.len() - 26]).unwrap();

    let eve = ann.club.join("Eve\x1b[2J");
    let twin = ann.club.join("ann\u{200b}");
    for folder in [&eve, &twin] {
        fs::create_dir(folder).unwrap();
    }
    fs::write(eve.join("stolen.2048"), &bytes).unwrap();
    fs::write(eve.join("half.2048"), &bytes[..20]).unwrap();
    fs::write(eve.join("race-1-0.race"), "{").unwrap();
    fs::File::create(eve.join("huge.2048")).unwrap().set_len(1 << 33).unwrap();
    symlink(&game, eve.join("link.2048")).unwrap();
    symlink("Ann", ann.club.join("Link")).unwrap();
    let pipe = eve.join("pipe.2048");
    make_pipe(&pipe);

    let club = read(&home);
    assert_eq!(today(&club), ["Ann 1", "Ann repeat", "Eve\\u{1b}[2J name"]);
    assert_eq!((&*club.members[0].name, club.members.len()), ("(2) ann\u{200b}", 3));
    assert!(read_game(&pipe).is_err() && read_game(&eve.join("link.2048")).is_err());
}

#[test]
fn a_refresh_reads_only_what_changed() {
    let home = tempfile::tempdir().unwrap();
    let [ann, bob] = ["Ann", "Bob"].map(|name| joined(&home, name));
    play(&ann, Setup::daily(tiny()), 2).finish();
    publish(&ann);
    let mut reader = Reader::new(&ann.club);
    assert_eq!((reader.look().unwrap(), reader.files_read), (true, 1));

    let _unfinished = play(&bob, Setup::daily(Rules::default()), 2);
    publish(&bob);
    assert_eq!((reader.look().unwrap(), reader.files_read), (true, 2));
    let playing = reader.club().members.iter().map(|it| it.playing.is_some()).collect::<Vec<_>>();
    assert_eq!(playing, [false, true]);
}

#[test]
fn a_race_goes_by_recorded_times_and_shows_who_quit_or_fell_silent() {
    let home = tempfile::tempdir().unwrap();
    let members = ["Ann", "Bob", "Cy", "Di"].map(|name| joined(&home, name));
    let mut race = RaceNote::open(&members[0].club.join("Ann"), Rules::default());
    race.tile = race.tiles()[0];
    race.seed = Some(42);
    // Ann hands in first, and Bob was quicker.
    for (member, moves, seconds_a_move) in [(0, 20, 2), (1, 20, 1), (2, 1, 1), (3, 0, 1)] {
        let mut game = Recorder::new(Setup::seeded(race.rules, 42));
        for clock in (1..=moves).map(|number| Duration::from_secs(number * seconds_a_move)) {
            _ = Direction::ALL.into_iter().any(|to| game.press(Key::Slide(to), Some(clock)));
        }
        let publisher = Publisher::start(members[member].clone(), Arc::new(|| ()));
        publisher.hand_in(&race, &game.finish());
        race.has_left = member == 2;
        publisher.post(&race);
        assert_eq!(publisher.finish_within(Duration::MAX), None);
    }
    let note = fs::File::open(members[3].club.join("Di").join(race.note_file())).unwrap();
    note.set_modified(std::time::UNIX_EPOCH).unwrap();

    let racers = read(&home).racers(&race);
    let results = Vec::from_iter(racers.iter().map(|it| (&*it.name, it.rank)));
    assert_eq!(results[..2], [("Bob", Some(1)), ("Ann", Some(2))]);
    assert_eq!([racers[2].progress, racers[3].progress], [Progress::Quit, Progress::Silent]);
}

#[test]
fn a_days_moves_are_hidden_until_the_own_try_is_over() {
    let home = tempfile::tempdir().unwrap();
    let [ann, bob] = ["Ann", "Bob"].map(|name| member(&home, name, name));
    let over = play(&ann, Setup::daily(tiny()), 99).finish().verify();
    let begun = play(&bob, Setup::daily(tiny()), 1).finish().verify();
    let long_ago = play(&ann, Setup::seeded(tiny(), 20200101), 99).finish().verify();
    let other_rules = play(&ann, Setup::daily(Rules::default()), 1).finish().verify();
    assert!(Secrets::of([]).hides(&over) && Secrets::of([&begun]).hides(&over));
    assert!(!Secrets::of([&over]).hides(&begun) && Secrets::of([&over]).hides(&other_rules));
    assert!(!Secrets::of([]).hides(&long_ago));
}
