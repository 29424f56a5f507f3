//! The fields of version 2: each has a tag and a length, so a reader can skip those that are newer.

use super::header::{self, RulesAndSeed, damaged, decode, decode_all, encode};
use crate::origin::{Origin, Purpose};
use crate::replay::Source;
use crate::setup::player_name;
use crate::{ReadError, Replay, Setup};

// These say how the game began, and stand only in the header.
const RANDOM_SEED: u16 = 1;
const HINTS: u16 = 3;
const STARTED: u16 = 4;
const BOARD: u16 = 5;
const PLAYER: u16 = 6;
const CAME_FROM: u16 = 7;
const EXPORT: u16 = 8;
// These may also stand among the records.
const ENGINE: u16 = 2;
const COPY: u16 = 9;
const CLOCK_ZERO: u16 = 10;
const RETRY: u16 = 11;

/// From this tag on, a field changes how the game is replayed, so it cannot be skipped.
const FIRST_ESSENTIAL: u16 = 0x8000;

/// A purpose's code is its index here, so new ones go at the end.
const PURPOSES: [Purpose; 2] = [Purpose::Practice, Purpose::Race];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub(super) tag: u16,
    pub(super) content: Vec<u8>,
}

impl Field {
    pub(crate) fn engine() -> Field {
        Field { tag: ENGINE, content: Vec::new() }
    }

    pub(crate) fn copy() -> Field {
        Field { tag: COPY, content: Vec::new() }
    }

    pub(crate) fn retry() -> Field {
        Field { tag: RETRY, content: Vec::new() }
    }

    pub(crate) fn clock_zero(millis: u64) -> Field {
        Field { tag: CLOCK_ZERO, content: encode(&millis) }
    }
}

pub(super) fn write(replay: &Replay, setup: &Setup, is_export: bool) -> Vec<u8> {
    let flag = |is_set: bool| is_set.then(Vec::new);
    let fields = [
        (RANDOM_SEED, flag(setup.seed_is_random)),
        (ENGINE, flag(setup.engine)),
        (HINTS, (replay.hints > 0).then(|| encode(&replay.hints))),
        (STARTED, replay.started.as_ref().map(encode)),
        (BOARD, setup.board.as_ref().map(header::exponents)),
        (PLAYER, setup.player.clone().map(String::into_bytes)),
        (CAME_FROM, setup.origin.map(write_origin)),
        (EXPORT, flag(is_export)),
        (COPY, flag(replay.is_copy)),
        (CLOCK_ZERO, replay.clock_zero.as_ref().map(encode)),
        (RETRY, flag(replay.is_retry)),
    ];
    let mut bytes = encode(&RulesAndSeed::of(setup));
    for (tag, content) in fields {
        if let Some(content) = content {
            bytes.extend(encode(&(tag, content.len() as u16)));
            bytes.extend(content);
        }
    }
    bytes
}

/// The game, as yet without keys, and whether the file is an export.
pub(super) fn read(mut bytes: &[u8]) -> Result<(Replay, bool), ReadError> {
    let mut setup = decode::<RulesAndSeed>(&mut bytes)?.setup()?;
    let mut replay = Replay::new(Source::Seeded(setup.clone()));
    let mut is_export = false;
    while !bytes.is_empty() {
        let (tag, length): (u16, u16) = decode(&mut bytes)?;
        let content = bytes.split_off(..usize::from(length)).ok_or_else(damaged)?;
        match tag {
            RANDOM_SEED => setup.seed_is_random = read_flag(content)?,
            ENGINE => setup.engine = read_flag(content)?,
            HINTS => replay.hints = decode_all(content)?,
            STARTED => replay.started = Some(decode_all(content)?),
            BOARD => setup.board = Some(header::set_board(setup.rules.size(), content)?),
            PLAYER => setup.player = read_player(content)?,
            CAME_FROM => setup.origin = read_origin(content)?,
            EXPORT => is_export = read_flag(content)?,
            _ => read_anywhere(Field { tag, content: content.to_vec() }, &mut replay)?,
        }
    }
    replay.source = Source::Seeded(setup);
    Ok((replay, is_export))
}

/// Takes in a field of those that mean the same in the header and among the records.
pub(super) fn read_anywhere(field: Field, replay: &mut Replay) -> Result<(), ReadError> {
    let tag = field.tag;
    match tag {
        ENGINE if field.content.is_empty() => replay.mark_engine(),
        COPY if field.content.is_empty() => replay.is_copy = true,
        CLOCK_ZERO if let Ok(millis) = decode_all(&field.content) => {
            replay.clock_zero = Some(millis)
        }
        RETRY if field.content.is_empty() => replay.is_retry = true,
        ..=RETRY => {
            return Err(ReadError::new(format!("field {tag} is damaged or out of place")));
        }
        FIRST_ESSENTIAL.. => {
            let message = format!("field {tag} is newer than this twenty48 reads; please upgrade");
            return Err(ReadError::new(message));
        }
        _ => replay.unknown_fields.push(field),
    }
    Ok(())
}

fn read_flag(content: &[u8]) -> Result<bool, ReadError> {
    if content.is_empty() { Ok(true) } else { Err(damaged()) }
}

fn read_player(content: &[u8]) -> Result<Option<String>, ReadError> {
    player_name(str::from_utf8(content).map_err(|_| damaged())?).map_err(|_| damaged())
}

fn write_origin(origin: Origin) -> Vec<u8> {
    let code = PURPOSES.iter().position(|&purpose| purpose == origin.purpose);
    let code = code.expect("every purpose has a code") as u8;
    encode(&(code, origin.after_move, origin.score, origin.seed))
}

/// A purpose that is newer than this release reads as none.
fn read_origin(content: &[u8]) -> Result<Option<Origin>, ReadError> {
    let (code, after_move, score, seed): (u8, _, _, _) = decode_all(content)?;
    Ok(PURPOSES.get(usize::from(code)).map(|&purpose| Origin { purpose, seed, after_move, score }))
}
