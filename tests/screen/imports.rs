//! Games from elsewhere, pasted into the screens.

use std::fs;
use std::time::{Duration, UNIX_EPOCH};

use twenty48_core::{Key, Rules};
use twenty48_replay::{Format, Recorder, Replay, Setup};

use super::library::open;
use super::session::Session;
use crate::common::{Home, frozen};

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

fn games(home: &Home) -> usize {
    home.run(&["verify", "--json", "data/twenty48/replays"]).json().len()
}

#[test]
fn another_sites_game_is_kept_once_whether_its_text_or_its_path_is_pasted() {
    let home = Home::new();
    home.write("my game.vrs", fs::read(frozen("classic-loss.vrs")).unwrap());
    let file = fs::File::options().write(true).open(home.path("my game.vrs")).unwrap();
    file.set_modified(UNIX_EPOCH + Duration::from_secs(1_700_000_000)).unwrap();
    let text = home.run(&["export", "my game.vrs", "--to", "verse", "--utf8"]).out;
    let mut list = open(&home, "My games");
    list.expect("0 games").send(pasted("~/my\\ game.vrs")).expect("Kept in My games");
    list.click("esc back").expect("1 of 1 game").expect("2023-11-1").expect("668");
    list.send(pasted(&text)).expect("Already in My games").send("\r").expect("Accuracy");
    assert_eq!(games(&home), 1);
}

#[test]
fn a_seeded_game_may_be_a_friends_so_it_is_kept_only_on_request_or_under_ones_own_name() {
    let home = Home::new();
    home.configure("player = 'Ann'");
    let mut menu = Session::playing(&home, "");
    menu.send(pasted("player: Bob\nseed: 1\nkeys: asdw")).expect("Race it").click("esc back");
    menu.expect("Settings").send(pasted("player: ANN\nseed: 2\nkeys: asdw")).expect("Kept in");
    assert_eq!(games(&home), 1);
    menu.click("esc back").expect("Settings").send(pasted("seed: 3\nkeys: asdw"));
    menu.click("Keep it").expect("Kept in My games");
    assert_eq!(games(&home), 2);
}

#[test]
fn of_several_pasted_files_one_that_is_no_game_is_named_and_the_rest_are_taken() {
    let home = Home::new();
    home.write("games/a.vrs", fs::read(frozen("classic-loss.vrs")).unwrap());
    home.write("b.2048", fs::read(frozen("standard-win.2048")).unwrap());
    home.write("notes.txt", "shopping");
    let mut menu = Session::playing(&home, "");
    menu.send(pasted("notes.txt")).expect("notes.txt: not a replay");
    menu.send(pasted("/no/such/game.txt")).expect("game.txt: no such file");
    menu.send(pasted("~/games notes.txt b.2048")).expect("as your own?").send("\r");
    menu.expect("notes.txt: not a replay").expect("2 games kept, 1 refused.");
    menu.send("\r").expect("1 of 2 games");
}

#[test]
fn imports_have_their_own_times_and_progress_and_give_drills() {
    let home = Home::new();
    // A small board is solved, so its review is the same with any engine.
    home.write("poor.txt", format!("size: 2x3\nseed: 4\nkeys: {}", "dsaw".repeat(30)));
    home.run(&["export", "poor.txt", "--to", "verse", "-o", "poor.vrs"]);
    home.run(&["import", "poor.vrs"]);
    open(&home, "My games > Progress").expect("2x3, imported").expect("Games 1");
    Session::start(&home, "drill").expect("arrows/wasd move");

    // As on 2048verse, the first move has no time. Each of the others takes a tenth of a second.
    let won = Replay::open(frozen("standard-win.2048")).unwrap();
    let mut recorder = Recorder::new(Setup::seeded(Rules::default(), won.seed().unwrap()));
    let mut clock = Duration::ZERO;
    for played in won.game().moves() {
        recorder.press(Key::Slide(played.direction()), Some(clock).filter(|it| !it.is_zero()));
        if recorder.game().position().board().is_won() {
            break;
        }
        clock += Duration::from_millis(100);
    }
    let home = Home::new();
    recorder.finish().save_as(Format::Verse, home.path("win.vrs")).unwrap();
    home.run(&["import", "win.vrs"]);
    let time = format!("2048 1:{:04.1}", clock.as_secs_f64() - 60.0);
    open(&home, "My games > Records").expect("4x4, imported").expect(&time);
}
