//! Reads the records after the header, and tells a torn end from damage.

use twenty48_core::Key;

use super::record::{self, Chain, RECORD, Record, SCORE_RECORDS};
use super::v2::{self, Field};
use super::{Contents, Writer};
use crate::error::check_key_count;
use crate::replay::Delay;
use crate::{MAX_KEYS, ReadError, Replay};

/// Goes on reading where `file` ends.
pub(super) fn read(bytes: &[u8], mut file: Contents) -> Result<Contents, ReadError> {
    let (records, _) = bytes[file.length..].as_chunks();
    file.length += RECORD * read_records(records, &mut file.writer, &mut file.replay)?;
    check_key_count(file.replay.keys.len())?;
    if !is_torn_end(&bytes[file.length..], &file.writer) {
        let moves = file.replay.verify().position().moves();
        let error = ReadError::new(format!("damaged at move {}", moves + 1));
        return Err(error.after(file.replay, moves));
    }
    if file.length < bytes.len() {
        file.replay.claim = None;
    }
    Ok(file)
}

/// Reads for as long as the records are good, and returns how many that is.
fn read_records(
    records: &[[u8; RECORD]],
    writer: &mut Writer,
    replay: &mut Replay,
) -> Result<usize, ReadError> {
    let mut whole = 0;
    let mut idle = 0;
    let mut last_claim = None;
    while whole < records.len() && replay.keys.len() <= MAX_KEYS {
        let mut next = writer.chain;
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
            Some(Record::Field) if writer.takes_fields() => {
                let Some(field) = read_field(&records[whole + 1..], &mut next) else { break };
                whole += 2 + field.content.len().div_ceil(2);
                v2::read_anywhere(field, replay)?;
            }
            Some(Record::Field) | None => break,
        }
        whole += 1;
        writer.chain = next;
    }
    replay.idle = idle.try_into().unwrap_or(u32::MAX);
    if let Some((end, score)) = last_claim
        && end == whole
    {
        replay.claim = Some(score);
    }
    Ok(whole)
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

fn read_field(records: &[[u8; RECORD]], chain: &mut Chain) -> Option<Field> {
    let mut words = records.iter().map_while(|&record| chain.open(record));
    let tag = words.next()?;
    let length = usize::from(words.next()?);
    let mut content = Vec::new();
    while content.len() < length {
        content.extend(words.next()?.to_le_bytes());
    }
    content.truncate(length);
    Some(Field { tag, content })
}

/// Whether `rest` is what an interrupted write leaves: the start of a claim or a field, less than a
/// record, or the zeros with which some file systems fill a file's end after a power cut.
fn is_torn_end(rest: &[u8], writer: &Writer) -> bool {
    let mut chain = writer.chain;
    let (records, _) = rest.as_chunks();
    let mut words = records.iter().map_while(|&record| chain.open(record));
    let begun = match words.next().and_then(Record::decode) {
        Some(Record::Claim) => 1 + words.count(),
        Some(Record::Field) if writer.takes_fields() => 1 + words.count(),
        _ => 0,
    };
    let rest = &rest[begun * RECORD..];
    rest.len() < RECORD || rest.iter().all(|&byte| byte == 0)
}
