//! A frame: every cell of the window as data, and the places that can be clicked.
//! All text reaches the terminal through here.

use twenty48_present::{Colour, Palette, Theme, printable};
use unicode_width::UnicodeWidthChar;

use crate::input::Spot;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Rect {
    /// One row of this area, counted from its top.
    pub(crate) fn row(self, offset: i32) -> Rect {
        Rect { y: self.y + offset, height: 1, ..self }
    }

    /// The first `height` rows, and the rest.
    pub(crate) fn split_rows(self, height: i32) -> (Rect, Rect) {
        let height = height.clamp(0, self.height.max(0));
        (Rect { height, ..self }, Rect { y: self.y + height, height: self.height - height, ..self })
    }

    /// The first `width` columns, and what is left after a gap.
    pub(crate) fn split_columns(self, width: i32, gap: i32) -> (Rect, Rect) {
        let taken = width + gap;
        (Rect { width, ..self }, Rect { x: self.x + taken, width: self.width - taken, ..self })
    }

    /// Without a margin on each side.
    pub(crate) fn inset(self, across: i32, down: i32) -> Rect {
        let Rect { x, y, width, height } = self;
        Rect { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down }
    }

    /// The area of that width with the same middle.
    pub(crate) fn with_width(self, width: i32) -> Rect {
        Rect { x: self.x + (self.width - width + 1).div_euclid(2), width, ..self }
    }

    /// The area of that height with the same middle.
    pub(crate) fn with_height(self, height: i32) -> Rect {
        Rect { y: self.y + (self.height - height).div_euclid(2), height, ..self }
    }

    fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Mono,
    /// The eight ANSI colours.
    Basic,
    /// The 256-colour palette.
    Rich,
}

/// The size of a terminal's window, and what it can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Viewport {
    pub(crate) area: Rect,
    pub(crate) depth: Depth,
    pub(crate) unicode: bool,
}

/// Colours are indexes into the terminal's palette; `None` is its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    pub(crate) ink: Option<u8>,
    pub(crate) paper: Option<u8>,
    pub(crate) bold: bool,
    pub(crate) reverse: bool,
}

/// A character and its accents in UTF-8, padded with zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glyph([u8; 10]);

impl Glyph {
    /// The right half of a wide character.
    const COVERED: Glyph = Glyph([0; 10]);

    fn of(c: char) -> Glyph {
        let mut glyph = Glyph::COVERED;
        c.encode_utf8(&mut glyph.0);
        glyph
    }

    /// An accent that there is no room for is left off.
    fn add_accent(&mut self, accent: char) {
        let used = self.as_str().len();
        if used + accent.len_utf8() <= self.0.len() {
            accent.encode_utf8(&mut self.0[used..]);
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(self.0.len());
        std::str::from_utf8(&self.0[..length]).expect("only whole characters are stored")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Character {
    pub(crate) glyph: Glyph,
    pub(crate) style: Style,
}

/// What stands in for each of our symbols where the locale is not UTF-8.
const ASCII: [(&str, char); 13] = [
    ("←◂", '<'),
    ("→▸", '>'),
    ("↑", '^'),
    ("↓", 'v'),
    ("─–", '-'),
    ("━", '='),
    ("│┊", '|'),
    ("└╭╮╰╯", '+'),
    ("✓", '+'),
    ("✗", 'x'),
    ("•●♦", '*'),
    ("·▁▂▃", '.'),
    ("▄▅▆▇█", '#'),
];

pub(crate) struct Frame {
    viewport: Viewport,
    theme: Theme,
    /// The colours of a cell whose style names none.
    page: Style,
    /// Row by row.
    cells: Vec<Character>,
    /// The topmost last.
    spots: Vec<(Rect, Spot)>,
    has_uneven_text: bool,
}

impl Frame {
    /// A blank frame, in the theme's background if it has one.
    pub(crate) fn new(viewport: Viewport, theme: Theme) -> Frame {
        let mut page = Style::default();
        if let (Depth::Rich, Some(palette)) = (viewport.depth, &theme.palette) {
            page.ink = palette.text.map(Colour::among_256);
            page.paper = palette.background.map(Colour::among_256);
        }
        let count = viewport.area.width as usize * viewport.area.height as usize;
        let cells = vec![Character { glyph: Glyph::of(' '), style: page }; count];
        Frame { viewport, theme, page, cells, spots: Vec::new(), has_uneven_text: false }
    }

    /// What a window holds once it is erased: blanks in the terminal's own colours.
    pub(crate) fn erased(viewport: Viewport) -> Frame {
        Frame::new(viewport, Theme::CLASSIC)
    }

    pub(crate) fn area(&self) -> Rect {
        self.viewport.area
    }

    pub(crate) fn theme(&self) -> &Theme {
        &self.theme
    }

    /// `None` if the theme or the terminal has no colours.
    pub(crate) fn palette(&self) -> Option<&Palette> {
        if self.viewport.depth == Depth::Mono { None } else { self.theme.palette.as_ref() }
    }

    /// The palette, if the terminal shows it well enough for one shade to frame another.
    pub(crate) fn rich_palette(&self) -> Option<&Palette> {
        if self.viewport.depth == Depth::Rich { self.palette() } else { None }
    }

    /// Whether half blocks and large digits will look right.
    pub(crate) fn is_fine(&self) -> bool {
        self.viewport.unicode && self.rich_palette().is_some()
    }

    /// Whether any character is wider or narrower than a cell.
    pub(crate) fn has_uneven_text(&self) -> bool {
        self.has_uneven_text
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Character]> {
        self.cells.chunks(self.area().width.max(1) as usize)
    }

    pub(crate) fn mark(&mut self, area: Rect, spot: Spot) {
        self.spots.push((area, spot));
    }

    pub(crate) fn spot_at(&self, x: i32, y: i32) -> Option<Spot> {
        self.spots.iter().rfind(|(area, _)| area.contains(x, y)).map(|&(_, spot)| spot)
    }

    /// `c` must be one cell wide.
    pub(crate) fn fill(&mut self, area: Rect, c: char, style: Style) {
        let cell = Character { glyph: Glyph::of(self.showable(c)), style };
        for y in area.y..area.y + area.height {
            self.set(area.x, y, area.width, cell);
        }
    }

    /// Writes text as text, cut off at the window's edges, and returns the column after it.
    pub(crate) fn put(&mut self, mut x: i32, y: i32, text: &str, style: Style) -> i32 {
        let mut last_written = None;
        for c in printable(text).chars() {
            let c = self.showable(c);
            let width = c.width().unwrap_or(0) as i32;
            self.has_uneven_text |= width != 1;
            if width == 0 {
                if let Some(index) = last_written {
                    let cell: &mut Character = &mut self.cells[index];
                    cell.glyph.add_accent(c);
                }
            } else if x >= 0 && x + width <= self.area().width {
                last_written = self.set(x, y, width, Character { glyph: Glyph::COVERED, style });
                if let Some(index) = last_written {
                    self.cells[index].glyph = Glyph::of(c);
                }
            } else {
                last_written = None;
            }
            x += width;
        }
        x
    }

    /// Sets the part of a run of cells that is in the window, and returns the index of its first.
    fn set(&mut self, x: i32, y: i32, length: i32, mut cell: Character) -> Option<usize> {
        let Rect { width, height, .. } = self.area();
        let left = x.max(0);
        let right = (x + length).min(width);
        if y < 0 || y >= height || left >= right {
            return None;
        }
        let first = (y * width + left) as usize;
        let end = (y * width + right) as usize;
        // Half of a wide character cannot be shown.
        if self.cells[first].glyph == Glyph::COVERED {
            self.cells[first - 1].glyph = Glyph::of(' ');
        }
        if right < width && self.cells[end].glyph == Glyph::COVERED {
            self.cells[end].glyph = Glyph::of(' ');
        }
        cell.style.ink = cell.style.ink.or(self.page.ink);
        cell.style.paper = cell.style.paper.or(self.page.paper);
        self.cells[first..end].fill(cell);
        Some(first)
    }

    fn showable(&self, c: char) -> char {
        if c == '\u{a0}' {
            return ' ';
        }
        if self.viewport.unicode || c.is_ascii() {
            return c;
        }
        match ASCII.iter().find(|(symbols, _)| symbols.contains(c)) {
            Some(&(_, plain)) => plain,
            None => '?',
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cells of a row of six, after each text is put at its column.
    fn cells(unicode: bool, texts: &[(i32, &str)]) -> String {
        let area = Rect { x: 0, y: 0, width: 6, height: 1 };
        let mut frame = Frame::new(Viewport { area, depth: Depth::Mono, unicode }, Theme::TILES);
        for &(x, text) in texts {
            frame.put(x, 0, text, Style::default());
            frame.put(x, 1, text, Style::default());
        }
        frame.cells.iter().map(|cell| cell.glyph.as_str()).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn text_is_cut_at_both_edges_and_stays_text() {
        assert_eq!(cells(true, &[(-2, "ab\ncdefgh")]), r"\|n|c|d|e|f");
    }

    #[test]
    fn a_wide_character_takes_two_cells_or_none_and_an_accent_joins_its_letter() {
        assert_eq!(cells(true, &[(0, "e\u{301}二四八")]), "e\u{301}|二||四|| ");
        assert_eq!(cells(true, &[(0, "二四八"), (1, "ab")]), " |a|b| |八|");
    }

    #[test]
    fn without_unicode_symbols_have_stand_ins() {
        assert_eq!(cells(false, &[(0, "←━█二")]), "<|=|#|?| | ");
    }
}
