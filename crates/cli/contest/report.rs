//! The standings as tables for people, as a page, as CSV, and as JSON.

use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;
use twenty48_present::contest::{self, Total};
use twenty48_present::grouped;

use super::agreement::Agreement;
use super::{Entry, Standings};
use crate::boards;
use crate::json::{VerdictFields, to_json, verdict_fields};
use crate::table::{Cell, Listing};

const RANKED: [&str; 6] = ["Rank", "Player", "Score", "Tile", "Moves", "File"];

const PAGE_HEAD: &str = include_str!("page.html");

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

pub(crate) fn write_html(out: &mut impl Write, standings: &Standings) -> io::Result<()> {
    out.write_all(PAGE_HEAD.as_bytes())?;
    for (title, table) in sections(standings) {
        writeln!(out, "<h2>{title}</h2>")?;
        table.write_html(out)?;
    }
    Ok(())
}

/// The tables that have a row, each with a title that holds no outside text.
fn sections(standings: &Standings) -> Vec<(String, Listing)> {
    let Standings { terms, entries, totals, .. } = standings;
    let (ranked, set_aside) = entries.split_at(entries.partition_point(|it| it.rank.is_some()));
    let mut sections = Vec::new();
    if terms.seeds.are_several() {
        let table =
            Listing::new(&["Rank", "Player", "Total", "Days"], totals.iter().map(total_row));
        sections.push((format!("Totals, {}", terms.rules), table));
    }
    for round in ranked.chunk_by(|one, other| one.seed() == other.seed()) {
        let seed = terms.seeds.name(round[0].seed().expect("an entry that counts has a seed"));
        let table = Listing::new(&RANKED, round.iter().map(ranked_row));
        sections.push((format!("Ranks for {seed}, {}", terms.rules), table));
    }
    let bests = Listing::new(&RANKED, standings.bests.iter().map(ranked_row));
    sections.push((format!("All-time bests, {}", terms.rules), bests));
    let rows = set_aside.iter().map(|entry| {
        let cause =
            entry.excluded.map(|cause| format!("{cause}: {}", entry.explanation(&standings.terms)));
        remark_row(entry, cause.unwrap_or_default())
    });
    sections.push(("Set aside".into(), Listing::new(&["Player", "File", "Cause"], rows)));
    let mut rows = Vec::new();
    for entry in entries {
        rows.extend(facts(entry).into_iter().map(|fact| remark_row(entry, fact)));
    }
    sections.push((FACTS_NOT_VERDICTS.into(), Listing::new(&["Player", "File", "Fact"], rows)));
    sections.retain(|(_, table)| !table.rows.is_empty());
    sections
}

fn total_row(total: &Total) -> Vec<Cell> {
    let Total { rank, name, score, games, .. } = total;
    vec![Cell::count(*rank), Cell::text(name), Cell::Number(*score), Cell::count(*games)]
}

fn ranked_row<F>(entry: &contest::Entry<F>) -> Vec<Cell> {
    let [score, tile, moves] = result(entry);
    let rank = entry.rank.map_or(Cell::Empty, Cell::count);
    vec![rank, Cell::text(&entry.name), score, tile, moves, whereabouts(entry)]
}

fn remark_row(entry: &Entry, remark: String) -> Vec<Cell> {
    vec![Cell::text(&entry.name), whereabouts(entry), Cell::Text(remark)]
}

fn whereabouts<F>(entry: &contest::Entry<F>) -> Cell {
    match entry.line {
        Some(line) => Cell::Text(format!("{}:{line}", entry.path.display())),
        None => Cell::text(entry.path.display()),
    }
}

/// Score, top tile and moves.
fn result<F>(entry: &contest::Entry<F>) -> [Cell; 3] {
    let Some(game) = entry.summary() else { return [Cell::Empty, Cell::Empty, Cell::Empty] };
    let end = game.position();
    [Cell::Number(end.score()), Cell::Tile(boards::top_tile(end.board())), Cell::count(end.moves())]
}

/// What its doubts rest on.
fn facts(entry: &Entry) -> Vec<String> {
    let mut facts = Vec::new();
    if let Some(agreement) = entry.findings.remarkable_agreement() {
        let Agreement { choices, agreed, .. } = agreement;
        let percent = agreement.percent();
        facts.push(format!("{agreed} of {choices} sampled choices ({percent}%) are the engine's"));
    }
    if let Some(run) = &entry.findings.shared_run {
        let first = grouped(run.first_move as u64);
        let last = grouped((run.first_move + run.moves - 1) as u64);
        let other = format!("{} ({})", run.name, run.path.display());
        facts.push(format!("moves {first} to {last} are also those of {other}"));
    }
    facts
}

/// Each entry with its player's total, if the player has one.
fn with_totals(standings: &Standings) -> impl Iterator<Item = (&Entry, Option<&Total>)> {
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
        details.extend(entry.excluded.map(|_| entry.explanation(&standings.terms)));
        let mut row = ranked_row(entry);
        row.extend([
            entry.seed().map_or(Cell::Empty, Cell::Number),
            total.map_or(Cell::Empty, |total| Cell::Number(total.score)),
            total.map_or(Cell::Empty, |total| Cell::count(total.rank)),
            entry.excluded.map_or(Cell::Empty, Cell::text),
            Cell::Text(entry.findings.doubts().join(" ")),
            Cell::Text(details.join("; ")),
        ]);
        row
    });
    Listing::new(&headings, rows).write_csv(out)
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
            verdict: verdict_fields(&entry.path, &entry.verdict),
            line: entry.line,
            name: &entry.name,
            total: total.map(|total| total.score),
            total_rank: total.map(|total| total.rank),
            excluded: entry.excluded.map(|cause| cause.to_string()),
            doubts: entry.findings.doubts(),
            agreement: entry.findings.agreement,
            shared_run: entry.findings.shared_run.as_ref().map(|run| RunFields {
                file: run.path.to_string_lossy().into_owned(),
                first_move: run.first_move,
                moves: run.moves,
            }),
        };
        writeln!(out, "{}", to_json(&fields))?;
    }
    Ok(())
}
