//! Measurements and their statistics.

use std::fmt::{self, Display};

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
