//! The `name: value` fields of a text replay.

use std::str::FromStr;

use jiff::Timestamp;
use twenty48_core::{Board, Invalid, RuleSet, Rules, Size};

use super::lines::SourceLine;
use crate::format::chat::is_padding;
use crate::origin::Origin;
use crate::outside::quoted;
use crate::replay::Source;
use crate::setup::player_name;
use crate::{ReadError, Replay, Setup};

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

const YES: &[&str] = &["yes", "true"];
const NO: &[&str] = &["no", "false"];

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

        let size: Option<Size> = self.parse("size", by_the_rules)?;
        let board = self.parse("board", |text| match (by_the_rules::<Board>(text)?, size) {
            (board, Some(size)) if board.size() != size => {
                Err(format!("it is {}, but the size is {size}", board.size()))
            }
            (board, _) => Ok(board),
        })?;
        let set: RuleSet = self.parse("rules", by_the_rules)?.unwrap_or_default();
        let usual = Rules::new(set, board.map(|board| board.size()).or(size).unwrap_or_default());
        let rules = self.parse("fours", |text| {
            let percent = whole_number(text.trim_end_matches(|c| c == '%' || is_padding(c))).ok();
            percent
                .and_then(|fours| usual.with_fours(fours).ok())
                .ok_or("0 to 100 is expected".into())
        })?;
        let setup = Setup {
            rules: rules.unwrap_or(usual),
            seed,
            seed_is_random: self.flag("seed-source", &["random"], &["chosen"])?,
            board,
            engine: self.flag("engine", YES, NO)?,
            player: self.parse("player", |name| Ok(player_name(name)?))?.flatten(),
            origin: self.parse("came-from", |text| Ok(text.parse::<Origin>()?))?,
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
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, ReadError> {
        let field = NAMES.iter().position(|&known| known == name).and_then(|index| self.0[index]);
        let Some((value, line)) = field else { return Ok(None) };
        parse(value).map(Some).map_err(|why| line.error(format!("{name} {}: {why}", quoted(value))))
    }

    fn flag(&self, name: &str, on: &[&str], off: &[&str]) -> Result<bool, ReadError> {
        let flag = self.parse(name, |text| match text.to_ascii_lowercase().as_str() {
            word if on.contains(&word) => Ok(true),
            word if off.contains(&word) => Ok(false),
            _ => Err(format!("{} or {} is expected", on[0], off[0])),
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
fn time(text: &str) -> Result<u64, String> {
    let millis = text.parse().map(Timestamp::as_millisecond).ok();
    let millis = millis.and_then(|millis| millis.try_into().ok());
    millis.ok_or("a time such as 2027-01-05T18:30:00Z is expected".into())
}

fn by_the_rules<T: FromStr<Err = Invalid>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: Invalid| error.to_string())
}

fn whole_number<T: FromStr>(text: &str) -> Result<T, String> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("a whole number is expected, in digits alone".into());
    }
    text.parse().map_err(|_| "the number is too large".into())
}

/// A score is whole, so `20.312` can only be 20312, while `20.31` is a mistake.
fn grouped_number(text: &str) -> Result<u64, String> {
    let is_separator = |c: &char| matches!(c, ',' | '.' | '\'' | '’') || c.is_whitespace();
    let Some(separator) = text.chars().find(is_separator) else { return whole_number(text) };
    let in_threes = text.split(separator).enumerate().all(|(index, group)| match index {
        0 => (1..=3).contains(&group.len()) && !group.starts_with('0'),
        _ => group.len() == 3,
    });
    if !in_threes {
        return Err("a whole number is expected, plain or grouped in threes".into());
    }
    whole_number(&text.replace(separator, ""))
}
