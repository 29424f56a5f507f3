//! The club's tables: today, this week, the all-time bests and the races.

use std::collections::HashSet;

use twenty48_core::Rules;
use twenty48_present::club::{Club, Progress, RaceNote};
use twenty48_present::contest::{self, Days, Entry, Exclusion, Seeds, Terms};
use twenty48_present::{self as present, Day, grouped};

use crate::text::{Text, Tone};
use crate::widgets::columns::{self, MOVES, SCORE, TILE, TIME};
use crate::widgets::racing;
use crate::widgets::table::Column;

pub(super) const RANK: Column = Column { heading: "Rank", most: None, luxury: 0 };
pub(super) const MEMBER: Column = Column { heading: "Member", most: Some(18), luxury: 0 };
const STATE: Column = Column { heading: "", most: Some(20), luxury: 1 };
const TOTAL: Column = Column { heading: "Total", most: None, luxury: 0 };
const DAYS: Column = Column { heading: "Days", most: None, luxury: 2 };
const BEST: Column = Column { heading: "Best", most: None, luxury: 3 };
const DAY: Column = Column { heading: "Day", most: Some(10), luxury: 3 };
const OPENED: Column = Column { heading: "Opened", most: Some(16), luxury: 2 };
const HOST: Column = Column { heading: "Host", most: Some(12), luxury: 3 };
const GOAL: Column = Column { heading: "To ", most: None, luxury: 0 };
const RACERS: Column = Column { heading: "Racers", most: None, luxury: 4 };
const RESULT: Column = Column { heading: "Result", most: Some(26), luxury: 0 };

/// Older races are in no table, since each row takes a look at every member.
const MOST_RACES: usize = 50;

/// In the order of [`Tab::NAMES`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tab {
    Today,
    Week,
    Bests,
    Races,
}

pub(super) struct Row {
    pub(super) cells: Vec<Text>,
    pub(super) subject: Subject,
}

/// What a row's keys act on.
pub(super) enum Subject {
    Game(Entry),
    Race(RaceNote),
}

impl Subject {
    /// Whether a selection follows from one to the other when the ranks change.
    pub(super) fn is_like(&self, other: &Subject) -> bool {
        match (self, other) {
            (Subject::Game(one), Subject::Game(other)) => one.identity == other.identity,
            (Subject::Race(one), Subject::Race(other)) => one.is_same_race(other),
            _ => false,
        }
    }
}

impl Tab {
    pub(super) const ALL: [Tab; 4] = [Tab::Today, Tab::Week, Tab::Bests, Tab::Races];
    pub(super) const NAMES: [&str; 4] = ["Today", "This week", "All time", "Races"];

    pub(super) fn columns(self) -> &'static [Column] {
        match self {
            Tab::Today => &[RANK, MEMBER, SCORE, TILE, MOVES, TIME, STATE],
            Tab::Week => &[RANK, MEMBER, TOTAL, DAYS, BEST],
            Tab::Bests => &[RANK, MEMBER, SCORE, TILE, MOVES, DAY],
            Tab::Races => &[OPENED, HOST, GOAL, RACERS, RESULT],
        }
    }

    /// What the table is, and what stands in its place while it is empty.
    pub(super) fn words(self) -> (&'static str, &'static str) {
        match self {
            Tab::Today => ("Each member's first try at today's game.", "No one has played today."),
            Tab::Week => (
                "The sum of the daily games since Monday. The keys open a member's best.",
                "No one has played this week.",
            ),
            Tab::Bests => ("Each member's best game without help.", "No games yet."),
            Tab::Races => ("The shortest time to the tile wins.", "No races yet."),
        }
    }

    pub(super) fn rows(self, club: &Club, rules: Rules, today: Option<Day>) -> Vec<Row> {
        let ranked = |days: fn(Day) -> Days| {
            let terms =
                today.map(|day| Terms { seeds: Seeds::Daily(days(day)), rules, board: None });
            let mut entries = terms.map(|terms| club.entries(&terms)).unwrap_or_default();
            contest::rank(&mut entries);
            entries
        };
        match self {
            Tab::Today => day_rows(club, ranked(Days::only)),
            Tab::Week => week_rows(ranked(Days::week_to)),
            Tab::Bests => club.bests(rules).into_iter().map(best_row).collect(),
            Tab::Races => race_rows(club),
        }
    }
}

pub(super) fn rank(rank: Option<usize>) -> Text {
    Text::plain(rank.map(|rank| rank.to_string()).unwrap_or_default())
}

/// Rank, member, score, top tile and moves.
fn result(entry: &Entry) -> Vec<Text> {
    let mut cells = vec![rank(entry.rank), Text::plain(&entry.name)];
    let figures = [columns::score, columns::top_tile, columns::moves];
    cells.extend(figures.map(|figure| entry.summary().map(figure).unwrap_or_default()));
    cells
}

/// A row for each member: the entry that counts, or else one that is set aside.
fn day_rows(club: &Club, mut entries: Vec<Entry>) -> Vec<Row> {
    let mut listed = HashSet::new();
    entries.retain(|it| it.excluded != Some(Exclusion::Name) && listed.insert(it.identity.clone()));
    let playing: HashSet<_> =
        club.members.iter().filter_map(|it| Some(&it.playing.as_ref()?.path)).collect();
    let row = |entry: Entry| {
        let state = match entry.excluded {
            Some(cause) => Text::new(Tone::Accent, format!("set aside: {cause}")),
            None if playing.contains(&entry.path) => Text::new(Tone::Good, "playing"),
            None => entry.summary().map(columns::state).unwrap_or_default(),
        };
        let mut cells = result(&entry);
        cells.extend([entry.summary().map(columns::time).unwrap_or_default(), state]);
        Row { cells, subject: Subject::Game(entry) }
    };
    entries.into_iter().map(row).collect()
}

fn week_rows(mut entries: Vec<Entry>) -> Vec<Row> {
    let totals = contest::totals(&entries);
    entries.retain(|entry| entry.rank.is_some());
    entries.sort_by_key(Entry::score);
    let mut rows = Vec::new();
    for total in totals {
        let best = entries.iter().rposition(|entry| entry.identity == total.identity);
        let best = entries.remove(best.expect("a total is made of entries"));
        let cells = vec![
            rank(Some(total.rank)),
            Text::plain(total.name),
            Text::new(Tone::Strong, grouped(total.score)),
            Text::plain(total.games.to_string()),
            Text::plain(grouped(best.score())),
        ];
        rows.push(Row { cells, subject: Subject::Game(best) });
    }
    rows
}

fn best_row(entry: Entry) -> Row {
    let mut cells = result(&entry);
    cells.push(Text::plain(present::day(entry.summary().and_then(|game| game.started()))));
    Row { cells, subject: Subject::Game(entry) }
}

fn race_rows(club: &Club) -> Vec<Row> {
    let mut rows = Vec::new();
    for (host, race) in club.races().into_iter().take(MOST_RACES) {
        let racers = club.racers(race);
        let result = match racers.first() {
            _ if race.seed.is_none() => Text::new(Tone::Good, "open to join"),
            _ if racers.iter().any(|it| it.progress == Progress::Playing) => {
                Text::new(Tone::Good, "running")
            }
            Some(best) if best.rank.is_some() => {
                racing::progress(best).and(Tone::Plain, format!(" {}", best.name))
            }
            _ => Text::new(Tone::Faint, "no one made it"),
        };
        let cells = vec![
            Text::plain(present::date(race.opened())),
            Text::plain(&host.name),
            columns::tile(race.tile),
            Text::plain(racers.len().to_string()),
            result,
        ];
        rows.push(Row { cells, subject: Subject::Race(race.clone()) });
    }
    rows
}
