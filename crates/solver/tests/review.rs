//! What a review says about games whose faults are known.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use twenty48_core::Direction::{Down, Left, Right, Up};
use twenty48_core::{Board, Direction, Game, Move, Position, RuleSet, Rules, Tile};
use twenty48_solver::review::{Cause, HabitKind, Measure, Player, Reason, Review, Severity};
use twenty48_solver::{Effort, Engine};

/// Down loses whatever spawns; right keeps the game going.
const TRAP: &str = "1024 512 256 128/8 16 32 64/64 32 16 256/32 16 8 .";

fn rules(size: &str) -> Rules {
    Rules::new(RuleSet::Standard, size.parse().unwrap())
}

fn played(
    start: Position,
    most: usize,
    mut player: impl FnMut(&Board) -> Option<Direction>,
) -> Game {
    let mut game = Game::new(start);
    while game.moves().len() < most
        && let Some(direction) = player(game.position().board())
    {
        game.play(direction);
    }
    game
}

/// A player who takes the first of these directions that moves a tile.
fn preferring(order: [Direction; 4]) -> impl Fn(&Board) -> Option<Direction> {
    move |board| order.into_iter().find(|&to| board.slide(to, RuleSet::Standard).is_some())
}

/// A player who takes the first of these directions that scores most.
fn greedy(order: [Direction; 4]) -> impl Fn(&Board) -> Option<Direction> {
    move |board| {
        let slides =
            order.into_iter().filter_map(|to| Some((to, board.slide(to, RuleSet::Standard)?.1)));
        slides.min_by_key(|&(_, points)| Reverse(points)).map(|(to, _)| to)
    }
}

fn review(game: &Game, effort: Effort) -> Review {
    let engine = Engine::new(game.position().rules(), effort);
    Review::of(game, engine, |_| ControlFlow::Continue(())).unwrap()
}

fn review_of_a_move(board: &str, direction: Direction, cell: usize, tile: Tile) -> Review {
    let mut game = Game::new(Position::set(Rules::default(), board.parse().unwrap(), None));
    game.play_stated(Move::new(direction, cell, tile)).unwrap();
    review(&game, Effort::Normal)
}

#[test]
fn on_a_solved_board_the_score_is_the_promise_less_the_points_lost_plus_the_luck() {
    for seed in 0..5 {
        let game = played(Position::opening(rules("2x3"), seed), 999, preferring(Direction::ALL));
        let review = review(&game, Effort::Normal);
        let points = review.points.unwrap();
        let score = f64::from(review.graph[0]) - points.lost + points.luck;
        assert!((score - game.position().score() as f64).abs() < 0.01, "seed {seed}");
        let costs: Vec<_> = review.key_moments().map(|moment| moment.cost()).collect();
        assert!(!costs.is_empty() && costs.is_sorted_by(|one, next| one >= next), "{costs:?}");
    }
}

#[test]
fn the_engine_finds_no_fault_with_its_own_play() {
    for (size, effort) in [("2x3", Effort::Normal), ("3x3", Effort::Fast), ("4x4", Effort::Fast)] {
        let mut engine = Engine::new(rules(size), effort);
        let game = played(Position::opening(rules(size), 5), 300, |board| engine.best(board));
        let review = review(&game, effort);
        assert_eq!(review.accuracy, Some(100.0), "{size}");
        assert!(review.mistakes.is_empty() && review.habits.counted.is_empty(), "{size}");
        assert!(review.stages.iter().all(|stage| stage.fit == 1.0), "{size}");
    }
}

#[test]
fn walking_into_a_certain_loss_is_a_blunder_and_the_turning_point() {
    let review = review_of_a_move(TRAP, Down, 3, Tile::TWO);
    let [mistake] = &review.mistakes[..] else { panic!("{review:?}") };
    assert_eq!((mistake.number, mistake.best, mistake.severity), (1, Right, Severity::Blunder));
    assert_eq!(mistake.as_played().worth, 0.0);
    assert_eq!(mistake.as_played().reason, Some(Reason::Risks { from: 0.0, to: 1.0, horizon: 5 }));
    assert_eq!(review.turning_point.unwrap().cause, Cause::Move(0));
    assert_eq!(review_of_a_move(TRAP, Right, 12, Tile::FOUR).turning_point, None);
}

#[test]
fn a_fatal_four_after_the_best_move_is_bad_luck() {
    // After right, a 2 in the corner starts a run of merges; a 4 there ends the game.
    let board = "8192 128 64 32/16 256 128 64/2 4 8 16/32 16 128 .";
    let review = review_of_a_move(board, Right, 12, Tile::FOUR);
    assert_eq!(review.mistakes, []);
    let point = review.turning_point.unwrap();
    assert!(matches!(point.cause, Cause::Tile { from, to: 0.0, .. } if from > 0.1), "{point:?}");
}

#[test]
fn no_move_is_faulted_on_a_board_that_is_lost_already() {
    let board = "16384 8 4096 2/4 8192 16 2048/512 2 1024 32/. 64 4 256";
    for (direction, cell) in [(Down, 0), (Left, 15)] {
        assert_eq!(review_of_a_move(board, direction, cell, Tile::TWO).mistakes, []);
    }
    let review = review_of_a_move("8 16/32 .", Right, 2, Tile::TWO);
    assert!(review.mistakes.is_empty() && review.turning_point.is_none());
}

#[test]
fn a_careless_game_has_one_list_of_mistakes_whose_advice_is_never_riskier() {
    for order in [[Left, Down, Right, Up], [Right, Up, Left, Down], [Up, Left, Down, Right]] {
        let game = played(Position::opening(Rules::default(), 3), usize::MAX, greedy(order));
        let review = review(&game, Effort::Fast);
        assert_eq!(review.graph.len(), game.moves().len() + 1);
        assert_eq!(review.graph.last(), Some(&0.0));
        assert!(review.accuracy < Some(90.0), "{order:?}: {:?}", review.accuracy);
        assert!((1..=5).contains(&review.moments.len()), "{order:?}");
        assert!(review.mistakes.is_sorted_by(|one, next| one.number < next.number));
        for mistake in &review.mistakes {
            assert!(mistake.as_advised().risk <= mistake.as_played().risk + 0.03, "{mistake:?}");
            assert!(mistake.cost() > 0.01 && mistake.as_advised().is_good, "{mistake:?}");
        }
    }
}

#[test]
fn a_goal_stays_while_its_chain_merges_and_the_engine_takes_over_from_the_steady_player() {
    let start = "1024 512 256 256/. . . ./. . . ./. . . .".parse().unwrap();
    let game = played(Position::set(Rules::default(), start, Some(1)), 4, preferring([Left; 4]));
    let stages = review(&game, Effort::Fast).stages;
    let told = |index: usize| (stages[index].goal, stages[index].first_move, stages[index].made);
    assert_eq!([told(0), told(1)], [(2048, 1, true), (1024, 4, false)]);

    let start = "2048 1024 512 512/. . . ./. . . ./. . . .".parse().unwrap();
    let game = played(Position::set(Rules::default(), start, Some(1)), 3, preferring([Left; 4]));
    let stage = review(&game, Effort::Fast).stages[0];
    assert_eq!((stage.goal, stage.last_move, stage.player), (4096, 3, Player::Engine));
}

#[test]
fn holding_back_from_a_direction_is_a_habit_over_several_games() {
    let habits_of = |seed| {
        let start = Position::opening(Rules::default(), seed);
        review(&played(start, usize::MAX, preferring([Down, Left, Right, Up])), Effort::Fast).habits
    };
    let mut habits = habits_of(0);
    (1..6).for_each(|seed| habits.add(&habits_of(seed)));
    let kinds: Vec<_> = habits.recurring().iter().map(|habit| habit.kind).collect();
    assert!(kinds.contains(&HabitKind::HoldsBack(Down)), "{habits:?}");
    assert!(!kinds.contains(&HabitKind::Lifts(Down)), "{habits:?}");
}

#[test]
fn a_reason_names_what_the_move_does_to_the_board_in_any_corner() {
    for board in
        [". 2 8 2/. . . 4/. . 16 32/512 256 64 16", "2 8 2 ./4 . . ./32 16 . ./16 64 256 512"]
    {
        let start = Position::set(Rules::default(), board.parse().unwrap(), Some(1));
        let review = review(&played(start, 1, |_| Some(Up)), Effort::Normal);
        let [mistake] = &review.mistakes[..] else { panic!("{board}: {review:?}") };
        assert_eq!(mistake.as_played().reason, Some(Reason::LeavesCorner(512)));
        assert_eq!(mistake.measure, Measure::Chance { goal: 1024, player: Player::Steady });
    }
}

#[test]
fn any_rules_are_reviewed_and_a_game_without_a_move_has_no_accuracy() {
    let unusual = Rules::default().with_fours(30).unwrap();
    for (rules, has_goals) in [
        (rules("4x3"), true),
        (rules("3x4"), true),
        (Rules::new(RuleSet::Classic, "4x4".parse().unwrap()), true),
        (unusual, false),
        (rules("3x3"), false),
        (rules("8x8"), false),
    ] {
        for moves in [0, 60] {
            let game = played(Position::opening(rules, 2), moves, preferring(Direction::ALL));
            let review = review(&game, Effort::Fast);
            assert_eq!(review.stages.is_empty(), !has_goals, "{rules}");
            assert_eq!(review.graph.len(), game.moves().len() + 1);
            assert_eq!(review.accuracy.is_some(), moves > 0, "{rules}");
            assert_eq!(review.luck_rank.is_some(), moves > 0 && has_goals, "{rules}");
        }
    }
}

#[test]
fn a_review_can_be_broken_off() {
    let game = played(Position::opening(Rules::default(), 1), 100, preferring(Direction::ALL));
    let engine = Engine::new(Rules::default(), Effort::Fast);
    assert!(Review::of(&game, engine, |_| ControlFlow::Break(())).is_none());
}
