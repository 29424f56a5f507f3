//! The four-byte record: a 16-bit word and the running checksum of every word so far.
//!
//! All records have one size, so no flipped bit can shift the ones after it.

use twenty48_core::{Direction, Key};

pub(super) const RECORD: usize = 4;

/// The records that follow a claim's first one and hold its score.
pub(super) const SCORE_RECORDS: usize = 4;

/// Times below this many milliseconds are exact; from here on they go in coarse steps.
const EXACT: u64 = 4096;
const COARSE_STEP: u64 = 64;
const UNKNOWN_TIME: u16 = 0x1FFF;
const LONGEST: u64 = EXACT + (UNKNOWN_TIME as u64 - 1 - EXACT) * COARSE_STEP;

/// The keys with the codes 1 to 5. Code 0 is never valid, so that zeros are no game.
const KEYS: [Key; 5] = [
    Key::Slide(Direction::Up),
    Key::Slide(Direction::Left),
    Key::Slide(Direction::Down),
    Key::Slide(Direction::Right),
    Key::Undo,
];
const WAIT: u16 = 6;
const CLAIM: u16 = 7;
const HINT: u16 = 7 | 1 << 3;
const FIELD: u16 = 7 | 2 << 3;

/// What a word means. Times are in milliseconds, and must be [`fitting`].
#[derive(Clone, Copy)]
pub(super) enum Record {
    Key(Key, Option<u64>),
    Wait(u64),
    Hint,
    Claim,
    /// From version 2 on.
    Field,
}

pub(super) fn word(record: [u8; RECORD]) -> u16 {
    u16::from_le_bytes([record[0], record[1]])
}

#[inline]
pub(super) fn key(word: u16) -> Option<Key> {
    KEYS.get(usize::from(word & 7).wrapping_sub(1)).copied()
}

#[inline]
pub(super) fn millis(word: u16) -> Option<u32> {
    let time = u32::from(word >> 3);
    let coarse = time.saturating_sub(EXACT as u32);
    (word >> 3 != UNKNOWN_TIME).then_some(time + coarse * (COARSE_STEP as u32 - 1))
}

impl Record {
    pub(super) fn decode(word: u16) -> Option<Record> {
        let millis = millis(word).map(u64::from);
        match key(word) {
            Some(key) => Some(Record::Key(key, millis)),
            None if word & 7 == WAIT => millis.map(Record::Wait),
            None if word == CLAIM => Some(Record::Claim),
            None if word == FIELD => Some(Record::Field),
            None => (word == HINT).then_some(Record::Hint),
        }
    }

    pub(super) fn encode(self) -> u16 {
        let time = |ms: u64| (ms.min(EXACT) + ms.saturating_sub(EXACT) / COARSE_STEP) as u16;
        match self {
            Record::Key(key, millis) => {
                let index = KEYS.iter().position(|&known| known == key);
                (index.expect("every key has a code") as u16 + 1)
                    | millis.map_or(UNKNOWN_TIME, time) << 3
            }
            Record::Wait(millis) => WAIT | time(millis) << 3,
            Record::Hint => HINT,
            Record::Claim => CLAIM,
            Record::Field => FIELD,
        }
    }
}

/// Rounds a time down to the steps that records have, which spares a record for the remainder.
pub(crate) fn storable(millis: u64) -> u64 {
    if millis < EXACT { millis } else { millis - millis % COARSE_STEP }
}

/// The longest time up to `millis` that one record holds.
pub(super) fn fitting(millis: u64) -> u64 {
    storable(millis.min(LONGEST))
}

static CRC_16: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_16_XMODEM);

/// The running checksum. It ties each record to the header and to its place in the file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chain(u16);

impl Chain {
    pub(super) fn new(header_checksum: u32) -> Chain {
        Chain(header_checksum as u16)
    }

    /// The chain after a record that is known to be good.
    pub(super) fn after(record: [u8; RECORD]) -> Chain {
        Chain(u16::from_le_bytes([record[2], record[3]]))
    }

    #[inline]
    pub(super) fn seal(&mut self, word: u16) -> [u8; RECORD] {
        let mut digest = CRC_16.digest_with_initial(self.0);
        digest.update(&word.to_le_bytes());
        self.0 = digest.finalize();
        (u32::from(word) | u32::from(self.0) << 16).to_le_bytes()
    }

    /// The record's word, if its checksum is right.
    #[inline]
    pub(super) fn open(&mut self, record: [u8; RECORD]) -> Option<u16> {
        // Going on from the stored checksum lets the next check start before this one ends.
        let mut before = std::mem::replace(self, Chain::after(record));
        (before.seal(word(record)) == record).then_some(word(record))
    }
}
