//! Appends records to a game's bytes.

use twenty48_core::Key;

use super::header::Version;
use super::record::{self, Chain, Record, SCORE_RECORDS};
use super::v2::Field;
use crate::replay::Delay;

/// It holds the running checksum, so each call goes on from the last.
#[derive(Debug)]
pub(crate) struct Writer {
    pub(super) version: Version,
    pub(super) chain: Chain,
}

impl Writer {
    pub(crate) fn key(&mut self, out: &mut Vec<u8>, key: Key, delay: Delay) {
        let millis = delay.millis().map(|millis| {
            let own = record::fitting(millis);
            self.wait(out, millis - own);
            own
        });
        self.put(out, Record::Key(key, millis));
    }

    pub(crate) fn wait(&mut self, out: &mut Vec<u8>, mut millis: u64) {
        while millis > 0 {
            let part = record::fitting(millis);
            self.put(out, Record::Wait(part));
            millis -= part;
        }
    }

    pub(crate) fn hint(&mut self, out: &mut Vec<u8>) {
        self.put(out, Record::Hint);
    }

    pub(crate) fn claim(&mut self, out: &mut Vec<u8>, score: u64) {
        self.put(out, Record::Claim);
        for part in 0..SCORE_RECORDS {
            out.extend(self.chain.seal((score >> (16 * part)) as u16));
        }
    }

    /// A version 1 file has no record for a field.
    pub(crate) fn takes_fields(&self) -> bool {
        self.version != Version::One
    }

    pub(crate) fn field(&mut self, out: &mut Vec<u8>, field: &Field) {
        self.put(out, Record::Field);
        out.extend(self.chain.seal(field.tag));
        out.extend(self.chain.seal(field.content.len() as u16));
        for pair in field.content.chunks(2) {
            let high = pair.get(1).copied().unwrap_or(0);
            out.extend(self.chain.seal(u16::from_le_bytes([pair[0], high])));
        }
    }

    fn put(&mut self, out: &mut Vec<u8>, record: Record) {
        out.extend(self.chain.seal(record.encode()));
    }
}
