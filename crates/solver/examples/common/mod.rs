//! What the measuring and tuning programs share: options, seeds and statistics.

#![allow(dead_code, reason = "each program uses a part")]

use std::fmt::{self, Display};
use std::str::FromStr;

use twenty48_core::{RuleSet, Rules, Size};

/// Tuning uses seeds from here up, and reported figures use seeds from 0 up.
pub(crate) const TUNING_SEEDS: u64 = 1 << 32;

/// The value after `--name` on the command line, if there is one.
pub(crate) fn option<T: FromStr<Err: Display>>(name: &str) -> Option<T> {
    let text = std::env::args().skip_while(|word| word.strip_prefix("--") != Some(name)).nth(1)?;
    let parsed = text.parse().unwrap_or_else(|error| {
        eprintln!("--{name} {text}: {error}");
        std::process::exit(2)
    });
    Some(parsed)
}

/// The rules that `--rules` and `--size` name.
pub(crate) fn rules() -> Rules {
    let set: RuleSet = option("rules").unwrap_or_default();
    Rules::new(set, option::<Size>("size").unwrap_or_default())
}

/// The seeds that `--games` and `--first-seed` name.
pub(crate) fn seeds() -> std::ops::Range<u64> {
    let first = option("first-seed").unwrap_or(0);
    first..first + option("games").unwrap_or(100)
}

/// Measurements, which display as their mean and its standard error.
#[derive(Default)]
pub(crate) struct Sample(Vec<f64>);

impl Sample {
    pub(crate) fn add(&mut self, value: f64) {
        self.0.push(value);
    }

    /// Adds 100 or 0, so that the mean is a percentage.
    pub(crate) fn count(&mut self, happened: bool) {
        self.add(if happened { 100.0 } else { 0.0 });
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }
}

impl Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.0.len() as f64;
        let mean = self.0.iter().sum::<f64>() / count;
        let variance =
            self.0.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let digits = f.precision().unwrap_or(0);
        match self.0.len() {
            1 => write!(f, "{mean:.digits$}"),
            _ => write!(f, "{mean:.digits$} ± {:.digits$}", (variance / count).sqrt()),
        }
    }
}
