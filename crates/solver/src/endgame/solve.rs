//! Solves an endgame in two sweeps over the layers. Going up, it marks the slid boards that play
//! can reach. Coming down, it gives each the chance that follows from the two layers above.

use std::hint::select_unpredictable;
use std::iter;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32};

use rayon::prelude::*;
use twenty48_core::fast::Packed;

use super::lines::{Lines, Slide};
use super::numbering::{Numbering, Run};
use super::problem::Problem;
use super::reached::{Reached, WORD};
use super::table::KeptLayer;

/// Chances are whole numbers up to this, so that every machine gets the same.
const CERTAIN: u32 = u32::MAX;

/// With fewer boards a layer is done before another core would have started.
const BOARDS_FOR_ALL_CORES: usize = 5_000;

/// The part of the time that the way up takes.
const WAY_UP: f64 = 0.45;

/// The layers that a table keeps, each in the place of its number.
pub(super) fn solve(
    problem: &Problem,
    numbering: &Numbering,
    starts: &[Packed],
    mut progress: impl FnMut(f64) -> ControlFlow<()>,
) -> ControlFlow<(), Vec<Option<KeptLayer>>> {
    let layers = starts.iter().map(|&start| problem.layer_of(start));
    let first = layers.fold(problem.last_layer(), usize::min);
    let sizes = problem.layer_sizes().into_iter();
    let solver = Solver {
        problem,
        numbering,
        lines: Lines::new(problem, numbering),
        sizes: sizes.map(|size| (size as usize).next_multiple_of(WORD)).collect(),
        first,
    };
    let reached = solver.go_up(starts, |part| progress(part * WAY_UP))?;
    solver.come_down(reached, |part| progress(WAY_UP + part * (1.0 - WAY_UP)))
}

struct Solver<'a> {
    problem: &'a Problem,
    numbering: &'a Numbering,
    lines: Lines,
    /// The room that each layer needs.
    sizes: Vec<usize>,
    /// The layer of the earliest start.
    first: usize,
}

/// One of the three layers in work, with something for each of its boards.
struct Layer<'a, T> {
    runs: Vec<Run<'a>>,
    firsts: Vec<u32>,
    boards: Vec<T>,
}

impl<'a> Solver<'a> {
    /// Returns what is reached of each layer from the first on.
    fn go_up(
        &self,
        starts: &[Packed],
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> ControlFlow<(), Vec<Reached>> {
        let mut in_work = self.three_layers::<AtomicU8>(self.first);
        let all: usize = self.sizes[self.first..].iter().sum();
        let mut done = 0;
        let mut layers = Vec::new();
        for layer in self.first..=self.problem.last_layer() {
            self.turn_to(&mut in_work[2], layer + 2);
            let [now, after_two, after_four] = &mut in_work;
            for &start in starts.iter().filter(|&&start| self.problem.layer_of(start) == layer) {
                now.boards[self.numbering.number_of(&now.firsts, start)].store(1, Relaxed);
            }
            let reached = Reached::take(&mut now.boards[..self.sizes[layer]]);
            each_board(&now.runs, &reached, |slid, _| {
                self.lines.after_spawns(slid, |[two, four]| {
                    self.mark(two, after_two);
                    self.mark(four, after_four);
                });
            });
            layers.push(reached);
            in_work.rotate_left(1);
            done += self.sizes[layer];
            progress(done as f64 / all as f64)?;
        }
        ControlFlow::Continue(layers)
    }

    fn come_down(
        &self,
        mut layers: Vec<Reached>,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> ControlFlow<(), Vec<Option<KeptLayer>>> {
        let last = self.problem.last_layer();
        // The two layers beyond the last keep their chances of 0.
        let mut in_work = self.three_layers::<AtomicU32>(last + 1);
        let all: usize = layers.iter().map(Reached::count).sum();
        let mut done = 0;
        let mut kept = Vec::from_iter((0..=last).map(|_| None));
        while let Some(reached) = layers.pop() {
            let layer = self.first + layers.len();
            in_work.rotate_right(1);
            self.turn_to(&mut in_work[0], layer);
            let [now, after_two, after_four] = &in_work;
            each_board(&now.runs, &reached, |slid, number| {
                now.boards[number].store(self.chance(slid, after_two, after_four), Relaxed);
            });
            done += reached.count();
            if KeptLayer::is_kept(layer) {
                let chance = |number: usize| now.boards[number].load(Relaxed);
                let chance = |number| f64::from(chance(number)) / f64::from(CERTAIN);
                kept[layer] = Some(KeptLayer::new(reached, self.sizes[layer], chance));
            }
            progress(done as f64 / all.max(1) as f64)?;
        }
        ControlFlow::Continue(kept)
    }

    /// Room for three layers, the first two of them turned to this one and the next.
    fn three_layers<T: Default>(&self, layer: usize) -> [Layer<'a, T>; 3] {
        let room = self.sizes[self.first..].iter().fold(WORD, |room, &size| room.max(size));
        let mut in_work = [(); 3].map(|()| Layer {
            runs: Vec::new(),
            firsts: Vec::new(),
            boards: iter::repeat_with(T::default).take(room).collect(),
        });
        self.turn_to(&mut in_work[0], layer);
        self.turn_to(&mut in_work[1], layer + 1);
        in_work
    }

    fn turn_to<T>(&self, layer: &mut Layer<'a, T>, number: usize) {
        layer.runs = self.numbering.runs(number);
        self.numbering.note_firsts(&layer.runs, &mut layer.firsts);
    }

    /// No processor can guess which slides are allowed, so this and `best` do not branch on it.
    #[inline]
    fn mark(&self, slides: [Slide; 4], layer: &Layer<AtomicU8>) {
        let nowhere = AtomicU8::new(0);
        for slide in slides {
            let mark = &layer.boards[self.number(slide, layer)];
            select_unpredictable(slide.goes_on(), mark, &nowhere).store(1, Relaxed);
        }
    }

    #[inline]
    fn best(&self, slides: [Slide; 4], layer: &Layer<AtomicU32>) -> u64 {
        let mut best = 0;
        for slide in slides {
            let later = layer.boards[self.number(slide, layer)].load(Relaxed);
            let at_once = select_unpredictable(slide.is_allowed(), CERTAIN, 0);
            best = best.max(select_unpredictable(slide.goes_on(), later, at_once));
        }
        best.into()
    }

    #[inline]
    fn number<T>(&self, slide: Slide, layer: &Layer<T>) -> usize {
        select_unpredictable(slide.goes_on(), slide.number(self.numbering, &layer.firsts), 0)
    }

    #[inline]
    fn chance(
        &self,
        slid: Packed,
        after_two: &Layer<AtomicU32>,
        after_four: &Layer<AtomicU32>,
    ) -> u32 {
        let fours = u64::from(self.problem.rules.fours());
        let (mut total, mut weight) = (0, 0);
        self.lines.after_spawns(slid, |[two, four]| {
            total += (100 - fours) * self.best(two, after_two);
            total += fours * self.best(four, after_four);
            weight += 100;
        });
        (total / weight) as u32
    }
}

/// Tells `each` every reached board of a layer and its number, on all cores.
fn each_board(runs: &[Run], reached: &Reached, each: impl Fn(Packed, usize) + Sync) {
    if reached.count() == 0 {
        return;
    }
    let runs_a_task = if reached.count() < BOARDS_FOR_ALL_CORES { usize::MAX } else { 16 };
    runs.par_iter().with_min_len(runs_a_task).for_each(|run| {
        reached.each_in(run.first..run.first + run.lows.len(), |number| {
            each(Packed(run.high | run.lows[number - run.first]), number);
        });
    });
}
