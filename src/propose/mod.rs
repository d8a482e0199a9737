//! Random clues that are true of a solution. `check` draws on them to mend a puzzle, and `generate` to make one.
//!
//! A kind of clue is described in `kind.rs`, and made in `proposer.rs`. `catalogue.rs` lists all the clues of a kind,
//! and `sayings.rs` finds things for people to say.

mod catalogue;
mod kind;
mod proposer;
mod sayings;
mod spoilers;
mod times;

pub use kind::ClueKind;
pub use proposer::Proposer;
pub use spoilers::Spoilers;
