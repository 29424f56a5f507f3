//! The text replay as people type, paste and save it.

mod common;

use common::{export, refusal};
use twenty48_replay::{Format, Replay};

const CLEAN: &str = "twenty48 replay 1\nrules: standard\nsize: 4x4\nseed: 42\nscore: 20312\nkeys:\nasdwasdwaassddzasd\nend\n";

fn assert_clean(bytes: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    let replay =
        Replay::from_bytes(bytes.as_ref()).unwrap_or_else(|error| panic!("{error}:\n{shown}"));
    assert_eq!(String::from_utf8(export(&replay, Format::Text)).unwrap(), CLEAN, "from:\n{shown}");
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_game() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = CLEAN.trim_end().replace("4x4", "4×4\u{a0}").replace('\n', ending);
        let marked = format!("\u{feff}{text}");
        assert_clean(&text);
        assert_clean(&marked);
        assert_clean(marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        assert_clean(marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
        assert_clean(text.chars().map(|c| c as u8).collect::<Vec<_>>());
    }
}

#[test]
fn loose_typing_gives_the_same_game() {
    assert_clean(CLEAN.to_uppercase());
    for (from, to) in [
        ("\n", " \t\n\n\u{a0} "),
        (":", " ="),
        (":", "："),
        ("4x4", "4 X 4"),
        ("\n", " # seed: 7, or w\n"),
        ("twenty48 replay 1\n", ""),
        ("rules: standard\nsize: 4x4\n", ""),
        ("\nend\n", ""),
        ("keys:\n", "keys: "),
        ("asdwasdwaa", "a s, d,w\nasd\n\nwaa "),
        ("asdwasdw", "←↓→↑ ←↓→↑"),
        ("asdwasdw", "⬅\u{fe0f}⬇➡⬆ ←↓→↑"),
        ("\nend", " End."),
        ("\n", "\n\u{200e}"),
        ("20312", "20,312"),
        ("20312", "20.312"),
        ("20312", "20 312"),
        ("20312", "20\u{202f}312"),
        ("score: 20312\nkeys:\nasdwasdwaassddzasd\n", "keys:\nasdwasdwaassddzasd\nscore: 20312\n"),
    ] {
        assert_clean(CLEAN.replace(from, to));
    }
}

#[test]
fn chat_around_a_replay_is_never_read_as_part_of_it() {
    let open = CLEAN.replace("end\n", "");
    let untitled = open.replace("twenty48 replay 1\n", "");
    for text in [
        format!("seed: 9 was sad\nreplay_ this:\n{CLEAN}was sad\nscore: 1"),
        format!("Look:\n```text\n{open}```\nwas sad"),
        format!("Look:\n```\n{untitled}```\nwas sad"),
        format!("```{}```\nwas sad", open.trim_end()),
        format!("{open}```\nwas sad"),
        format!("`{}`\nwas sad", open.trim_end()),
        format!("[12:01] bob: {CLEAN}was sad"),
        format!("“{}”\nwas sad", CLEAN.trim_end()),
        format!("\"{}\"", open.trim_end()),
        format!("> {}", CLEAN.replace('\n', "\n> ")),
        format!("```\nolder\n```\n{}```\nwas sad", open.replace("keys:\n", "keys:\n```\n")),
    ] {
        assert_clean(text);
    }
}

#[test]
fn anything_ambiguous_gets_its_line_and_cause() {
    for (from, to, message) in [
        ("replay 1", "replay 2", "line 1: version 2 is newer"),
        ("rules:", "rule:", "line 2: unknown field \"rule\""),
        ("standard", "fibonacci", "line 2: rules \"fibonacci\": the rule sets are"),
        ("4x4", "9x4", "line 3: size \"9x4\": a board has 2 to 8"),
        (
            "rules: standard",
            "board: 2 ./. .",
            "line 2: board \"2 ./. .\": it is 2x2, but the size is 4x4",
        ),
        ("rules: standard", "fours: 101", "line 2: fours \"101\": 0 to 100"),
        ("rules: standard", "seed: 42", "line 4: \"seed\" is repeated from line 2"),
        ("42", "4,200", "line 4: seed \"4,200\": a whole number"),
        (
            "42",
            "18446744073709551616",
            "line 4: seed \"18446744073709551616\": the number is too large",
        ),
        ("20312", "20.31", "line 5: score \"20.31\": a whole number"),
        ("20312", "1,020.312", "line 5: score \"1,020.312\": a whole number"),
        (
            "asdwasdw",
            "uldr",
            "line 7: 'u' is no key (w up, a left, s down, d right, z undo); up/down",
        ),
        ("end", "good game", "line 8: 'g' is no key"),
        ("end", "hints: 1\nasd", "line 9: \"asd\" is no \"name: value\" field"),
        ("end", "twenty48 replay 1", "line 8: a second replay"),
        ("end", "end\ntwenty48 replay 1", "line 9: a second replay"),
        ("\n", " ", "line 1: the replay has lost its line breaks"),
        ("rules: standard", "playr: Ann", "line 2: unknown field \"playr\""),
        ("rules: standard", "copy: maybe", "line 2: copy \"maybe\": yes or no"),
        ("rules: standard", "came-from: home", "line 2: came-from \"home\": words such as"),
        (
            "rules: standard",
            "player: a\x1b[2J",
            "line 2: player \"a\\u{1b}[2J\": a player's name has no",
        ),
        ("seed: 42\n", "", "the field \"seed:\" is missing"),
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            let refusal = refusal(CLEAN.replace(from, to).replace('\n', ending));
            assert!(refusal.starts_with(message), "{refusal}");
        }
    }
}

#[test]
fn prose_is_no_replay() {
    for text in [
        "# Games\nKeys: w, a, s and d",
        "replay files live here",
        "Each begins with `twenty48 replay 1`, as usual.",
        "replay: later\nor never",
        "4x4 - a_b",
        "replay 12 was the best",
        "replay_notes: see below\nand above",
        "4x4-cup_results:",
        "RPL1 is the format of 2048next",
        "It begins with REPLAY_v1RPL_B64_ or with 4x4-1_ as a rule.",
    ] {
        assert!(Replay::from_bytes(text.as_bytes()).unwrap_err().is_no_replay(), "{text}");
    }
}
