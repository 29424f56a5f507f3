//! The ways in which the steady player picks a slide. Advice that helps several of them is likely
//! to help a person too.

use std::sync::LazyLock;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use twenty48_core::Direction;
use twenty48_core::fast::{Packed, Slider};

/// How many moves in a hundred are random.
const SLIPS: u32 = 3;

pub(crate) static STYLES: LazyLock<Vec<Style>> = LazyLock::new(|| {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    (0..16).map(|number| Style::new(&Taste::varied(number, &mut random))).collect()
});

/// What a style likes and dislikes in two cells side by side.
struct Taste {
    empty: f32,
    equal: f32,
    unequal: f32,
    /// A tile beyond a smaller one: in each row, and in a column.
    rising_in_row: [f32; 4],
    rising_in_column: f32,
    large_near_corner: f32,
    sliding_down: f32,
    /// Whether the second row falls from right to left.
    is_snake: bool,
}

impl Taste {
    /// Every other one is a snake. The figures are near the best for this way of playing.
    fn varied(number: usize, random: &mut Xoshiro256PlusPlus) -> Taste {
        let mut around = |usual: f32| usual * (0.5 + random.random::<f32>() * 1.25);
        let is_snake = number % 2 == 1;
        let rows = if is_snake { [0.35, 0.25, 0.35, 0.35] } else { [0.3, 0.45, 0.4, 0.4] };
        Taste {
            empty: around(3.7),
            equal: around(7.0),
            unequal: around(0.8),
            rising_in_row: rows.map(&mut around),
            rising_in_column: around(0.3),
            large_near_corner: around(if is_snake { 0.4 } else { 0.1 }),
            sliding_down: around([3.0, 3.0, 30.0, 300.0][number / 2 % 4]),
            is_snake,
        }
    }

    /// Lines 0 to 3 are the rows and the rest are the columns. `near` is nearer the corner.
    fn of_pair(&self, line: usize, step: usize, near: u8, far: u8) -> f32 {
        let weight =
            |exponent: u8| f32::from(exponent * exponent) * (1.0 + 0.136 * f32::from(exponent));
        let mut liking = self.empty * f32::from(u8::from(near == 0) + u8::from(far == 0));
        if near == far {
            liking += self.equal * f32::from(near);
        } else if near != 0 && far != 0 {
            liking -= self.unequal * f32::from(near.abs_diff(far));
        }
        let rise = weight(far) - weight(near);
        let wrong_way = if self.is_snake && line == 1 { -rise } else { rise };
        liking -=
            wrong_way.max(0.0) * self.rising_in_row.get(line).unwrap_or(&self.rising_in_column);
        if line >= 4 && step == 0 {
            liking += self.large_near_corner * weight(near) * (8 - line) as f32;
        }
        liking
    }
}

pub(crate) struct Style {
    /// For each of the 24 pairs of neighbours, how well each content is liked.
    likings: Vec<[f32; 256]>,
    sliding_down: f32,
}

impl Style {
    fn new(taste: &Taste) -> Style {
        let of_pair = |pair: usize| {
            std::array::from_fn(|byte| {
                taste.of_pair(pair / 3, pair % 3, byte as u8 % 16, byte as u8 / 16)
            })
        };
        Style { likings: (0..24).map(of_pair).collect(), sliding_down: taste.sliding_down }
    }

    /// The slid board that this style likes best; `None` if the game is over.
    pub(crate) fn choice(&self, slider: &Slider, board: Packed) -> Option<Packed> {
        let mut best = None;
        for (direction, slid) in Direction::ALL.into_iter().zip(slider.slides(board)) {
            if slid != board {
                let reluctance = if direction == Direction::Down { self.sliding_down } else { 0.0 };
                let liking = self.liking(slid) - reluctance;
                if best.is_none_or(|(_, most)| liking > most) {
                    best = Some((slid, liking));
                }
            }
        }
        best.map(|(slid, _)| slid)
    }

    /// Its choice or, now and then, a slip.
    pub(crate) fn play(
        &self,
        slider: &Slider,
        board: Packed,
        random: &mut Xoshiro256PlusPlus,
    ) -> Option<Packed> {
        if random.random_ratio(SLIPS, 100) {
            slider.slides(board).into_iter().filter(|&slid| slid != board).choose(random)
        } else {
            self.choice(slider, board)
        }
    }

    fn liking(&self, slid: Packed) -> f32 {
        let lines = [slid.rows(), slid.transposed().rows()];
        let mut sums = [0.0; 3];
        for (line, likings) in lines.as_flattened().iter().zip(self.likings.as_chunks::<3>().0) {
            for step in 0..3 {
                sums[step] += likings[step][usize::from((line >> (4 * step)) as u8)];
            }
        }
        sums.iter().sum()
    }
}
