//! Old Verse text.

#![no_main]

libfuzzer_sys::fuzz_target!(|body: &[u8]| twenty48_fuzz::check(&[b"replay_", body].concat()));
