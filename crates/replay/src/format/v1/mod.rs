//! Version 1 of the binary replay, as `docs/binary-format.md` describes it. The layout is frozen.

mod header;
mod record;

use twenty48_core::Key;

pub(super) use self::header::VERSION;
pub(crate) use self::record::storable;
use self::record::{Chain, RECORD, Record};
use crate::error::check_key_count;
use crate::replay::{Delay, Source};
use crate::{MAX_KEYS, ReadError, Replay, Setup};

/// The records that follow a claim's first one and hold its score.
const SCORE_RECORDS: usize = 4;

/// A file that was read, with what it takes to append to it.
pub(crate) struct Contents {
    pub(crate) replay: Replay,
    /// The bytes up to the end of the last whole record.
    pub(crate) length: usize,
    pub(crate) writer: Writer,
}

pub(super) fn read(bytes: &[u8]) -> Result<Contents, ReadError> {
    let header = header::read(bytes)?;
    let mut replay = Replay::new(Source::Seeded(header.setup));
    replay.started = header.started;
    replay.hints = header.hints;

    let body = &bytes[header.length..];
    let (records, _) = body.as_chunks();
    let mut chain = Chain::new(header.checksum);
    let whole = read_records(records, &mut chain, &mut replay);
    check_key_count(replay.keys.len())?;
    if !is_torn_end(&body[whole * RECORD..], chain) {
        let moves = replay.verify().position().moves();
        return Err(ReadError::new(format!("damaged at move {}", moves + 1)).after(replay, moves));
    }
    let length = header.length + whole * RECORD;
    if length < bytes.len() {
        replay.claim = None;
    }
    Ok(Contents { replay, length, writer: Writer { chain } })
}

/// Reads for as long as the records are good, and returns how many that is.
fn read_records(records: &[[u8; RECORD]], chain: &mut Chain, replay: &mut Replay) -> usize {
    let mut whole = 0;
    let mut idle = 0;
    let mut last_claim = None;
    while whole < records.len() && replay.keys.len() <= MAX_KEYS {
        let mut next = *chain;
        match next.open(records[whole]).and_then(Record::decode) {
            Some(Record::Key(key, millis)) => {
                replay.keys.push(key);
                replay.delays.push(millis.map_or(Delay::UNKNOWN, |ms| Delay::of(idle + ms)));
                idle = 0;
                whole += read_keys(&records[whole + 1..], next, replay);
                next = Chain::after(records[whole]);
            }
            Some(Record::Wait(millis)) => idle += millis,
            Some(Record::Hint) => replay.hints = replay.hints.saturating_add(1),
            Some(Record::Claim) => {
                let Some(score) = read_score(&records[whole + 1..], &mut next) else { break };
                whole += SCORE_RECORDS;
                last_claim = Some((whole + 1, score));
            }
            None => break,
        }
        whole += 1;
        *chain = next;
    }
    replay.idle = idle.try_into().unwrap_or(u32::MAX);
    if let Some((end, score)) = last_claim
        && end == whole
    {
        replay.claim = Some(score);
    }
    whole
}

/// Takes a run of good key records, which is nearly all of a file, in loops that vectorise.
fn read_keys(records: &[[u8; RECORD]], mut chain: Chain, replay: &mut Replay) -> usize {
    let is_key = |&&record: &&[u8; RECORD]| chain.open(record).and_then(record::key).is_some();
    let run = records.iter().take(MAX_KEYS).take_while(is_key).count();
    let words = records[..run].iter().map(|&record| record::word(record));
    replay.keys.extend(words.clone().map(|word| record::key(word).unwrap_or(Key::Undo)));
    replay.delays.extend(
        words.map(|word| record::millis(word).map_or(Delay::UNKNOWN, |ms| Delay::of(ms.into()))),
    );
    run
}

fn read_score(records: &[[u8; RECORD]], chain: &mut Chain) -> Option<u64> {
    (0..SCORE_RECORDS).try_fold(0, |score, part| {
        Some(score | u64::from(chain.open(*records.get(part)?)?) << (16 * part))
    })
}

/// Whether `rest` is what an interrupted write leaves: the start of a claim, less than a record,
/// or the zeros with which some file systems fill a file's end after a power cut.
fn is_torn_end(rest: &[u8], mut chain: Chain) -> bool {
    let (records, _) = rest.as_chunks();
    let mut words = records.iter().map_while(|&record| chain.open(record));
    let begun_claim = match words.next().and_then(Record::decode) {
        Some(Record::Claim) => 1 + words.count(),
        _ => 0,
    };
    let rest = &rest[begun_claim * RECORD..];
    rest.len() < RECORD || rest.iter().all(|&byte| byte == 0)
}

/// Appends records. It holds the running checksum, so each call goes on from the last.
#[derive(Debug)]
pub(crate) struct Writer {
    chain: Chain,
}

impl Writer {
    pub(super) fn begin(
        out: &mut Vec<u8>,
        setup: &Setup,
        started: Option<u64>,
        hints: u32,
    ) -> Self {
        Writer { chain: Chain::new(header::write(out, setup, started, hints)) }
    }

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

    fn put(&mut self, out: &mut Vec<u8>, record: Record) {
        out.extend(self.chain.seal(record.encode()));
    }
}
