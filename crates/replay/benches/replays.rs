//! The time to verify files that are in memory, and to seek in a long game.

use std::time::Duration;

use divan::Bencher;
use divan::counter::ItemsCount;
use twenty48_core::{Direction, Key, RuleSet, Rules};
use twenty48_replay::{Format, Playback, Recorder, Replay, Setup};

fn main() {
    divan::main();
}

/// Goes round the four directions until the game ends or has that many moves.
fn game(size: &str, seed: u64, moves: usize) -> Recorder {
    let mut recorder =
        Recorder::new(Setup::seeded(Rules::new(RuleSet::Standard, size.parse().unwrap()), seed));
    for turn in 0..moves {
        let clock = Some(Duration::from_millis(150 * turn as u64));
        if !(0..4).any(|skip| recorder.press(Key::Slide(Direction::ALL[(turn + skip) % 4]), clock))
        {
            break;
        }
    }
    recorder
}

fn verify(bencher: Bencher, format: Format, games: Vec<Recorder>) {
    let keys: usize = games.iter().map(|recorder| recorder.game().moves().len()).sum();
    let export = |recorder: Recorder| {
        let mut file = Vec::new();
        recorder.finish().export(format, &mut file).unwrap();
        file
    };
    let files: Vec<_> = games.into_iter().map(export).collect();
    let verify_all = || Replay::verify_each(files.iter().map(|file| Replay::from_bytes(file)));
    bencher.counter(ItemsCount::new(keys)).bench(verify_all);
}

#[divan::bench(args = [Format::Text, Format::Binary])]
fn verify_sixteen_4x4_games(bencher: Bencher, format: Format) {
    verify(bencher, format, (0..16).map(|seed| game("4x4", seed, 10_000)).collect());
}

#[divan::bench(args = [Format::Text, Format::Binary], sample_count = 20)]
fn verify_100_000_moves_on_8x8(bencher: Bencher, format: Format) {
    verify(bencher, format, vec![game("8x8", 1, 100_000)]);
}

#[divan::bench(args = [100_000, 1_000_000], sample_count = 2000, sample_size = 1)]
fn seek_on_8x8(bencher: Bencher, moves: usize) {
    let playback = Playback::new(&game("8x8", 1, moves).finish());
    assert_eq!(playback.last_step(), moves);
    let mut step = 0;
    bencher.bench_local(|| {
        step = (step + 61_803) % moves;
        playback.position(step)
    });
}

/// The worst case: far from the game as it ended, and far from any position that is kept.
#[divan::bench(sample_count = 20)]
fn seek_to_the_last_of_100_000_undone_moves(bencher: Bencher) {
    let mut recorder = game("8x8", 1, 100_000);
    while recorder.press(Key::Undo, None) {}
    let playback = Playback::new(&recorder.finish());
    bencher.bench(|| playback.position(100_000));
}
