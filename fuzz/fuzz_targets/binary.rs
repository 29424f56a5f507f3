//! The binary replay with right checksums, so that the fuzzer gets past them.

#![no_main]

use twenty48_fuzz::{CRC_32, check};

static CRC_16: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_16_XMODEM);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[version, length], rest)) = bytes.split_first_chunk() else { return };
    let Some((fields, words)) = rest.split_at_checked(length.into()) else { return };
    let mut file = [&b"\x892048\r\n\x1a"[..], &[1 + version % 2, 0, length, 0], fields].concat();
    let checksum = CRC_32.checksum(&file);
    file.extend(checksum.to_le_bytes());
    let mut chain = CRC_16.digest_with_initial(checksum as u16);
    for word in words.chunks(2) {
        chain.update(word);
        file.extend(word);
        file.extend(chain.clone().finalize().to_le_bytes());
    }
    check(&file);
});
