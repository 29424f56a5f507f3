//! A solved endgame. It keeps a quarter of the layers, and searches from any board up to those.

use std::ops::ControlFlow;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use twenty48_core::fast::{Packed, Slider};

use super::numbering::Numbering;
use super::problem::Problem;
use super::reached::Reached;
use super::solve::solve;
use crate::packed;

/// Names the layout of a file and the meaning of its numbers. A change to either needs a new name.
const LAYOUT: &str = "twenty48 endgame 1";

/// Of so many layers two are kept, since a spawn of a 4 leaps over one.
const PERIOD: usize = 8;

/// A search that needs more boards has left the table, and solving anew is quicker.
const MOST_SEARCHED: usize = 200_000;

pub(super) struct EndgameTable {
    pub(super) problem: Problem,
    numbering: Numbering,
    contents: Contents,
}

#[derive(Serialize, Deserialize)]
struct Contents {
    /// The slid boards from which it was solved.
    starts: Vec<u64>,
    layers: Vec<Option<KeptLayer>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct KeptLayer {
    reached: Reached,
    /// For each reached board, in parts of `u16::MAX`.
    chances: Vec<u16>,
    /// The layer's `firsts` and running counts, once it has been asked.
    #[serde(skip)]
    index: OnceLock<(Vec<u32>, Vec<u32>)>,
}

impl KeptLayer {
    pub(super) fn is_kept(layer: usize) -> bool {
        layer % PERIOD < 2
    }

    pub(super) fn new(reached: Reached, size: usize, chance: impl Fn(usize) -> f64) -> KeptLayer {
        let mut chances = Vec::with_capacity(reached.count());
        reached.each_in(0..size, |number| {
            chances.push((chance(number) * f64::from(u16::MAX) + 0.5) as u16);
        });
        KeptLayer { reached, chances, index: OnceLock::new() }
    }
}

impl EndgameTable {
    /// `None` if `progress` breaks off.
    pub(super) fn solve(
        problem: Problem,
        starts: &[Packed],
        progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Option<EndgameTable> {
        let numbering = Numbering::new(&problem);
        let layers = solve(&problem, &numbering, starts, progress).continue_value()?;
        let starts = starts.iter().map(|start| start.0).collect();
        Some(EndgameTable { problem, numbering, contents: Contents { starts, layers } })
    }

    /// A table with no layers, which searches all the way.
    #[cfg(test)]
    pub(super) fn empty(problem: Problem) -> EndgameTable {
        let layers = (0..=problem.last_layer()).map(|_| None).collect();
        let contents = Contents { starts: Vec::new(), layers };
        EndgameTable { problem, numbering: Numbering::new(&problem), contents }
    }

    pub(super) fn starts(&self) -> impl Iterator<Item = Packed> {
        self.contents.starts.iter().copied().map(Packed)
    }

    /// The chance after each of these slides, which shift no locked tile. `None` if play from the
    /// table's starts does not come near them.
    pub(super) fn chances(&self, slides: &[Packed]) -> Option<Vec<f64>> {
        let slider = self.problem.slider();
        let mut search = Search { table: self, slider, known: FxHashMap::default() };
        slides.iter().map(|&slid| search.chance(slid, self.problem.layer_of(slid))).collect()
    }

    fn kept_chance(&self, slid: Packed, layer: usize) -> Option<f64> {
        let kept = self.contents.layers[layer].as_ref()?;
        let (firsts, running_counts) = kept.index.get_or_init(|| {
            let mut firsts = Vec::new();
            self.numbering.note_firsts(&self.numbering.runs(layer), &mut firsts);
            (firsts, kept.reached.running_counts())
        });
        let place = kept.reached.place(self.numbering.number_of(firsts, slid), running_counts)?;
        Some(f64::from(kept.chances[place]) / f64::from(u16::MAX))
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let bytes = bincode::serde::encode_to_vec(&self.contents, bincode::config::legacy());
        let mut bytes = bytes.expect("memory takes all");
        bytes.extend(checksum(&self.problem, &bytes));
        bytes
    }

    /// `None` unless the bytes are this problem's table, undamaged.
    pub(super) fn from_bytes(problem: Problem, bytes: &[u8]) -> Option<EndgameTable> {
        let (bytes, &written) = bytes.split_last_chunk()?;
        if written != checksum(&problem, bytes) {
            return None;
        }
        let contents = bincode::serde::decode_from_slice(bytes, bincode::config::legacy()).ok()?.0;
        Some(EndgameTable { problem, numbering: Numbering::new(&problem), contents })
    }
}

/// It covers the layout and the problem, so that another table fails like a damaged one.
fn checksum(problem: &Problem, bytes: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(format!("{LAYOUT}, {problem}").as_bytes());
    hasher.update(bytes);
    hasher.finalize().to_le_bytes()
}

/// The plain twin of `solve`.
struct Search<'a> {
    table: &'a EndgameTable,
    slider: Slider,
    known: FxHashMap<Packed, f64>,
}

impl Search<'_> {
    fn chance(&mut self, slid: Packed, layer: usize) -> Option<f64> {
        let problem = self.table.problem;
        if let Some(&chance) = self.known.get(&slid) {
            return Some(chance);
        } else if problem.is_made(slid) {
            return Some(1.0);
        } else if layer > problem.last_layer() {
            return Some(0.0);
        } else if let Some(chance) = self.table.kept_chance(slid, layer) {
            return Some(chance);
        } else if self.known.len() > MOST_SEARCHED {
            return None;
        }
        let fours = f64::from(problem.rules.fours()) / 100.0;
        let empty = slid.cells_with(0);
        let mut total = 0.0;
        for [with_two, with_four] in packed::spawns(slid, empty) {
            total += (1.0 - fours) * self.best(with_two, layer + 1)?;
            total += fours * self.best(with_four, layer + 2)?;
        }
        let chance = total / f64::from(empty.count_ones());
        self.known.insert(slid, chance);
        Some(chance)
    }

    fn best(&mut self, board: Packed, layer: usize) -> Option<f64> {
        let mut best: f64 = 0.0;
        for slid in self.slider.slides(board) {
            if slid != board && !Problem::shifts(slid, self.table.problem.locked) {
                best = best.max(self.chance(slid, layer)?);
            }
        }
        Some(best)
    }
}
