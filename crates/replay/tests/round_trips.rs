//! Any game survives every format that can hold it, and seeking agrees with stepping.

mod common;

use std::time::Duration;

use common::{KEYS, export};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use twenty48_core::{Board, Game, RuleSet, Rules, Size, Tile};
use twenty48_replay::{
    ExportError, Format, Mark, Origin, Playback, Purpose, Recorder, Replay, Setup,
};

/// What would mean something else anywhere but in a name.
const NAME_PARTS: &[&str] = &[
    "Zoë",
    " ",
    "#1",
    " end",
    "```",
    "“”",
    "seed: 1",
    "keys:",
    "twenty48 replay 1",
    "4x4-1_¾",
    "❤️",
    "=",
];

prop_compose! {
    fn any_setup()(
        set in prop::sample::select(RuleSet::ALL),
        size in prop_oneof![Just((4, 4)), (2usize..=8, 2usize..=8)],
        fours in prop::option::of(0u8..=100),
        seed: u64,
        set_tile in prop::option::weighted(0.2, 1u8..=40),
        engine: bool,
        player in prop::option::weighted(0.3, prop::collection::vec(prop::sample::select(NAME_PARTS), 0..3)),
        origin in prop::option::weighted(0.3, any::<(bool, Option<u64>, u32, u64)>()),
    ) -> Setup {
        let rules = Rules::new(set, Size::new(size.0, size.1).unwrap());
        let rules = rules.with_fours(fours.unwrap_or(set.fours())).unwrap();
        let mut setup = Setup::seeded(rules, seed);
        if let Some(tile) = set_tile.and_then(Tile::from_exponent) {
            setup = setup.from_board(Board::empty(rules.size()).with_tile(1, tile)).unwrap();
        }
        if let Some(parts) = player {
            setup = setup.played_by(&parts.concat()).unwrap();
        }
        if let Some((is_race, seed, after_move, score)) = origin {
            let purpose = if is_race { Purpose::Race } else { Purpose::Practice };
            setup = setup.coming_from(Origin { purpose, seed, after_move, score });
        }
        if engine { setup.by_engine() } else { setup }
    }
}

prop_compose! {
    /// Keys and hints, after delays from none at all to hours, or unknown ones.
    fn any_replay()(
        setup in any_setup(),
        events in prop::collection::vec(
            (0usize..6, prop::option::weighted(0.95, prop_oneof![20 => 0u64..9000, 1 => 0u64..9_000_000])),
            0..400,
        ),
    ) -> Replay {
        let mut recorder = Recorder::new(setup);
        for (event, delay) in events {
            let clock = delay.map(|delay| recorder.clock() + Duration::from_millis(delay));
            match KEYS.get(event) {
                Some(&key) => _ = recorder.press(key, clock),
                None if delay.is_some_and(|delay| delay % 8 == 0) => recorder.hint(),
                None => recorder.wait_until(clock.unwrap_or_default()),
            }
        }
        recorder.finish()
    }
}

fn boards(game: &Game) -> Vec<(Board, u64)> {
    game.positions_from(0).map(|position| (*position.board(), position.score())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(128)
    })]

    #[test]
    fn the_binary_format_keeps_everything(replay in any_replay()) {
        prop_assert_eq!(Replay::from_bytes(&export(&replay, Format::Binary)).unwrap(), replay);
    }

    #[test]
    fn text_keeps_the_game_its_marks_and_its_claim(replay in any_replay()) {
        let text = export(&replay, Format::Text);
        let read = Replay::from_bytes(&text).unwrap();
        let before = replay.verify();
        let after = read.verify();
        prop_assert_eq!(after.position(), before.position());
        prop_assert_eq!((after.marks(), after.claim(), after.undos()), (before.marks(), before.claim(), before.undos()));
        prop_assert_eq!((after.player(), after.origin()), (before.player(), before.origin()));
        let through_binary = Replay::from_bytes(&export(&read, Format::Binary)).unwrap();
        prop_assert_eq!(export(&through_binary, Format::Text), text);
    }

    #[test]
    fn verse_keeps_the_moves_that_stand_or_says_why_not(replay in any_replay()) {
        let mut verse = Vec::new();
        let summary = replay.verify();
        let written = replay.export(Format::Verse, &mut verse);
        if summary.position().rules().set() == RuleSet::Cascade || summary.marks().contains(&Mark::Board) {
            prop_assert!(matches!(written, Err(ExportError::CannotHold(_))) && verse.is_empty());
        } else {
            let read = Replay::from_bytes(&verse).unwrap();
            prop_assert_eq!(boards(Playback::new(&read).game()), boards(Playback::new(&replay).game()));
            prop_assert_eq!(export(&read, Format::Verse), verse);
        }
    }

    #[test]
    fn seeking_gives_the_position_that_stepping_gives(replay in any_replay()) {
        let playback = Playback::new(&replay);
        let mut stepped = vec![replay.start()];
        replay.walk(|_, _, game| {
            stepped.push(game.position().clone());
            Ok::<(), ()>(())
        }).unwrap();
        prop_assert_eq!(playback.last_step() + 1, stepped.len());
        for (step, position) in stepped.iter().enumerate() {
            prop_assert_eq!(&playback.position(step), position);
        }
        for position in playback.game().positions_from(0) {
            prop_assert_eq!(&stepped[playback.step_of_move(position.moves())], &position);
        }
    }

    #[test]
    fn games_verified_together_give_what_each_gives_alone(replays in prop::collection::vec(any_replay(), 0..4)) {
        let reads = || replays.iter().flat_map(|replay| [Ok(replay.clone()), Err(())]);
        let together = Replay::verify_each(reads()).into_iter().map(|read| read.map(|game| game.position().clone()));
        let alone = reads().map(|read| read.map(|replay| Playback::new(&replay).game().position().clone()));
        prop_assert_eq!(together.collect::<Vec<_>>(), alone.collect::<Vec<_>>());
    }
}

#[test]
fn seeking_into_long_runs_of_undone_moves_agrees_with_stepping() {
    let rules = Rules::new(RuleSet::Standard, Size::new(8, 8).unwrap());
    let mut recorder = Recorder::new(Setup::seeded(rules, 5));
    let mut stepped = vec![recorder.game().position().clone()];
    for (run, (moves, undos)) in [(1100, 700), (700, 900), (60, 10)].into_iter().enumerate() {
        let slides = (0..moves).map(|turn| KEYS[(turn + run) % 4]);
        for key in slides.chain(std::iter::repeat_n(KEYS[4], undos)) {
            if recorder.press(key, None) {
                stepped.push(recorder.game().position().clone());
            }
        }
    }
    let playback = Playback::new(recorder.replay());
    for (step, position) in stepped.iter().enumerate().step_by(7) {
        assert_eq!(&playback.position(step), position, "step {step}");
    }
}
