//! The game's number on four large tiles.

use twenty48_core::Tile;

use super::digits;
use super::style;
use super::tiles::put_blocks;
use crate::frame::{Frame, Rect};
use crate::text::Tone;

/// Each digit, with the exponent of the tile whose colours it has.
const DIGITS: [(&str, u8); 4] = [("2", 2), ("0", 3), ("4", 4), ("8", 11)];

/// The width and the height of a tile, largest first.
const TILES: [(i32, i32); 3] = [(16, 8), (12, 6), (9, 5)];
const GAP: i32 = 2;

/// What the logo would take of `room`, from its top left; `None` if it cannot be shown.
pub(crate) fn logo_area(frame: &Frame, room: Rect) -> Option<Rect> {
    let area = |(width, height)| Rect { width: 4 * (width + GAP) - GAP, height, ..room };
    let fits = |area: &Rect| area.width <= room.width && area.height <= room.height;
    TILES.into_iter().map(area).find(fits).filter(|_| frame.is_fine())
}

/// `area` comes from [`logo_area`].
pub(crate) fn draw_logo(frame: &mut Frame, area: Rect) {
    let width = (area.width + GAP) / 4 - GAP;
    for (place, (digit, exponent)) in (0..).zip(DIGITS) {
        let tile = Tile::from_exponent(exponent).expect("these tiles exist");
        let style = style::of_blocks(frame, Tone::Tile(tile));
        let rows = digits::large(digit, width, 2 * area.height).expect("one digit fits");
        for (y, blocks) in (area.y..).zip(rows) {
            put_blocks(frame, area.x + place * (width + GAP), y, &blocks, style);
        }
    }
}
