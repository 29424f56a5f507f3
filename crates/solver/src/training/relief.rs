//! What the value of a board is: the chance of lasting until relief comes, which it does with a
//! small chance in every move.
//!
//! A whole game is too long to learn from, so the value must end somewhere. Relief comes more
//! slowly among many large tiles, so that only merging them counts as getting through, and more
//! slowly while they are untidy, so that their order is cared for long before it decides the game.

use twenty48_core::Size;
use twenty48_core::fast::Packed;

use crate::network::features::LARGE;
use crate::packed::cells_from;

/// The mean number of moves until relief, beside up to three large tiles and then each one more.
const MOVES: [f32; 4] = [200.0, 280.0, 400.0, 550.0];

/// The part of that chance that is left on an untidy board.
const UNTIDY: f32 = 0.1;

#[inline]
pub(super) fn chance(slid: Packed, size: Size) -> f32 {
    let large_tiles = cells_from(LARGE, slid).count_ones() as usize;
    let part = if is_tidy(slid, size) { 1.0 } else { UNTIDY };
    part / MOVES[large_tiles.clamp(3, 6) - 3]
}

/// Whether the largest tile is in a corner, each other large tile touches a larger one, and no two
/// are equal. That holds for every formation that people play.
#[inline]
pub(super) fn is_tidy(board: Packed, size: Size) -> bool {
    const ENDS_OF_A_ROW: u64 = 0x1001;
    let corners = ENDS_OF_A_ROW | ENDS_OF_A_ROW << (16 * (size.rows() - 1));
    let mut larger = 0_u64;
    for exponent in (LARGE..=Packed::LARGEST_EXPONENT).rev() {
        let cells = board.cells_with(exponent);
        let beside = (larger & 0x0111_0111_0111_0111) << 4 | (larger & 0x1110_1110_1110_1110) >> 4;
        let allowed = if larger == 0 { corners } else { beside | larger << 16 | larger >> 16 };
        if cells & !allowed != 0 || cells.count_ones() > 1 {
            return false;
        }
        larger |= cells;
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_tiles_are_tidy_if_they_fall_away_from_any_corner() {
        for (board, expected) in [
            ("8192 4096 2048 1024/2 4 8 512/. . . ./. . . .", true),
            (". . . ./. . . 256/. . 512 2048/. 2 1024 4096", true),
            ("2 4096 2048 ./. . . ./. . . ./. . . .", false),
            ("4096 512 2048 ./. . . ./. . . ./. . . .", false),
            ("4096 512 512 ./. . . ./. . . ./. . . .", false),
        ] {
            let packed = Packed::new(&board.parse().unwrap()).unwrap();
            assert_eq!(is_tidy(packed, Size::default()), expected, "{board}");
        }
    }
}
