//! How a solution is stored: keys in rising order with their values, in pages of one size.
//!
//! The bytes are the same in memory and in the cache. A page is a checksum, a base key, and
//! entries up to a zero. An entry is its key's distance from the one before as LEB128, and a value.
//! A last page with the base [`END`] shows that nothing is missing.

use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, MutexGuard};

use twenty48_core::Rules;

/// Names the layout and the meaning of keys and values. A change to either needs a new name.
const LAYOUT: &str = "twenty48 solution 1";

const PAGE_BYTES: usize = 1024;
const CHECKSUM_BYTES: usize = 4;
const VALUE_BYTES: usize = 3;
const LONGEST_ENTRY: usize = 10 + VALUE_BYTES;

/// Values are stored in these parts of a point, which leaves room for 16,384 points.
const STEPS: f64 = 1024.0;

const END: u64 = u64::MAX;

type Page = [u8; PAGE_BYTES];

/// Where the pages lie: in memory, or in an open file.
pub(super) trait Storage: Read + Seek + Send {}

impl<S: Read + Seek + Send> Storage for S {}

pub(super) struct Pages {
    storage: Mutex<Box<dyn Storage>>,
    /// For each page, a key below all of its own, and not below any of the page before.
    bases: Vec<u64>,
    checksums: Checksums,
}

impl Pages {
    /// `None` unless the storage holds every page of the solution for these rules, undamaged.
    pub(super) fn open(mut storage: impl Storage + 'static, rules: Rules) -> Option<Pages> {
        let checksums = Checksums::new(rules);
        let mut bases = Vec::new();
        let mut reader = BufReader::with_capacity(64 * PAGE_BYTES, &mut storage);
        let mut page = [0; PAGE_BYTES];
        while bases.last() != Some(&END) {
            reader.read_exact(&mut page).ok()?;
            bases.push(checksums.contents(&page, bases.len())?.0);
        }
        Some(Pages { storage: Mutex::new(Box::new(storage)), bases, checksums })
    }

    /// `None` if the key is not there, or if its page has been damaged since it was opened.
    pub(super) fn value_of(&self, wanted: u64) -> Option<f64> {
        let number = self.bases.partition_point(|&base| base < wanted).checked_sub(1)?;
        let page = self.read(number).ok()?;
        let (mut key, mut entries) = self.checksums.contents(&page, number)?;
        loop {
            key += leb128::read::unsigned(&mut entries).ok().filter(|&distance| distance > 0)?;
            let (&[low, middle, high], rest) = entries.split_first_chunk::<VALUE_BYTES>()?;
            if key == wanted {
                return Some(f64::from(u32::from_le_bytes([low, middle, high, 0])) / STEPS);
            }
            entries = rest;
        }
    }

    pub(super) fn write_to(&self, out: &mut impl Write) -> io::Result<()> {
        let mut storage = self.storage();
        storage.rewind()?;
        io::copy(&mut BufReader::with_capacity(64 * PAGE_BYTES, &mut *storage), out).map(drop)
    }

    fn read(&self, number: usize) -> io::Result<Page> {
        let mut page = [0; PAGE_BYTES];
        let mut storage = self.storage();
        storage.seek(SeekFrom::Start((number * PAGE_BYTES) as u64))?;
        storage.read_exact(&mut page)?;
        Ok(page)
    }

    fn storage(&self) -> MutexGuard<'_, Box<dyn Storage>> {
        self.storage.lock().expect("reading does not panic")
    }
}

/// Checksums that also cover the layout, the rules and the page's number, so that a page from
/// anywhere else fails like a damaged one.
struct Checksums(crc32fast::Hasher);

impl Checksums {
    fn new(rules: Rules) -> Checksums {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(format!("{LAYOUT}, {rules}").as_bytes());
        Checksums(hasher)
    }

    fn of(&self, page: &[u8], number: usize) -> [u8; CHECKSUM_BYTES] {
        let mut hasher = self.0.clone();
        hasher.update(&(number as u64).to_le_bytes());
        hasher.update(&page[CHECKSUM_BYTES..]);
        hasher.finalize().to_le_bytes()
    }

    /// A page's base and entries, if its checksum is right.
    fn contents<'a>(&self, page: &'a Page, number: usize) -> Option<(u64, &'a [u8])> {
        let (base, entries) = page.strip_prefix(&self.of(page, number))?.split_first_chunk()?;
        Some((u64::from_le_bytes(*base), entries))
    }
}

pub(super) struct PageWriter {
    bytes: Vec<u8>,
    bases: Vec<u64>,
    last_key: u64,
    checksums: Checksums,
}

impl PageWriter {
    pub(super) fn new(rules: Rules) -> PageWriter {
        let checksums = Checksums::new(rules);
        PageWriter { bytes: Vec::new(), bases: Vec::new(), last_key: 0, checksums }
    }

    /// Keys must rise.
    pub(super) fn push(&mut self, key: u64, value: f64) {
        let steps = (value * STEPS).round() as u32;
        assert!(key > self.last_key && steps < 1 << (8 * VALUE_BYTES), "the entry fits the layout");
        if self.bytes.len() + LONGEST_ENTRY > self.bases.len() * PAGE_BYTES {
            self.begin_page(self.last_key);
        }
        leb128::write::unsigned(&mut self.bytes, key - self.last_key).expect("memory takes all");
        self.bytes.extend(&steps.to_le_bytes()[..VALUE_BYTES]);
        self.last_key = key;
    }

    pub(super) fn finish(mut self) -> Pages {
        self.begin_page(END);
        self.fill_page();
        for (number, page) in self.bytes.chunks_mut(PAGE_BYTES).enumerate() {
            let checksum = self.checksums.of(page, number);
            page[..CHECKSUM_BYTES].copy_from_slice(&checksum);
        }
        let storage = Box::new(Cursor::new(self.bytes));
        Pages { storage: Mutex::new(storage), bases: self.bases, checksums: self.checksums }
    }

    fn begin_page(&mut self, base: u64) {
        self.fill_page();
        self.bases.push(base);
        self.bytes.extend([0; CHECKSUM_BYTES]);
        self.bytes.extend(base.to_le_bytes());
    }

    fn fill_page(&mut self) {
        self.bytes.resize(self.bases.len() * PAGE_BYTES, 0);
    }
}
