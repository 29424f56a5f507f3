//! How the tiles of one line slide and merge.
//!
//! A line is given as exponents from the wall outward, with 0 for an empty cell.

use crate::RuleSet;

/// Slides a line toward its first cell, and returns the points.
#[inline]
pub fn slide_line(line: &mut [u8], set: RuleSet) -> u64 {
    let mut count = 0;
    for cell in 0..line.len() {
        let exponent = std::mem::take(&mut line[cell]);
        line[count] = exponent;
        count += usize::from(exponent != 0);
    }
    let tiles = &mut line[..count];
    match set {
        RuleSet::Standard | RuleSet::Classic => once(tiles),
        RuleSet::Cascade => cascade(tiles),
    }
}

#[inline]
fn once(line: &mut [u8]) -> u64 {
    let mut points = 0;
    let mut kept = 0;
    let mut next = 0;
    while let Some(&tile) = line.get(next) {
        let merges = u8::from(line.get(next + 1) == Some(&tile));
        line[next] = 0;
        if merges == 1 {
            line[next + 1] = 0;
            points += 2 << tile;
        }
        line[kept] = tile + merges;
        kept += 1;
        next += 1 + usize::from(merges);
    }
    points
}

fn cascade(line: &mut [u8]) -> u64 {
    let mut points = 0;
    for far in (1..line.len()).rev() {
        if line[far] == line[far - 1] {
            line[far - 1] += 1;
            points += 1 << line[far - 1];
            line[far] = 0;
            line[far..].rotate_left(1);
        }
    }
    points
}

#[cfg(test)]
mod tests {
    use crate::RuleSet::{self, Cascade, Standard};
    use crate::{Board, Direction};

    fn right(set: RuleSet, row: &str) -> String {
        let board: Board = format!("{row}/. . . .").parse().unwrap();
        let (board, points) = board.slide(Direction::Right, set).unwrap_or((board, 0));
        board.to_string().replace("/. . . .", &format!(" +{points}"))
    }

    #[test]
    fn a_merged_tile_waits_until_the_next_move() {
        assert_eq!(right(Standard, "2 2 4 8"), ". 4 4 8 +4");
        assert_eq!(right(Standard, "2 2 4 4"), ". . 4 8 +12");
        assert_eq!(right(Standard, "2 2 2 2"), ". . 4 4 +8");
    }

    #[test]
    fn merging_once_starts_at_the_wall() {
        assert_eq!(right(Standard, "2 2 2 ."), ". . 2 4 +4");
    }

    #[test]
    fn a_cascade_runs_from_the_far_end() {
        assert_eq!(right(Cascade, "2 2 4 8"), ". . . 16 +28");
        assert_eq!(right(Cascade, "2 2 2 ."), ". . 4 2 +4");
        assert_eq!(right(Cascade, "2 2 4 4"), ". . 8 4 +12");
    }

    #[test]
    fn a_cascade_never_looks_back() {
        assert_eq!(right(Cascade, "8 4 2 2"), ". 8 4 4 +4");
        assert_eq!(right(Cascade, "2 2 2 2"), ". . 4 4 +8");
    }

    #[test]
    fn gaps_close_without_points() {
        for set in [Standard, Cascade] {
            assert_eq!(right(set, "4 . 8 16"), ". 4 8 16 +0");
            assert_eq!(right(set, "2 4 8 ."), ". 2 4 8 +0");
        }
    }
}
