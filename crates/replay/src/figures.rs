//! Numbers and times as the film shows them. The screens show them the same way.

use std::time::Duration;

use twenty48_core::Tile;

const EVEN_PACE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// `20,312`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A tile's number, shortened to at most four characters (`128k`, `1M`) if `width` is too small.
pub fn label(tile: Tile, width: usize) -> String {
    let number = tile.to_string();
    if number.len() <= width {
        return number;
    }
    let exponent = usize::from(tile.exponent());
    format!("{}{}", 1 << (exponent % 10), ["", "k", "M", "G", "T", "P", "E"][exponent / 10])
}

/// How long playback waits before a key: its own delay with long pauses shortened, or an even pace.
pub fn pace(delay: Option<Duration>) -> Duration {
    match delay {
        Some(delay) => delay.min(LONGEST_PAUSE),
        None => EVEN_PACE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_is_shortened_only_where_it_must_be() {
        let label = |exponent, width| label(Tile::from_exponent(exponent).unwrap(), width);
        assert_eq!([label(17, 6), label(17, 5), label(40, 8)], ["131072", "128k", "1T"]);
    }
}
