//! Other terminals, and other sizes.

use vt100::Color;

use super::session::{Session, cell_of, text};
use crate::common::{Home, frozen};

const PLAY: &str = "twenty48 play --seed 1 --board '131072 512 512 ./. . . ./. . . ./. . . .'";

#[test]
fn the_board_is_readable_on_every_kind_of_terminal() {
    for (environment, paper, is_ascii) in [
        ("TERM=xterm-256color", Some(136), false),
        ("TERM=tmux-256color", Some(136), false),
        ("TERM=not-on-this-machine", Some(136), false),
        ("TERM=xterm-direct", Some(136), false),
        ("TERM=screen", Some(2), false),
        ("TERM=xterm", Some(2), false),
        ("TERM=linux", Some(2), false),
        ("TERM=vt100 LANG=C", None, true),
        ("NO_COLOR=1", None, false),
        ("LC_TIME=xx_XX.UTF-8", Some(136), false),
        ("LANG=C", Some(136), true),
        ("LANG=xx_XX.UTF-8", Some(136), true),
    ] {
        let home = Home::new();
        let mut game = Session::shell(&home, &format!("{environment} {PLAY} --no-animation"));
        game.expect("q quit").send("a").expect("131072 1024").expect("1,024 +1,024");
        game.expect_that(environment, |screen| {
            let cell = cell_of(screen, " 1024 ").unwrap();
            paper.map_or(cell.inverse() && cell.bgcolor() == Color::Default, |paper| {
                cell.bgcolor() == Color::Idx(paper)
            })
        });
        game.send("?").expect("any key back").send(" q").end_with(0);
        assert_eq!(game.written.is_ascii(), is_ascii, "{environment}");
    }
}

#[test]
fn an_unusable_term_gets_one_line_and_makes_no_file() {
    for (environment, cause) in
        [("TERM=dumb", "TERM=\"dumb\" cannot move the cursor"), ("TERM=", "TERM is not set")]
    {
        let home = Home::new();
        Session::shell(&home, &format!("{environment} {PLAY} --record game.2048"))
            .end_with(2)
            .expect(cause)
            .expect("--plain");
        assert!(!home.path("game.2048").exists());
    }
    Session::shell(&Home::new(), &format!("{PLAY} > out"))
        .end_with(2)
        .expect("standard output is not one");
}

#[test]
fn tiles_grow_and_shrink_with_the_window_and_play_recovers_from_too_small() {
    let home = Home::new();
    // Exported sizes must not pin the layout.
    let mut game = Session::shell(&home, &format!("LINES=24 COLUMNS=80 {PLAY}"));
    game.expect("131072 512 512")
        .resize(130, 45)
        .expect_that("large digits", |s| s.contents().contains("▀▀█  █  █▀▀"));
    game.resize(44, 12).expect("131072 512 512").resize(20, 7).expect("128k 512 512");
    game.resize(12, 4)
        .expect("too small")
        .send("a")
        .resize(80, 24)
        .expect("131072 1024")
        .send("q")
        .end_with(0);
}

#[test]
fn a_window_that_shrinks_and_grows_back_between_two_frames_is_drawn_again() {
    let home = Home::new();
    let mut game = Session::playing(&home, "play --board '64 128 . ./. . . ./. . . ./. . . .'");
    game.resize(5, 5).resize(80, 24).expect("64 128");
}

#[test]
fn every_screen_survives_every_size() {
    let home = Home::new();
    home.write(
        "data/twenty48/replays/game.2048",
        std::fs::read(frozen("classic-loss.2048")).unwrap(),
    );
    let survives = |session: &mut Session, shown| {
        session.expect(shown);
        for (columns, rows) in [(2, 2), (200, 2), (3, 60), (19, 6), (45, 13), (250, 70)] {
            let before = session.written.len();
            session.resize(columns, rows).expect_output_beyond(before);
        }
        session.resize(80, 24).expect(shown).send("\x03").end_with(0);
    };
    for (tab, shown) in [("Games", "668"), ("Records", "Best times"), ("Progress", "Highest")] {
        survives(Session::start(&home, "").click("My games").click(tab), shown);
    }
    for (args, keys, shown) in [
        ("", "", "New game"),
        ("", "n", "Columns"),
        ("", "?", "How to play"),
        ("play --theme classic", "i", "Best first"),
        ("play --size 8x8", "i", "Best first"),
        ("replay data/twenty48/replays/game.2048", "$r", "Key moments"),
    ] {
        survives(Session::start(&home, args).expect("help").send(keys), shown);
    }
}

#[test]
fn a_small_pane_wraps_what_it_has_to_say() {
    let home = Home::new();
    let mut game = Session::playing(
        &home,
        "play --board '1024 512 256 128/8 16 32 64/4 64 128 16/64 128 32 .'",
    );
    game.resize(32, 11).send("i").expect("2048: right ");
    game.send("s").expect("Game over").expect("q quit").send("r").expect("Key moments").send("}");
    game.expect("✗ Played: ↓ down It raises the risk of losing").expect("✓ Better: → right");
}

#[test]
fn in_a_small_pane_the_ending_hides_no_note() {
    let home = Home::new();
    let mut game =
        Session::playing(&home, "play --board '. 8 16 8/4 64 32 64/8 16 8 16/32 64 32 64'");
    game.resize(32, 11).send("a").expect("Game over No move is left.");
    game.resize(24, 6).expect("Game over").send("un").expect("Start a new game? y/n");
}

#[test]
fn all_of_8x8_shows_at_80x24_in_each_theme() {
    let row = "65536 2 4 8 16 32 64 131072";
    for theme in ["tiles", "ansi", "classic"] {
        let home = Home::new();
        let game = Session::playing(
            &home,
            &format!("play --theme {theme} --board '{}'", [row; 8].join("/")),
        );
        assert_eq!(
            text(game.screen()).replace("| ", " ").replace('|', " ").matches(row).count(),
            8,
            "{theme}"
        );
    }
}

#[test]
fn a_terminal_gets_no_binary_and_gets_verse_as_utf_8() {
    let home = Home::new();
    let game = frozen("classic-loss.2048");
    Session::start(&home, &format!("export '{game}' --to binary")).end_with(2).expect("-o");
    Session::start(&home, &format!("export '{game}' --to verse")).end_with(0).expect("4x4-1_¾");
}

#[test]
fn the_linux_console_gets_only_characters_that_its_fonts_have() {
    let line = format!("TERM=linux twenty48 replay '{}'", frozen("classic-loss.2048"));
    let home = Home::new();
    let mut viewer = Session::shell(&home, &line);
    viewer.expect("esc back").send("$r").expect("Accuracy").expect("█").send("\x03").end_with(0);
    let written = String::from_utf8_lossy(&viewer.written);
    let lacking = written.chars().find(|&c| !c.is_ascii() && !"←↑→↓─│┌┐└┘═█▒•·".contains(c));
    assert_eq!(lacking, None);
}
