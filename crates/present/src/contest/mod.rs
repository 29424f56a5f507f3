//! The rules of a contest, for the command and for a club's tables: what counts, and how it ranks.

mod entry;
mod ranking;
mod terms;

pub use self::entry::{Entry, Exclusion};
pub use self::ranking::{Total, rank, totals};
pub(crate) use self::ranking::{rank_together, set_repeats_aside, shared_rank};
pub use self::terms::{BadDays, Days, Seeds, Terms};
