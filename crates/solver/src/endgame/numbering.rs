//! Gives each board a number within its layer, so that solving needs arrays and no hashing.
//!
//! A layer is all boards whose free tiles have one sum; its number is half that sum. The free cells
//! are split into a high and a low half. A half's code has its cells' exponents as digits, so the
//! code of a board is the sum of the codes of its rows, and also of its columns.

use twenty48_core::fast::Packed;

use super::problem::{Problem, layer_of_exponent};

/// The boards of a layer that share their high half. They have consecutive numbers.
pub(super) struct Run<'a> {
    /// With the locked tiles.
    pub(super) high: u64,
    pub(super) lows: &'a [u64],
    pub(super) first: usize,
}

pub(super) struct Numbering {
    pub(super) high: Half,
    pub(super) low: Half,
    locked: u64,
}

impl Numbering {
    pub(super) fn new(problem: &Problem) -> Numbering {
        let cells = problem.free_cells();
        let (high, low) = cells.split_at(cells.len() / 2);
        Numbering {
            high: Half::new(high, problem),
            low: Half::new(low, problem),
            locked: problem.locked,
        }
    }

    /// In the order of their numbers.
    pub(super) fn runs(&self, layer: usize) -> Vec<Run<'_>> {
        let mut runs = Vec::new();
        let mut first = 0;
        for high_layer in 0..=layer {
            let lows = self.low.of_layer(layer - high_layer);
            if lows.is_empty() {
                continue;
            }
            for &high in self.high.of_layer(high_layer) {
                runs.push(Run { high: high | self.locked, lows, first });
                first += lows.len();
            }
        }
        runs
    }

    /// Notes the first number of each run under the code of its high half.
    pub(super) fn note_firsts(&self, runs: &[Run], firsts: &mut Vec<u32>) {
        firsts.resize(self.high.places.len(), 0);
        for run in runs {
            firsts[self.high.code(Packed(run.high))] = run.first as u32;
        }
    }

    /// The number of a board, given the `firsts` of its layer.
    #[inline]
    pub(super) fn number(&self, firsts: &[u32], high_code: usize, low_code: usize) -> usize {
        firsts[high_code] as usize + self.low.places[low_code] as usize
    }

    pub(super) fn number_of(&self, firsts: &[u32], board: Packed) -> usize {
        self.number(firsts, self.high.code(board), self.low.code(board))
    }
}

/// All ways to fill some of the free cells.
pub(super) struct Half {
    cells: Vec<usize>,
    /// A free tile is smaller than the target, so the target's exponent is the base of the codes.
    base: usize,
    by_layer: Vec<Vec<u64>>,
    /// For each code, where its filling stands in `by_layer`.
    places: Vec<u32>,
}

impl Half {
    fn new(cells: &[usize], problem: &Problem) -> Half {
        let mut fillings = vec![(0, 0)];
        for &cell in cells {
            let with_cell = |&(filling, layer): &(u64, usize)| {
                (0..problem.target).map(move |exponent| {
                    let tile = u64::from(exponent) << (4 * cell);
                    (filling | tile, layer + layer_of_exponent(exponent))
                })
            };
            fillings = fillings.iter().flat_map(with_cell).collect();
        }
        let mut by_layer = vec![Vec::new(); problem.layers()];
        let mut places = vec![0; fillings.len()];
        for (code, (filling, layer)) in fillings.into_iter().enumerate() {
            if let Some(of_layer) = by_layer.get_mut(layer) {
                places[code] = of_layer.len() as u32;
                of_layer.push(filling);
            }
        }
        Half { cells: cells.to_vec(), base: problem.target.into(), by_layer, places }
    }

    fn of_layer(&self, layer: usize) -> &[u64] {
        &self.by_layer[layer]
    }

    pub(super) fn code(&self, board: Packed) -> usize {
        let exponents = self.cells.iter().map(|cell| (board.0 >> (4 * cell)) as usize & 15);
        exponents.fold(0, |code, exponent| code * self.base + exponent)
    }
}
