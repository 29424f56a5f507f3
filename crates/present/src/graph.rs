//! A series of numbers as columns of block characters.

use twenty48_replay::grouped;

/// From an empty cell to a full one, in eighths.
const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A series that is fitted to a width. Its scale runs from 0 to its highest column.
#[derive(Clone, Debug)]
pub struct Graph {
    columns: Vec<f32>,
    values: usize,
    least_top: f32,
    holds_chances: bool,
}

impl Graph {
    /// Each column is the mean of its values. A short series is stretched.
    pub fn new(values: &[f32], width: usize) -> Graph {
        let column = |index: usize| {
            let first = index * values.len() / width;
            let end = ((index + 1) * values.len() / width).max(first + 1);
            let shown = values.get(first..end).unwrap_or(&[0.0]);
            shown.iter().sum::<f32>() / shown.len() as f32
        };
        let columns = (0..width).map(column).collect();
        Graph { columns, values: values.len(), least_top: 0.0, holds_chances: false }
    }

    /// The same graph, on a scale that runs to a certainty.
    #[must_use]
    pub fn of_chances(self) -> Graph {
        Graph { least_top: 1.0, holds_chances: true, ..self }
    }

    /// The same graph, on a scale that has room for `other` too.
    #[must_use]
    pub fn beside(self, other: &[f32]) -> Graph {
        let least_top = self.least_top.max(Graph::new(other, self.columns.len()).top());
        Graph { least_top, ..self }
    }

    /// The height of each column.
    pub fn columns(&self) -> &[f32] {
        &self.columns
    }

    /// The value at the top of the scale.
    pub fn top(&self) -> f32 {
        self.columns.iter().copied().fold(self.least_top, f32::max)
    }

    /// That value, as it is written on the scale.
    pub fn top_label(&self) -> String {
        if self.holds_chances { "100%".into() } else { grouped(self.top().round() as u64) }
    }

    /// For each column, the flag that stands under it, if any. Flags come with the index of their
    /// value. Each steps aside for earlier ones: a digit or a letter however far, and any other sign by
    /// one column or else it is left out.
    pub fn axis(&self, flags: &[(usize, char)]) -> Vec<Option<(usize, char)>> {
        let mut axis = vec![None; self.columns.len()];
        for &(index, symbol) in flags {
            let wanted = self.column_of(index);
            let may_take = |&column: &usize| {
                axis[column].is_none() && (column.abs_diff(wanted) <= 1 || symbol.is_alphanumeric())
            };
            let free = (0..axis.len()).rev().filter(may_take);
            if let Some(column) = free.min_by_key(|column| column.abs_diff(wanted)) {
                axis[column] = Some((index, symbol));
            }
        }
        axis
    }

    /// The column that shows the value with this index.
    pub fn column_of(&self, index: usize) -> usize {
        let column = ((index + 1) * self.columns.len()).saturating_sub(1) / self.values.max(1);
        column.min(self.columns.len().saturating_sub(1))
    }

    /// The picture, top row first.
    pub fn rows(&self, height: usize) -> Vec<String> {
        let scale = (8 * height) as f32 / self.top().max(f32::EPSILON);
        let eighths: Vec<_> =
            self.columns.iter().map(|value| (value * scale).round() as usize).collect();
        let row = |below: usize| {
            eighths.iter().map(|eighths| BLOCKS[eighths.saturating_sub(8 * below).min(8)]).collect()
        };
        (0..height).rev().map(row).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_series_is_averaged_and_a_short_one_stretched() {
        let long = Graph::new(&[16.0, 16.0, 12.0, 8.0, 0.0, 2.0], 3);
        assert_eq!(long.rows(2), ["█▂ ", "██▁"]);
        assert_eq!([0, 1, 2, 5].map(|index| long.column_of(index)), [0, 0, 1, 2]);
        let short = Graph::new(&[8.0, 4.0], 4);
        assert_eq!(short.rows(1), ["██▄▄"]);
        assert_eq!([0, 1].map(|index| short.column_of(index)), [1, 3]);
        assert_eq!(Graph::new(&[], 2).rows(1), ["  "]);
    }
}
