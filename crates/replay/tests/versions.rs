//! The two binary versions, on files built here from `docs/binary-format.md`.

mod common;

use std::fs;

use common::{export, press, refusal};
use twenty48_replay::{Format, Library, Mark, Recorder, Replay};

/// Standard, 4x4, 10% fours, seed 42.
const GAME: &[u8] = &[0, 4, 4, 10, 42, 0, 0, 0, 0, 0, 0, 0];
const LEFT: u16 = 2;
const DOWN: u16 = 3;
const FIELD: u16 = 7 | 2 << 3;

fn file(version: u8, fields: &[u8], words: &[u16]) -> Vec<u8> {
    let length = (GAME.len() + fields.len()) as u16;
    let mut file =
        [&b"\x892048\r\n\x1a"[..], &[version, 0], &length.to_le_bytes(), GAME, fields].concat();
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&file);
    file.extend(checksum.to_le_bytes());
    let crc = crc::Crc::<u16>::new(&crc::CRC_16_XMODEM);
    let mut chain = crc.digest_with_initial(checksum as u16);
    for word in words {
        chain.update(&word.to_le_bytes());
        file.extend(word.to_le_bytes());
        file.extend(chain.clone().finalize().to_le_bytes());
    }
    file
}

#[test]
fn a_newer_field_is_skipped_and_survives_an_export() {
    let header = [&[99, 0, 3, 0][..], b"new", &[6, 0, 3, 0], b"Ann"].concat();
    let file = file(2, &header, &[LEFT, FIELD, 100, 3, 0x6261, 0x63, FIELD, 9, 0, DOWN]);
    let replay = Replay::from_bytes(&file).unwrap();
    let game = replay.verify();
    assert_eq!((game.player(), game.position().moves()), (Some("Ann"), 2));
    assert_eq!(game.marks(), [Mark::Seed, Mark::Copy]);
    assert_eq!(Replay::from_bytes(&export(&replay, Format::Binary)).unwrap(), replay);
    assert_ne!(
        Replay::from_bytes(&self::file(2, &header[7..], &[LEFT, FIELD, 9, 0, DOWN])).unwrap(),
        replay
    );
}

#[test]
fn a_newer_field_that_changes_the_game_asks_for_an_upgrade() {
    for file in [file(2, &[0, 0x80, 0, 0], &[]), file(2, &[], &[LEFT, FIELD, 0x8000, 0])] {
        assert!(refusal(file).contains("please upgrade"));
    }
}

#[test]
fn a_header_that_breaks_the_layout_is_damage() {
    let version_1 = |random: u8, board: &[u8], spare: &[u8]| {
        let cells = (board.len() as u64).to_le_bytes();
        file(1, &[&[random, 0, 0, 0, 0, 0, 0][..], &cells, board, spare].concat(), &[])
    };
    assert!(Replay::from_bytes(&version_1(1, &[], &[])).is_ok());
    for damaged in [
        version_1(2, &[], &[]),
        version_1(1, &[], &[0]),
        version_1(1, &[0; 16], &[]),
        file(2, &[1], &[]),
        file(2, &[1, 0, 1, 0, 1], &[]),
        file(2, &[6, 0, 9, 0, b'A'], &[]),
        file(2, &[6, 0, 1, 0, 0xFF], &[]),
        file(2, &[&[5, 0, 16, 0][..], &[0; 16]].concat(), &[]),
    ] {
        assert_eq!(refusal(damaged), "the header is damaged");
    }
    assert_eq!(refusal(&file(2, &[], &[])[..20]), "the file ends inside its header");
}

#[test]
fn version_1_has_no_field_record() {
    let file = file(1, &[0; 15], &[LEFT, FIELD, 9, 0]);
    assert!(refusal(file).starts_with("damaged at move 2"));
}

#[test]
fn a_version_1_game_is_resumed_in_version_1() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.2048");
    let old = file(1, &[0; 15], &[LEFT, DOWN]);
    fs::write(&path, &old).unwrap();
    let mut recorder = Recorder::resume(&path, &Library::new(folder.path())).unwrap();
    press(&mut recorder, "dwasdwaassddzasd");
    recorder.finish();
    let resumed = fs::read(&path).unwrap();
    assert!(resumed.starts_with(&old));
    assert_eq!(resumed.len(), old.len() + 4 * 16 + 20, "only keys and a claim");
    assert_eq!(Replay::from_bytes(&resumed).unwrap().verify().claim(), Some(84));
}
