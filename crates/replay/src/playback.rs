//! A replay laid out as steps, for seeking.

use std::collections::HashMap;
use std::time::Duration;

use twenty48_core::{Game, Key, Move, Position, Tile};

use crate::Replay;

/// Moves between the positions that are kept from a long run of undone moves.
const STRIDE: usize = 256;

/// Every position of a game, undone ones included. Step 0 is the start, and step `n` follows the
/// `n`th key that changed something.
#[derive(Debug)]
pub struct Playback {
    /// The game as it ended. Its history answers for every step but the undone ones.
    game: Game,
    steps: Vec<StepState>,
    /// For each move count of `game`, the step that reached it.
    line: Vec<u32>,
    /// By step, a position from every stride of moves that may have left that history.
    undone: HashMap<u32, Position>,
    top_tiles: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
struct StepState {
    /// The step whose move made the position: this one, or an earlier one after an undo.
    made_by: u32,
    moves: u32,
    played: Option<Move>,
    is_timed: bool,
    clock_millis: u64,
}

impl Playback {
    /// Plays the game through once; each later seek is quick.
    pub fn new(replay: &Replay) -> Playback {
        let mut steps =
            vec![StepState { made_by: 0, moves: 0, played: None, is_timed: true, clock_millis: 0 }];
        let mut line = vec![0];
        let mut top_tiles = Vec::new();
        let mut clock_millis = 0;
        let mut top: Option<Tile> = replay.start().board().top_tile();
        let mut undone = HashMap::new();
        let game = replay.walk_all(|key, delay, game| {
            let played = if key == Key::Undo { None } else { game.moves().last().copied() };
            match played {
                Some(_) => line.push(steps.len() as u32),
                None => _ = line.pop(),
            }
            if game.position().board().top_tile() > top {
                top = game.position().board().top_tile();
                top_tiles.push(steps.len());
            }
            clock_millis += delay.unwrap_or_default().as_millis() as u64;
            let moves = game.moves().len();
            // Keeping the stride's first position, not its last, costs one for each stride played.
            if played.is_none() && (moves + 1).is_multiple_of(STRIDE) {
                let first = moves + 1 - STRIDE;
                undone.extend(
                    game.positions_from(first).next().map(|position| (line[first], position)),
                );
            }
            let made_by = line[moves];
            let is_timed = delay.is_some();
            steps.push(StepState { made_by, moves: moves as u32, played, is_timed, clock_millis });
        });
        Playback { game, steps, line, undone, top_tiles }
    }

    /// The game as it ended.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The number of the last step. The other methods take a larger one to mean this one.
    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    /// The position at a step.
    pub fn position(&self, step: usize) -> Position {
        let mut detour = Vec::new();
        let mut maker = self.step(step).made_by;
        let known = loop {
            let StepState { moves, played, .. } = self.steps[maker as usize];
            if self.line.get(moves as usize) == Some(&maker) {
                break self.game.positions_from(moves as usize).next();
            } else if let Some(position) = self.undone.get(&maker) {
                break Some(position.clone());
            }
            detour.extend(played);
            maker = self.steps[maker as usize - 1].made_by;
        };
        let mut detour = detour.into_iter().rev();
        known
            .and_then(|known| detour.try_fold(known, |at, played| at.after_stated(played).ok()))
            .expect("every step was played once already")
    }

    /// The move that led to a step; `None` at the start and after an undo.
    pub fn played(&self, step: usize) -> Option<Move> {
        self.step(step).played
    }

    /// The player's clock at a step: the sum of the known times.
    pub fn clock(&self, step: usize) -> Duration {
        Duration::from_millis(self.step(step).clock_millis)
    }

    /// The time that the player took over the key that led to a step, if it is known.
    pub fn delay(&self, step: usize) -> Option<Duration> {
        self.step(step).is_timed.then(|| self.clock(step) - self.clock(step.saturating_sub(1)))
    }

    /// The step after move `number` of the game as it ended, or after its last move.
    pub fn step_of_move(&self, number: usize) -> usize {
        self.line[number.min(self.line.len() - 1)] as usize
    }

    /// The steps that made a tile larger than any before it.
    pub fn top_tile_steps(&self) -> &[usize] {
        &self.top_tiles
    }

    fn step(&self, step: usize) -> StepState {
        self.steps[step.min(self.last_step())]
    }
}
