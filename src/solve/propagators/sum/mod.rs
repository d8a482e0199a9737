//! The propagators for arithmetic and counts: a sum of terms, and claims about its total that may each have a guard.
//!
//! `bounds` takes each term by itself, and is enough to tell whether a full grid is a solution. `whole` looks at the
//! terms together. It is far dearer and only finds conflicts, so it is kept for a search that is not getting on.

mod assignment;
mod bounds;
mod claims;
mod contest;
mod deal;
mod picks;
mod ranges;
mod reachable;
mod whole;

pub use bounds::{explain, prune};
pub use ranges::{range, total_range};
pub use whole::{WorkCredit, explain as explain_whole, test as test_whole};
