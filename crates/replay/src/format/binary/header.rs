//! What the header of every version has: its frame, the rules and the seed.
//! This is the only module that knows bincode.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use twenty48_core::{Board, RuleSet, Rules, Size, Tile};

use crate::format::CRC_32;
use crate::{ReadError, Setup};

/// The high bit, the line ending and Ctrl-Z show up a transfer that treated the file as text.
pub(super) const MAGIC: &[u8; 8] = b"\x892048\r\n\x1a";

/// A rule set's code is its index here, so new ones go at the end.
const RULE_SETS: [RuleSet; 3] = [RuleSet::Standard, RuleSet::Classic, RuleSet::Cascade];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Version {
    One = 1,
    Two = 2,
}

pub(super) struct Header<'a> {
    pub(super) version: Version,
    /// For the module of the version to read.
    pub(super) fields: &'a [u8],
    pub(super) checksum: u32,
    /// Where the records begin.
    pub(super) length: usize,
}

pub(super) fn damaged() -> ReadError {
    ReadError::new("the header is damaged")
}

pub(super) fn read(bytes: &[u8]) -> Result<Header<'_>, ReadError> {
    let mut rest = bytes;
    let mut take = |length: usize| {
        rest.split_off(..length).ok_or_else(|| ReadError::new("the file ends inside its header"))
    };
    if take(MAGIC.len())? != MAGIC {
        return Err(ReadError::new("the header is damaged; was the file sent as text?"));
    }
    let version = match decode::<u16>(&mut take(2)?)? {
        0 => return Err(damaged()),
        1 => Version::One,
        2 => Version::Two,
        newer => {
            return Err(ReadError::new(format!(
                "format version {newer} is newer than this twenty48 reads; please upgrade"
            )));
        }
    };
    let fields_length: u16 = decode(&mut take(2)?)?;
    let fields = take(fields_length.into())?;
    let checksum: u32 = decode(&mut take(4)?)?;
    let length = bytes.len() - rest.len();
    if checksum != CRC_32.checksum(&bytes[..length - 4]) {
        return Err(damaged());
    }
    Ok(Header { version, fields, checksum, length })
}

/// Writes the header into an empty buffer and returns its checksum.
pub(super) fn write(out: &mut Vec<u8>, version: Version, fields: &[u8]) -> u32 {
    out.extend(MAGIC);
    out.extend(encode(&(version as u16, fields.len() as u16)));
    out.extend(fields);
    let checksum = CRC_32.checksum(out);
    out.extend(encode(&checksum));
    checksum
}

/// Without a limit, a false length aborts the process. The largest value is a tenth of it.
fn encoding() -> impl bincode::config::Config {
    bincode::config::legacy().with_limit::<1024>()
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, encoding()).expect("plain numbers encode")
}

/// Takes a value from the front of `bytes`.
pub(super) fn decode<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, ReadError> {
    let (value, used) =
        bincode::serde::decode_from_slice(bytes, encoding()).map_err(|_| damaged())?;
    *bytes = &bytes[used..];
    Ok(value)
}

/// As [`decode`], for a value that must fill `bytes`.
pub(super) fn decode_all<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, ReadError> {
    let value = decode(&mut bytes)?;
    if bytes.is_empty() { Ok(value) } else { Err(damaged()) }
}

#[derive(Serialize, Deserialize)]
pub(super) struct RulesAndSeed {
    rule_set: u8,
    rows: u8,
    columns: u8,
    fours: u8,
    seed: u64,
}

impl RulesAndSeed {
    pub(super) fn of(setup: &Setup) -> RulesAndSeed {
        let rules = setup.rules;
        let code = RULE_SETS.iter().position(|&set| set == rules.set());
        RulesAndSeed {
            rule_set: code.expect("every rule set has a code") as u8,
            rows: rules.size().rows() as u8,
            columns: rules.size().columns() as u8,
            fours: rules.fours(),
            seed: setup.seed,
        }
    }

    pub(super) fn setup(&self) -> Result<Setup, ReadError> {
        let &set = RULE_SETS.get(usize::from(self.rule_set)).ok_or_else(|| {
            ReadError::new("the rule set is newer than this twenty48 knows; please upgrade")
        })?;
        let size = Size::new(self.rows.into(), self.columns.into()).map_err(|_| damaged())?;
        let rules = Rules::new(set, size).with_fours(self.fours).map_err(|_| damaged())?;
        Ok(Setup::seeded(rules, self.seed))
    }
}

/// In cell order, with 0 for an empty cell.
pub(super) fn exponents(board: &Board) -> Vec<u8> {
    board.tiles().map(|tile| tile.map_or(0, Tile::exponent)).collect()
}

pub(super) fn set_board(size: Size, exponents: &[u8]) -> Result<Board, ReadError> {
    if exponents.len() != size.cells() {
        return Err(damaged());
    }
    let mut board = Board::empty(size);
    for (cell, &exponent) in exponents.iter().enumerate() {
        if exponent != 0 {
            board = board.with_tile(cell, Tile::from_exponent(exponent).ok_or_else(damaged)?);
        }
    }
    board.check_as_start().map_err(|_| damaged())?;
    Ok(board)
}
