//! Other sites' formats, on files built here from their descriptions.

mod common;

use std::time::Duration;

use base64::Engine;
use common::{export, press, refusal, seed_42};
use twenty48_replay::{Format, Mark, Recorder, Replay, Summary};

fn rpl1(parts: &[&[u8]]) -> Vec<u8> {
    let body = [b"RPL1", &parts.concat()[..]].concat();
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&body);
    [&body[..], &checksum.to_le_bytes()].concat()
}

/// 4x4, with 2s in the first two cells.
const OPENING: &[u8] = &[0x44, 0, 2, 0, 1];
/// Left, then a 2 in the last cell, after 100 ms.
const LEFT: &[u8] = &[0x3F, 100];

fn result(bytes: impl AsRef<[u8]>) -> (String, u64) {
    let summary = Replay::from_bytes(bytes.as_ref()).unwrap().verify();
    (summary.position().board().to_string(), summary.position().score())
}

#[test]
fn rpl1_reads_as_bytes_and_as_wrapped_base64() {
    let bytes = rpl1(&[OPENING, LEFT, &[0x84]]);
    let base64 = base64::engine::general_purpose::STANDARD.encode(&bytes);
    let text = format!("\u{feff} REPLAY_v1RPL_B64_{}\r\n{} \n", &base64[..9], &base64[9..]);
    for file in [bytes, text.into_bytes()] {
        assert_eq!(result(file), ("4 . . ./. . . ./. . . ./. . . 2".into(), 4));
    }
}

#[test]
fn rpl1_undos_leave_the_move_count_but_not_the_clock() {
    let unknown_delay: &[u8] = &[0x3F, 0xFF, 0xFF, 0xFF, 0xFF, 0x0F];
    let file = rpl1(&[OPENING, LEFT, LEFT, &[0x81, 2, 50], unknown_delay, &[0x80, 5], LEFT]);
    let summary = Replay::from_bytes(&file).unwrap().verify();
    assert_eq!((summary.position().moves(), summary.undos(), summary.untimed_keys()), (1, 3, 1));
    assert_eq!(summary.duration(), Some(Duration::from_millis(355)));
}

#[test]
fn rpl1_has_long_records_for_large_boards_and_names_its_mode() {
    let opening = [0x35, 0x09, 2, 60, 2 * 3 + 1, 2 * 4 + 1];
    let mode = *b"\x83\x01\x05board";
    let file = rpl1(&[&opening, &mode, &[0x83, 102, 0, 0x83, 77, 1, 9], &[0x85, 2, 0, 1, 7]]);
    assert_eq!(result(&file), ("4 . . . ./. . . . ./. . . 4 4".into(), 0));
    let summary = Replay::from_bytes(&file).unwrap().verify();
    assert_eq!(
        (summary.mode(), summary.marks()),
        (Some("board"), &[Mark::Engine, Mark::Import][..])
    );
    assert_eq!(summary.started(), Some(std::time::UNIX_EPOCH + Duration::from_secs(60)));
}

#[test]
fn an_rpl1_checkpoint_sets_the_start_or_checks_the_board() {
    // Two 32768s in the top row of 2x2.
    let checkpoint: &[u8] = &[0x82, 0xEF, 0x01, 0];
    let start: &[u8] = &[0x22, 0, 0];
    let left: &[u8] = &[3 | 3 << 2, 0];
    let file = rpl1(&[start, checkpoint, checkpoint, left]);
    assert_eq!(result(&file), ("65536 ./. 2".into(), 65536));
    assert_eq!(Replay::from_bytes(&file).unwrap().verify().marks(), [Mark::Board, Mark::Import]);
    assert!(
        refusal(rpl1(&[start, checkpoint, left, checkpoint]))
            .contains("checkpoint before it differs")
    );
}

#[test]
fn a_mode_with_its_own_limits_has_its_own_table() {
    let game = |mode: &str| {
        let file = rpl1(&[OPENING, &[0x83, 1, mode.len() as u8], mode.as_bytes(), LEFT]);
        ((), Replay::from_bytes(&file).unwrap().verify())
    };
    let modes = ["limit3_4x4", "standard_4x4_pow2_no_undo", "spawn50_4x4", "classic_4x4_pow2_undo"];
    let tables = Summary::rank(modes.map(game).into());
    assert_eq!(
        Vec::from_iter(tables.iter().map(|games| format!(
            "{} in {}",
            games.len(),
            games[0].1.table()
        ))),
        [
            "2 in standard 4x4, imported",
            "1 in standard 4x4, imported, mode \"limit3_4x4\"",
            "1 in standard 4x4, imported, mode \"spawn50_4x4\"",
        ]
    );
}

#[test]
fn a_mode_that_is_not_known_to_have_our_rules_is_refused_by_name() {
    for mode in ["capped_4x4_pow2_64_no_undo", "combo_4x4", "tomorrow_4x4"] {
        let file = rpl1(&[OPENING, &[0x83, 1, mode.len() as u8], mode.as_bytes(), LEFT]);
        let expected = format!("the mode \"{mode}\" has rules that twenty48 does not play");
        assert_eq!(refusal(file), expected);
    }
}

#[test]
fn an_import_is_passed_on_whole_but_without_what_the_reader_skipped() {
    let note: &[u8] = b"\x83\x4d\x06secret";
    let unknown_delay: &[u8] = &[0x3F, 0xFF, 0xFF, 0xFF, 0xFF, 0x0F];
    let large: &[u8] = &[0x55, 0x09, 2, 60, 2 * 20 + 1, 2 * 4];
    for file in [
        rpl1(&[OPENING, note, LEFT, LEFT, &[0x81, 2, 50], unknown_delay]),
        rpl1(&[large, b"\x83\x01\x05board", note, &[0x83, 102, 0, 0x85, 3, 24, 1, 0x80, 9]]),
        rpl1(&[&[0x22, 0, 0, 0x82, 0xEF, 0x01, 0], note, &[3 | 3 << 2, 0]]),
    ] {
        let replay = Replay::from_bytes(&file).unwrap();
        let text = replay.to_text();
        assert_eq!(Replay::from_bytes(text.as_bytes()).unwrap(), replay);
        let base64 = text.strip_prefix("REPLAY_v1RPL_B64_").unwrap();
        let bytes = base64::engine::general_purpose::STANDARD.decode(base64).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("secret"));
    }
}

#[test]
fn old_verse_text_that_ends_in_a_space_is_passed_on_in_a_form_that_survives_trimming() {
    let replay = Replay::from_bytes(b"replay_,- ").unwrap();
    assert_eq!(replay.to_text(), "4x4-1_¾úM¾ûM¾ú0");
}

#[test]
fn a_replay_without_its_prefix_is_told_what_it_lacks() {
    for (body, prefix) in [
        ("%-ë|Ä*\n", "old Verse text without its first word; it begins with replay_"),
        ("¾û0¾ûM¾ú3âÂhÂ0j", "4x4-1_"),
        ("UlBMMUQAAgABP/////8PhCucGRo=", "REPLAY_v1RPL_B64_"),
    ] {
        assert!(refusal(body).ends_with(prefix), "{}", refusal(body));
    }
}

#[test]
fn a_text_that_repeats_a_prefix_is_refused_at_the_limit() {
    for prefix in ["replay_", "replay_ $", "4x4-1_", "4x4-1_¾", "REPLAY_v1RPL_B64_"] {
        let refusal = refusal(prefix.repeat(20_001));
        assert_eq!(refusal, "more than 20,000 words begin like a replay, the limit for a file");
    }
}

#[test]
fn the_first_illegal_move_is_named() {
    for (file, message) in [
        (
            rpl1(&[OPENING, LEFT, &[3, 0]]),
            "move 2 is illegal, left: the new tile lands on another tile; move 1 can",
        ),
        (rpl1(&[OPENING, &[0x3C, 0]]), "move 1 is illegal, up: the slide moves no tile"),
        (
            rpl1(&[OPENING, &[0x85, 3, 16, 0, 0]]),
            "move 1 is illegal, left: the new tile lands off the board",
        ),
        (rpl1(&[OPENING, &[0x80, 0]]), "move 1 is illegal, undo"),
        (rpl1(&[&[0x44, 0, 2, 1, 1]]), "a starting tile is off the board or on another"),
        ("2x2-1_00000g00z".into(), "move 1 is illegal, right: the new tile lands off the board"),
        ("2x2-1_00000g00b".into(), "move 1 is illegal, the new tile is neither"),
        ("replay_ $/".into(), "move 1 is illegal, up: the slide moves no tile"),
    ] {
        let error = Replay::from_bytes(&file).unwrap_err();
        assert!(error.is_illegal() && error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn what_is_broken_or_unsupported_is_an_error_with_its_name() {
    let mut flipped = rpl1(&[OPENING, LEFT]);
    flipped[10] ^= 1;
    for (file, name) in [
        (flipped, "checksum"),
        (rpl1(&[OPENING, &[0x84], LEFT]), "after its end record"),
        (rpl1(&[OPENING, &[0x86]]), "unknown RPL1 record 0x86"),
        (rpl1(&[OPENING, &[0x85, 4, 0, 0, 0]]), "diagonal"),
        (rpl1(&[OPENING, &[0x83, 2, 9], b"fibonacci"]), "\"fibonacci\""),
        (rpl1(&[&[0x99, 8, 0]]), "not 9x9"),
        ("2x2-1_00000g0".into(), "cut short"),
        ("REPLAY_v4C_S!!".into(), "v4C"),
        ("REPLAY_v9RPL_B64_AA".into(), "v9 RPL"),
        ("replay_fib_ $".into(), "Fibonacci"),
        ("HPR1\0".into(), "HPR1"),
        ("HPR2\0".into(), "HPR2"),
        (r#"{"seed": 1, "actions": []}"#.into(), "JSON"),
        ([&[0x11][..], &[0; 12]].concat(), "13-byte"),
    ] {
        let error = Replay::from_bytes(&file).unwrap_err();
        assert!(
            error.to_string().contains(name) && !error.is_illegal() && !error.is_no_replay(),
            "{error}"
        );
    }
    assert!(refusal([vec![1; 24], vec![0]].concat()).contains(".rpl"));
}

#[test]
fn old_verse_text_keeps_its_trailing_space_and_takes_a_size() {
    // 2s in the last column's top two rows, then up, with a 2 in the corner: the space.
    for header in ["replay_", "replay:", "replay", "replay_4x4"] {
        assert_eq!(
            result(format!("{header},- \r\n")),
            ("2 . . 4/. . . ./. . . ./. . . .".into(), 4)
        );
    }
    // Left is in the high part of the alphabet, here in Windows-1252.
    assert_eq!(result(b"replay_2x4(,\xe9"), ("4 . . ./2 . . .".into(), 4));
}

#[test]
fn verse_text_reads_in_latin_1_utf_8_and_utf_16() {
    let mut recorder = Recorder::new(seed_42());
    press(&mut recorder, "asdwasdwaassddzasd");
    let latin1 = export(&recorder.finish(), Format::Verse);
    let text: String = latin1.iter().copied().map(char::from).collect();
    let utf16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [latin1, format!("\n{text} \r\n").into_bytes(), utf16] {
        assert_eq!(result(file).1, 84);
    }
}

#[test]
#[ignore = "needs other people's games; set TWENTY48_GAMES to their folder"]
fn real_games_give_their_known_results() {
    let folder = std::env::var("TWENTY48_GAMES").unwrap();
    for (name, expected) in [
        ("verse-2x4.vrs", (5228, 343, 512)),
        ("verse-4x4-opening.vrs", (13060, 782, 1024)),
        ("verse-old-4x4.txt", (629680, 22283, 32768)),
        ("rpl1-4x4.txt", (20, 8, 8)),
        ("rpl1-4x4-undo.txt", (20, 6, 8)),
        ("rpl1-3x3.txt", (16, 7, 8)),
    ] {
        let bytes = std::fs::read(format!("{folder}/{name}")).unwrap();
        let replay = Replay::from_bytes(&bytes).unwrap();
        let end = replay.verify().position().clone();
        assert_eq!((end.score(), end.moves(), end.board().top_tile().unwrap().value()), expected);
        if name.ends_with(".vrs") {
            assert!(
                export(&replay, Format::Verse) == bytes,
                "{name} is not written back as it was"
            );
        }
    }
}
