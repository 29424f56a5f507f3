//! The header's fields in version 1: a fixed list.

use serde::{Deserialize, Serialize};

use super::header::{self, RulesAndSeed};
use crate::replay::Source;
use crate::{ReadError, Replay, Setup};

#[derive(Serialize, Deserialize)]
struct Fields {
    game: RulesAndSeed,
    seed_is_random: bool,
    engine: bool,
    hints: u32,
    started: Option<u64>,
    /// Empty for a game that opens with two spawns.
    board: Vec<u8>,
}

pub(super) fn write(replay: &Replay, setup: &Setup) -> Vec<u8> {
    header::encode(&Fields {
        game: RulesAndSeed::of(setup),
        seed_is_random: setup.seed_is_random,
        engine: setup.engine,
        hints: replay.hints,
        started: replay.started,
        board: setup.board.as_ref().map(header::exponents).unwrap_or_default(),
    })
}

/// The game, as yet without keys.
pub(super) fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let Fields { game, seed_is_random, engine, hints, started, board } = header::decode_all(bytes)?;
    let mut setup = Setup { seed_is_random, engine, ..game.setup()? };
    if !board.is_empty() {
        setup.board = Some(header::set_board(setup.rules.size(), &board)?);
    }
    Ok(Replay { started, hints, is_version_1: true, ..Replay::new(Source::Seeded(setup)) })
}
