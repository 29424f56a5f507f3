//! A club, with a real process for each member.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use serde_json::json;
use twenty48_replay::files_under;

use super::library::open;
use super::session::{LEFT, Session, text};
use crate::common::{BINARY, Home, pick};

const ESCAPE: &str = "\x1b";
const HOME: &str = "0";
const BACKSPACE: &str = "\x7f";

/// These keys end a game on 2x2 or 2x3.
fn to_the_end() -> String {
    "asdw".repeat(60)
}

/// A shell line in which it is around noon, so that no day ends during a test.
fn at_noon(line: &str) -> String {
    static HOUR: LazyLock<i64> = LazyLock::new(|| jiff::Timestamp::now().as_second() / 3600 % 24);
    format!("export TZ=NOON{:+}; exec {line}", *HOUR - 12)
}

fn member(club: &Path, name: &str, size: &str) -> Home {
    let home = Home::new();
    home.configure(&format!("player = '{name}'\nclub = '{}'\nsize = '{size}'", club.display()));
    home
}

fn start(home: &Home, args: &str) -> Session {
    Session::shell(home, &at_noon(&format!("twenty48 {args}")))
}

fn in_club(home: &Home) -> Session {
    let mut session = start(home, "");
    session.click("Club").expect("member");
    session
}

fn join(session: &mut Session, club: &Path, name: &str) {
    session.click("Club").expect("Nothing else is shared.");
    session.send(format!("{}\r{name}\r", club.display()));
}

fn games_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = files_under(folder);
    files.retain(|file| file.extension().is_some_and(|ending| ending == "2048"));
    files
}

#[test]
fn a_member_joins_once_is_watched_live_and_leaves_with_their_files() {
    let (shared, ann, bob) = (Home::new(), Home::new(), Home::new());
    let club = shared.path("club");
    [&ann, &bob].iter().for_each(|home| home.configure("size = '2x3'"));
    let mut anns = start(&ann, "");
    join(&mut anns, &club, "Ann");
    anns.expect("Start a new one?").send("n").expect("enter next");
    assert!(!club.exists());
    anns.send("\r\r").expect("Start a new one?").send("y");
    anns.expect("1 member.").expect("Folder /").expect("No one has played today.");
    let mut bobs = start(&bob, "");
    join(&mut bobs, &club, "ann");
    bobs.expect("the name ann is taken")
        .send(BACKSPACE.repeat(3))
        .send("Bob\r")
        .expect("2 members.");

    // Ann sees Bob's score and not his moves, until her own try is over.
    bobs.send("p").expect("daily, first try").send("ad");
    anns.expect("Playing now: Bob").expect("playing").send("\r").expect("stay hidden");
    anns.send("p").expect("daily, first try");
    anns.send(to_the_end()).expect("No move is left.").send(ESCAPE).expect("2 members.");
    anns.expect("Ann").expect("Playing now: Bob").click("playing").send("\r").expect("Not over");
    anns.expect("[daily]");
    bobs.send(to_the_end()).expect("No move is left.").send("q").end_with(0);
    anns.expect("No move is left.").send("q").expect("No one is playing now.");

    let seed = ann.only_game()["seed"].as_str().unwrap().to_owned();
    let ranks =
        ann.run(&["contest", club.to_str().unwrap(), "--size", "2x3", "--daily", &seed, "--json"]);
    assert_eq!(ranks.json().len(), 2);
    for entry in ranks.json() {
        let name = entry["name"].as_str().unwrap();
        anns.expect(&format!("{} {name} {}", entry["rank"], entry["score"]));
    }

    anns.send("xy").expect("Take your games").send(ESCAPE).expect("live race");
    anns.send("x").expect("Leave the club?").send("y").expect("Take your games").send("y");
    anns.expect("My games").send("q").end_with(0);
    assert!(!club.join("Ann").exists() && games_in(&club).len() == 1 && ann.library().len() == 1);
    open(&ann, "Club").expect("Join a club");
}

#[test]
fn three_members_race_on_one_seed_and_one_quits() {
    let shared = Home::new();
    let homes = ["Ann", "Bob", "Cy"].map(|name| member(&shared.path(""), name, "4x4"));
    let [mut ann, mut bob, mut cy] = homes.each_ref().map(in_club);
    ann.expect("3 members.")
        .expect("n live race")
        .send("n")
        .expect("Race to 512")
        .send(LEFT.repeat(5));
    for guest in [&mut bob, &mut cy] {
        guest.expect("3 members.").expect("Ann has opened a race to 16.");
        guest.expect("n join the race").send("n");
    }
    bob.expect("Ann 0 ready host").expect("▸Bob 0 ready");
    ann.expect("Bob 0 ready").expect("Cy 0 ready").send("\r");
    for racer in [&mut ann, &mut bob, &mut cy] {
        racer.expect("RACE TO 16");
    }
    cy.send("am").expect("Leave the race?").send("su").expect("no undo");
    cy.send("q").expect("Leave the race?").send("y").end_with(0);
    bob.expect_that("Cy quit", |screen| {
        screen.contents().lines().any(|row| row.contains("Cy") && row.contains("quit"))
    });
    bob.send("asdw".repeat(15)).expect("You made 16 in").expect("rank 1 of 3 so far.");
    // What follows the finish changes no result.
    bob.send("u").expect("[undo").send(ESCAPE).expect("3 members.");
    ann.expect("Race to 16. Bob: 0:").send("asdw".repeat(15)).expect("of 3.");

    let winner = if text(ann.screen()).contains("rank 1") { "Ann" } else { "Bob" };
    bob.send("\t\t\t").expect("Racers").send("\r").expect(&format!("1 {winner}")).expect("quit");
    ann.send("q").end_with(0);
    let seeds = homes.each_ref().map(|home| home.only_game()["seed"].clone());
    assert!(seeds[0] == seeds[1] && seeds[1] == seeds[2]);

    // Neither a race that was won nor one that was left is a game to go on with.
    bob.send("qq").expect("Daily game").send(HOME).expect("Start a game of");
    start(&homes[2], "").expect("Start a game of");
    start(&homes[0], "resume").expect("no game is unfinished");
}

#[test]
fn play_goes_on_without_the_folder_and_the_club_catches_up() {
    let shared = Home::new();
    let club = shared.path("unmounted");
    let (ann, bob) = (member(&club, "Ann", "2x2"), member(&club, "Bob", "2x2"));
    let mut game = start(&ann, "play --daily");
    game.expect("The club is behind: its folder is missing.").send(to_the_end());
    game.expect("No move is left.");
    fs::create_dir(&club).unwrap();
    in_club(&bob).expect(&format!("1 Ann {}", ann.only_game()["score"]));
    game.expect_that("no trouble", |screen| !text(screen).contains("is behind"));
}

#[test]
fn two_folders_that_rsync_keeps_in_step_are_one_club() {
    let disks = [Home::new(), Home::new()];
    let [here, there] = disks.each_ref().map(|disk| disk.path(""));
    let (ann, bob) = (member(&here, "Ann", "2x2"), member(&there, "Bob", "2x2"));
    let sync = || {
        for (own, to) in [(here.join("Ann"), &there), (there.join("Bob"), &here)] {
            let mut rsync = Command::new("rsync");
            rsync.args(["-a", "--delete", "--exclude=.*"]).args([&own, to]);
            assert!(rsync.status().expect("rsync is installed").success());
        }
    };
    let [mut anns, mut bobs] = [&ann, &bob].map(in_club);
    anns.expect("n live race").send("n").expect("Ann 0 ready").send(LEFT).expect("Race to 8");
    bobs.expect("n live race");

    // The syncs go on beside the players, as a sync tool's do.
    let (running, is_over) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let _running = running;
        scope.spawn(move || {
            let rest = Duration::from_millis(200);
            while is_over.recv_timeout(rest) == Err(RecvTimeoutError::Timeout) {
                sync();
            }
        });
        bobs.expect("Ann has opened a race to 8.").send("n");
        anns.expect("Bob 0 ready").send("\r").expect("RACE TO 8");
        bobs.expect("RACE TO 8").send(ESCAPE).expect("Leave the race?").send("y");
        anns.expect("Bob: quit").send("qy").end_with(0);

        let mut daily = start(&ann, "play --daily");
        daily.expect("daily, first try").send(to_the_end()).expect("No move is left.");
        bobs.expect(&format!("1 Ann {}", ann.only_game()["score"]));
    });
}

/// It needs root, to be two accounts. They are bare numbers, so none is left behind.
#[test]
fn two_accounts_share_a_club_and_neither_can_change_the_others_games() {
    let shared = Home::new();
    if shared.path("").metadata().unwrap().uid() != 0 {
        return;
    }
    fs::set_permissions(shared.path(""), Permissions::from_mode(0o1777)).unwrap();
    // The build may lie in a folder that only root can enter.
    let (binary, club) = (shared.path("game"), shared.path("club"));
    assert!(Command::new("cp").arg(BINARY).arg(&binary).status().unwrap().success());
    let [(ann, mut anns), (_bob, mut bobs)] = [61_001, 61_002].map(|id| {
        let home = Home::new();
        chown(home.path(""), Some(id), Some(id)).unwrap();
        let as_user = format!("setpriv --reuid={id} --regid={id} --clear-groups");
        let line = at_noon(&format!("{as_user} {}", binary.display()));
        let session = Session::shell(&home, &format!("umask 077; {line}"));
        (home, session)
    });
    join(&mut anns, &club, "Ann");
    anns.expect("Start a new one?").send("y").expect("1 member.").send("p");
    anns.expect("daily, first try").send("asdwq").end_with(0);
    join(&mut bobs, &club, "Ann");
    bobs.expect("is taken").send(BACKSPACE.repeat(3)).send("Bob\r").expect("2 members.");
    bobs.expect(&format!("1 Ann {}", ann.only_game()["score"]));

    fs::set_permissions(club.join("Bob"), Permissions::from_mode(0o555)).unwrap();
    bobs.send("p").expect("daily, first try").send("asdw").expect("is behind: permission denied");
    fs::set_permissions(club.join("Bob"), Permissions::from_mode(0o755)).unwrap();
    bobs.expect_that("no trouble", |screen| !text(screen).contains("is behind"));
    assert_eq!(games_in(&club).len(), 2);

    let game = games_in(&club).remove(0);
    for change in ["echo >> \"$0\"", "rm -f \"$0\"", "touch Ann/new", "mv Ann Gone"] {
        let mut shell = Command::new("sh");
        shell.args(["-c", change]).arg(&game).current_dir(&club).uid(61_002).gid(61_002);
        assert!(!shell.stderr(Stdio::null()).status().unwrap().success(), "{change}");
    }
    assert_eq!(pick(&ann.verify(&game), "player"), json!(["Ann"]));
}
