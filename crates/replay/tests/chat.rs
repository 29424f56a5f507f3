//! Every text format as it comes out of a chat: quoted, wrapped, among talk, and beside another.

mod common;

use base64::Engine;
use common::{KEYS, export, refusal, seed_42};
use twenty48_core::{Direction, Position, Rules, Tile};
use twenty48_replay::{Format, Recorder, Replay, Setup};

fn played(setup: Setup, keys: usize) -> Replay {
    let mut recorder = Recorder::new(setup);
    for turn in 0..keys {
        let clock = recorder.clock() + std::time::Duration::from_millis(37 * turn as u64 % 900);
        recorder.press(KEYS[turn % 4], Some(clock));
    }
    recorder.finish()
}

/// The cell and the kind of each new tile, after the direction's place in up, right, down, left.
fn spawns(replay: &Replay) -> Vec<(usize, usize, usize)> {
    let clockwise = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    let four = |tile| usize::from(tile == Tile::FOUR);
    let mut spawns = Vec::new();
    for (cell, tile) in replay.start().board().tiles().enumerate() {
        spawns.extend(tile.map(|tile| (0, cell, four(tile))));
    }
    for played in replay.game().moves() {
        let direction = clockwise.iter().position(|&it| it == played.direction()).unwrap();
        spawns.push((direction, played.cell(), four(played.tile())));
    }
    spawns
}

fn verse(replay: &Replay) -> String {
    String::from_utf8(export(replay, Format::VerseUtf8)).unwrap()
}

fn old_verse(replay: &Replay) -> String {
    let alphabet: Vec<_> = (' '..='~').chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars()).collect();
    let letter = |(direction, cell, four): (usize, usize, usize)| {
        alphabet[direction << 5 | four << 4 | (cell % 4) << 2 | (cell / 4)]
    };
    format!("replay_{}", String::from_iter(spawns(replay).into_iter().map(letter)))
}

fn rpl1(replay: &Replay) -> String {
    let mut bytes = b"RPL1\x44\x00\x02".to_vec();
    for (index, (direction, cell, four)) in spawns(replay).into_iter().enumerate() {
        match index {
            0 | 1 => bytes.push((cell | four << 4) as u8),
            _ => bytes.extend([(direction | cell << 2 | four << 6) as u8, 100]),
        }
    }
    bytes.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
    format!("REPLAY_v1RPL_B64_{}", base64::engine::general_purpose::STANDARD.encode(bytes))
}

fn wrapped(text: &str, width: usize, ending: &str) -> String {
    let letters: Vec<_> = text.chars().collect();
    Vec::from_iter(letters.chunks(width).map(String::from_iter)).join(ending)
}

fn end(position: &Position) -> (String, u64, usize) {
    (position.board().to_string(), position.score(), position.moves())
}

#[test]
fn other_sites_replays_survive_a_chat() {
    let mut misread = Vec::new();
    for seed in 0..60 {
        let replay = played(Setup::seeded(Rules::default(), seed), 20 + 3 * seed as usize);
        for code in [verse(&replay), old_verse(&replay), rpl1(&replay)] {
            let passed_on = Replay::from_bytes(code.as_bytes()).unwrap().to_text();
            for text in [
                format!("```\n{code}\n```"),
                format!("```text\r\n{code}\r\n```\r\nwhat a game"),
                format!("my game:\n{code}\n"),
                format!("[12:01] ann: {code}\n[12:02] bob: nice one, well played!"),
                format!("`{code}`"),
                format!("“{code}”"),
                format!("> {code}\n\nI can beat that"),
                wrapped(&code, 72, "\n"),
                wrapped(&code, 40, "\r\n"),
                format!("> {}\n", wrapped(&code, 64, "\n> ")),
                format!("Look:\n```\n{}\n```\nThanks", wrapped(&code, 60, "\n")),
            ] {
                let read = Replay::from_bytes(text.as_bytes());
                if let Ok(read) = &read {
                    assert_eq!(read.to_text(), passed_on, "{text}");
                }
                let read = read.map(|read| end(read.verify().position()));
                if read.as_ref().ok() != Some(&end(replay.verify().position())) {
                    misread.push(format!("{text}\n{:?}", read.map_err(|error| error.to_string())));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}:\n{}", misread.len(), misread.join("\n\n"));
}

#[test]
fn two_replays_in_one_text_are_refused_whatever_their_formats() {
    let replay = played(seed_42(), 40);
    let ours = String::from_utf8(export(&replay, Format::Text)).unwrap();
    let untitled = ours.replace("twenty48 replay 1\n", "");
    let texts = [
        format!("ann: {ours}"),
        format!("```\n{untitled}```"),
        ours,
        untitled,
        verse(&replay),
        old_verse(&replay),
        rpl1(&replay),
    ];
    for first in &texts {
        assert!(Replay::from_bytes(first.as_bytes()).is_ok(), "{first}");
        for second in &texts {
            for talk in ["\n", "\nand mine:\n"] {
                let text = format!("{first}{talk}{second}");
                let error = Replay::from_bytes(text.as_bytes()).expect_err(&text);
                assert!(!error.is_no_replay(), "{text}");
                assert!(error.to_string().contains("a second replay"), "{error}:\n{text}");
            }
        }
    }
}

#[test]
fn talk_in_the_middle_of_a_wrapped_replay_gives_no_shorter_game() {
    let replay = played(seed_42(), 120);
    for code in [verse(&replay), old_verse(&replay), rpl1(&replay)] {
        let text = wrapped(&code, 42, "\n").replacen('\n', "\n[12:02] bob: what is this? ☺\n", 1);
        let refusal = refusal(&text);
        assert!(refusal.contains("in the middle") || refusal.contains("damaged"), "{refusal}");
    }
}

#[test]
fn a_word_that_could_be_moves_is_asked_about() {
    assert!(Replay::from_bytes(b"replay_$.+)N\nwow").is_ok());
    assert!(
        refusal("replay_$.+)\nGG").starts_with("\"GG\" after the replay could be moves or talk")
    );
}

/// The line and the score, or the refusal, of each replay in a chat.
fn entries(chat: &str) -> Vec<(usize, Result<u64, String>)> {
    let score = |replay: Replay| replay.verify().position().score();
    let replays = Replay::all_from_bytes(chat.as_bytes()).into_iter();
    replays.map(|(line, read)| (line, read.map(score).map_err(|it| it.to_string()))).collect()
}

#[test]
fn a_chat_gives_each_of_its_replays_whatever_their_formats() {
    let forms = |replay: &Replay| {
        let ours = replay.to_text();
        let untitled = ours.replace("twenty48 replay 1\n", "");
        [
            format!("[12:01] ann: {ours}"),
            format!("```\n{}```", untitled.replace("end\n", "")),
            format!("> {}", ours.trim_end().replace('\n', "\n> ")),
            ours,
            untitled,
            format!("bob: {}", verse(replay)),
            format!("> {}", wrapped(&verse(replay), 60, "\n> ")),
            old_verse(replay),
            wrapped(&rpl1(replay), 60, "\n"),
        ]
    };
    let games = [40, 70].map(|keys| played(seed_42(), keys));
    let scores = games.each_ref().map(|game| Ok(game.verify().position().score()));
    for first in forms(&games[0]) {
        for second in forms(&games[1]) {
            for talk in ["\n", "\nand mine:\n", "\r\n\r\nscore: 9000?\r\n[12:02] cy: no way\r\n"] {
                let chat = format!("Today's games\n{first}{talk}{second}\n");
                let found = Vec::from_iter(entries(&chat).into_iter().map(|entry| entry.1));
                assert_eq!(found, scores, "{chat}");
            }
        }
    }
}

#[test]
fn a_broken_replay_in_a_chat_names_its_line_and_spoils_no_other() {
    let chat = "hi\nann: twenty48 replay 1\nseed: x\nkeys: a\nend\n\
                twenty48 replay 1\nplayer: 2x4-1_¾û0¾ûM¾ú3\nseed: 42\nkeys: asdwasdwaassddzasd\nend\n\
                two more: 2x4-1_¾û0¾ûM¾ú3 or 2x4-1_¾û0¾ûM";
    let broken = "line 3: seed \"x\": a whole number is expected, in digits alone";
    assert_eq!(entries(chat), [(2, Err(broken.into())), (6, Ok(84)), (11, Ok(4)), (11, Ok(0))]);
}

#[test]
fn a_file_with_one_replay_or_none_gives_one_result() {
    assert_eq!(
        entries("look\nseed: 42\nkeys: asd"),
        [(1, Err(refusal("look\nseed: 42\nkeys: asd")))]
    );
    assert_eq!(entries("look\n2x4-1_¾û0¾ûM¾ú3"), [(1, Ok(4))]);
}
