//! The columns of the list of past games, as far as the window has room for them.

use twenty48_present as present;
use twenty48_replay::Summary;

use crate::route::LibraryFile;
use crate::text::fitted;
use crate::widgets::files::{self, RESULT_HEADING};

/// From this width on, the players' names take no other column's place.
const WIDEST: i32 = 92;

const DATE: i32 = "2027-01-05".len() as i32;
const DATE_AND_TIME: i32 = "2027-01-05 12:00".len() as i32;
const RESULT: i32 = RESULT_HEADING.len() as i32;
const RESULT_WITHOUT_MOVES: i32 = RESULT - "   Moves".len() as i32;

/// The width of each column that varies; 0 leaves it out.
pub(super) struct Columns {
    started: i32,
    player: i32,
    result: i32,
}

impl Columns {
    pub(super) fn new(width: i32, has_names: bool) -> Columns {
        let player = if has_names { files::PLAYER_WIDTH } else { 0 };
        match width {
            ..files::WIDE => Columns { started: 0, player: 0, result: RESULT },
            ..WIDEST if has_names => {
                Columns { started: DATE, player, result: RESULT_WITHOUT_MOVES }
            }
            _ => Columns { started: DATE_AND_TIME, player, result: RESULT },
        }
    }

    pub(super) fn heading(&self) -> String {
        self.line([
            "Started",
            "Player",
            "Rules",
            RESULT_HEADING,
            "State",
            &format!("{:12}", "Marks"),
        ])
    }

    pub(super) fn row(&self, (path, game): &LibraryFile) -> String {
        let Ok(game) = game else {
            return format!("{:.60}  (unreadable)", files::name(path));
        };
        let started = match game.started() {
            Some(time) => present::date(Some(time)),
            None => files::name(path),
        };
        let mut marks = present::marks(game.marks());
        if marks.len() > 12 {
            marks = format!("{marks:.9}...");
        }
        let rules = game.position().rules();
        let rules = format!("{:8} {}", rules.set(), rules.size());
        self.line([
            &started,
            &files::player(game),
            &rules,
            &files::result(game),
            state(game),
            &marks,
        ])
    }

    fn line(&self, [started, player, rules, result, state, marks]: [&str; 6]) -> String {
        let column =
            |words, width| if width > 0 { fitted(words, width) + " " } else { String::new() };
        // A score may overflow its column, so the moves are cut from the end instead.
        let left_out = (RESULT - self.result) as usize;
        let result = &result[..result.len() - left_out];
        let front = column(started, self.started) + &column(player, self.player);
        format!("{front}{rules:12} {result}  {state:9} {marks}")
    }
}

fn state(game: &Summary) -> &'static str {
    let end = game.position().board();
    match (end.is_won(), end.is_over()) {
        _ if game.is_backup() => "backup",
        (true, true) => "won",
        (true, false) => "won, open",
        (false, true) => "lost",
        (false, false) => "open",
    }
}
