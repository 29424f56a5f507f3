//! That the themes can be read, by every kind of eye.

use super::palettes::{CONTRAST, PAPER, USUAL};
use super::*;

type Matrix = [[f64; 3]; 3];

const FULL_VISION: Matrix = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];

/// What each kind of eye makes of linear RGB: Machado, Oliveira and Fernandes (2009), severity 1.
const EYES: [(&str, Matrix); 4] = [
    ("full colour vision", FULL_VISION),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];

/// From linear RGB to XYZ, as parts of the white D65.
const TO_XYZ: Matrix =
    [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

fn times(matrix: Matrix, vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(one, other)| one * other).sum())
}

fn cielab(colour: Colour, eye: Matrix) -> [f64; 3] {
    let seen = times(eye, colour.linear()).map(|channel| channel.clamp(0.0, 1.0));
    let [x, y, z] = times(TO_XYZ, seen)
        .map(|part| if part > 0.008856 { part.cbrt() } else { 7.787 * part + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn distance(one: Colour, other: Colour, eye: Matrix) -> f64 {
    let differences = cielab(one, eye).into_iter().zip(cielab(other, eye));
    differences.map(|(one, other)| (one - other).powi(2)).sum::<f64>().sqrt()
}

fn tile(value: u64) -> Tile {
    Tile::from_exponent(value.ilog2() as u8).unwrap()
}

#[test]
fn the_measures_give_their_known_values() {
    let [black, white, grey] = [0x000000, 0xffffff, 0x767676].map(Colour::rgb);
    assert!((black.contrast(white) - 21.0).abs() < 0.01);
    assert!((grey.contrast(white) - 4.54).abs() < 0.01);
    let [orange, lime] = [0xffaf5f, 0xafd75f].map(Colour::rgb);
    assert!(distance(orange, lime, FULL_VISION) > 40.0);
    assert!(distance(orange, lime, EYES[2].1) < 5.0);
}

#[test]
fn every_number_has_the_contrast_of_body_text_on_its_tile() {
    for palette in [USUAL, PAPER, CONTRAST] {
        for Swatch { ink, paper } in
            palette.tiles.into_iter().chain([palette.selected, palette.alert])
        {
            assert!(ink.contrast(paper) >= 4.5, "{ink:?} on {paper:?}");
        }
    }
}

/// The least distance between any two of the tiles, the board and an empty cell. In CIELAB, 2.3 is
/// just noticeable.
fn least_distance(palette: &Palette, eye: Matrix) -> f64 {
    let mut earlier = vec![palette.board, palette.empty];
    let mut least = f64::MAX;
    for Swatch { paper, .. } in palette.tiles {
        least = earlier.iter().map(|&other| distance(paper, other, eye)).fold(least, f64::min);
        earlier.push(paper);
    }
    least
}

#[test]
fn in_contrast_every_tile_differs_from_every_other_and_from_the_board_for_every_kind_of_eye() {
    for (name, eye) in EYES {
        assert!(least_distance(&CONTRAST, eye) >= 12.0, "{name}");
    }
}

#[test]
fn on_the_ramp_a_tile_stays_apart_from_its_double_and_from_the_board() {
    for palette in [USUAL, PAPER] {
        assert!(least_distance(&palette, FULL_VISION) >= 18.0);
        for (name, eye) in EYES {
            for pair in palette.tiles.windows(2) {
                assert!(distance(pair[0].paper, pair[1].paper, eye) >= 7.5, "{name}: {pair:?}");
            }
        }
    }
}

#[test]
fn the_ramp_runs_from_pale_through_orange_to_red_then_gold_up_to_2048_and_then_cool() {
    for palette in [USUAL, PAPER] {
        let seen = |value| cielab(palette.tile(tile(value)).paper, FULL_VISION);
        let hue = |value| seen(value)[2].atan2(seen(value)[1]).to_degrees();
        let darkens = |values: &[u64]| values.is_sorted_by(|&a, &b| seen(a)[0] > seen(b)[0]);
        assert!(darkens(&[4, 8, 16, 32, 64]) && darkens(&[128, 256, 512, 1024]));
        assert!([4, 8, 16, 32].map(hue).is_sorted_by(|a, b| a > b) && hue(64) < 45.0);
        assert!((7..=11).all(|exponent| (80.0..110.0).contains(&hue(1 << exponent))));
        assert!((12..=17).all(|exponent| !(10.0..150.0).contains(&hue(1 << exponent))));
    }
}

#[test]
fn the_winning_tile_is_yellow_and_no_smaller_one_is_as_vivid() {
    for palette in [USUAL, PAPER, CONTRAST] {
        let chroma = |value| {
            let [_, a, b] = cielab(palette.tile(tile(value)).paper, FULL_VISION);
            a.hypot(b)
        };
        assert_eq!(palette.tile(tile(2048)).paper.among_8(), Some(crate::BasicColour::Yellow));
        assert!((1..=10).all(|exponent| chroma(1 << exponent) < chroma(2048)));
    }
}

#[test]
fn colours_on_the_terminals_own_background_read_on_black_and_on_white() {
    let tones = [USUAL.faint, USUAL.accent, USUAL.good, USUAL.bad];
    for colour in USUAL.numbers.into_iter().chain(tones) {
        for background in [0x000000, 0xffffff].map(Colour::rgb) {
            assert!(colour.contrast(background) >= 3.0, "{colour:?} on {background:?}");
            if let (Some(ink), paper) = colour.as_text_among_8() {
                let paper = paper.map_or(background, Colour::Basic);
                assert!(Colour::Basic(ink).contrast(paper) >= 3.0, "{ink:?} on {paper:?}");
            }
        }
    }
}

#[test]
fn every_tone_of_paper_has_the_contrast_of_body_text() {
    for colour in [PAPER.text.unwrap(), PAPER.faint, PAPER.accent, PAPER.good, PAPER.bad] {
        assert!(colour.contrast(PAPER.background.unwrap()) >= 4.5, "{colour:?}");
    }
}

#[test]
fn ansi_keeps_the_six_colours_of_the_console_game() {
    use crate::BasicColour::{Blue, Cyan, Green, Magenta, Red, Yellow};
    let hues = [2, 4, 8, 16, 32, 256, 512, 1024, 1 << 20]
        .map(|value| USUAL.number(tile(value)).among_8().unwrap());
    assert_eq!(hues, [Red, Red, Green, Magenta, Yellow, Yellow, Cyan, Blue, Blue]);
}

#[test]
fn a_players_tile_gets_a_number_that_can_be_read_unless_it_names_one() {
    let recoloured = |colour| {
        let mut theme = Theme::TILES;
        Recolouring::new(theme, "8", colour).unwrap().apply(&mut theme);
        let Swatch { ink, paper } = theme.palette.unwrap().tile(tile(8));
        (ink.among_256(), paper.among_256())
    };
    assert_eq!(recoloured("#000087"), (231, 18));
    assert_eq!(recoloured("FF0"), (234, 226));
    assert_eq!(recoloured("Red  ON #fff"), (1, 231));
    assert_eq!(recoloured("blue"), (231, 4));
}
