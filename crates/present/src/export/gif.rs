//! A film with sliding tiles, at an even pace and without the undone moves.

use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use twenty48_core::Game;

use super::Picture;
use super::canvas::{Bitmap, Canvas, UNUSED};
use super::scene::Scene;
use crate::travel::travels;
use crate::wording::pace;

pub(super) const GIF: Picture = Picture {
    name: "gif",
    about: "A film with sliding tiles; a long game is sped up",
    is_film: true,
    is_text: false,
    draw,
};

/// What chats take.
const MOST_BYTES: usize = 8_000_000;

// In hundredths of a second, as a GIF counts.
const FIRST_HOLD: usize = 50;
const LAST_HOLD: usize = 250;
/// With the holds, this stays under a minute.
const LONGEST_PLAY: usize = 5600;
/// Browsers slow down frames that are much shorter.
const FRAME: usize = 3;
const SHORTEST_BEAT: usize = 8;

const MOST_SLIDING_FRAMES: usize = 3;

/// A film shows one move in each beat. One that is too fast for that leaves out moves in between.
#[derive(Clone, Copy)]
struct Tempo {
    beats: usize,
    beat: usize,
}

impl Tempo {
    fn new(moves: usize, length: usize) -> Tempo {
        let beats = moves.min((length / SHORTEST_BEAT).max(1));
        Tempo { beats, beat: (length / beats.max(1)).max(SHORTEST_BEAT) }
    }
}

fn draw(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let game = scene.replay.game();
    let moves = scene.moves.clone().unwrap_or(0..game.moves().len());
    let length = moves.len() * pace(None).as_millis() as usize / 10;
    let mut canvas = Canvas::new(scene, 1);
    let mut film = |length: usize, out: &mut dyn Write| {
        let tempo = Tempo::new(moves.len(), length);
        encode(&mut canvas, &game, &moves, tempo, out).map_err(|error| match error {
            EncodingError::Io(error) => error,
            other => io::Error::other(other),
        })
    };
    if let Some(speed) = scene.speed {
        return film((length as f64 / speed) as usize, out);
    }
    // The size is known only afterwards, and goes with the length.
    let mut length = length.min(LONGEST_PLAY);
    loop {
        let mut bytes = Vec::new();
        film(length, &mut bytes)?;
        if bytes.len() < MOST_BYTES {
            return out.write_all(&bytes);
        }
        length = length * (MOST_BYTES / 10 * 9) / bytes.len();
    }
}

fn encode(
    canvas: &mut Canvas,
    game: &Game,
    moves: &Range<usize>,
    tempo: Tempo,
    out: &mut dyn Write,
) -> Result<(), EncodingError> {
    let after = |moves| game.positions_from(moves).next().expect("the game has that many moves");
    let mut shown = canvas.still(&after(moves.start));
    let (width, height) = (shown.width as u16, shown.height as u16);
    let mut encoder = Encoder::new(out, width, height, &canvas.colours)?;
    encoder.set_repeat(Repeat::Infinite)?;
    let first = Frame::from_indexed_pixels(width, height, shown.dots.clone(), None);
    encoder.write_frame(&Frame { delay: FIRST_HOLD as u16, ..first })?;
    let mut show = |bitmap: Bitmap, delay: usize| {
        let frame = Frame { delay: delay as u16, ..difference(&shown, &bitmap) };
        shown = bitmap;
        encoder.write_frame(&frame)
    };

    let sliding_frames = (tempo.beat / (2 * FRAME)).min(MOST_SLIDING_FRAMES);
    for beat in 1..=tempo.beats {
        let number = moves.start + beat * moves.len() / tempo.beats;
        let before = after(number - 1);
        let toward = game.moves()[number - 1].direction();
        let (slid, _) = before.board().slide(toward, before.rules().set()).expect("it was played");
        let travels = travels(before.board(), &slid, toward);
        for frame in 1..=sliding_frames {
            let part = frame as f32 / (sliding_frames + 1) as f32;
            show(canvas.sliding(&before, &travels, part), FRAME)?;
        }
        let rest = if beat < tempo.beats { tempo.beat - sliding_frames * FRAME } else { LAST_HOLD };
        show(canvas.still(&after(number)), rest)?;
    }
    encoder.into_inner().map(drop)
}

/// The rows that changed, in which all that stayed is transparent and so takes next to no room.
fn difference(old: &Bitmap, new: &Bitmap) -> Frame<'static> {
    let rows = || old.dots.chunks(old.width).zip(new.dots.chunks(new.width));
    let top = rows().position(|(old, new)| old != new).unwrap_or(0);
    let bottom = rows().rposition(|(old, new)| old != new).unwrap_or(0);
    let band = top * new.width..(bottom + 1) * new.width;
    let pairs = old.dots[band.clone()].iter().zip(&new.dots[band]);
    let dots = Vec::from_iter(pairs.map(|(old, &new)| if *old == new { UNUSED } else { new }));
    let height = (bottom + 1 - top) as u16;
    let frame = Frame::from_indexed_pixels(new.width as u16, height, dots, Some(UNUSED));
    Frame { top: top as u16, dispose: DisposalMethod::Keep, ..frame }
}
