//! The `name: value` fields of a text replay.

use std::str::FromStr;

use jiff::Timestamp;
use twenty48_core::{Board, Invalid, RuleSet, Rules, Size};

use super::lines::SourceLine;
use crate::format::chat::is_padding;
use crate::outside::quoted;
use crate::replay::Source;
use crate::setup::player_name;
use crate::{BadName, BadOrigin, ReadError, Replay, Setup};

const NAMES: [&str; 15] = [
    "rules",
    "size",
    "fours",
    "seed",
    "seed-source",
    "board",
    "player",
    "came-from",
    "hints",
    "engine",
    "copy",
    "retry",
    "started",
    "score",
    "keys",
];

/// The words for one state of a flag, with the usual one first.
type Words = &'static [&'static str];

const YES: Words = &["yes", "true"];
const NO: Words = &["no", "false"];

/// What is wrong with a field's value.
#[derive(Debug, thiserror::Error)]
enum BadValue {
    #[error(transparent)]
    Rules(#[from] Invalid),
    #[error(transparent)]
    Name(#[from] BadName),
    #[error(transparent)]
    Origin(#[from] BadOrigin),
    #[error("it is {board}, but the size is {size}")]
    OtherSize { board: Size, size: Size },
    #[error("0 to 100 is expected")]
    Percent,
    #[error("{0} or {1} is expected")]
    Flag(&'static str, &'static str),
    #[error("a time such as 2027-01-05T18:30:00Z is expected")]
    Time,
    #[error("a whole number is expected, in digits alone")]
    Digits,
    #[error("a whole number is expected, plain or grouped in threes")]
    Grouping,
    #[error("the number is too large")]
    TooLarge,
}

pub(super) fn is_known(name: &str) -> bool {
    NAMES.contains(&name)
}

/// The value and the line of each field in [`NAMES`] that the file has.
#[derive(Default)]
pub(super) struct Fields<'a>([Option<(&'a str, SourceLine<'a>)>; NAMES.len()]);

impl<'a> Fields<'a> {
    pub(super) fn read(
        &mut self,
        name: &str,
        value: &'a str,
        line: SourceLine<'a>,
    ) -> Result<(), ReadError> {
        let Some(index) = NAMES.iter().position(|&known| known == name) else {
            let name = quoted(name);
            let names = NAMES.join(", ");
            return Err(line.error(format!("unknown field {name}; the fields are {names}")));
        };
        match self.0[index].replace((value, line)) {
            Some((_, first)) => {
                Err(line.error(format!("\"{name}\" is repeated from line {}", first.number)))
            }
            None => Ok(()),
        }
    }

    /// The replay that these fields describe, as yet without keys.
    pub(super) fn into_replay(self) -> Result<Replay, ReadError> {
        let missing = |name| {
            ReadError::new(format!("the field \"{name}:\" is missing; is the text cut off?"))
        };
        let seed = self.parse("seed", whole_number)?.ok_or_else(|| missing("seed"))?;
        self.parse("keys", |_| Ok(()))?.ok_or_else(|| missing("keys"))?;

        let size: Option<Size> = self.parse("size", parsed)?;
        let board = self.parse("board", |text| match (parsed::<Board>(text)?, size) {
            (board, Some(size)) if board.size() != size => {
                Err(BadValue::OtherSize { board: board.size(), size })
            }
            (board, _) => Ok(board),
        })?;
        let set: RuleSet = self.parse("rules", parsed)?.unwrap_or_default();
        let usual = Rules::new(set, board.map(|board| board.size()).or(size).unwrap_or_default());
        let rules = self.parse("fours", |text| {
            let percent = whole_number(text.trim_end_matches(|c| c == '%' || is_padding(c))).ok();
            percent.and_then(|fours| usual.with_fours(fours).ok()).ok_or(BadValue::Percent)
        })?;
        let setup = Setup {
            rules: rules.unwrap_or(usual),
            seed,
            seed_is_random: self.flag("seed-source", &["random"], &["chosen"])?,
            board,
            engine: self.flag("engine", YES, NO)?,
            player: self.parse("player", |name| Ok(player_name(name)?))?.flatten(),
            origin: self.parse("came-from", parsed)?,
        };
        Ok(Replay {
            is_copy: self.flag("copy", YES, NO)?,
            is_retry: self.flag("retry", YES, NO)?,
            started: self.parse("started", time)?,
            hints: self.parse("hints", whole_number)?.unwrap_or(0),
            claim: self.parse("score", grouped_number)?,
            ..Replay::new(Source::Seeded(setup))
        })
    }

    fn parse<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, BadValue>,
    ) -> Result<Option<T>, ReadError> {
        let field = NAMES.iter().position(|&known| known == name).and_then(|index| self.0[index]);
        let Some((value, line)) = field else { return Ok(None) };
        parse(value).map(Some).map_err(|why| line.error(format!("{name} {}: {why}", quoted(value))))
    }

    fn flag(&self, name: &str, on: Words, off: Words) -> Result<bool, ReadError> {
        let flag = self.parse(name, |text| match text.to_ascii_lowercase().as_str() {
            word if on.contains(&word) => Ok(true),
            word if off.contains(&word) => Ok(false),
            _ => Err(BadValue::Flag(on[0], off[0])),
        });
        Ok(flag?.unwrap_or(false))
    }
}

/// The start time, where it sets the game aside: a daily game's on the wrong day. Any other would
/// only tell strangers when the player was at the machine.
pub(super) fn off_day_start(replay: &Replay) -> Option<Timestamp> {
    if !replay.is_off_day() {
        return None;
    }
    Timestamp::try_from(replay.started()?).ok()
}

/// In milliseconds since 1970.
fn time(text: &str) -> Result<u64, BadValue> {
    let millis = text.parse().map(Timestamp::as_millisecond).ok();
    let millis = millis.and_then(|millis| millis.try_into().ok());
    millis.ok_or(BadValue::Time)
}

fn parsed<T: FromStr<Err: Into<BadValue>>>(text: &str) -> Result<T, BadValue> {
    text.parse().map_err(Into::into)
}

fn whole_number<T: FromStr>(text: &str) -> Result<T, BadValue> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(BadValue::Digits);
    }
    text.parse().map_err(|_| BadValue::TooLarge)
}

/// A score is whole, so `20.312` can only be 20312, while `20.31` is a mistake.
fn grouped_number(text: &str) -> Result<u64, BadValue> {
    let is_separator = |c: &char| matches!(c, ',' | '.' | '\'' | '’') || c.is_whitespace();
    let Some(separator) = text.chars().find(is_separator) else { return whole_number(text) };
    let in_threes = text.split(separator).enumerate().all(|(index, group)| match index {
        0 => (1..=3).contains(&group.len()) && !group.starts_with('0'),
        _ => group.len() == 3,
    });
    if !in_threes {
        return Err(BadValue::Grouping);
    }
    whole_number(&text.replace(separator, ""))
}
