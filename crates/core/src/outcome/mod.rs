//! Where a whole key log leads, for callers that need no history.
//!
//! A log takes the fastest path that can play it: `vector`, `tabled`, or the plain rules.

mod tabled;
#[cfg(target_arch = "x86_64")]
mod vector;

use crate::spawn::Generator;
use crate::{Board, Game, Key, Position, Tile};

/// The end of a key log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    position: Position,
    undos: usize,
    top_tiles: Vec<(Tile, usize)>,
}

impl Outcome {
    /// Plays each log of keys from its start. The results are those of pressing every key on a
    /// [`Game`], but logs of up to 4x4 take a much faster path, and faster still when several come at once.
    pub fn of_each(logs: &[(Position, &[Key])]) -> Vec<Outcome> {
        #[cfg(target_arch = "x86_64")]
        let by_vector = vector::outcomes(logs);
        #[cfg(not(target_arch = "x86_64"))]
        let by_vector: Vec<Option<Outcome>> = vec![None; logs.len()];
        let finish = |(known, (start, keys)): (Option<Outcome>, &(Position, &[Key]))| {
            known
                .or_else(|| tabled::outcome(start, keys))
                .unwrap_or_else(|| Outcome::by_plain_rules(start, keys))
        };
        by_vector.into_iter().zip(logs).map(finish).collect()
    }

    fn by_plain_rules(start: &Position, keys: &[Key]) -> Outcome {
        let mut game = Game::new(start.clone());
        let mut top = start.board.top_tile();
        let mut top_tiles = Vec::new();
        for (index, &key) in keys.iter().enumerate() {
            if game.press(key) && game.position().board.top_tile() > top {
                top = game.position().board.top_tile();
                top_tiles.extend(top.map(|tile| (tile, index)));
            }
        }
        Outcome { position: game.position().clone(), undos: game.undos(), top_tiles }
    }

    /// The final position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves were taken back.
    pub fn undos(&self) -> usize {
        self.undos
    }

    /// Each tile that was larger than any before it, with the index of the key that made it.
    pub fn top_tiles(&self) -> &[(Tile, usize)] {
        &self.top_tiles
    }
}

/// Where a game stands after some moves, in which that many 4s spawned. The fast paths count no
/// points on the way, since the tiles tell the score.
fn end_of_game(
    start: &Position,
    board: Board,
    moves: usize,
    fours: u64,
    generator: Generator,
) -> Position {
    let score = start.score + worth(&board) - worth(&start.board) - 4 * fours;
    Position { rules: start.rules, board, score, moves, generator: Some(generator) }
}

/// The points that it takes to build these tiles from 2s. A spawned 4 saves four of them.
fn worth(board: &Board) -> u64 {
    board.tiles().flatten().map(|tile| u64::from(tile.exponent() - 1) * tile.value()).sum()
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Direction, RuleSet, Rules, Size};

    fn slide() -> impl Strategy<Value = Key> {
        select(&Direction::ALL).prop_map(Key::Slide)
    }

    prop_compose! {
        /// Close exponents merge often, and the floor lifts them to large tiles.
        fn start(sets: &'static [RuleSet], shortest_side: usize, highest_floor: u8)(
            set in select(sets),
            rows in shortest_side..=4,
            columns in shortest_side..=4,
            floor in prop_oneof![Just(0), 0..=highest_floor],
            cells in prop::array::uniform16(0u8..5),
            seed: u64,
            fours in 0u8..=100,
        ) -> Position {
            let size = Size::new(rows, columns).unwrap();
            let mut board = Board::empty(size);
            for (exponent, cell) in board.exponents_mut().iter_mut().zip(cells) {
                *exponent = if cell == 0 { 0 } else { cell + floor };
            }
            let board = board.with_tile(0, Tile::TWO);
            Position::set(Rules::new(set, size).with_fours(fours).unwrap(), board, Some(seed))
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(600) })]

        #[test]
        fn the_tabled_path_agrees_with_the_plain_rules(
            start in start(RuleSet::ALL, 2, 7),
            keys in vec(prop_oneof![4 => slide(), 1 => Just(Key::Undo)], 0..200),
        ) {
            prop_assert_eq!(tabled::outcome(&start, &keys), Some(Outcome::by_plain_rules(&start, &keys)));
        }

        /// With AVX2 these logs take the vector path, and without it one of the other two.
        #[test]
        fn logs_of_slides_on_4x4_agree_with_the_plain_rules(
            games in vec((start(&[RuleSet::Standard, RuleSet::Classic], 4, 36), vec(slide(), 0..200)), 1..7),
        ) {
            let logs: Vec<_> = games.iter().map(|(start, keys)| (start.clone(), &keys[..])).collect();
            let expected: Vec<_> = logs.iter().map(|(start, keys)| Outcome::by_plain_rules(start, keys)).collect();
            prop_assert_eq!(Outcome::of_each(&logs), expected);
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx2") {
                prop_assert!(vector::outcomes(&logs).iter().all(Option::is_some));
            }
        }
    }

    #[test]
    fn a_game_with_undos_goes_on_past_32768() {
        let left = Key::Slide(Direction::Left);
        let keys = [left, Key::Undo, left, left];
        for (row, top) in [
            ("16384 16384 . .", 32768),
            ("32768 16384 16384 .", 65536),
            ("16384 16384 16384 16384", 65536),
        ] {
            let board = format!("{row}/. . . ./. . . ./. . . 2").parse().unwrap();
            let start = Position::set(Rules::default(), board, Some(1));
            let expected = Outcome::by_plain_rules(&start, &keys);
            assert_eq!(expected.position.board.top_tile().map(Tile::value), Some(top));
            assert_eq!(tabled::outcome(&start, &keys).is_some(), top == 32768);
            assert_eq!(Outcome::of_each(&[(start, &keys)]), [expected]);
        }
    }
}
