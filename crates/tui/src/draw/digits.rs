//! Numbers for large tiles, drawn with blocks a quarter of a character in size.
//!
//! Every length here is in dots: half a column across, and half a row down.

/// The digits 0 to 9, each of three by five parts, with a gap after it.
const FONT: [&[u8; 40]; 5] = [
    b"### ##  ### ### # # ### ### ### ### ### ",
    b"# #  #    #   # # # #   #     # # # # # ",
    b"# #  #  ### ### ### ### ###   # ### ### ",
    b"# #  #  #     #   #   # # #   # # #   # ",
    b"### ### ### ###   # ### ###   # ### ### ",
];

/// How many dots each part of a digit takes.
struct Cut {
    /// The three columns and the gap. The gap is never the narrowest, or digits would run together.
    across: [usize; 4],
    down: [usize; 5],
}

/// Largest first. The heights are odd, as those of large tiles are, so the margins come out equal.
const CUTS: [Cut; 6] = [
    Cut { across: [4, 4, 4, 4], down: [2, 2, 2, 3, 2] },
    Cut { across: [3, 2, 3, 4], down: [2, 1, 2, 2, 2] },
    Cut { across: [2, 2, 2, 2], down: [1, 2, 1, 2, 1] },
    Cut { across: [2, 2, 2, 2], down: [1, 1, 1, 1, 1] },
    Cut { across: [1, 2, 1, 2], down: [1, 1, 1, 1, 1] },
    Cut { across: [1, 1, 1, 2], down: [1, 1, 1, 1, 1] },
];

/// The least space on either side of a number.
const MARGIN: usize = 2;

/// Indexed by the bits top left, top right, bottom left, bottom right, from the lowest.
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

impl Cut {
    fn width(&self, number: &str) -> usize {
        number.len() * self.across.iter().sum::<usize>() - self.across[3]
    }

    fn height(&self) -> usize {
        self.down.iter().sum()
    }

    /// One row of the font, in the middle of `width` dots.
    fn line(&self, number: &str, font_row: &[u8], width: usize) -> Vec<bool> {
        let mut dots = vec![false; (width - self.width(number)) / 2];
        for digit in number.bytes() {
            let parts = &font_row[4 * usize::from(digit - b'0')..];
            for (&part, repeats) in parts.iter().zip(self.across) {
                dots.extend(std::iter::repeat_n(part == b'#', repeats));
            }
        }
        dots.resize(width, false);
        dots
    }
}

/// The whole rows of a tile with `number` in its middle, as large as leaves a margin.
/// `None` if no size does. An odd half row lies above them.
pub(super) fn large(number: &str, columns: i32, half_rows: i32) -> Option<Vec<String>> {
    let width = 2 * columns as usize;
    let height = half_rows as usize;
    let fits =
        |cut: &&Cut| cut.width(number) + 2 * MARGIN <= width && 5 * cut.height() <= 3 * height;
    let cut = CUTS.iter().find(fits)?;
    let mut down = cut.down;
    // In a tile of even height, the lower half of a digit takes the odd dot.
    down[3] += (height - cut.height()) % 2;
    let mut lines = vec![vec![false; width]; (height - cut.height()) / 2];
    for (font_row, repeats) in FONT.into_iter().zip(down) {
        lines.extend(std::iter::repeat_n(cut.line(number, font_row, width), repeats));
    }
    lines.resize(height, vec![false; width]);
    Some(lines[height % 2..].chunks(2).map(|pair| blocks(&pair[0], &pair[1])).collect())
}

/// `number` alone, in three rows. `None` if it is too wide.
pub(super) fn three_rows(number: &str, columns: i32) -> Option<Vec<String>> {
    // In a tile of this height the number lies in the first three whole rows.
    let mut rows = large(number, columns, 9)?;
    rows.truncate(3);
    Some(rows)
}

fn blocks(top: &[bool], bottom: &[bool]) -> String {
    let bits = |pair: &[bool]| usize::from(pair[0]) | usize::from(pair[1]) << 1;
    top.chunks(2).zip(bottom.chunks(2)).map(|(a, b)| QUARTERS[bits(a) | bits(b) << 2]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The blank dots before and after the ink, across and then down.
    fn margins(rows: &[String], half_rows: usize) -> [(usize, usize); 2] {
        let mut inked = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            for (x, block) in row.chars().enumerate() {
                let bits = QUARTERS.iter().position(|&quarter| quarter == block).unwrap();
                let dots = (0..4).filter(|bit| bits >> bit & 1 == 1);
                inked.extend(dots.map(|bit| [2 * x + bit % 2, half_rows % 2 + 2 * y + bit / 2]));
            }
        }
        [(0, 2 * rows[0].chars().count()), (1, half_rows)].map(|(axis, length)| {
            let places = || inked.iter().map(|dot| dot[axis]);
            (places().min().unwrap(), length - 1 - places().max().unwrap())
        })
    }

    #[test]
    fn a_number_stands_in_the_middle_of_its_tile() {
        for (columns, half_rows) in [(9, 10), (13, 11), (15, 11), (17, 15), (21, 19), (27, 23)] {
            for number in ["2", "16", "512"] {
                let rows = large(number, columns, half_rows).unwrap();
                let [(left, right), (top, bottom)] = margins(&rows, half_rows as usize);
                assert!(left.abs_diff(right) <= 1 && top == bottom, "{rows:#?}");
            }
        }
    }

    #[test]
    fn the_digits_of_2048_keep_a_whole_column_between_them() {
        let rows = large("2048", 13, 11).unwrap();
        assert_eq!(rows[1..4], [" ▀▜ ▛▜ ▌▐ ▛▜ ", " ▛▀ ▌▐ ▀▜ ▛▜ ", " ▀▀ ▀▀  ▝ ▀▀ "]);
    }

    #[test]
    fn a_tile_too_narrow_or_too_low_has_no_large_number() {
        assert_eq!(large("131072", 13, 11), None);
        assert_eq!(large("2", 9, 6), None);
    }
}
