//! What holds for every board and every game.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use twenty48_core::Direction::{Down, Left, Right, Up};
use twenty48_core::{
    Board, Direction, Game, IllegalMove, Move, Position, RuleSet, Rules, Size, Tile,
};

fn any_rules() -> impl Strategy<Value = Rules> {
    (prop::sample::select(RuleSet::ALL), 2usize..=8, 2usize..=8)
        .prop_map(|(set, rows, columns)| Rules::new(set, Size::new(rows, columns).unwrap()))
}

fn any_direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL[..])
}

/// Half of these boards are full, so that small ones are often over.
fn any_board() -> impl Strategy<Value = (RuleSet, Board)> {
    (any_rules(), prop::collection::vec(0u8..6, 64), 0u8..2).prop_map(|(rules, cells, lift)| {
        (rules.set(), build(rules.size(), |cell| Tile::from_exponent(cells[cell] + lift)))
    })
}

fn build(size: Size, tile: impl Fn(usize) -> Option<Tile>) -> Board {
    (0..size.cells()).fold(Board::empty(size), |board, cell| {
        tile(cell).map_or(board, |tile| board.with_tile(cell, tile))
    })
}

fn turned_clockwise(board: Board) -> Board {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let size = Size::new(columns, rows).unwrap();
    build(size, |cell| board.tile((rows - 1 - cell % rows) * columns + cell / rows))
}

fn sum(board: &Board) -> u64 {
    board.tiles().flatten().map(Tile::value).sum()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_move_adds_only_its_spawn_to_the_tile_sum((set, board) in any_board(), direction in any_direction(), seed: u64) {
        let before = Position::set(Rules::new(set, board.size()), board, Some(seed));
        if let Some((played, after)) = before.after(direction) {
            prop_assert_eq!(sum(after.board()), sum(&board) + played.tile().value());
        }
    }

    #[test]
    fn the_four_directions_are_one_rule_turned((set, board) in any_board()) {
        for (direction, turned) in [(Up, Right), (Right, Down), (Down, Left), (Left, Up)] {
            let expected = board.slide(direction, set).map(|(b, points)| (turned_clockwise(b), points));
            prop_assert_eq!(turned_clockwise(board).slide(turned, set), expected);
        }
    }

    #[test]
    fn a_game_is_over_exactly_when_no_move_exists((set, board) in any_board()) {
        let stuck = Direction::ALL.iter().all(|&direction| board.slide(direction, set).is_none());
        prop_assert_eq!(board.is_over(), stuck);
        let has_pair = [Up, Left].iter().flat_map(|&d| board.size().lines(d)).any(|line| {
            line.clone().zip(line.skip(1)).any(|(a, b)| board.tile(a) == board.tile(b))
        });
        prop_assert_eq!(stuck, board.empty_cells().count() == 0 && !has_pair);
    }

    #[test]
    fn undo_then_redo_gives_the_same_spawn(rules in any_rules(), seed: u64, directions in prop::collection::vec(any_direction(), 1..60)) {
        let mut game = Game::new(Position::opening(rules, seed));
        for direction in directions {
            let before = game.position().clone();
            if game.play(direction) {
                let after = game.position().clone();
                prop_assert!(game.undo());
                prop_assert_eq!(game.position(), &before);
                prop_assert!(game.play(direction));
                prop_assert_eq!(game.position(), &after);
            } else {
                prop_assert_eq!(game.position(), &before);
            }
        }
        prop_assert_eq!(game.undos(), game.moves().len());
    }
}

#[test]
fn undoing_and_seeking_give_back_every_position_of_a_long_game() {
    let rules = Rules::new(RuleSet::Standard, Size::new(8, 8).unwrap());
    let mut game = Game::new(Position::opening(rules, 7));
    let mut seen = vec![game.position().clone()];
    for (forward, back) in [(1500, 700), (3, 2), (300, 600), (1, 2), (900, 1400)] {
        for turn in 0..forward {
            assert!((0..4).any(|skip| game.play(Direction::ALL[(turn + skip) % 4])));
            seen.push(game.position().clone());
        }
        for moves in (0..seen.len()).step_by(32) {
            assert_eq!(game.positions_from(moves).next().as_ref(), seen.get(moves));
        }
        for _ in 0..back {
            assert!(game.undo());
            seen.pop();
            assert_eq!(Some(game.position()), seen.last());
        }
    }
    assert!(!game.undo());
    assert_eq!((game.moves().len(), game.undos()), (0, 2704));
}

#[test]
fn an_impossible_stated_move_is_named() {
    let start = Position::set(Rules::default(), "2 ./4 .".parse().unwrap(), None);
    let refusal =
        |direction, cell, tile| start.after_stated(Move::new(direction, cell, tile)).err();
    assert_eq!(refusal(Left, 1, Tile::TWO), Some(IllegalMove::NothingMoves));
    assert_eq!(refusal(Right, 4, Tile::TWO), Some(IllegalMove::OffTheBoard));
    assert_eq!(refusal(Right, 256, Tile::TWO), Some(IllegalMove::OffTheBoard));
    assert_eq!(refusal(Right, 1, Tile::TWO), Some(IllegalMove::CellTaken));
    assert_eq!(refusal(Right, 0, Tile::from_exponent(3).unwrap()), Some(IllegalMove::WrongTile));
    assert_eq!(refusal(Right, 0, Tile::FOUR), None);
}
