//! The window, with what this terminal can show. All text reaches ncurses through here.

use std::cell::RefCell;

use pancurses::{A_NORMAL, COLOR_PAIR, Window, chtype};
use twenty48_present::printable;
use unicode_width::UnicodeWidthChar;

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

    /// The area of that width with the same middle.
    pub(crate) fn with_width(self, width: i32) -> Rect {
        Rect { x: self.x + (self.width - width + 1).div_euclid(2), width, ..self }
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

/// Colours are palette indexes; `None` is the terminal's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    pub(crate) ink: Option<u8>,
    pub(crate) paper: Option<u8>,
    pub(crate) attributes: chtype,
}

/// What stands in for each of our symbols where the locale is not UTF-8.
const ASCII: [(&str, char); 10] = [
    ("←◂", '<'),
    ("→▸", '>'),
    ("↑", '^'),
    ("↓", 'v'),
    ("─–", '-'),
    ("━", '='),
    ("│", '|'),
    ("•●", '*'),
    ("·▁▂▃", '.'),
    ("▄▅▆▇█", '#'),
];

pub(crate) struct Canvas {
    window: Window,
    pub(crate) depth: Depth,
    pub(crate) unicode: bool,
    /// The colours of pair 1, 2, ..., set up as they are first used.
    pairs: RefCell<Vec<(Option<u8>, Option<u8>)>>,
}

impl Canvas {
    pub(crate) fn new(window: Window, colour: bool, unicode: bool) -> Canvas {
        let colour = colour
            && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            && pancurses::has_colors()
            && pancurses::start_color() == pancurses::OK
            && pancurses::use_default_colors() == pancurses::OK;
        let depth = match colour.then(pancurses::COLORS) {
            // Exactly 256: a terminal with more reads an index as red, green and blue.
            Some(256) => Depth::Rich,
            Some(8..) => Depth::Basic,
            _ => Depth::Mono,
        };
        Canvas { window, depth, unicode, pairs: RefCell::default() }
    }

    /// Whether half blocks and large digits will look right.
    pub(crate) fn is_fine(&self) -> bool {
        self.unicode && self.depth == Depth::Rich
    }

    pub(crate) fn area(&self) -> Rect {
        let (height, width) = self.window.get_max_yx();
        Rect { x: 0, y: 0, width, height }
    }

    pub(crate) fn resize(&self, rows: i32, columns: i32) {
        if rows > 0 && columns > 0 && (rows, columns) != self.window.get_max_yx() {
            pancurses::resize_term(rows, columns);
            self.repaint();
        }
    }

    /// Makes the next frame send everything, for when the screen is not as we left it.
    pub(crate) fn repaint(&self) {
        self.window.clearok(true);
    }

    pub(crate) fn frame(&self, paint: impl FnOnce(&Canvas)) {
        // Not `clear`, which would send the whole screen instead of what changed.
        self.window.erase();
        paint(self);
        self.window.refresh();
    }

    pub(crate) fn fill(&self, area: Rect, glyph: char, style: Style) {
        let row = glyph.to_string().repeat(area.width.max(0) as usize);
        (0..area.height).for_each(|offset| _ = self.put(area.x, area.y + offset, &row, style));
    }

    /// Writes text as text, cut off at the window's edges, and returns the column after it.
    pub(crate) fn put(&self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        let (mut shown, mut end, edge) = (String::new(), x, self.area().width);
        for c in printable(text).chars().map(|c| self.showable(c)) {
            let width = c.width().unwrap_or(0) as i32;
            if end >= 0 && end + width <= edge {
                shown.push(c);
            }
            end += width;
        }
        self.window.attrset(style.attributes | self.pair(style));
        self.window.mvaddstr(y, x.max(0), shown);
        self.window.attrset(A_NORMAL);
        end
    }

    fn showable(&self, c: char) -> char {
        if c == '\u{a0}' {
            return ' ';
        }
        if self.unicode || c.is_ascii() {
            return c;
        }
        ASCII.iter().find(|(symbols, _)| symbols.contains(c)).map_or('?', |&(_, plain)| plain)
    }

    fn pair(&self, style: Style) -> chtype {
        let (colours, mut pairs) = ((style.ink, style.paper), self.pairs.borrow_mut());
        if self.depth == Depth::Mono || colours == (None, None) {
            return A_NORMAL;
        }
        let number = 1 + pairs.iter().position(|&pair| pair == colours).unwrap_or(pairs.len());
        // Past 255, pair numbers wrap around silently.
        if number >= pancurses::COLOR_PAIRS().min(256) as usize {
            return A_NORMAL;
        }
        if number > pairs.len() {
            pairs.push(colours);
            let [ink, paper] = [style.ink, style.paper].map(|colour| colour.map_or(-1, i16::from));
            pancurses::init_pair(number as i16, ink, paper);
        }
        COLOR_PAIR(number as chtype)
    }
}
