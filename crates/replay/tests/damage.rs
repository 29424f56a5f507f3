//! A damaged binary replay gives an earlier state of its game or an error, and limits hold.

mod common;

use std::time::Duration;

use common::{KEYS, export, header_length, press, refusal, seed_42};
use twenty48_core::{Key, Position};
use twenty48_replay::{Format, Library, MAX_KEYS, Playback, Recorder, Replay};

/// A file of two sittings with every kind of record, and its length after the first.
fn two_sittings() -> (Vec<u8>, usize) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.2048");
    let mut recorder = Recorder::create(seed_42(), &path).unwrap();
    press(&mut recorder, "asdwasdzsa");
    recorder.hint();
    recorder.wait_until(Duration::from_secs(400));
    recorder.finish();
    let first_sitting = std::fs::read(&path).unwrap().len();
    let mut recorder = Recorder::resume(&path, &Library::new(folder.path())).unwrap();
    press(&mut recorder, "dsazdwsa");
    recorder.finish();
    (std::fs::read(&path).unwrap(), first_sitting)
}

fn steps(replay: &Replay) -> Vec<Position> {
    let playback = Playback::new(replay);
    (0..=playback.last_step()).map(|step| playback.position(step)).collect()
}

#[test]
fn a_cut_at_any_byte_gives_an_earlier_state_that_claims_nothing() {
    let (file, first_sitting) = two_sittings();
    let whole = steps(&Replay::from_bytes(&file).unwrap());
    let header = header_length(&file);
    for length in 0..file.len() {
        let Ok(replay) = Replay::from_bytes(&file[..length]) else {
            assert!(length < header, "a cut after {length} bytes lost the game");
            continue;
        };
        assert!(whole.starts_with(&steps(&replay)), "{length}");
        let summary = replay.verify();
        assert_eq!(summary.claim(), (length == first_sitting).then(|| summary.position().score()));
    }
}

#[test]
fn any_flipped_bit_is_an_error_that_keeps_only_moves_that_were_played() {
    let (file, _) = two_sittings();
    let whole = steps(&Replay::from_bytes(&file).unwrap());
    let mut watchable = 0;
    for bit in 0..8 * file.len() {
        let mut flipped = file.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        if let Ok(intact) = Replay::from_bytes(&flipped).unwrap_err().into_intact() {
            assert!(
                whole.starts_with(&steps(&intact)) && intact.verify().claim().is_none(),
                "{bit}"
            );
            watchable += 1;
        }
    }
    assert!(watchable > 4 * file.len());
}

#[test]
fn damage_is_reported_with_its_move() {
    let mut recorder = Recorder::new(seed_42());
    press(&mut recorder, "asdwasd");
    let file = export(recorder.replay(), Format::Binary);
    let fifth = file.len() - 3 * 4;
    let without_fifth = [&file[..fifth], &file[fifth + 4..]].concat();
    let zeroed_fifth = [&file[..fifth], &[0; 4], &file[fifth + 4..]].concat();
    for damaged in [without_fifth, zeroed_fifth] {
        assert_eq!(refusal(damaged), "damaged at move 5; moves 1-4 can still be watched");
    }
}

#[test]
fn zeros_after_a_power_cut_are_a_torn_end() {
    let mut recorder = Recorder::new(seed_42());
    press(&mut recorder, "asdwasd");
    let file = [export(recorder.replay(), Format::Binary), vec![0; 4001]].concat();
    assert_eq!(&Replay::from_bytes(&file).unwrap(), recorder.replay());
}

#[test]
fn a_key_costs_four_bytes_even_after_four_minutes_of_thought() {
    let mut recorder = Recorder::new(seed_42());
    let empty = export(recorder.replay(), Format::Binary).len();
    for (key, millis) in [(1, 17), (2, 4113), (3, 33_333), (0, 290_001)] {
        assert!(recorder.press(KEYS[key], Some(Duration::from_millis(millis))));
    }
    assert_eq!(export(recorder.replay(), Format::Binary).len(), empty + 4 * 4);
    assert!((290_001 - 63..=290_001).contains(&recorder.clock().as_millis()));
}

#[test]
fn recording_stops_at_the_limit_and_its_file_can_be_read() {
    let rules = twenty48_core::Rules::new(Default::default(), "2x2".parse().unwrap());
    let setup = twenty48_replay::Setup::seeded(rules, 1).from_board("2 ./. .".parse().unwrap());
    let mut recorder = Recorder::new(setup.unwrap());
    let accepted =
        [KEYS[3], Key::Undo].into_iter().cycle().take_while(|&key| recorder.press(key, None));
    assert_eq!(accepted.count(), MAX_KEYS);
    assert!(recorder.is_full());
    let replay = recorder.finish();
    assert!(Replay::from_bytes(&export(&replay, Format::Binary)).unwrap() == replay);

    let text = String::from_utf8(export(&replay, Format::Text)).unwrap();
    assert!(Replay::from_bytes(text.as_bytes()).is_ok());
    assert!(refusal(text.replace("end", "a")).contains("more than ten million keys"));
}

#[test]
fn an_endless_stream_is_refused() {
    assert!(Replay::read(std::io::repeat(b'a')).unwrap_err().to_string().contains("64 MiB"));
}
