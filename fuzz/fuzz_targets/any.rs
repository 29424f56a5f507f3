//! Any bytes, for telling the formats apart.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    twenty48_fuzz::check(bytes);
    assert!(!twenty48_replay::Replay::all_from_bytes(bytes).is_empty());
});
