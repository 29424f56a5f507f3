//! Bots that keep to a corner. They share nothing with the steady player that the review uses.

use std::ops::ControlFlow;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use twenty48_core::fast::{Packed, Slider};
use twenty48_core::{Direction, Game, Position, RuleSet, Rules, Size};
use twenty48_solver::review::Review;
use twenty48_solver::{Effort, Engine};

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum Kind {
    /// Wants its tiles along a winding path, and thinks of the next 2
    Snake,
    /// Wants its tiles near the corner from both sides, and thinks of the next 2
    Slope,
    /// Counts tidy lines and empty cells, and does not think ahead
    Tidy,
}

pub(crate) struct Bot {
    slider: Slider,
    /// What it makes of each content of the four rows, and then of the four columns.
    likings: Vec<Vec<f32>>,
    thinks_ahead: bool,
    /// How many moves in a hundred are random.
    slips: u32,
}

impl Bot {
    /// The corners are 0 to 3, in reading order.
    pub(crate) fn new(kind: Kind, corner: usize, slips: u32) -> Bot {
        let is_right = corner % 2 == 1;
        let is_bottom = corner >= 2;
        let of_line = |index: usize| {
            let is_row = index < 4;
            let (is_reversed, is_far) =
                if is_row { (is_right, is_bottom) } else { (is_bottom, is_right) };
            let distance = if is_far { 3 - index % 4 } else { index % 4 };
            let of_content = |content: u32| {
                let mut line = [0, 4, 8, 12].map(|shift| content >> shift & 15);
                if is_reversed {
                    line.reverse();
                }
                liking(kind, is_row, distance, line)
            };
            (0..1 << 16).map(of_content).collect()
        };
        Bot {
            slider: Slider::new(RuleSet::Standard, Size::default()).expect("4x4 can be packed"),
            likings: (0..8).map(of_line).collect(),
            thinks_ahead: !matches!(kind, Kind::Tidy),
            slips,
        }
    }

    /// Its game on this seed, with the slips that `random` draws.
    pub(crate) fn game(&self, seed: u64, random: &mut Xoshiro256PlusPlus) -> Game {
        let mut game = Game::new(Position::opening(Rules::default(), seed));
        let packed =
            |game: &Game| Packed::new(game.position().board()).expect("no bot gets that far");
        while let Some(direction) = self.choose(packed(&game), random) {
            game.play(direction);
        }
        game
    }

    /// A game on this seed, with what the review makes of it.
    pub(crate) fn reviewed_game(&self, seed: u64) -> (Game, Review) {
        let game = self.game(seed, &mut Xoshiro256PlusPlus::seed_from_u64(!seed));
        let engine = Engine::new(Rules::default(), Effort::Normal);
        let review = Review::of(&game, engine, |_| ControlFlow::Continue(()));
        (game, review.expect("nothing breaks off"))
    }

    /// `None` if the game is over.
    fn choose(&self, board: Packed, random: &mut Xoshiro256PlusPlus) -> Option<Direction> {
        let is_slip = random.random_ratio(self.slips, 100);
        let slides = Direction::ALL.into_iter().zip(self.slider.slides(board));
        let valued = slides.filter(|&(_, slid)| slid != board).map(|(direction, slid)| {
            (direction, if is_slip { random.random() } else { self.value(slid) })
        });
        valued.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(direction, _)| direction)
    }

    /// The points that it makes from this board on, if it begins with this move.
    pub(crate) fn play_on(
        &self,
        start: Packed,
        first: Direction,
        random: &mut Xoshiro256PlusPlus,
    ) -> f64 {
        let mut board = start;
        let mut next = Some(first);
        let mut fours = 0;
        while let Some(direction) = next {
            let slid = self.slider.slide(board, direction);
            let mut empty = self.slider.empty_cells(slid);
            for _ in 0..random.random_range(0..empty.count_ones()) {
                empty &= empty - 1;
            }
            let is_four = u32::from(random.random_ratio(1, 10));
            fours += is_four;
            board = Packed(slid.0 + (1 << (empty.trailing_zeros() + is_four)));
            next = self.choose(board, random);
        }
        f64::from(points_to_build(board) - points_to_build(start) - 4 * fours)
    }

    fn value(&self, slid: Packed) -> f32 {
        if !self.thinks_ahead {
            return self.liking(slid);
        }
        let mut empty = self.slider.empty_cells(slid);
        let count = empty.count_ones();
        let mut sum = 0.0;
        while empty != 0 {
            let board = Packed(slid.0 + (1 << empty.trailing_zeros()));
            let slides = self.slider.slides(board).into_iter().filter(|&next| next != board);
            sum += slides.map(|next| self.liking(next)).fold(0.0, f32::max);
            empty &= empty - 1;
        }
        sum / count as f32
    }

    fn liking(&self, board: Packed) -> f32 {
        let lines = board.rows().into_iter().chain(board.transposed().rows());
        lines.zip(&self.likings).map(|(line, likings)| likings[usize::from(line)]).sum()
    }
}

/// `line` has the exponents from the corner's side on, and lies `distance` lines from the corner.
fn liking(kind: Kind, is_row: bool, distance: usize, line: [u32; 4]) -> f32 {
    let weighted = |weight: &dyn Fn(usize) -> f32| -> f32 {
        (0..4).map(|step| weight(step) * (1 << line[step] & !1) as f32).sum()
    };
    match kind {
        Kind::Snake | Kind::Slope if !is_row => 0.0,
        Kind::Snake => weighted(&|step| {
            let along_the_path = 4 * distance + if distance % 2 == 1 { 3 - step } else { step };
            0.7_f32.powi(along_the_path as i32)
        }),
        Kind::Slope => weighted(&|step| 0.5_f32.powi(distance as i32) * 0.65_f32.powi(step as i32)),
        Kind::Tidy => {
            let tiles: Vec<_> = line.into_iter().filter(|&exponent| exponent > 0).collect();
            let pairs = tiles.windows(2).filter(|pair| pair[0] == pair[1]).count();
            let rises = line.windows(2).map(|pair| pair[1].pow(3).saturating_sub(pair[0].pow(3)));
            let bulk: u32 = line.iter().map(|exponent| exponent.pow(3)).sum();
            let room = 4 - tiles.len();
            (40 * room + 160 * pairs) as f32 - (3 * rises.sum::<u32>() + bulk) as f32
        }
    }
}

fn points_to_build(board: Packed) -> u32 {
    let exponents = (0..16).map(|cell| (board.0 >> (4 * cell)) as u32 & 15);
    exponents.map(|exponent| exponent.saturating_sub(1) << exponent).sum()
}
