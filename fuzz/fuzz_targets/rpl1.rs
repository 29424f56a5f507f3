//! RPL1 with a right checksum, so that the fuzzer gets past it.

#![no_main]

use twenty48_fuzz::{CRC_32, check};

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let mut file = [b"RPL1", body].concat();
    file.extend(CRC_32.checksum(&file).to_le_bytes());
    check(&file);
});
