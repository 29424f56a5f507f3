//! The last board of a game, with the score and the name.

use std::io::{self, Write};

use super::Picture;
use super::canvas::Canvas;
use super::scene::Scene;

pub(super) const PNG: Picture = Picture {
    name: "png",
    about: "The last board, with the score and the name",
    is_film: false,
    is_text: false,
    draw,
};

/// Twice a film's, to be sharp on a phone.
const SCALE: usize = 2;

fn draw(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let mut canvas = Canvas::new(scene, SCALE);
    let bitmap = canvas.still(scene.replay.verify().position());
    let mut encoder = png::Encoder::new(out, bitmap.width as u32, bitmap.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(canvas.colours);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&bitmap.dots)?;
        writer.finish()
    });
    written.map_err(|error| match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    })
}
