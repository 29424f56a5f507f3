//! What is wrong with a row or column, as a cost. This judges the boards that the network cannot.

/// For each of the four faults of [`LineCosts`], the weights of 1, e, e² and e⁴,
/// where e is a tile's exponent.
pub(crate) type FaultWeights = [[f64; 4]; 4];

/// Found by `train heuristic`.
pub(crate) const TUNED: FaultWeights = [
    [5.42e-3, 2.84e-2, 3.69e-2, 6.73e-5],
    [2.29e-2, 2.93e-3, 1.07e-3, 8.52e-7],
    [3.49e-3, 1.61e-1, 5.49e-2, 6.78e-6],
    [2.36e-2, 5.09e-3, 4.80e-4, 1.01e-6],
];

/// Above any exponent that merging reaches.
const EXPONENTS: usize = 64;

/// How much each tile weighs in each fault. An empty cell weighs nothing.
pub(crate) struct LineCosts {
    /// Taking up a cell.
    clutter: [f64; EXPONENTS],
    /// Standing away from both ends of the line.
    exposure: [f64; EXPONENTS],
    /// Rising where the line mostly falls, or the reverse.
    disorder: [f64; EXPONENTS],
    /// Differing from the next tile, which it would have to merge with.
    mismatch: [f64; EXPONENTS],
}

impl LineCosts {
    pub(crate) fn new(weights: &FaultWeights) -> LineCosts {
        let [clutter, exposure, disorder, mismatch] =
            weights.map(|[flat, linear, square, fourth]| {
                std::array::from_fn(|exponent| {
                    let e = exponent as f64;
                    if exponent == 0 {
                        0.0
                    } else {
                        flat + e * (linear + e * (square + e * e * fourth))
                    }
                })
            });
        LineCosts { clutter, exposure, disorder, mismatch }
    }

    pub(crate) fn of(&self, line: &[u8]) -> f64 {
        let total = |weights: &[f64], cells: &[u8]| -> f64 {
            cells.iter().map(|&exponent| weights[usize::from(exponent)]).sum()
        };
        total(&self.clutter, line)
            + total(&self.exposure, &line[1..line.len() - 1])
            + self.disorder_of(line)
            + self.mismatch_of(line)
    }

    fn disorder_of(&self, line: &[u8]) -> f64 {
        let mut rises = 0.0;
        let mut falls = 0.0;
        for pair in line.windows(2) {
            let step = self.disorder[usize::from(pair[1])] - self.disorder[usize::from(pair[0])];
            rises += step.max(0.0);
            falls -= step.min(0.0);
        }
        f64::min(rises, falls)
    }

    fn mismatch_of(&self, line: &[u8]) -> f64 {
        let tiles = line.iter().map(|&exponent| usize::from(exponent)).filter(|&tile| tile != 0);
        let unequal = tiles.clone().zip(tiles.skip(1)).filter(|(one, next)| one != next);
        // Measured from just below the smaller tile, so that every unequal pair costs something.
        unequal
            .map(|(one, next)| self.mismatch[one.max(next)] - self.mismatch[one.min(next) - 1])
            .sum()
    }
}
