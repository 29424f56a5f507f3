//! The solver against its plain twin, and against figures from an independent program.

use std::fs;
use std::ops::ControlFlow;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use twenty48_core::{Game, Position, RuleSet};

use super::table::EndgameTable;
use super::*;
use crate::{Effort, Engine};

const PERIMETER: &str = "16384 8192 4096 16/2048 1024 512 8/256 128 8 ./4 2 2 2";

fn tile(value: u64) -> Option<Tile> {
    Tile::from_value(value)
}

fn endgame(board: &str) -> (Endgame, Board) {
    let board = board.parse().unwrap();
    (Endgame::of(&board, Rules::default()).unwrap(), board)
}

fn solve(tables: &Tables, (endgame, board): (Endgame, Board)) -> Chances {
    tables.solve(&endgame, &board, |_| ControlFlow::Continue(())).unwrap()
}

/// Up, left, down and right.
fn figures(chances: Chances) -> String {
    let figure = |direction| match chances.of(direction) {
        Some(Chance::Exactly(chance)) => format!("{chance:.4}"),
        Some(Chance::Shifts) => "x".into(),
        None => "-".into(),
    };
    Direction::ALL.map(figure).join(" ")
}

#[test]
fn the_perimeter_has_the_chances_that_an_independent_program_found() {
    assert_eq!(figures(solve(&Tables::default(), endgame(PERIMETER))), "0.7895 0.7661 0.7630 x");
}

#[test]
fn solving_agrees_with_a_plain_search_for_any_locked_cells_and_rules() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut open_questions = 0;
    for _ in 0..150 {
        let mut cells = Vec::from_iter(0..16);
        // Large tiles that lie anywhere are nearly always shifted, so most keep to a side.
        cells[random.random_range(0..10)..].shuffle(&mut random);
        let (locked, free) = cells.split_at(random.random_range(8..=12));
        let mut board = Board::empty(Size::default());
        for (&cell, exponent) in locked.iter().zip(7..) {
            board = board.with_tile(cell, Tile::from_exponent(exponent).unwrap());
        }
        for &cell in &free[1..] {
            board = board.with_tile(cell, *[Tile::TWO, Tile::FOUR].choose(&mut random).unwrap());
        }
        let rules = Rules::new(*RuleSet::ALL.choose(&mut random).unwrap(), Size::default());
        let rules = rules.with_fours(*[0, 10, 37, 100].choose(&mut random).unwrap()).unwrap();
        let target = tile(*[16, 32].choose(&mut random).unwrap());
        let endgame = Endgame::new(&board, rules, target, None).unwrap();

        let chances = solve(&Tables::default(), (endgame, board));
        for direction in Direction::ALL {
            let Some(Chance::Exactly(chance)) = chances.of(direction) else { continue };
            let searched =
                EndgameTable::empty(endgame.problem).chances(&[endgame.slid(&board, direction)]);
            assert!((chance - searched.unwrap()[0]).abs() < 2e-5, "{board} {rules} {direction}");
            open_questions += usize::from((0.01..0.99).contains(&chance));
        }
    }
    assert!(open_questions > 50, "{open_questions}");
}

#[test]
fn a_kept_table_answers_for_mirror_images_and_other_large_tiles() {
    let folder = tempfile::tempdir().unwrap();
    solve(&Tables::new(folder.path()), endgame(PERIMETER));
    let (turned, board) = endgame("2 . 8 16/2 8 512 4096/2 128 1024 8192/4 256 2048 65536");
    let chances = Tables::new(folder.path()).kept(&turned, &board).unwrap();
    assert_eq!(figures(chances), "x 0.7630 0.7661 0.7895");
}

#[test]
fn a_table_that_is_solved_again_for_an_earlier_board_still_answers_for_the_later_one() {
    let tables = Tables::default();
    let late = endgame("16384 8192 4096 2/2048 1024 512 64/256 128 4 ./32 2 8 2");
    let first = solve(&tables, late);
    let early = endgame("16384 8192 4096 ./2048 1024 512 ./256 128 . 2/2 . . 4");
    assert_eq!(tables.kept(&early.0, &early.1), None);
    solve(&tables, early);
    assert_eq!(tables.kept(&late.0, &late.1), Some(first));
}

#[test]
fn a_damaged_table_is_solved_again() {
    let folder = tempfile::tempdir().unwrap();
    let (endgame, board) = endgame(PERIMETER);
    let chances = solve(&Tables::new(folder.path()), (endgame, board));
    let path = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
    let whole = fs::read(&path).unwrap();
    let mut changed = whole.clone();
    changed[whole.len() / 2] ^= 1;
    for damaged in [&changed, &whole[..whole.len() - 1], &[]] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(Tables::new(folder.path()).kept(&endgame, &board), None);
    }
    assert_eq!(solve(&Tables::new(folder.path()), (endgame, board)), chances);
    assert_eq!(fs::read(&path).unwrap(), whole);
}

#[test]
fn solving_that_is_broken_off_keeps_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let tables = Tables::new(folder.path());
    let (endgame, board) = endgame(PERIMETER);
    let half_way =
        |part| if part < 0.5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    assert_eq!(tables.solve(&endgame, &board, half_way), None);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn the_target_is_the_smallest_of_the_large_tiles_that_stand_together() {
    for (rows, target, locked) in [
        ("16384 8192 4096 2048/2 4 512 1024/4 2 2 .", 512, 6),
        ("16384 8192 4096 2048/2 256 512 1024/64 2 2 .", 256, 7),
        ("16384 8192 4096 2048/2 4 512 1024/256 2 2 .", 512, 6),
        ("16384 8192 4096 2048/256 256 512 1024/4 2 2 .", 512, 6),
    ] {
        let (endgame, _) = endgame(&format!("{rows}/2 2 . ."));
        assert_eq!((endgame.target().value(), endgame.locked_cells().len()), (target, locked));
    }
}

#[test]
fn what_cannot_be_solved_is_refused_with_the_reason() {
    let refusal = |board: &str, target, locked| {
        let endgame = Endgame::new(&board.parse().unwrap(), Rules::default(), target, locked);
        endgame.unwrap_err().to_string()
    };
    let row = "4096 2048 1024 512/. . . ./. . . ./. . 2 2";
    assert_eq!(
        refusal(row, None, None),
        "512 in 12 free cells is too much to solve; a target of 32 could be solved"
    );
    assert!(refusal(row, tile(512), Some(3)).starts_with("the 512 is not locked"));
    assert!(refusal(row, None, Some(7)).contains("only 6 tiles"));
    assert!(refusal(row, tile(4), None).contains("from 8 to 16384"));
    assert!(refusal("64 2 . ./. . . ./. . . ./. . . .", None, None).contains("large tiles"));
    assert!(refusal("512 2 ./. . ./. . .", None, None).contains("4x4"));
    assert!(refusal("512 128 . ./64 64 64 64/. . . ./. . . .", None, None).contains("up to 256"));
}

#[test]
fn every_target_of_every_formation_can_be_solved() {
    for formation in Formation::ALL {
        for target in formation.targets.iter().filter_map(|&target| tile(target)) {
            let endgame = formation.endgame(target, Rules::default());
            assert!(formation.starts(target, 1).take(20).all(|start| endgame.holds(&start)));
        }
    }
}

/// Plays by the table, but for one move that is the table's worst.
fn game_by_table(tables: &Tables, seed: u64, worst_at: Option<usize>) -> Game {
    let (endgame, board) = endgame(PERIMETER);
    let mut game = Game::new(Position::set(Rules::default(), board, Some(seed)));
    while endgame.holds(game.position().board()) && !endgame.is_lost(game.position().board()) {
        let chances = solve(tables, (endgame, *game.position().board()));
        let is_worst = worst_at == Some(game.moves().len());
        game.play(if is_worst { Direction::Down } else { chances.best().unwrap() });
    }
    game
}

#[test]
fn play_by_the_table_makes_the_target_as_often_as_the_table_says() {
    let tables = Tables::default();
    let is_made = |&seed: &u64| {
        let end = *game_by_table(&tables, seed, None).position().board();
        end.tiles().filter(|&found| found == tile(128)).count() == 2
    };
    // 79% of 200, within three standard errors.
    assert!((141..=175).contains(&(0..200).filter(is_made).count()));
}

#[test]
fn a_stretch_has_the_fit_of_its_moves() {
    let tables = Tables::default();
    let mut engine = Engine::new(Rules::default(), Effort::Normal);
    let mut stretches = |worst_at| {
        let game = game_by_table(&tables, 3, worst_at);
        let all = Stretch::all(&game, &mut engine, &tables, |_| ControlFlow::Continue(()));
        let [stretch] = all.continue_value().unwrap()[..] else { panic!("one stretch") };
        assert_eq!((stretch.first_move, stretch.last_move), (1, game.moves().len()));
        format!("{:.4} {:.3}", stretch.chance, stretch.fit)
    };
    assert_eq!(stretches(None), "0.7895 1.000");
    assert_eq!(stretches(Some(0)), "0.7895 0.966");
}

#[test]
fn a_stretch_ends_before_a_move_that_shifts_a_large_tile() {
    let tables = Tables::default();
    let mut game = game_by_table(&tables, 3, None);
    let (endgame, _) = endgame(PERIMETER);
    while !endgame.shifts(game.position().board(), Direction::Right) || game.moves().len() > 20 {
        game.undo();
    }
    let last_move = game.moves().len();
    game.play(Direction::Right);
    let mut engine = Engine::new(Rules::default(), Effort::Fast);
    let all = Stretch::all(&game, &mut engine, &tables, |_| ControlFlow::Continue(()));
    let stretch = all.continue_value().unwrap()[0];
    assert_eq!((stretch.last_move, stretch.end, stretch.fit), (last_move, End::Shifted, 1.0));
}

#[test]
fn a_slow_endgame_is_a_stretch_only_once_its_table_is_kept() {
    let (endgame, board) = endgame("32768 16384 8192 4096/2 512 1024 2048/. . 2 4/. 2 4 128");
    let mut game = Game::new(Position::set(Rules::default(), board, Some(3)));
    for key in "wwwawaawdwwa".chars() {
        game.play(Direction::ALL["wasd".find(key).unwrap()]);
    }
    let tables = Tables::default();
    let mut engine = Engine::new(Rules::default(), Effort::Fast);
    let mut stretches = || {
        let all = Stretch::all(&game, &mut engine, &tables, |_| ControlFlow::Continue(()));
        all.continue_value().unwrap().len()
    };
    assert_eq!(stretches(), 0);
    solve(&tables, (endgame, board));
    assert_eq!(stretches(), 1);
}

#[test]
fn a_move_that_the_engine_finds_better_is_no_slip() {
    let (_, board) = endgame(PERIMETER);
    let ratings = Engine::new(Rules::default(), Effort::Normal).rate(&board);
    let order = Vec::from_iter(ratings.in_order().into_iter().map(|(direction, _)| direction));
    let [engines, worst] = [order[0], order[3]];
    let chances = |high: Direction, low: Direction| {
        let mut directions = [None; 4];
        directions[high as usize] = Some(Chance::Exactly(0.8));
        directions[low as usize] = Some(Chance::Exactly(0.4));
        Chances { target: Tile::FOUR, directions }
    };
    assert_eq!(chances(engines, worst).kept_by(worst, &ratings), 0.5);
    assert!(chances(engines, worst).is_slip(worst, &ratings));
    assert!(!chances(worst, engines).is_slip(engines, &ratings));
}
