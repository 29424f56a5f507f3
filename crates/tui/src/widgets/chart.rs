//! A column chart.

use twenty48_present::grouped;

use crate::text::{Text, Tone};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub(crate) fn mean(values: &[u64]) -> u64 {
    let sum: u128 = values.iter().map(|&value| u128::from(value)).sum();
    (sum / values.len().max(1) as u128) as u64
}

/// How many of so many values share a column.
pub(crate) fn run_length(values: usize, width: usize) -> usize {
    values.div_ceil(width).max(1)
}

/// Each column is the highest of its run of values, so the chart's top is the highest of all.
pub(crate) fn columns(values: &[u64], width: usize, height: usize) -> Vec<Text> {
    let runs = values.chunks(run_length(values.len(), width));
    let columns: Vec<_> = runs.filter_map(|run| run.iter().copied().max()).collect();
    let top = columns.iter().copied().max().unwrap_or(0);
    let thickness = width / columns.len().max(1);
    let mut rows = Vec::new();
    for level in (0..height).rev() {
        let mut blocks = String::new();
        for &value in &columns {
            let eighths = (value as f64 / top.max(1) as f64 * (8 * height) as f64).ceil() as usize;
            let block = EIGHTHS[eighths.saturating_sub(8 * level).min(8)];
            blocks += &if thickness > 2 { block.repeat(2) + " " } else { block.repeat(thickness) };
        }
        let scale = match level {
            _ if level == height - 1 => grouped(top),
            0 => "0".into(),
            _ => String::new(),
        };
        rows.push(Text::new(Tone::Faint, format!("{scale:>8}│")).and(Tone::Accent, blocks));
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_of_a_long_history_is_its_highest_value() {
        let rows = columns(&[10, 20, 40, 30, 80, 2], 3, 2);
        let words = |row: &Text| row.spans.iter().map(|span| span.1.as_str()).collect::<String>();
        assert_eq!([words(&rows[0]), words(&rows[1])], ["      80│  █", "       0│▄██"]);
    }
}
