//! The file formats. Each reads into a [`Replay`](crate::Replay) or writes from one.

pub(crate) mod binary;
pub(crate) mod cast;
mod checksum;
pub(crate) mod foreign;
mod magic;
pub(crate) mod text;
mod v1;
