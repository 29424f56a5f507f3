//! The file formats. Each reads into a [`Replay`](crate::Replay) or writes from one.

pub(crate) mod binary;
pub(crate) mod cast;
pub(crate) mod foreign;
pub(crate) mod text;
mod v1;

/// The checksum of zip and PNG.
static CRC_32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
