//! Measurements and their statistics.

use std::fmt::{self, Display};
use std::ops::Range;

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

    pub(crate) fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    /// The standard error of the mean.
    pub(crate) fn error(&self) -> f64 {
        let count = self.0.len() as f64;
        let mean = self.mean();
        let squares: f64 = self.0.iter().map(|value| (value - mean).powi(2)).sum();
        (squares / (count - 1.0) / count).sqrt()
    }
}

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Sample {
        Sample(values.into_iter().collect())
    }
}

impl Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = f.precision().unwrap_or(0);
        match self.0.len() {
            1 => write!(f, "{:.digits$}", self.mean()),
            _ => write!(f, "{:.digits$} ± {:.digits$}", self.mean(), self.error()),
        }
    }
}

/// The games to play.
#[derive(clap::Args)]
pub(crate) struct Seeds {
    /// How many games of each kind
    #[arg(long, default_value_t = 100)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
}

impl Seeds {
    pub(crate) fn range(&self) -> Range<u64> {
        self.first_seed..self.first_seed + self.games
    }
}
