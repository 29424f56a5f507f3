//! What an assessment says about games whose faults are known.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use twenty48_core::Direction::{Down, Left, Right, Up};
use twenty48_core::{Board, Direction, Game, Position, RuleSet, Rules};
use twenty48_solver::assessment::{Assessment, GraphUnit, HabitKind};
use twenty48_solver::{Effort, Engine};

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

fn assess(game: &Game, effort: Effort) -> Assessment {
    let start = game.positions_from(0).next().unwrap();
    let engine = Engine::new(start.rules(), effort);
    Assessment::of(engine, start.board(), game.moves(), |_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn on_a_solved_board_the_score_is_the_promise_less_the_errors_plus_the_luck() {
    let game =
        played(Position::opening(rules("2x3"), 5), usize::MAX, preferring([Left, Down, Right, Up]));
    let assessment = assess(&game, Effort::Normal);
    let promise = f64::from(assessment.graph[0]);
    let score = game.position().score() as f64;
    assert_eq!(assessment.unit, GraphUnit::FinalScore);
    assert!((promise - assessment.points_lost + assessment.luck.unwrap() - score).abs() < 0.01);
    let losses: Vec<_> = assessment.moments.iter().map(|moment| moment.as_played().loss).collect();
    assert!(!losses.is_empty() && losses.is_sorted_by(|one, next| one >= next), "{losses:?}");
}

#[test]
fn perfect_play_has_full_accuracy_and_nothing_to_learn() {
    let mut engine = Engine::new(rules("2x3"), Effort::Normal);
    let game = played(Position::opening(rules("2x3"), 5), usize::MAX, |board| engine.best(board));
    let assessment = assess(&game, Effort::Normal);
    assert_eq!((assessment.accuracy, assessment.points_lost), (100.0, 0.0));
    assert!(assessment.moments.is_empty() && assessment.habits.counted.is_empty());
}

#[test]
fn the_engine_is_never_told_to_play_like_a_weaker_player() {
    let mut engine = Engine::new(Rules::default(), Effort::Fast);
    let game = played(Position::opening(Rules::default(), 1), 300, |board| engine.best(board));
    let assessment = assess(&game, Effort::Fast);
    assert_eq!(assessment.accuracy, 100.0);
    assert_eq!(assessment.moments, []);
}

#[test]
fn a_careless_game_gets_moments_that_lie_apart_in_any_corner() {
    for order in [[Left, Down, Right, Up], [Right, Up, Left, Down], [Up, Left, Down, Right]] {
        let game = played(Position::opening(Rules::default(), 3), usize::MAX, greedy(order));
        let assessment = assess(&game, Effort::Fast);
        assert_eq!(assessment.graph.len(), game.moves().len() + 1);
        assert_eq!(assessment.graph.last(), Some(&0.0));
        assert!(assessment.accuracy < 90.0, "{order:?}: {}", assessment.accuracy);
        let mut numbers: Vec<_> = assessment.moments.iter().map(|moment| moment.number).collect();
        numbers.sort();
        assert!((3..=5).contains(&numbers.len()), "{order:?}: {numbers:?}");
        assert!(numbers.windows(2).all(|pair| pair[1] - pair[0] >= 15), "{order:?}: {numbers:?}");
    }
}

#[test]
fn holding_back_from_a_direction_is_named_over_several_games() {
    let habits_of = |seed| {
        let start = Position::opening(Rules::default(), seed);
        assess(&played(start, usize::MAX, preferring([Down, Left, Right, Up])), Effort::Fast).habits
    };
    let mut habits = habits_of(0);
    (1..6).for_each(|seed| habits.add(&habits_of(seed)));
    let recurring = habits.recurring();
    let habit = recurring.iter().find(|habit| habit.kind == HabitKind::HoldsBack(Up)).unwrap();
    assert!(habit.to_string().starts_with("You hold back from playing up when it is needed"));
}

#[test]
fn a_reason_names_what_the_move_does_to_the_board() {
    for (board, direction, reason) in [
        (". 2 8 2/. . . 4/. . 16 32/512 256 64 16", Up, "takes the 512 out of its corner"),
        ("2 8 2 ./4 . . ./32 16 . ./16 64 256 512", Up, "takes the 512 out of its corner"),
        (
            "1024 512 256 128/8 16 32 64/64 32 16 256/32 16 8 .",
            Down,
            "raises the chance of losing in the next 5 moves from 0% to 100%",
        ),
    ] {
        let start = Position::set(Rules::default(), board.parse().unwrap(), Some(1));
        let assessment = assess(&played(start, 1, |_| Some(direction)), Effort::Normal);
        let [moment] = &assessment.moments[..] else { panic!("{board}: {:?}", assessment.moments) };
        assert_eq!(moment.as_played().reason.unwrap().to_string(), reason);
    }
}

#[test]
fn any_size_is_assessed_and_so_is_a_game_without_a_move() {
    for (size, unit) in [
        ("4x3", GraphUnit::MovesToCome),
        ("3x4", GraphUnit::MovesToCome),
        ("3x3", GraphUnit::EmptyCells),
        ("2x6", GraphUnit::EmptyCells),
        ("8x8", GraphUnit::EmptyCells),
    ] {
        for moves in [0, 60] {
            let game = played(Position::opening(rules(size), 2), moves, preferring(Direction::ALL));
            let assessment = assess(&game, Effort::Fast);
            assert_eq!((assessment.unit, assessment.graph.len()), (unit, game.moves().len() + 1));
            assert!(
                (0.0..=100.0).contains(&assessment.accuracy),
                "{size}: {}",
                assessment.accuracy
            );
        }
    }
}

#[test]
fn an_assessment_can_be_broken_off() {
    let start = Position::opening(Rules::default(), 1);
    let game = played(start.clone(), 100, preferring(Direction::ALL));
    let engine = Engine::new(start.rules(), Effort::Fast);
    assert!(
        Assessment::of(engine, start.board(), game.moves(), |_| ControlFlow::Break(())).is_none()
    );
}
