//! What a review says about games whose faults are known.

use twenty48_core::{Board, Direction, Move, Position, RuleSet, Rules, Tile};
use twenty48_solver::{Effort, Engine, Review, Reviewer, Severity};

/// Down loses whatever spawns; right keeps the game going.
const TRAP: &str = "1024 512 256 128/8 16 32 64/64 32 16 256/32 16 8 .";

fn review_of_moves(board: &str, moves: &[(Direction, usize, Tile)]) -> Review {
    let mut position = Position::set(Rules::default(), board.parse().unwrap(), None);
    let mut reviewer = Reviewer::new(position.rules(), Effort::Normal);
    for &(direction, cell, tile) in moves {
        reviewer.push(position.board(), direction);
        position = position.after_stated(Move::new(direction, cell, tile)).unwrap();
    }
    reviewer.finish(position.board())
}

/// Reviews a whole game, checking that the mistakes come out as they are found.
fn review_of_player(
    rules: Rules,
    seed: u64,
    mut player: impl FnMut(&Board) -> Option<Direction>,
) -> (Review, usize) {
    let mut position = Position::opening(rules, seed);
    let mut reviewer = Reviewer::new(rules, Effort::Fast);
    let mut found = Vec::new();
    while let Some(direction) = player(position.board()) {
        found.extend(reviewer.push(position.board(), direction));
        position = position.after(direction).unwrap().1;
    }
    let review = reviewer.finish(position.board());
    assert_eq!(review.mistakes(), found);
    (review, position.moves())
}

fn first_legal(board: &Board) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&to| board.slide(to, RuleSet::Standard).is_some())
}

#[test]
fn walking_into_a_certain_loss_is_a_blunder_and_the_turning_point() {
    let review = review_of_moves(TRAP, &[(Direction::Down, 3, Tile::TWO)]);
    let [mistake] = review.mistakes() else { panic!("{review:?}") };
    assert_eq!((mistake.number(), mistake.severity()), (1, Severity::Blunder));
    assert_eq!((mistake.played(), mistake.best()), (Direction::Down, Direction::Right));
    assert_eq!(mistake.board().to_string(), TRAP);
    assert_eq!(mistake.to_string(), "chance of losing in the next 5 moves: 0% to 100%");
    assert_eq!(
        review.turning_point().unwrap().to_string(),
        "The game was lost at move 1 by a bad move: down, where right was better."
    );
}

#[test]
fn a_fatal_four_after_the_best_move_is_bad_luck() {
    // After right, a 2 in the corner starts a run of merges; a 4 there ends the game.
    let board = "64 128 256 512/32 16 1024 2048/2 4 8 64/8 16 128 .";
    let review = review_of_moves(board, &[(Direction::Right, 12, Tile::FOUR)]);
    assert_eq!(review.mistakes(), []);
    let point = review.turning_point().unwrap();
    assert!(point.is_bad_luck() && point.number() == 1);
    assert!(point.to_string().ends_with("the chance of losing from 10% to 100%."), "{point}");
}

#[test]
fn a_needless_gamble_is_blamed_on_the_move_only_if_it_fails() {
    // Right needs a 2 in the corner, while down lines up two 8s whatever spawns.
    let board = "512 128 32 256/1024 64 16 8/2 4 8 32/8 16 64 .";
    let failed = review_of_moves(board, &[(Direction::Right, 12, Tile::FOUR)]);
    assert!(!failed.turning_point().unwrap().is_bad_luck());
    let survived = review_of_moves(board, &[(Direction::Right, 12, Tile::TWO)]);
    assert!(survived.turning_point().is_none());
    assert_eq!(survived.mistakes(), failed.mistakes());
}

#[test]
fn a_game_that_goes_on_has_no_turning_point() {
    let review = review_of_moves(TRAP, &[(Direction::Right, 12, Tile::FOUR)]);
    assert!(review.mistakes().is_empty() && review.turning_point().is_none());
}

#[test]
fn a_game_that_starts_lost_has_no_turning_point() {
    assert!(review_of_moves("2 4/4 2", &[]).turning_point().is_none());
    let review = review_of_moves("8 16/32 .", &[(Direction::Right, 2, Tile::TWO)]);
    assert!(review.mistakes().is_empty() && review.turning_point().is_none());
}

#[test]
fn a_careless_player_gets_some_mistakes_in_short_plain_words() {
    let mut flagged = 0;
    for seed in 0..20 {
        let (review, moves) = review_of_player(Rules::default(), seed, first_legal);
        assert!(review.mistakes().len() < moves / 5, "seed {seed}");
        flagged += review.mistakes().len();
        for text in review.mistakes().iter().map(ToString::to_string) {
            assert!(text.is_ascii() && text.len() <= 60, "{text}");
        }
        let point = review.turning_point().expect("the game is over");
        let text = point.to_string();
        assert!(text.is_ascii() && text.len() <= 110, "{text}");
        assert!(text.contains(&format!("move {}", point.number())), "{text}");
        let is_listed = review.mistakes().iter().any(|it| it.number() == point.number());
        assert!(point.is_bad_luck() || is_listed, "seed {seed}");
    }
    assert!(flagged >= 20, "{flagged}");
}

#[test]
fn the_engine_finds_no_fault_with_its_own_play() {
    for size in ["2x2", "3x3", "2x5"] {
        let rules = Rules::new(RuleSet::Cascade, size.parse().unwrap());
        let mut engine = Engine::new(rules, Effort::Fast);
        let (review, moves) = review_of_player(rules, 7, |board| engine.best(board));
        assert_eq!(review.mistakes(), []);
        let point = review.turning_point().expect("the game is over");
        assert!(point.is_bad_luck() && point.number() <= moves, "{point}");
    }
}

#[test]
fn no_move_on_a_large_board_with_room_to_spare_is_a_mistake() {
    let rules = Rules::new(RuleSet::Standard, "8x8".parse().unwrap());
    let mut turns = (0..120).map(|turn| Direction::ALL[turn % 4]);
    let circling = |board: &Board| turns.find(|&to| board.slide(to, rules.set()).is_some());
    let (review, moves) = review_of_player(rules, 1, circling);
    assert!(moves > 100 && review.mistakes().is_empty(), "{review:?}");
}
