//! The checksum of zip and PNG, which our header and RPL1 both use.

pub(super) static CRC_32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
