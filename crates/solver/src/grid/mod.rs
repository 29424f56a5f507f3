//! The model for every size and tile: a byte to a cell, judged line by line.

mod heuristic;

use twenty48_core::fast::slide_line;
use twenty48_core::{Board, RuleSet, Size, Tile};

use self::heuristic::LineCosts;
pub(crate) use self::heuristic::{FaultWeights, TUNED};
use crate::search::{ByDirection, Cells, Estimate, MIXER, Model, Outlook};

/// A row to a word and a cell to a byte, with the first cell lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grid([u64; 8]);

impl Grid {
    pub(crate) fn new(board: &Board) -> Grid {
        let mut rows = [0; 8];
        let columns = board.size().columns();
        for (cell, tile) in board.tiles().enumerate() {
            let exponent = u64::from(tile.map_or(0, Tile::exponent));
            rows[cell / columns] |= exponent << (8 * (cell % columns));
        }
        Grid(rows)
    }

    /// Swaps rows with columns: first single cells, then blocks of two, then blocks of four.
    #[inline]
    fn transposed(mut self) -> Grid {
        for (span, mask) in
            [(1, 0x00FF_00FF_00FF_00FF), (2, 0x0000_FFFF_0000_FFFF), (4, 0xFFFF_FFFF)]
        {
            for pair in 0..4 {
                let upper = pair / span * 2 * span + pair % span;
                let differing = (self.0[upper] >> (8 * span) ^ self.0[upper + span]) & mask;
                self.0[upper] ^= differing << (8 * span);
                self.0[upper + span] ^= differing;
            }
        }
        self
    }
}

impl Cells for Grid {
    #[inline]
    fn hash(&self) -> u64 {
        self.0.iter().fold(0, |hash, row| (hash.rotate_left(29) ^ row).wrapping_mul(MIXER))
    }
}

/// Slides and judges grids of one size.
pub(crate) struct GridModel {
    size: Size,
    rows: LineCache,
    columns: LineCache,
}

impl GridModel {
    pub(crate) fn new(size: Size, set: RuleSet, weights: &FaultWeights) -> GridModel {
        let cache = |length| LineCache::new(length, set, LineCosts::new(weights));
        GridModel { size, rows: cache(size.columns()), columns: cache(size.rows()) }
    }

    pub(crate) fn legal_slides(&mut self, grid: Grid) -> ByDirection<Grid> {
        self.slides(grid).map(|slid| (slid != grid).then_some(slid))
    }
}

impl Model for GridModel {
    type Cells = Grid;

    const MARGIN: Option<f64> = None;
    const CALM_SHARE: f64 = 1.0 / 8.0;

    fn cost(&self) -> u64 {
        (self.size.rows() + self.size.columns()).div_ceil(3) as u64 + 2
    }

    fn slides(&mut self, grid: Grid) -> [Grid; 4] {
        let [left, right] = self.rows.slides(&grid.0[..self.size.rows()]);
        let [up, down] = self.columns.slides(&grid.transposed().0[..self.size.columns()]);
        [up.transposed(), left, down.transposed(), right]
    }

    fn empty_count(&self, grid: Grid) -> u32 {
        // Exponents stay below 128, so adding 127 sets the top bit of just the bytes with a tile.
        let marks =
            grid.0.iter().map(|row| (row + 0x7F7F_7F7F_7F7F_7F7F) >> 7 & 0x0101_0101_0101_0101);
        let tiles = marks.sum::<u64>().wrapping_mul(0x0101_0101_0101_0101) >> 56;
        self.size.cells() as u32 - tiles as u32
    }

    fn spawns(&self, grid: Grid) -> impl Iterator<Item = [Grid; 2]> + use<> {
        let columns = self.size.columns();
        (0..self.size.rows())
            .flat_map(move |row| (0..columns).map(move |column| (row, 8 * column)))
            .filter(move |&(row, shift)| (grid.0[row] >> shift) as u8 == 0)
            .map(move |(row, shift)| {
                let [mut two, mut four] = [grid; 2];
                two.0[row] |= 1 << shift;
                four.0[row] |= 2 << shift;
                [two, four]
            })
    }

    fn estimate(&mut self, slid: Grid) -> Estimate {
        let value = -self.rows.cost(&slid.0[..self.size.rows()])
            - self.columns.cost(&slid.transposed().0[..self.size.columns()]);
        Estimate { value, chance: 0.0 }
    }

    fn outlook(estimate: Estimate) -> Outlook {
        Outlook { value: 1.0 / (1.0 - estimate.value), chance: 0.0 }
    }

    fn has_made_goal(&self, _: Grid) -> bool {
        false
    }

    fn danger(&self, grid: Grid, _: f64) -> f64 {
        // These values only rank boards, so the room that is left must tell.
        3.0 / f64::from(self.empty_count(grid) + 1)
    }
}

const CACHE_BITS: u32 = 12;

/// Lines met lately. There are too many to tabulate, but one search meets the same few.
struct LineCache {
    length: usize,
    set: RuleSet,
    costs: LineCosts,
    entries: Box<[KnownLine; 1 << CACHE_BITS]>,
}

/// The default is the truth about an empty line.
#[derive(Clone, Copy, Debug, Default)]
struct KnownLine {
    line: u64,
    slides: [u64; 2],
    cost: f64,
}

impl LineCache {
    fn new(length: usize, set: RuleSet, costs: LineCosts) -> LineCache {
        let entries = vec![KnownLine::default(); 1 << CACHE_BITS];
        LineCache { length, set, costs, entries: entries.try_into().expect("the lengths agree") }
    }

    #[inline]
    fn slides(&mut self, lines: &[u64]) -> [Grid; 2] {
        let [mut toward_first, mut toward_last] = [Grid::default(); 2];
        for (index, &line) in lines.iter().enumerate() {
            [toward_first.0[index], toward_last.0[index]] = self.look_up(line).slides;
        }
        [toward_first, toward_last]
    }

    #[inline]
    fn cost(&mut self, lines: &[u64]) -> f64 {
        lines.iter().map(|&line| self.look_up(line).cost).sum()
    }

    #[inline]
    fn look_up(&mut self, line: u64) -> &KnownLine {
        let slot = (line.wrapping_mul(MIXER) >> (64 - CACHE_BITS)) as usize;
        if self.entries[slot].line != line {
            self.entries[slot] = self.work_out(line);
        }
        &self.entries[slot]
    }

    #[cold]
    fn work_out(&self, line: u64) -> KnownLine {
        let cells = line.to_le_bytes();
        let mut toward_first = cells;
        slide_line(&mut toward_first[..self.length], self.set);
        let mut toward_last = cells;
        toward_last[..self.length].reverse();
        slide_line(&mut toward_last[..self.length], self.set);
        toward_last[..self.length].reverse();
        let slides = [toward_first, toward_last].map(u64::from_le_bytes);
        KnownLine { line, slides, cost: self.costs.of(&cells[..self.length]) }
    }
}
