//! A chart of a figure over many games: a dot for each game, and a line for their rolling mean.

use twenty48_present::grouped;

use crate::text::{Text, Tone, width_of};

/// The fewest games that the mean is taken over.
const LEAST_WINDOW: usize = 10;

/// The least distance from one label of the axis to the next.
const LABEL_SPACING: usize = 22;

pub(crate) struct Trend<'a> {
    pub(crate) name: &'a str,
    /// One for each game, the oldest first; `None` where it is not known.
    pub(crate) values: &'a [Option<f64>],
    /// The ends of the scale.
    pub(crate) bottom: u64,
    pub(crate) top: u64,
    /// What the axis says under the game with this index.
    pub(crate) label: &'a dyn Fn(usize) -> String,
}

/// The cells of the chart, the bottom row first.
type Cells = Vec<Vec<(Tone, char)>>;

impl Trend<'_> {
    /// A heading, the chart, the axis and its labels. None, if there is no room for them all.
    pub(crate) fn rows(&self, width: i32, height: i32) -> Vec<Text> {
        let margin = width_of(&grouped(self.top)) as usize;
        let (Ok(columns @ 2..), Ok(levels @ 2..)) =
            (usize::try_from(width - margin as i32 - 2), usize::try_from(height - 3))
        else {
            return Vec::new();
        };
        // Wide enough that the line passes over no game.
        let window = LEAST_WINDOW.max(self.values.len().div_ceil(columns));
        let mut cells = vec![vec![(Tone::Plain, ' '); columns]; levels];
        self.plot_games(&mut cells);
        self.plot_mean(&mut cells, window);

        let legend = Text::new(Tone::Accent, "  ─").and(Tone::Faint, format!(" mean of {window}"));
        let mut rows = vec![Text::new(Tone::Strong, self.name).then(legend)];
        for (level, cells) in cells.into_iter().enumerate().rev() {
            let scale = match level {
                0 => grouped(self.bottom),
                _ if level == levels - 1 => grouped(self.top),
                _ => String::new(),
            };
            rows.push(
                Text::new(Tone::Faint, format!("{scale:>margin$} │")).then(Text::from_iter(cells)),
            );
        }
        rows.push(Text::new(Tone::Faint, format!("{:margin$} └{}", "", "─".repeat(columns))));
        rows.push(Text::new(Tone::Faint, format!("{:margin$}  {}", "", self.labels(columns))));
        rows
    }

    fn known(&self) -> impl Iterator<Item = (usize, f64)> {
        self.values.iter().enumerate().filter_map(|(index, value)| Some((index, (*value)?)))
    }

    fn column_of(&self, index: usize, columns: usize) -> usize {
        index * (columns - 1) / (self.values.len() - 1).max(1)
    }

    fn level_of(&self, value: f64, levels: usize) -> usize {
        let part = (value - self.bottom as f64) / (self.top - self.bottom).max(1) as f64;
        (part.clamp(0.0, 1.0) * (levels - 1) as f64).round() as usize
    }

    fn plot_games(&self, cells: &mut Cells) {
        let columns = cells[0].len();
        let dot = if self.values.len() <= columns { '•' } else { '·' };
        for (index, value) in self.known() {
            let level = self.level_of(value, cells.len());
            cells[level][self.column_of(index, columns)] = (Tone::Faint, dot);
        }
    }

    fn plot_mean(&self, cells: &mut Cells, window: usize) {
        let (indexes, values): (Vec<_>, Vec<_>) = self.known().unzip();
        let mut points: Vec<(usize, f64)> = Vec::new();
        for (latest, &index) in indexes.iter().enumerate() {
            let column = self.column_of(index, cells[0].len());
            let is_last_of_column = indexes
                .get(latest + 1)
                .is_none_or(|&next| self.column_of(next, cells[0].len()) > column);
            if is_last_of_column {
                let recent = &values[(latest + 1).saturating_sub(window)..=latest];
                points.push((column, recent.iter().sum::<f64>() / recent.len() as f64));
            }
        }
        let levels = cells.len();
        for pair in points.windows(2) {
            let [(start, from), (end, to)] = [pair[0], pair[1]];
            let level_at = |column: usize| {
                let part = (column - start) as f64 / (end - start) as f64;
                self.level_of(from + (to - from) * part, levels)
            };
            for column in start + 1..=end {
                draw_step(cells, column, level_at(column - 1), level_at(column));
            }
        }
    }

    /// The first game's at the left end, the last one's at the right, and others evenly between.
    fn labels(&self, columns: usize) -> String {
        let last = self.values.len().saturating_sub(1);
        let gaps = (columns / LABEL_SPACING).max(1).min(last);
        let mut row = String::new();
        for place in 0..=gaps {
            let index = place * last / gaps.max(1);
            let label = (self.label)(index);
            let middle = self.column_of(index, columns);
            let start =
                middle.saturating_sub(label.len() / 2).min(columns.saturating_sub(label.len()));
            if row.is_empty() || start > row.len() {
                row = format!("{row:start$}{label}");
            }
        }
        row
    }
}

/// One column of a line, which comes in at one level and leaves at another.
fn draw_step(cells: &mut Cells, column: usize, from: usize, to: usize) {
    for (level, row) in cells.iter_mut().enumerate().take(from.max(to) + 1).skip(from.min(to)) {
        let symbol = match (level == from, level == to, to > from) {
            (true, true, _) => '─',
            (true, false, true) => '╯',
            (true, false, false) => '╮',
            (false, true, true) => '╭',
            (false, true, false) => '╰',
            (false, false, _) => '│',
        };
        row[column] = (Tone::Accent, symbol);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(values: &[Option<f64>], width: i32) -> Vec<String> {
        let label = |index| format!("#{index}");
        let trend = Trend { name: "Score", values, bottom: 0, top: 90, label: &label };
        let words =
            |row: &Text| row.spans.iter().map(|span| span.words.as_str()).collect::<String>();
        trend.rows(width, 7).iter().map(|row| words(row).trim_end().into()).collect()
    }

    #[test]
    fn each_game_is_a_dot_and_the_line_is_the_mean_so_far() {
        let rows = chart(&[Some(0.0), None, Some(90.0), Some(90.0)], 14);
        let expected = [
            "Score  ─ mean of 10",
            "90 │      •  •",
            "   │      ╭───",
            "   │  ╭───╯",
            " 0 │•─╯",
            "   └──────────",
            "    #0      #3",
        ];
        assert_eq!(rows, expected);
    }

    #[test]
    fn one_high_game_among_thousands_still_reaches_the_top() {
        let mut values = vec![Some(0.0); 10_000];
        values[5000] = Some(90.0);
        let rows = chart(&values, 14);
        assert_eq!(rows[..2], ["Score  ─ mean of 1000", "90 │    ·"]);
        assert_eq!(rows[4], " 0 │·─────────");
    }
}
