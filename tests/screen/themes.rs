//! The light theme, and a player's own colours.

use vt100::Color;

use super::session::{Session, cell_of};
use crate::common::Home;

const PLAY: &str = "play --board '2048 64 . ./. . . ./. . . ./. . . .'";

const COLOURS: &str = "theme = \"paper\"

[colours.paper]
2048 = \"#ffffff on #5f00af\"
background = \"#ffffd7\"

[colours.ansi]
64 = \"#00af5f\"
";

fn colours_of(screen: &vt100::Screen, word: &str) -> Option<(Color, Color)> {
    cell_of(screen, word).map(|cell| (cell.fgcolor(), cell.bgcolor()))
}

#[test]
fn paper_leaves_no_cell_in_the_terminals_own_background() {
    let is_all_painted = |screen: &vt100::Screen| {
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        cells.all(|(row, column)| screen.cell(row, column).unwrap().bgcolor() != Color::Default)
    };
    let home = Home::new();
    let mut game = Session::playing(&home, &format!("{PLAY} --theme paper"));
    game.expect_that("a painted board", is_all_painted);
    game.send("?").expect("any key back").expect_that("a painted help", is_all_painted);
    game.send(" q").end_with(0);
    // The terminal's palette is never redefined.
    assert!(!game.written.windows(3).any(|bytes| bytes == b"\x1b]4"));
}

#[test]
fn each_theme_takes_its_own_colours_from_the_configuration() {
    let home = Home::new();
    home.configure(COLOURS);
    for (theme, word, ink, paper) in [
        ("", "2048", 231, Color::Idx(55)),
        ("", "q quit", 234, Color::Idx(230)),
        ("--theme tiles", "2048", 234, Color::Idx(226)),
        ("--theme contrast", "2048", 234, Color::Idx(220)),
        ("--theme ansi", "64", 35, Color::Default),
    ] {
        Session::playing(&home, &format!("{PLAY} {theme}"))
            .expect_that(word, |screen| colours_of(screen, word) == Some((Color::Idx(ink), paper)));
    }
}

#[test]
fn colours_are_printed_as_a_file_that_gives_them_again() {
    let home = Home::new();
    home.configure(COLOURS);
    let clean = home.run(&["config"]).out;
    assert!(clean.contains("[colours.paper]\n2048 = \"#ffffff on #5f00af\"\n"), "{clean}");
    for same in [clean.clone(), COLOURS.to_uppercase(), COLOURS.replace("colours", "colors")] {
        home.configure(&same);
        assert_eq!(home.run(&["config"]).out, clean);
    }
}

#[test]
fn a_wrong_colour_is_named_with_its_line() {
    for (from, to, message) in [
        ("#ffffd7", "#ffffd", "line 5: colours: \"#ffffd\" is no colour"),
        ("\"#ffffd7\"", "#ffffd7", "line 5: colours: a colour in quotes is expected"),
        ("\"#ffffd7\"", "230", "line 5: colours: a colour in quotes is expected"),
        ("2048", "2000", "line 4: colours: \"2000\" is no part of a theme"),
        (".paper", ".neon", "line 3: colours: \"neon\" will not do; the themes are"),
        (".paper", "", "colours go under the name of their theme"),
        (".ansi", ".classic", "line 8: colours: classic has no colours"),
        ("64", "board", "line 8: colours: ansi has only numbers"),
    ] {
        let home = Home::new();
        home.configure(&COLOURS.replace(from, to));
        home.run(&["config"]).assert_refused(message);
    }
}

#[test]
fn a_theme_on_the_command_line_wins_over_no_color() {
    let line = format!("NO_COLOR=1 twenty48 {PLAY} --theme paper");
    let gold = Some((Color::Idx(234), Color::Idx(226)));
    Session::shell(&Home::new(), &line).expect_that("gold", |it| colours_of(it, "2048") == gold);
}

#[test]
fn among_eight_colours_yellow_and_blue_numbers_bring_their_own_background() {
    let line = format!("TERM=xterm twenty48 {PLAY} --theme ansi");
    for (number, ink, paper) in [("64", 3, 0), ("2048", 7, 4)] {
        let expected = Some((Color::Idx(ink), Color::Idx(paper)));
        Session::shell(&Home::new(), &line)
            .expect_that(number, |screen| colours_of(screen, number) == expected);
    }
}
