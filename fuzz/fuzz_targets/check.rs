//! What must hold for any bytes that a reader accepts, whole or in part.

use twenty48_replay::{Format, Playback, ReadError, Replay};

pub static CRC_32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

pub fn check(bytes: &[u8]) {
    let Ok(replay) = Replay::from_bytes(bytes).or_else(ReadError::into_intact) else { return };
    let summary = replay.verify();
    let end = summary.position();
    assert_eq!(&Playback::new(&replay).position(usize::MAX), end);
    _ = summary.started();
    let passed_on = Replay::from_bytes(replay.to_text().as_bytes()).expect("we read what we copy");
    assert_eq!(passed_on.verify().position().board(), end.board());
    for format in [Format::Binary, Format::Text, Format::Verse] {
        let mut file = Vec::new();
        if replay.export(format, &mut file).is_ok() {
            let again = Replay::from_bytes(&file).expect("we read what we write").verify();
            assert_eq!(
                (again.position().board(), again.position().score()),
                (end.board(), end.score())
            );
        }
    }
}
