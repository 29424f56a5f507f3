//! Verse timed text on every size.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [rows, columns, body @ ..] = bytes {
        twenty48_fuzz::check(
            &[format!("{}x{}-1_", rows % 10, columns % 10).as_bytes(), body].concat(),
        );
    }
});
