//! Numbers three rows high, for large tiles, drawn with blocks a quarter of a character in size.

pub(super) const HEIGHT: i32 = 3;

/// The digits 0 to 9, each three dots wide with a gap after it.
const FONT: [&[u8; 40]; 5] = [
    b"### ##  ### ### # # ### ### ### ### ### ",
    b"# #  #    #   # # # #   #     # # # # # ",
    b"# #  #  ### ### ### ### ###   # ### ### ",
    b"# #  #  #     #   #   # # #   # # #   # ",
    b"### ### ### ###   # ### ###   # ### ### ",
];

/// How many half columns each of a digit's dots and its gap take: wide, condensed and narrow.
const STRETCHES: [[usize; 4]; 3] = [[2, 2, 2, 2], [2, 1, 2, 1], [1, 1, 1, 1]];

/// Indexed by the bits top left, top right, bottom left, bottom right, from the lowest.
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// The rows of `number`, centred in `width` columns, as wide as leaves a margin; `None` if none does.
pub(super) fn large(number: &str, width: i32) -> Option<[String; HEIGHT as usize]> {
    let halves = 2 * width as usize;
    let extent = |stretch: &[usize; 4]| number.len() * stretch.iter().sum::<usize>() - stretch[3];
    let stretch = STRETCHES.iter().find(|stretch| extent(stretch) + 3 <= halves)?;
    let dots = |row: usize| {
        let mut dots = vec![false; (halves - extent(stretch)) / 2];
        for digit in number.bytes() {
            let glyph =
                FONT.get(row).map_or(&b"    "[..], |row| &row[4 * usize::from(digit - b'0')..]);
            for (&dot, &repeats) in glyph.iter().zip(stretch) {
                dots.extend(std::iter::repeat_n(dot == b'#', repeats));
            }
        }
        dots.resize(halves, false);
        dots
    };
    Some(std::array::from_fn(|row| {
        let top = dots(2 * row);
        let bottom = dots(2 * row + 1);
        let bits = |pair: &[bool]| usize::from(pair[0]) | usize::from(pair[1]) << 1;
        top.chunks(2).zip(bottom.chunks(2)).map(|(a, b)| QUARTERS[bits(a) | bits(b) << 2]).collect()
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_as_wide_as_its_tile_allows() {
        assert_eq!(large("42", 9).unwrap(), [" █ █ ▀▀█ ", " ▀▀█ █▀▀ ", "   ▀ ▀▀▀ "]);
        assert_eq!(large("42", 6).unwrap(), [" ▌▌▀▌ ", " ▀▌▛▘ ", "  ▘▀▘ "]);
        assert_eq!(large("42", 4), None);
    }
}
