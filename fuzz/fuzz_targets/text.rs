//! The text replay, below its title.

#![no_main]

libfuzzer_sys::fuzz_target!(|body: &[u8]| twenty48_fuzz::check(
    &[b"twenty48 replay 1\nseed: 1\n", body].concat()
));
