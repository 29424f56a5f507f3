//! What a caller can rely on for small boards.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rayon::prelude::*;
use serde_json::Value;
use twenty48_core::{Board, Direction, Position, RuleSet, Rules, Size};
use twenty48_solver::{Effort, Engine, Ratings, Solution, SolutionCache};

fn rules(size: &str) -> Rules {
    Rules::new(RuleSet::Standard, size.parse().unwrap())
}

fn solve(rules: Rules) -> Solution {
    Solution::solve(rules, |_| ControlFlow::Continue(())).unwrap()
}

fn rate(board: &str, effort: Effort) -> Ratings {
    Engine::new(Rules::default(), effort).rate(&board.parse().unwrap())
}

/// The positions in `exact.jsonl` were machine-solved by an independent program.
fn assert_known_values(engine: &mut Engine, size: Size) {
    let mut checked = 0;
    for line in include_str!("exact.jsonl").lines() {
        let known: Value = serde_json::from_str(line).unwrap();
        let rows = known["board"].as_array().unwrap().iter().map(ToString::to_string);
        let text = rows.collect::<Vec<_>>().join("/").replace(['[', ']'], "");
        let board: Board = text.parse().unwrap();
        if board.size() != size {
            continue;
        }
        let ratings = engine.rate(&board);
        for direction in Direction::ALL {
            let found = ratings.of(direction).map(|rating| rating.expected().unwrap());
            let expected = known["values"][direction.to_string()].as_f64();
            assert_eq!(found.is_some(), expected.is_some(), "{board}, {direction}");
            let error = found.unwrap_or(0.0) - expected.unwrap_or(0.0);
            assert!(error.abs() < 0.01, "{board}, {direction}: {found:?}, not {expected:?}");
        }
        checked += 1;
    }
    assert!(checked >= 100, "{size}");
}

#[test]
fn an_engine_solves_up_to_eight_cells_by_itself() {
    let mut engine = Engine::new(Rules::default(), Effort::Normal);
    for size in ["2x3", "2x4"] {
        assert_known_values(&mut engine, size.parse().unwrap());
    }
}

#[test]
#[ignore = "solves 3x3"]
fn the_solution_of_3x3_has_the_known_values() {
    let rules = rules("3x3");
    let mut engine = Engine::new(rules, Effort::Normal).with_solution(solve(rules));
    assert_known_values(&mut engine, rules.size());
}

#[test]
fn only_what_is_solved_is_called_exact() {
    assert!(rate("2 4/. 8/. .", Effort::Deep).is_exact());
    for (board, effort) in [
        ("2 4/. 8/. .", Effort::Fast),
        ("2 4 ./. 8 ./. . .", Effort::Normal),
        ("64 64 64/64 . .", Effort::Normal),
        ("4096 2 ./. . .", Effort::Normal),
        ("1099511627776 2 ./. . .", Effort::Normal),
    ] {
        let ratings = rate(board, effort);
        assert!(!ratings.is_exact(), "{board}");
        assert_eq!(ratings.of(ratings.best().unwrap()).unwrap().expected(), None, "{board}");
    }
}

#[test]
fn a_solution_for_other_rules_changes_no_answer() {
    let board = "2 4 8/. 8 .".parse().unwrap();
    let classic = Rules::new(RuleSet::Classic, "2x3".parse().unwrap());
    let mut engine = Engine::new(rules("2x3"), Effort::Normal).with_solution(solve(classic));
    assert_eq!(engine.rate(&board), Engine::new(rules("2x3"), Effort::Normal).rate(&board));
}

#[test]
fn solving_reports_rising_progress_and_can_be_broken_off() {
    let mut parts = Vec::new();
    let solution = Solution::solve(rules("2x3"), |part| {
        parts.push(part);
        ControlFlow::Continue(())
    });
    assert!(solution.is_some() && parts.is_sorted() && parts.last() == Some(&1.0));
    assert!(Solution::solve(rules("3x3"), |_| ControlFlow::Break(())).is_none());
    assert!(Solution::solve(rules("2x5"), |_| ControlFlow::Continue(())).is_none());
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    files.sort();
    files
}

#[test]
fn a_cached_solution_answers_as_a_fresh_one() {
    let folder = tempfile::tempdir().unwrap();
    let cache = SolutionCache::new(folder.path().join("new"));
    assert!(cache.load(rules("2x3")).is_none());
    cache.store(&solve(rules("2x3"))).unwrap();
    let loaded = cache.load(rules("3x2")).unwrap();
    let mut engine = Engine::new(rules("2x3"), Effort::Normal).with_solution(loaded);
    assert_known_values(&mut engine, rules("2x3").size());

    // Damage after opening costs the exactness, and never gives a wrong value.
    let [file] = &files(&folder.path().join("new"))[..] else { panic!("one file is stored") };
    fs::write(file, vec![1; fs::read(file).unwrap().len()]).unwrap();
    assert!(!engine.rate(&"2 4 8/. 8 .".parse().unwrap()).is_exact());
}

#[test]
fn a_damaged_cut_or_misplaced_file_is_not_loaded() {
    let folder = tempfile::tempdir().unwrap();
    let cache = SolutionCache::new(folder.path());
    let rules = rules("2x3");
    cache.store(&solve(rules)).unwrap();
    let file = files(folder.path()).remove(0);
    let whole = fs::read(&file).unwrap();
    for place in (0..whole.len()).step_by(509).chain((0..whole.len()).step_by(1024)) {
        let mut damaged = whole.clone();
        damaged[place] ^= 1;
        for bytes in [&damaged, &whole[..place]] {
            fs::write(&file, bytes).unwrap();
            assert!(cache.load(rules).is_none(), "byte {place}");
        }
    }
    fs::write(&file, &whole).unwrap();
    assert!(cache.load(rules).is_some());
    fs::rename(&file, file.to_str().unwrap().replace("2x3-10", "2x3-11")).unwrap();
    assert!(cache.load(rules.with_fours(11).unwrap()).is_none());
}

#[test]
fn the_cache_keeps_the_three_solutions_used_last_and_other_files() {
    let folder = tempfile::tempdir().unwrap();
    let cache = SolutionCache::new(folder.path());
    let variant = |fours| rules("2x2").with_fours(fours).unwrap();
    fs::write(folder.path().join("notes.txt"), "").unwrap();
    fs::write(folder.path().join("killed.solution-part"), "").unwrap();
    (1..=3).for_each(|fours| cache.store(&solve(variant(fours))).unwrap());
    for (hours, file) in (1..).zip(files(folder.path()).iter().rev()) {
        let used = SystemTime::now() - Duration::from_secs(3600 * hours);
        fs::File::open(file).unwrap().set_modified(used).unwrap();
    }
    cache.load(variant(1)).unwrap();
    cache.store(&solve(variant(4))).unwrap();
    assert_eq!([1, 2, 3, 4].map(|it| cache.load(variant(it)).is_some()), [true, false, true, true]);
    assert_eq!(files(folder.path()).len(), 4);
}

#[test]
fn engines_on_rayons_own_threads_may_all_need_a_solution_at_once() {
    let rules = Rules::new(RuleSet::Standard, "2x3".parse().unwrap()).with_fours(37).unwrap();
    let is_exact = |seed| {
        Engine::new(rules, Effort::Normal).rate(Position::opening(rules, seed).board()).is_exact()
    };
    assert!((0..64_u64).into_par_iter().all(is_exact));
}
