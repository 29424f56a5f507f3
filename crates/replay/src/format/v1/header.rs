//! The header of a version 1 file. This is the only module that knows bincode.

use serde::{Deserialize, Serialize};
use twenty48_core::{Board, RuleSet, Rules, Size, Tile};

use crate::format::checksum::CRC_32;
use crate::format::magic::MAGIC;
use crate::{ReadError, Setup};

pub(crate) const VERSION: u16 = 1;

/// The magic number, the version and the length of the fields.
const PREFIX: usize = MAGIC.len() + 4;

/// A rule set's code is its index here, so new ones go at the end.
const RULE_SETS: [RuleSet; 3] = [RuleSet::Standard, RuleSet::Classic, RuleSet::Cascade];

#[derive(Serialize, Deserialize)]
struct StoredHeader {
    rule_set: u8,
    rows: u8,
    columns: u8,
    fours: u8,
    seed: u64,
    seed_is_random: bool,
    engine: bool,
    hints: u32,
    started: Option<u64>,
    /// Exponents in cell order, or nothing for a game that opens with two spawns.
    board: Vec<u8>,
}

/// Without a limit, a false length aborts the process. The largest header is a tenth of it.
fn encoding() -> impl bincode::config::Config {
    bincode::config::legacy().with_limit::<1024>()
}

pub(super) struct Header {
    pub(super) setup: Setup,
    pub(super) started: Option<u64>,
    pub(super) hints: u32,
    pub(super) checksum: u32,
    /// Where the records begin.
    pub(super) length: usize,
}

/// Writes the header into an empty buffer and returns its checksum.
pub(super) fn write(out: &mut Vec<u8>, setup: &Setup, started: Option<u64>, hints: u32) -> u32 {
    let Setup { rules, seed, seed_is_random, board, engine } = *setup;
    let code = RULE_SETS.iter().position(|&set| set == rules.set());
    let fields = StoredHeader {
        rule_set: code.expect("every rule set has a code") as u8,
        rows: rules.size().rows() as u8,
        columns: rules.size().columns() as u8,
        fours: rules.fours(),
        seed,
        seed_is_random,
        engine,
        hints,
        started,
        board: board.iter().flat_map(Board::tiles).map(|t| t.map_or(0, Tile::exponent)).collect(),
    };
    let fields = bincode::serde::encode_to_vec(fields, encoding()).expect("plain numbers encode");
    out.extend(MAGIC);
    out.extend(VERSION.to_le_bytes());
    out.extend((fields.len() as u16).to_le_bytes());
    out.extend(fields);
    let checksum = CRC_32.checksum(out);
    out.extend(checksum.to_le_bytes());
    checksum
}

pub(super) fn read(bytes: &[u8]) -> Result<Header, ReadError> {
    let cut = || ReadError::new("the file ends inside its header");
    let damaged = || ReadError::new("the header is damaged");
    let &[.., low, high] = bytes.first_chunk::<PREFIX>().ok_or_else(cut)?;
    let end = PREFIX + usize::from(u16::from_le_bytes([low, high]));
    let (header, rest) = bytes.split_at_checked(end).ok_or_else(cut)?;
    let checksum = u32::from_le_bytes(*rest.first_chunk().ok_or_else(cut)?);
    if checksum != CRC_32.checksum(header) {
        return Err(damaged());
    }
    let fields: StoredHeader =
        match bincode::serde::decode_from_slice(&header[PREFIX..], encoding()) {
            Ok((fields, used)) if PREFIX + used == end => fields,
            _ => return Err(damaged()),
        };
    let &set = RULE_SETS.get(usize::from(fields.rule_set)).ok_or_else(|| {
        ReadError::new("the rule set is newer than this twenty48 knows; please upgrade")
    })?;
    let setup = setup(&fields, set).ok_or_else(damaged)?;
    Ok(Header { setup, started: fields.started, hints: fields.hints, checksum, length: end + 4 })
}

fn setup(fields: &StoredHeader, set: RuleSet) -> Option<Setup> {
    let StoredHeader { seed, seed_is_random, engine, .. } = *fields;
    let size = Size::new(fields.rows.into(), fields.columns.into()).ok()?;
    let rules = Rules::new(set, size).with_fours(fields.fours).ok()?;
    let setup = Setup { rules, seed, seed_is_random, board: None, engine };
    if fields.board.len() != size.cells() {
        return fields.board.is_empty().then_some(setup);
    }
    let mut board = Board::empty(size);
    for (cell, &exponent) in fields.board.iter().enumerate().filter(|(_, e)| **e != 0) {
        board = board.with_tile(cell, Tile::from_exponent(exponent)?);
    }
    setup.from_board(board).ok()
}
