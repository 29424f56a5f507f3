//! The file formats. Each reads into a [`Replay`](crate::Replay) or writes from one.

pub(crate) mod binary;
pub(crate) mod chat;
pub(crate) mod foreign;
pub(crate) mod text;

/// The checksum of zip and PNG, which our header and RPL1 both use.
static CRC_32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
