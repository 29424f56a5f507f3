//! A wrong command line in one line of words, where clap would print several and the usage.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::Error;
use clap::error::{ContextKind, ErrorKind};

const SUGGESTIONS: [ContextKind; 3] =
    [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];

pub(crate) fn one_line(error: &Error) -> String {
    let mut line = cause(error);
    if let Some(reason) = error.source() {
        let reason = match reason.downcast_ref().map(ParseIntError::kind) {
            Some(IntErrorKind::PosOverflow) => "the number is too large".into(),
            Some(IntErrorKind::InvalidDigit | IntErrorKind::Empty) => {
                "a whole number is expected, in digits alone".into()
            }
            _ => reason.to_string(),
        };
        line += &format!(": {reason}");
    }
    let values = detail(error, ContextKind::ValidValue);
    if !values.is_empty() {
        line += &format!(" [possible values: {values}]");
    }
    for similar in SUGGESTIONS.into_iter().filter_map(|kind| error.get(kind)) {
        line += &format!("; did you mean '{similar}'?");
    }
    let tips = detail(error, ContextKind::Suggested);
    if !tips.is_empty() {
        line += &format!("; {tips}");
    }
    line + " (see --help)"
}

fn cause(error: &Error) -> String {
    let argument = detail(error, ContextKind::InvalidArg);
    let value = detail(error, ContextKind::InvalidValue);
    let earlier = detail(error, ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => format!("'{argument}' needs a value"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            format!("invalid value '{value}' for '{argument}'")
        }
        ErrorKind::TooManyValues => format!("unexpected value '{value}' for '{argument}'"),
        ErrorKind::UnknownArgument => format!("unexpected argument '{argument}'"),
        ErrorKind::InvalidSubcommand => {
            format!("unknown command '{}'", detail(error, ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => format!("{argument} is required"),
        ErrorKind::ArgumentConflict if argument == earlier => {
            format!("'{argument}' can be given only once")
        }
        ErrorKind::ArgumentConflict => format!("'{argument}' cannot be used with '{earlier}'"),
        other => other.to_string(),
    }
}

/// Empty if the error has no detail of that kind.
fn detail(error: &Error, kind: ContextKind) -> String {
    error.get(kind).map(ToString::to_string).unwrap_or_default()
}
