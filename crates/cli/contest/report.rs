//! The standings as tables for people, as CSV, and as JSON.

use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;
use twenty48_present::{self as present, count, grouped, objection};
use twenty48_replay::Mark;

use super::Standings;
use super::agreement::Agreement;
use super::entry::{Entry, Exclusion};
use super::ranking::Total;
use crate::boards;
use crate::json::{VerdictFields, to_json, verdict_fields};
use crate::table::{Cell, Table};

const FACTS_NOT_VERDICTS: &str = "Worth a look (facts, not verdicts; the ranks stand)";

pub(crate) fn write_text(out: &mut impl Write, standings: &Standings) -> io::Result<()> {
    for (index, (title, table)) in sections(standings).iter().enumerate() {
        writeln!(out, "{}{title}", if index == 0 { "" } else { "\n" })?;
        table.write_text(out)?;
    }
    Ok(())
}

pub(crate) fn write_markdown(out: &mut impl Write, standings: &Standings) -> io::Result<()> {
    for (index, (title, table)) in sections(standings).iter().enumerate() {
        writeln!(out, "{}## {title}\n", if index == 0 { "" } else { "\n" })?;
        table.write_markdown(out)?;
    }
    Ok(())
}

/// The tables that have a row, each with a title that holds no outside text.
fn sections(standings: &Standings) -> Vec<(String, Table)> {
    let Standings { terms, entries, totals, .. } = standings;
    let (ranked, set_aside) = entries.split_at(entries.partition_point(|it| it.rank.is_some()));
    let mut sections = Vec::new();
    if terms.seeds.are_several() {
        let table = Table::new(&["Rank", "Player", "Total", "Days"], totals.iter().map(total_row));
        sections.push((format!("Totals, {}", terms.rules), table));
    }
    for round in ranked.chunk_by(|one, other| one.seed() == other.seed()) {
        let seed = terms.seeds.name(round[0].seed().expect("an entry that counts has a seed"));
        let headings = ["Rank", "Player", "Score", "Tile", "Moves", "File"];
        let table = Table::new(&headings, round.iter().map(ranked_row));
        sections.push((format!("Ranks for {seed}, {}", terms.rules), table));
    }
    let rows = set_aside.iter().map(|entry| {
        let cause =
            entry.excluded.map(|cause| format!("{cause}: {}", explanation(entry, standings)));
        remark_row(entry, cause.unwrap_or_default())
    });
    sections.push(("Set aside".into(), Table::new(&["Player", "File", "Cause"], rows)));
    let mut rows = Vec::new();
    for entry in entries {
        rows.extend(facts(entry).into_iter().map(|fact| remark_row(entry, fact)));
    }
    sections.push((FACTS_NOT_VERDICTS.into(), Table::new(&["Player", "File", "Fact"], rows)));
    sections.retain(|(_, table)| !table.rows.is_empty());
    sections
}

fn total_row(total: &Total) -> Vec<Cell> {
    let Total { rank, name, score, games, .. } = total;
    vec![Cell::count(*rank), Cell::text(name), Cell::Number(*score), Cell::count(*games)]
}

fn ranked_row(entry: &Entry) -> Vec<Cell> {
    let [score, tile, moves] = result(entry);
    let rank = entry.rank.map_or(Cell::Empty, Cell::count);
    vec![rank, Cell::text(&entry.name), score, tile, moves, whereabouts(entry)]
}

fn remark_row(entry: &Entry, remark: String) -> Vec<Cell> {
    vec![Cell::text(&entry.name), whereabouts(entry), Cell::Text(remark)]
}

fn whereabouts(entry: &Entry) -> Cell {
    match entry.line {
        Some(line) => Cell::Text(format!("{}:{line}", entry.path.display())),
        None => Cell::text(entry.path.display()),
    }
}

/// Score, top tile and moves.
fn result(entry: &Entry) -> [Cell; 3] {
    let Some(game) = entry.summary() else { return [Cell::Empty, Cell::Empty, Cell::Empty] };
    let end = game.position();
    [Cell::Number(end.score()), Cell::Tile(boards::top_tile(end.board())), Cell::count(end.moves())]
}

/// Why an entry is set aside, in words; empty if it is not.
fn explanation(entry: &Entry, standings: &Standings) -> String {
    let terms = &standings.terms;
    let (Some(cause), Some(game)) = (entry.excluded, entry.summary()) else {
        return objection(&entry.verdict).unwrap_or_default();
    };
    let rules = game.position().rules();
    match cause {
        Exclusion::Status(_) => objection(&entry.verdict).unwrap_or_default(),
        Exclusion::Seed => format!("it plays {}", terms.seeds.name(game.seed().unwrap_or(0))),
        Exclusion::Rules if rules == terms.rules => "it does not start from the set board".into(),
        Exclusion::Rules => format!("it is {rules}"),
        Exclusion::Repeat => "this player has an earlier entry for the seed".into(),
        Exclusion::Race => "it was played beside the ghost of another game".into(),
        Exclusion::Day => format!("it began on {}", present::day(game.started())),
        Exclusion::Mark(Mark::Retry) => "its seed had been played before".into(),
        Exclusion::Mark(Mark::Undo) => format!("it takes back {}", count(game.undos(), "move")),
        Exclusion::Mark(Mark::Hint) => "the engine helped".into(),
        Exclusion::Mark(Mark::Engine) => "a program played".into(),
        Exclusion::Mark(Mark::Board) => "it starts from a board of its own".into(),
        Exclusion::Mark(Mark::Import) => "it comes from another site, without a seed".into(),
        Exclusion::Mark(Mark::Copy) => "it went on from a copy".into(),
        Exclusion::Mark(_) => "it has that mark".into(),
    }
}

/// What its doubts rest on.
fn facts(entry: &Entry) -> Vec<String> {
    let mut facts = Vec::new();
    if let Some(agreement) = entry.remarkable_agreement() {
        let Agreement { choices, agreed, .. } = agreement;
        let percent = agreement.percent();
        facts.push(format!("{agreed} of {choices} sampled choices ({percent}%) are the engine's"));
    }
    if let Some(run) = &entry.shared_run {
        let first = grouped(run.first_move as u64);
        let last = grouped((run.first_move + run.moves - 1) as u64);
        let other = format!("{} ({})", run.name, run.path.display());
        facts.push(format!("moves {first} to {last} are also those of {other}"));
    }
    facts
}

/// Each entry with its player's total, if the player has one.
fn with_totals<'a>(
    standings: &'a Standings,
) -> impl Iterator<Item = (&'a Entry<'a>, Option<&'a Total>)> {
    let totals: HashMap<_, _> = standings.totals.iter().map(|it| (&it.identity, it)).collect();
    standings.entries.iter().map(move |entry| (entry, totals.get(&entry.identity).copied()))
}

pub(crate) fn write_csv(out: &mut impl Write, standings: &Standings) -> io::Result<()> {
    #[rustfmt::skip]
    let headings = [
        "rank", "player", "score", "max_tile", "moves", "file", "seed",
        "total", "total_rank", "excluded", "doubts", "details",
    ];
    let rows = with_totals(standings).map(|(entry, total)| {
        let mut details = facts(entry);
        details.extend(entry.excluded.map(|_| explanation(entry, standings)));
        let mut row = ranked_row(entry);
        row.extend([
            entry.seed().map_or(Cell::Empty, Cell::Number),
            total.map_or(Cell::Empty, |total| Cell::Number(total.score)),
            total.map_or(Cell::Empty, |total| Cell::count(total.rank)),
            entry.excluded.map_or(Cell::Empty, Cell::text),
            Cell::Text(entry.doubts().join(" ")),
            Cell::Text(details.join("; ")),
        ]);
        row
    });
    Table::new(&headings, rows).write_csv(out)
}

/// Scripts rely on each field.
#[derive(Serialize)]
struct EntryFields<'a> {
    rank: Option<usize>,
    #[serde(flatten)]
    verdict: VerdictFields,
    line: Option<usize>,
    name: &'a str,
    total: Option<u64>,
    total_rank: Option<usize>,
    excluded: Option<String>,
    doubts: Vec<&'static str>,
    agreement: Option<Agreement>,
    shared_run: Option<RunFields>,
}

#[derive(Serialize)]
struct RunFields {
    file: String,
    first_move: usize,
    moves: usize,
}

pub(crate) fn write_json(out: &mut impl Write, standings: &Standings) -> io::Result<()> {
    for (entry, total) in with_totals(standings) {
        let fields = EntryFields {
            rank: entry.rank,
            verdict: verdict_fields(entry.path, &entry.verdict),
            line: entry.line,
            name: &entry.name,
            total: total.map(|total| total.score),
            total_rank: total.map(|total| total.rank),
            excluded: entry.excluded.map(|cause| cause.to_string()),
            doubts: entry.doubts(),
            agreement: entry.agreement,
            shared_run: entry.shared_run.as_ref().map(|run| RunFields {
                file: run.path.to_string_lossy().into_owned(),
                first_move: run.first_move,
                moves: run.moves,
            }),
        };
        writeln!(out, "{}", to_json(&fields))?;
    }
    Ok(())
}
