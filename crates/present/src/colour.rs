//! Colours in red, green and blue, and what is left of them on a terminal with 256 or with 8.

use std::str::FromStr;

use twenty48_replay::quoted;

/// The eight colours that every colour terminal has, in the order of their codes.
/// The user's colour scheme says what they look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum BasicColour {
    Black,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    White,
}

/// Each with its name, and with what it looks like in xterm.
const BASICS: [(BasicColour, &str, [u8; 3]); 8] = [
    (BasicColour::Black, "black", [0, 0, 0]),
    (BasicColour::Red, "red", [205, 0, 0]),
    (BasicColour::Green, "green", [0, 205, 0]),
    (BasicColour::Yellow, "yellow", [205, 205, 0]),
    (BasicColour::Blue, "blue", [0, 0, 238]),
    (BasicColour::Magenta, "magenta", [205, 0, 205]),
    (BasicColour::Cyan, "cyan", [0, 205, 205]),
    (BasicColour::White, "white", [229, 229, 229]),
];

/// A colour of a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Red, green and blue, and what stands in for them among eight colours. Without a stand-in,
    /// the terminal's own colour stays.
    Rgb([u8; 3], Option<BasicColour>),
    /// A colour of the user's scheme, however many the terminal has.
    Basic(BasicColour),
}

/// The values that each channel takes in the 6x6x6 cube of the 256-colour palette.
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const FIRST_OF_CUBE: u8 = 16;
const FIRST_GREY: u8 = 232;

impl Colour {
    /// The colour `0xRRGGBB`. Among eight colours it is the one of the nearest hue.
    pub const fn rgb(hex: u32) -> Colour {
        let [_, red, green, blue] = hex.to_be_bytes();
        Colour::Rgb([red, green, blue], nearest_hue(red, green, blue))
    }

    /// The same colour with a chosen stand-in, for where the nearest hue would make two alike.
    pub const fn or_basic(self, stand_in: Option<BasicColour>) -> Colour {
        match self {
            Colour::Rgb(channels, _) => Colour::Rgb(channels, stand_in),
            Colour::Basic(_) => self,
        }
    }

    /// Red, green and blue, for a picture. A colour of the user's scheme gets those of xterm.
    pub(crate) fn channels(self) -> [u8; 3] {
        match self {
            Colour::Rgb(channels, _) => channels,
            Colour::Basic(basic) => BASICS[basic as usize].2,
        }
    }

    /// The colour on a terminal with eight.
    pub fn among_8(self) -> Option<BasicColour> {
        match self {
            Colour::Rgb(_, stand_in) => stand_in,
            Colour::Basic(basic) => Some(basic),
        }
    }

    /// The ink and the paper of text in this colour, on a terminal with eight. Only red and
    /// magenta read on both black and white, so a stand-in of another hue brings its own paper.
    pub fn as_text_among_8(self) -> (Option<BasicColour>, Option<BasicColour>) {
        use BasicColour::{Black, Blue, Cyan, Green, White, Yellow};
        match self {
            Colour::Rgb(_, Some(light @ (Green | Yellow | Cyan))) => (Some(light), Some(Black)),
            Colour::Rgb(_, Some(Blue)) => (Some(White), Some(Blue)),
            _ => (self.among_8(), None),
        }
    }

    /// The nearest index of the 256-colour palette. Red, green and blue never become one of the
    /// first 16, since the user's scheme changes those.
    pub fn among_256(self) -> u8 {
        let channels = match self {
            Colour::Rgb(channels, _) => channels,
            Colour::Basic(basic) => return basic as u8,
        };
        let [red, green, blue] = channels.map(nearest_cube_step);
        let in_cube = FIRST_OF_CUBE + 36 * red + 6 * green + blue;
        let mean = channels.iter().map(|&channel| u16::from(channel)).sum::<u16>() / 3;
        let grey = FIRST_GREY + (mean.saturating_sub(3) / 10).min(23) as u8;
        if distance(channels, channels_of(grey)) < distance(channels, channels_of(in_cube)) {
            grey
        } else {
            in_cube
        }
    }

    /// The contrast ratio of WCAG, from 1 to 21, as a terminal with 256 colours shows the two.
    pub(crate) fn contrast(self, other: Colour) -> f64 {
        let [one, other] = [self, other].map(|colour| {
            let [red, green, blue] = colour.linear();
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        one.max(other) / one.min(other)
    }

    /// The light in each channel, from 0 to 1, on a terminal with 256 colours.
    pub(crate) fn linear(self) -> [f64; 3] {
        let channels = match self {
            Colour::Rgb(..) => channels_of(self.among_256()),
            Colour::Basic(basic) => BASICS[basic as usize].2,
        };
        channels.map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        })
    }
}

/// A text that names no colour.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{} is no colour; write one as \"#edc22e\", or name {}",
    quoted(.0),
    BASICS.map(|(_, name, _)| name).join(", ")
)]
pub struct NoColour(String);

/// `#rrggbb` or `#rgb`, with or without the `#`, or the name of a basic colour.
impl FromStr for Colour {
    type Err = NoColour;

    fn from_str(text: &str) -> Result<Colour, NoColour> {
        if let Some(&(basic, ..)) = BASICS.iter().find(|(_, name, _)| *name == text) {
            return Ok(Colour::Basic(basic));
        }
        let digits = text.strip_prefix('#').unwrap_or(text);
        let digits: Option<Vec<u32>> = digits.chars().map(|digit| digit.to_digit(16)).collect();
        match digits.as_deref() {
            Some(&[red, green, blue]) => Ok(Colour::rgb(0x11 * (red << 16 | green << 8 | blue))),
            Some(digits @ [_, _, _, _, _, _]) => {
                Ok(Colour::rgb(digits.iter().fold(0, |hex, digit| hex << 4 | digit)))
            }
            _ => Err(NoColour(text.into())),
        }
    }
}

/// `None` for a grey.
const fn nearest_hue(red: u8, green: u8, blue: u8) -> Option<BasicColour> {
    let mean = ((red as u16 + green as u16 + blue as u16) / 3) as u8;
    match (red > mean, green > mean, blue > mean) {
        (true, false, false) => Some(BasicColour::Red),
        (false, true, false) => Some(BasicColour::Green),
        (true, true, false) => Some(BasicColour::Yellow),
        (false, false, true) => Some(BasicColour::Blue),
        (true, false, true) => Some(BasicColour::Magenta),
        (false, true, true) => Some(BasicColour::Cyan),
        _ => None,
    }
}

fn nearest_cube_step(channel: u8) -> u8 {
    match channel {
        ..48 => 0,
        48..115 => 1,
        _ => (channel - 35) / 40,
    }
}

/// What an index from 16 up stands for.
fn channels_of(index: u8) -> [u8; 3] {
    if index >= FIRST_GREY {
        return [8 + 10 * (index - FIRST_GREY); 3];
    }
    [36, 6, 1].map(|place| CUBE_LEVELS[usize::from((index - FIRST_OF_CUBE) / place % 6)])
}

fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    one.iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_colour_of_the_256_is_nearer_than_the_one_chosen() {
        for hex in (0..1 << 24).step_by(4099) {
            let colour = Colour::rgb(hex);
            let [_, channels @ ..] = hex.to_be_bytes();
            let distance_to = |index| distance(channels, channels_of(index));
            let least = (FIRST_OF_CUBE..=255).map(distance_to).min();
            assert_eq!(Some(distance_to(colour.among_256())), least, "{hex:06x}");
        }
    }

    #[test]
    fn known_colours_get_their_known_indexes() {
        let indexes =
            [0xff8700, 0x00d787, 0x1c1c1c, 0x000000].map(Colour::rgb).map(Colour::among_256);
        assert_eq!(indexes, [208, 42, 234, 16]);
    }

    #[test]
    fn among_eight_a_colour_keeps_its_hue_and_a_grey_has_none() {
        let basics = [0xaf0000, 0x00af00, 0xffd700, 0x808080].map(Colour::rgb).map(Colour::among_8);
        assert_eq!(
            basics,
            [Some(BasicColour::Red), Some(BasicColour::Green), Some(BasicColour::Yellow), None]
        );
    }
}
