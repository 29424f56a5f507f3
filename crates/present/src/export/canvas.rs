//! A board under its heading, in dots of at most 256 colours, as GIF and PNG both take them.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef, ScaleFont, point};
use twenty48_core::{Position, Size, Tile};
use twenty48_replay::{Mark, Summary, grouped, marks, printable};

use super::scene::Scene;
use crate::colour::Colour;
use crate::theme::{Palette, Swatch};
use crate::travel::Travel;
use crate::wording::{count, label};

// Lengths at a scale of 1.
const WIDTH: usize = 400;
const MARGIN: usize = 14;
const HEADING: usize = 78;

/// The shades from a paper to its ink, which smooth the edges of letters and corners.
const INK_SHADES: u8 = 9;
const CORNER_SHADES: u8 = 4;

/// No dot has this colour.
pub(super) const UNUSED: u8 = u8::MAX;

/// For a theme that leaves them to the terminal.
const ON_A_DARK_TERMINAL: Swatch =
    Swatch { ink: Colour::rgb(0xeeeeee), paper: Colour::rgb(0x1c1c1c) };

/// Colours side by side in the table, which go evenly from one to another.
#[derive(Clone, Copy)]
struct Ramp {
    first: u8,
    shades: u8,
}

impl Ramp {
    fn add(table: &mut Vec<u8>, from: Colour, to: Colour, shades: u8) -> Ramp {
        let first = (table.len() / 3) as u8;
        for shade in 0..shades {
            let part = f32::from(shade) / f32::from(shades - 1);
            let mix = |(from, to): (u8, u8)| f32::from(from) * (1.0 - part) + f32::from(to) * part;
            let channels = from.channels().into_iter().zip(to.channels());
            table.extend(channels.map(|pair| mix(pair).round() as u8));
        }
        Ramp { first, shades }
    }

    fn at(self, part: f32) -> u8 {
        self.first + (part.clamp(0.0, 1.0) * f32::from(self.shades - 1)).round() as u8
    }
}

/// A rectangle of dots, each an index into the table of colours.
#[derive(Clone)]
pub(super) struct Bitmap {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) dots: Vec<u8>,
}

/// How a line of text is set.
struct Pen<'a> {
    font: &'a FontRef<'static>,
    ink: Ramp,
    /// Text that would be wider than `room` is set smaller.
    size: f32,
    room: f32,
    /// The part of the text that lies left of its anchor.
    alignment: f32,
}

impl Bitmap {
    fn filled(width: usize, height: usize, colour: u8) -> Bitmap {
        Bitmap { width, height, dots: vec![colour; width * height] }
    }

    /// With round corners, outside which it is [`UNUSED`]. `edge` goes from outside to inside.
    fn rounded(width: usize, height: usize, radius: f32, edge: Ramp, inside: u8) -> Bitmap {
        let mut bitmap = Bitmap::filled(width, height, inside);
        for (index, dot) in bitmap.dots.iter_mut().enumerate() {
            let beyond =
                |at: usize, length: usize| (radius - 0.5 - at.min(length - 1 - at) as f32).max(0.0);
            let distance = beyond(index % width, width).hypot(beyond(index / width, height));
            match radius + 0.5 - distance {
                ..=0.0 => *dot = UNUSED,
                1.0.. => {}
                cover => *dot = edge.at(cover),
            }
        }
        bitmap
    }

    fn paste(&mut self, other: &Bitmap, (left, top): (usize, usize)) {
        let rows = self.dots.chunks_mut(self.width).skip(top);
        for (row, others) in rows.zip(other.dots.chunks(other.width)) {
            if !others.contains(&UNUSED) {
                row[left..][..others.len()].copy_from_slice(others);
                continue;
            }
            for (dot, &other) in row[left..].iter_mut().zip(others) {
                *dot = if other == UNUSED { *dot } else { other };
            }
        }
    }

    /// Digits and capitals have their middle at the height of the anchor.
    fn write(&mut self, text: &str, pen: &Pen, (anchor_x, anchor_y): (f32, f32)) {
        let width_at = |size: f32| -> f32 {
            let font = pen.font.as_scaled(size);
            text.chars().map(|c| font.h_advance(font.glyph_id(c))).sum()
        };
        let size = pen.size * (pen.room / width_at(pen.size)).min(1.0);
        let font = pen.font.as_scaled(size);
        let mut x = anchor_x - pen.alignment * width_at(size);
        let baseline = (anchor_y + 0.315 * size).round();
        for c in text.chars() {
            let glyph = font.glyph_id(c).with_scale_and_position(size, point(x, baseline));
            x += font.h_advance(glyph.id);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|across, down, cover| {
                let column = (corner.x + across as f32) as usize;
                let row = (corner.y + down as f32) as usize;
                let shade = pen.ink.at(cover);
                if shade != pen.ink.first && column < self.width && row < self.height {
                    self.dots[row * self.width + column] = shade;
                }
            });
        }
    }
}

/// Where the cells lie.
struct Layout {
    size: Size,
    /// The top left corner of the board.
    corner: (usize, usize),
    cell: usize,
    gap: usize,
}

impl Layout {
    fn new(size: Size, scale: usize) -> Layout {
        let pitch = (WIDTH - 2 * MARGIN - 10) / size.rows().max(size.columns()) * scale;
        let gap = (pitch / 9).min(10 * scale);
        let left = (WIDTH * scale - size.columns() * pitch - gap) / 2;
        Layout { size, corner: (left, HEADING * scale), cell: pitch - gap, gap }
    }

    fn length_of(&self, cells: usize) -> usize {
        cells * (self.cell + self.gap) + self.gap
    }

    fn place_of(&self, cell: usize) -> (usize, usize) {
        let columns = self.size.columns();
        let (left, top) = self.corner;
        (left + self.length_of(cell % columns), top + self.length_of(cell / columns))
    }
}

/// Draws the positions of one game.
pub(super) struct Canvas {
    /// Red, green and blue for each index.
    pub(super) colours: Vec<u8>,
    font: FontRef<'static>,
    scale: f32,
    layout: Layout,
    palette: Palette,
    text: Ramp,
    faint: Ramp,
    /// The corners and the ink of each of the palette's tiles.
    ramps: Vec<(Ramp, Ramp)>,
    /// All that stays: the name, the rules and the empty board.
    backdrop: Bitmap,
    tiles: HashMap<Tile, Bitmap>,
}

impl Canvas {
    pub(super) fn new(scene: &Scene, scale: usize) -> Canvas {
        let game = scene.replay.verify();
        let palette = scene.palette;
        let paper = palette.background.unwrap_or(ON_A_DARK_TERMINAL.paper);
        let ink = palette.text.unwrap_or(ON_A_DARK_TERMINAL.ink);
        let mut colours = Vec::new();
        let mut ramp = |from, to, shades| Ramp::add(&mut colours, from, to, shades);
        let text = ramp(paper, ink, INK_SHADES);
        let faint = ramp(paper, palette.faint, INK_SHADES);
        let board = ramp(paper, palette.board, CORNER_SHADES);
        let empty = ramp(palette.board, palette.empty, CORNER_SHADES);
        let ramps = Vec::from_iter(palette.tiles.iter().map(|tile| {
            (ramp(palette.board, tile.paper, CORNER_SHADES), ramp(tile.paper, tile.ink, INK_SHADES))
        }));

        let size = game.position().rules().size();
        let layout = Layout::new(size, scale);
        let [width, height] = [size.columns(), size.rows()].map(|cells| layout.length_of(cells));
        let whole_height = (HEADING + MARGIN) * scale + height;
        let mut backdrop = Bitmap::filled(WIDTH * scale, whole_height, text.first);
        let radius = layout.gap as f32;
        backdrop.paste(&Bitmap::rounded(width, height, radius, board, empty.first), layout.corner);
        let cell = Bitmap::rounded(layout.cell, layout.cell, 0.6 * radius, empty, empty.at(1.0));
        for index in 0..size.cells() {
            backdrop.paste(&cell, layout.place_of(index));
        }

        let font = FontRef::try_from_slice(dejavu::sans::bold()).expect("the font is whole");
        let (scale, tiles) = (scale as f32, HashMap::new());
        let canvas =
            Canvas { colours, font, scale, layout, palette, text, faint, ramps, backdrop, tiles };
        let mut backdrop = canvas.backdrop.clone();
        let name = printable(game.player().unwrap_or("twenty48"));
        canvas.head(&mut backdrop, 0.0, &name, &caption(&game));
        Canvas { backdrop, ..canvas }
    }

    /// The position at rest.
    pub(super) fn still(&mut self, position: &Position) -> Bitmap {
        let mut bitmap = self.headed(position);
        for (cell, tile) in position.board().tiles().enumerate() {
            if let Some(tile) = tile {
                let place = self.layout.place_of(cell);
                bitmap.paste(self.tile(tile), place);
            }
        }
        bitmap
    }

    /// The tiles of the position `before` a move, this `part` of their way along.
    pub(super) fn sliding(&mut self, before: &Position, travels: &[Travel], part: f32) -> Bitmap {
        let mut bitmap = self.headed(before);
        let between = |from: usize, to: usize| {
            (from as f32 + (to as f32 - from as f32) * part).round() as usize
        };
        for travel in travels {
            let from = self.layout.place_of(travel.from);
            let to = self.layout.place_of(travel.to);
            bitmap.paste(self.tile(travel.tile), (between(from.0, to.0), between(from.1, to.1)));
        }
        bitmap
    }

    fn headed(&self, position: &Position) -> Bitmap {
        let mut bitmap = self.backdrop.clone();
        self.head(&mut bitmap, 1.0, &grouped(position.score()), &count(position.moves(), "move"));
        bitmap
    }

    /// Two lines of the heading: at its left for an `alignment` of 0, and at its right for 1.
    fn head(&self, bitmap: &mut Bitmap, alignment: f32, large: &str, small: &str) {
        let inner = (WIDTH - 2 * MARGIN) as f32;
        let x = (MARGIN as f32 + alignment * inner) * self.scale;
        let room = (0.64 - 0.31 * alignment) * inner * self.scale;
        for (text, ink, size, y) in
            [(large, self.text, 32.0, 30.0), (small, self.faint, 16.0, 59.0)]
        {
            let pen = Pen { font: &self.font, ink, size: size * self.scale, room, alignment };
            bitmap.write(text, &pen, (x, y * self.scale));
        }
    }

    fn tile(&mut self, tile: Tile) -> &Bitmap {
        self.tiles.entry(tile).or_insert_with(|| {
            let swatch = self.palette.tile(tile);
            let index = self.palette.tiles.iter().position(|&other| other == swatch);
            let (corners, ink) =
                self.ramps[index.expect("a tile has one of the palette's colours")];
            let Layout { cell, gap, .. } = self.layout;
            let mut bitmap = Bitmap::rounded(cell, cell, 0.6 * gap as f32, corners, ink.first);
            let side = cell as f32;
            let font = &self.font;
            let pen = Pen { font, ink, size: 0.56 * side, room: 0.84 * side, alignment: 0.5 };
            bitmap.write(&label(tile, 6), &pen, (side / 2.0, side / 2.0));
            bitmap
        })
    }
}

/// The rules and the marks. It never tells the seed, which an unfinished game keeps to itself.
fn caption(game: &Summary) -> String {
    let mut parts = vec![game.position().rules().to_string()];
    let mut shown = game.marks().to_vec();
    if game.is_daily() {
        parts.push("daily".into());
        shown.retain(|&mark| mark != Mark::Seed);
    }
    if game.is_race() {
        parts.push("a race".into());
    }
    if !shown.is_empty() {
        parts.push(format!("[{}]", marks(&shown)));
    }
    parts.join(" · ")
}
