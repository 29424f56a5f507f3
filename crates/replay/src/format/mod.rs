//! The file formats. Each reads into a [`Replay`](crate::Replay) or writes from one.

pub(crate) mod binary;
pub(crate) mod cast;
pub(crate) mod chat;
mod checksum;
pub(crate) mod foreign;
pub(crate) mod text;
