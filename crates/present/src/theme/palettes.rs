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

/// Text on the terminal's own background takes middle tones, which read on light and on dark.
/// The tiles go once round the hues, from pale through red, violet, blue and green to gold.
/// Neighbours differ in lightness too, which colour-blind eyes go by.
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
    numbers: numbers(),
};

const CHARCOAL: u32 = 0x3a3a3a;

/// As in the web original: cream, then orange to red, then yellow, gold for 2048 and dark beyond.
/// Its five yellows cannot be told apart, so those between 128 and 2048 turn to green and blue.
pub(super) const PAPER: Palette = Palette {
    text: Some(Colour::rgb(CHARCOAL)),
    background: Some(Colour::rgb(LIGHT)),
    faint: Colour::rgb(0x6c6c6c),
    accent: Colour::rgb(0xaf5f00).or_basic(Some(Magenta)),
    good: Colour::rgb(0x008700),
    bad: Colour::rgb(0xd70000),
    board: Colour::rgb(0xa8a8a8),
    empty: Colour::rgb(0xc6c6c6),
    tiles: tiles([
        (CHARCOAL, 0xffffff),
        (CHARCOAL, 0xffd7af),
        (CHARCOAL, 0xffaf5f),
        (DARK, 0xd7875f),
        (LIGHT, 0xaf5f5f),
        (LIGHT, 0x870000),
        (CHARCOAL, 0xffff87),
        (DARK, 0x87af87),
        (DARK, 0x5fafd7),
        (LIGHT, 0x005f87),
        (DARK, GOLD),
        (LIGHT, 0x3a3a3a),
        (LIGHT, 0x005fd7),
        (LIGHT, 0x00005f),
        (LIGHT, 0x0000ff),
        (LIGHT, 0x0000af),
        (GOLD, 0x000000),
    ]),
    ..USUAL
};
