//! What a picture shows: a game, some or all of its moves, and the colours.

use std::ops::Range;
use std::str::FromStr;

use twenty48_replay::Replay;

use crate::theme::{Palette, Theme};
use crate::wording::count;

/// The subject of a [`Picture`](super::Picture).
#[derive(Clone, Debug)]
pub struct Scene {
    pub(super) replay: Replay,
    pub(super) palette: Palette,
    /// The moves that are shown, counted from 0. `None` is the whole game.
    pub(super) moves: Option<Range<usize>>,
    /// `None` leaves the pace to the film.
    pub speed: Option<f64>,
}

/// Some moves of a game, as people count them. Written as `400..450`, `400..` or `..50`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clip {
    first: usize,
    last: usize,
}

/// Why there is no such [`Clip`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadClip {
    /// The text has another form.
    #[error("give the first and the last move, as 400..450, 400.. or ..50")]
    Form,
    /// It ends before it begins.
    #[error("the earlier move comes first, and the first move is 1")]
    Empty,
    /// It begins after the end of a game with this many moves.
    #[error("the game has only {}", count(*.0, "move"))]
    PastTheEnd(usize),
}

impl Scene {
    /// The whole game. A theme without colours gets the usual ones.
    pub fn new(replay: Replay, theme: Theme) -> Scene {
        let palette = theme.palette.or(Theme::TILES.palette).expect("the usual theme has colours");
        Scene { replay, palette, moves: None, speed: None }
    }

    /// Only these moves, as far as the game goes.
    pub fn clipped(self, clip: Clip) -> Result<Scene, BadClip> {
        let moves = self.replay.verify().position().moves();
        if clip.first > moves {
            return Err(BadClip::PastTheEnd(moves));
        }
        Ok(Scene { moves: Some(clip.first - 1..clip.last.min(moves)), ..self })
    }
}

impl FromStr for Clip {
    type Err = BadClip;

    fn from_str(text: &str) -> Result<Clip, BadClip> {
        let (first, last) = text.split_once("..").ok_or(BadClip::Form)?;
        let number = |text: &str, if_blank: usize| match text.trim() {
            "" => Ok(if_blank),
            digits => digits.replace(',', "").parse().map_err(|_| BadClip::Form),
        };
        let clip = Clip { first: number(first, 1)?.max(1), last: number(last, usize::MAX)? };
        if clip.first > clip.last { Err(BadClip::Empty) } else { Ok(clip) }
    }
}
