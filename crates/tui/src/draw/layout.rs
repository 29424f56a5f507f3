//! Where everything goes around tiles: the largest tiles that the window has room for.

use twenty48_core::Size;

use crate::frame::Rect;

/// The least width for score, best, moves and time side by side.
pub(super) const HEADER_WIDTH: i32 = 42;
pub(super) const HEADER_ROWS: i32 = 2;
pub(super) const NOTE_ROWS: i32 = 2;
/// The most rows for notes and keys in a small window, where notes wrap.
const COMPACT_ROWS: i32 = 5;
/// The most columns by which the board leaves the middle for what stands beside it.
const MOST_SHIFT: i32 = 10;
/// The least columns between the two.
pub(super) const SIDE_GAP: i32 = 2;

/// A cell's area, the space between two cells, and the border around them all.
#[derive(Clone, Copy, Debug)]
struct Scale {
    cell: (i32, i32),
    gap: (i32, i32),
    border: (i32, i32),
}

impl Scale {
    /// The width and the height of a whole board.
    fn extent(self, size: Size) -> (i32, i32) {
        let Scale { cell, gap, border } = self;
        let width = size.columns() as i32 * (cell.0 + gap.0) - gap.0 + 2 * border.0;
        let lift = i32::from(cell.1 == 2);
        (width, size.rows() as i32 * (cell.1 + gap.1) - gap.1 + 2 * border.1 - lift)
    }
}

const fn framed(width: i32, height: i32) -> Scale {
    let across = if width > 6 || height == 2 { 2 } else { 1 };
    Scale { cell: (width, height), gap: (across, 1), border: (across, 1) }
}

/// A tile that takes the lower half of the gap above it too, which leaves thin and even gaps.
const fn large(width: i32, height: i32) -> Scale {
    Scale { cell: (width, height), gap: (1, 1), border: (1, 1) }
}

const fn tight(width: i32) -> Scale {
    Scale { cell: (width, 1), gap: (1, 0), border: (0, 0) }
}

/// From this height on, a scale is [`large`].
pub(super) const LARGE_HEIGHT: i32 = 5;

/// Largest first. Heights are odd, so that a number has a middle row to stand in; a tile two rows
/// high is drawn half a row up for the same reason. Widths are odd where there is room, which
/// gives the commonest numbers, of one digit, a middle column.
const SCALES: [Scale; 16] = [
    large(27, 11),
    large(21, 9),
    large(17, 7),
    large(15, 5),
    large(13, 5),
    large(11, 5),
    framed(9, 3),
    framed(7, 3),
    framed(6, 3),
    framed(6, 2),
    framed(5, 3),
    framed(6, 1),
    tight(6),
    framed(4, 1),
    tight(5),
    tight(4),
];

#[derive(Debug)]
pub(super) struct Layout {
    scale: Scale,
    size: Size,
    pub(super) board: Rect,
    /// One row when the window is small; the footer then has only notes and keys.
    pub(super) header: Rect,
    pub(super) footer: Rect,
}

impl Layout {
    /// `None` if even the smallest tiles do not fit.
    pub(super) fn new(window: Rect, size: Size, has_timeline: bool) -> Option<Layout> {
        let timeline = i32::from(has_timeline);
        // The smallest tiles come only after the surroundings have shrunk.
        let roomy = SCALES.iter().filter(|scale| scale.cell.0 >= 6 && window.width >= HEADER_WIDTH);
        for &scale in roomy {
            // Around the notes stand the keys, and the timeline or else the rules.
            let below = NOTE_ROWS + 2;
            if let Some(layout) = Layout::fit(window, size, scale, HEADER_ROWS, below) {
                return Some(layout);
            }
        }
        for rows in (1..=COMPACT_ROWS).rev() {
            for scale in SCALES {
                if let Some(layout) = Layout::fit(window, size, scale, 1, timeline + rows) {
                    return Some(layout);
                }
            }
        }
        None
    }

    /// The largest board that fits in `room`, at its top left and with nothing around it.
    pub(super) fn bare(room: Rect, size: Size) -> Option<Layout> {
        SCALES.into_iter().find_map(|scale| {
            let (width, height) = scale.extent(size);
            let board = Rect { width, height, ..room };
            let layout =
                Layout { scale, size, board, header: Rect::default(), footer: Rect::default() };
            (width <= room.width && height <= room.height).then_some(layout)
        })
    }

    fn fit(window: Rect, size: Size, scale: Scale, above: i32, below: i32) -> Option<Layout> {
        let (width, height) = scale.extent(size);
        let spare = window.height - above - height - below;
        // Large tiles fill the board's top row, so they need a row between it and the header.
        let least_spare = i32::from(scale.cell.1 >= LARGE_HEIGHT);
        if spare < least_spare || width > window.width {
            return None;
        }
        // The first spare row parts the header from the board.
        let parting = spare.min(1);
        let top = window.y + (spare - parting + 1) / 2;
        let board = Rect { y: top + above + parting, height, ..window.with_width(width) };
        let header = Rect { y: top, height: above, ..window };
        let footer = Rect { y: board.y + height, height: below, ..window };
        Some(Layout { scale, size, board, header, footer })
    }

    /// Moves the board and its header a little to the left, if that is enough to leave a gap and
    /// `width` columns on its right.
    pub(super) fn make_room_beside(&mut self, window: Rect, width: i32) {
        let missing = self.board.x + self.board.width + SIDE_GAP + width - window.x - window.width;
        let overhang = (HEADER_WIDTH - self.board.width).max(0);
        let most = MOST_SHIFT.min(self.board.x - window.x - overhang);
        if !self.is_compact() && (1..=most).contains(&missing) {
            self.board.x -= missing;
            self.header.x -= missing;
        }
    }

    /// The columns that the board and its header take.
    pub(super) fn width(&self) -> i32 {
        self.board.width.max(HEADER_WIDTH)
    }

    /// Moves the board and its header aside, and returns a column of that width on their right.
    pub(super) fn make_column(&mut self, width: i32) -> Rect {
        self.board.x -= (width + 1) / 2;
        self.header.x -= (width + 1) / 2;
        Rect { x: self.header.with_width(self.width()).x + self.width(), width, ..self.board }
    }

    /// As [`Layout::make_column`], for a column of `least` to `most`. The tiles shrink if that
    /// leaves no less than `least`.
    pub(super) fn make_way(&mut self, window: Rect, least: i32, most: i32) -> Option<Rect> {
        let spare = |layout: &Layout| window.width - layout.width();
        if spare(self) < least {
            let narrower = window.with_width(window.width - least);
            let smaller = Layout::new(narrower, self.size, false).filter(|it| !it.is_compact())?;
            *self = Layout { footer: Rect { y: smaller.footer.y, ..self.footer }, ..smaller };
        }
        (!self.is_compact()).then(|| self.make_column(spare(self).min(most)))
    }

    /// A column beside the board, made to begin level with the header.
    pub(super) fn up_to_header(&self, column: Rect) -> Rect {
        Rect { y: self.header.y, height: column.y + column.height - self.header.y, ..column }
    }

    pub(super) fn is_compact(&self) -> bool {
        self.header.height < HEADER_ROWS
    }

    /// Whether the board's top row is only half filled, to keep clear of a header right above it.
    /// Tiles that reach up into that row need all of it.
    pub(super) fn has_thin_top(&self) -> bool {
        let Layout { header, board, scale, .. } = self;
        let touches_header = header.height > 0 && header.y + header.height == board.y;
        touches_header && scale.border.1 > 0 && matches!(scale.cell.1, 1 | 3)
    }

    /// Whether its bottom row is only half filled, to match the top.
    pub(super) fn has_thin_bottom(&self) -> bool {
        self.has_thin_top() || self.scale.cell.1 >= LARGE_HEIGHT
    }

    pub(super) fn cell(&self, cell: usize) -> Rect {
        let Scale { cell: (width, height), gap, border } = self.scale;
        let row = cell / self.size.columns();
        let column = cell % self.size.columns();
        let x = self.board.x + border.0 + column as i32 * (width + gap.0);
        let y = self.board.y + border.1 + row as i32 * (height + gap.1);
        Rect { x, y, width, height }
    }

    /// A row that hides no tile: the gap across the middle of the board, or else the one below it.
    pub(super) fn ribbon(&self) -> Rect {
        let middle = self.cell(self.size.rows() / 2 * self.size.columns());
        let y = if self.scale.gap.1 > 0 { middle.y - 1 } else { self.footer.y };
        Rect { y, height: 1, ..self.board }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(width: i32, height: i32, side: usize) -> Option<Layout> {
        Layout::new(Rect { x: 0, y: 0, width, height }, Size::new(side, side).unwrap(), true)
    }

    #[test]
    fn every_square_board_has_room_for_six_digits_and_the_whole_footer_at_80x24() {
        for side in 2..=8 {
            let layout = layout(80, 24, side).unwrap();
            assert!(layout.cell(0).width >= 6 && !layout.is_compact(), "{layout:?}");
        }
    }

    #[test]
    fn whatever_is_laid_out_lies_inside_the_window() {
        for (width, height) in (1..130).flat_map(|width| (1..60).map(move |height| (width, height)))
        {
            let Some(layout) = layout(width, height, 4) else {
                assert!(width < 19 || height < 7, "nothing fits in {width}x{height}");
                continue;
            };
            let last = layout.cell(15);
            let footer = layout.footer;
            assert!(layout.header.y >= 0 && layout.board.x >= 0, "{layout:?}");
            assert!(
                last.x + last.width <= width && footer.y + footer.height <= height,
                "{layout:?}"
            );
        }
    }
}
