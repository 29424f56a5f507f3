//! The bytes that every version of the binary replay begins with.

/// The high bit, the line ending and Ctrl-Z show up a transfer that treated the file as text.
pub(super) const MAGIC: &[u8; 8] = b"\x892048\r\n\x1a";
