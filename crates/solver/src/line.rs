//! One row or column, and how it slides.

use twenty48_core::RuleSet;

/// The exponents of a line's tiles. 0 is an empty cell, and so is everything past its length.
pub(crate) type Line = [u8; 8];

/// The line after a slide toward its first cell, and after one toward its last.
pub(crate) fn slides(line: Line, length: usize, set: RuleSet) -> [Line; 2] {
    let reversed = |mut line: Line| {
        line[..length].reverse();
        line
    };
    [toward_first(line, set), reversed(toward_first(reversed(line), set))]
}

/// Whether a tile that has just merged may merge again in the same move.
pub(crate) fn cascades(set: RuleSet) -> bool {
    set == RuleSet::Cascade
}

fn toward_first(line: Line, set: RuleSet) -> Line {
    let tiles = line.into_iter().filter(|&tile| tile != 0);
    if cascades(set) {
        // A cascade starts at the far end, so it collects the tiles in reverse.
        let (mut slid, count) = merged(tiles.rev(), true);
        slid[..count].reverse();
        slid
    } else {
        merged(tiles, false).0
    }
}

/// Merges each tile into an equal one before it, and counts the tiles that are left.
fn merged(tiles: impl Iterator<Item = u8>, merges_again: bool) -> (Line, usize) {
    let (mut line, mut count, mut may_merge) = (Line::default(), 0, false);
    for tile in tiles {
        if may_merge && line[count - 1] == tile {
            line[count - 1] += 1;
            may_merge = merges_again;
        } else {
            line[count] = tile;
            count += 1;
            may_merge = true;
        }
    }
    (line, count)
}
