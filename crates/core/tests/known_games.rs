//! Games and moves whose results come from other implementations.

use serde::Deserialize;
use twenty48_core::{Board, Direction, Game, Key, Outcome, Position, RuleSet, Rules};

/// A machine-played game from an independent implementation of the rules.
#[derive(Deserialize)]
struct Vector {
    rules: String,
    size: String,
    fours: u8,
    seed: String,
    keys: String,
    score: u64,
    moves: usize,
    undos: usize,
    max_tile: u64,
    won: bool,
    over: bool,
    board: Vec<Vec<u64>>,
}

fn values(board: &Board) -> Vec<u64> {
    board.tiles().map(|tile| tile.map_or(0, |tile| tile.value())).collect()
}

#[test]
fn every_vector_gives_its_result() {
    let vectors: Vec<_> = include_str!("vectors.jsonl").lines().collect();
    assert_eq!(vectors.len(), 41);
    for line in vectors {
        let vector: Vector = serde_json::from_str(line).unwrap();
        let rules = Rules::new(vector.rules.parse().unwrap(), vector.size.parse().unwrap());
        let rules = rules.with_fours(vector.fours).unwrap();
        let start = Position::opening(rules, vector.seed.parse().unwrap());
        let key = |letter| "wasd".find(letter).map_or(Key::Undo, |d| Key::Slide(Direction::ALL[d]));
        let keys: Vec<_> = vector.keys.chars().map(key).collect();

        let mut game = Game::new(start.clone());
        keys.iter().for_each(|&key| _ = game.press(key));
        let (end, board) = (game.position(), game.position().board());
        assert_eq!(values(board), vector.board.concat(), "{line}");
        assert_eq!(
            (end.score(), end.moves(), game.undos(), board.top_tile().unwrap().value()),
            (vector.score, vector.moves, vector.undos, vector.max_tile)
        );
        assert_eq!((board.is_won(), board.is_over()), (vector.won, vector.over));
        assert_eq!(Outcome::of_each(&[(start, &keys)])[0].position(), end);
    }
}

#[test]
#[ignore = "needs other people's games; set TWENTY48_GAMES to their folder"]
fn every_move_of_the_gym_log_agrees() {
    let folder = std::env::var("TWENTY48_GAMES").unwrap();
    let log = std::fs::read_to_string(format!("{folder}/gym-2048-moves.csv")).unwrap();
    let board = |cells: &[&str]| -> Board {
        cells.chunks(4).map(|row| row.join(" ")).collect::<Vec<_>>().join("/").parse().unwrap()
    };
    let (mut moves, mut total) = (0, 0);
    for line in log.lines().skip(1) {
        let fields: Vec<_> = line.split(',').collect();
        let direction = [Direction::Up, Direction::Right, Direction::Down, Direction::Left]
            [fields[16].parse::<usize>().unwrap()];
        let (slid, points) = board(&fields[..16]).slide(direction, RuleSet::Standard).unwrap();
        assert_eq!(points as f64, fields[17].parse::<f64>().unwrap(), "{line}");
        let cells = values(&slid).into_iter().zip(values(&board(&fields[18..34])));
        let changed: Vec<_> = cells.filter(|(ours, theirs)| ours != theirs).collect();
        assert!(matches!(changed[..], [(0, 2 | 4)]), "{line}");
        (moves, total) = (moves + 1, total + points);
    }
    assert_eq!((moves, total), (848, 19784));
}
