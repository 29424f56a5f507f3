//! The colours of the built-in themes. Each is one of the terminal's 256, so none is rounded.

use super::{Palette, Swatch, TILE_COLOURS};
use crate::colour::BasicColour::{self, Blue, Cyan, Green, Magenta, Red, White, Yellow};
use crate::colour::Colour;

pub(super) const DARK: u32 = 0x1c1c1c;
pub(super) const LIGHT: u32 = 0xffffff;
const GOLD: u32 = 0xffd700;

const fn swatch(ink: u32, paper: u32, among_8: Option<BasicColour>) -> Swatch {
    Swatch { ink: Colour::rgb(ink), paper: Colour::rgb(paper).or_basic(among_8) }
}

/// Tiles from their inks and papers. Among eight colours they go round, since neighbours would
/// share a hue; the round is set so that 2048 is yellow.
const fn tiles(colours: [(u32, u32); TILE_COLOURS]) -> [Swatch; TILE_COLOURS] {
    const ROUND: [BasicColour; 7] = [White, Cyan, Green, Yellow, Red, Magenta, Blue];
    let mut tiles = [swatch(DARK, LIGHT, None); TILE_COLOURS];
    let mut index = 0;
    while index < TILE_COLOURS {
        let (ink, paper) = colours[index];
        tiles[index] = swatch(ink, paper, Some(ROUND[index % ROUND.len()]));
        index += 1;
    }
    tiles
}

/// The six colours of the console game, in middle tones that read on black and on white.
const fn numbers() -> [Colour; TILE_COLOURS] {
    let red = Colour::rgb(0xff0000);
    let green = Colour::rgb(0x008700);
    let magenta = Colour::rgb(0xd700d7);
    let yellow = Colour::rgb(0xaf8700);
    let cyan = Colour::rgb(0x008787);
    let blue = Colour::rgb(0x5f5fff);
    [
        red, red, green, magenta, yellow, yellow, yellow, yellow, cyan, blue, blue, blue, blue,
        blue, blue, blue, blue,
    ]
}

/// A tile's colour tells its size, as in the web original: grey and sand, orange to red, then golds
/// that deepen up to a bright 2048, and cool colours beyond.
const RAMP: [(u32, u32); TILE_COLOURS] = [
    (DARK, 0xdadada),
    (DARK, 0xffd7af),
    (DARK, 0xffaf5f),
    (DARK, 0xff875f),
    (DARK, 0xff5f5f),
    (LIGHT, 0xd70000),
    (DARK, 0xffffaf),
    (DARK, 0xffd75f),
    (DARK, 0xd7af00),
    (DARK, 0xaf8700),
    (DARK, 0xffff00),
    (DARK, 0x5fd7af),
    (DARK, 0x00afaf),
    (LIGHT, 0x005faf),
    (LIGHT, 0x5f5fd7),
    (LIGHT, 0x8700af),
    (LIGHT, 0xaf005f),
];

/// Text on the terminal's own background takes middle tones, which read on light and on dark.
pub(super) const USUAL: Palette = Palette {
    text: None,
    background: None,
    faint: Colour::rgb(0x808080),
    accent: Colour::rgb(0xd75f00).or_basic(Some(Magenta)),
    good: Colour::rgb(0x00875f).or_basic(Some(Green)),
    bad: Colour::rgb(0xff0000),
    selected: swatch(DARK, GOLD, None),
    alert: swatch(LIGHT, 0xaf0000, Some(Red)),
    board: Colour::rgb(0x303030),
    empty: Colour::rgb(0x444444),
    tiles: tiles(RAMP),
    numbers: numbers(),
};

/// The tiles go once round the hues, from pale through red, violet, blue and green to gold.
/// Neighbours differ in lightness too, which colour-blind eyes go by.
pub(super) const CONTRAST: Palette = Palette {
    tiles: tiles([
        (DARK, 0xffffff),
        (DARK, 0xd7d7af),
        (DARK, 0xffaf5f),
        (DARK, 0xd75f5f),
        (LIGHT, 0xaf005f),
        (DARK, 0xaf87af),
        (DARK, 0x8787ff),
        (LIGHT, 0x005faf),
        (DARK, 0x87d7ff),
        (LIGHT, 0x008700),
        (DARK, GOLD),
        (LIGHT, 0x0000ff),
        (LIGHT, 0x005f00),
        (LIGHT, 0x0000af),
        (LIGHT, 0x5f0000),
        (LIGHT, 0x00005f),
        (GOLD, 0x000000),
    ]),
    ..USUAL
};

const CHARCOAL: u32 = 0x3a3a3a;

/// The usual tiles on a light board, where the 2 must be lighter still.
pub(super) const PAPER: Palette = Palette {
    text: Some(Colour::rgb(CHARCOAL)),
    background: Some(Colour::rgb(LIGHT)),
    faint: Colour::rgb(0x6c6c6c),
    accent: Colour::rgb(0xaf5f00).or_basic(Some(Magenta)),
    good: Colour::rgb(0x008700),
    bad: Colour::rgb(0xd70000),
    board: Colour::rgb(0xa8a8a8),
    empty: Colour::rgb(0xc6c6c6),
    tiles: {
        let mut ramp = RAMP;
        ramp[0] = (DARK, LIGHT);
        tiles(ramp)
    },
    ..USUAL
};
