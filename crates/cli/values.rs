//! What the completions and the manual page are told about the values of options.

use std::any::TypeId;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use twenty48_core::RuleSet;
use twenty48_solver::Effort;

/// The command line for describing, not for parsing. Options are known by the type of their value,
/// so one that is added later completes like its kind.
pub(crate) fn with_known_values(command: Command) -> Command {
    command.mut_args(describe).mut_subcommands(with_known_values)
}

fn describe(arg: Arg) -> Arg {
    let kind = arg.get_value_parser().type_id();
    if kind == TypeId::of::<RuleSet>() {
        arg.value_parser(PossibleValuesParser::new(RuleSet::ALL.iter().map(RuleSet::to_string)))
    } else if kind == TypeId::of::<Effort>() {
        arg.value_parser(PossibleValuesParser::new(Effort::ALL.iter().map(Effort::to_string)))
    } else if arg.get_value_hint() == ValueHint::AnyPath {
        // Only under this hint does the script for bash keep a name with a space in one piece.
        arg.value_hint(ValueHint::FilePath)
    } else if arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown {
        // Only paths have a hint by themselves, and shells offer files for whatever has none.
        arg.value_hint(ValueHint::Other)
    } else {
        arg
    }
}
