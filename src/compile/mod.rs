//! Turns the statements of a logic grid into the few kinds of constraint that a solver knows, in two stages.
//!
//! 1. `lower` expands quantifiers, sets, layouts and shared items into a `Formula` over *slots*, such as "Ann's pet".
//!    Deduction works on those.
//! 2. `encode` turns formulas into a `Network` of variables and constraints. Search works on that.
//!
//! The first solution that a search finds depends on the order of the variables and constraints, so that order is part
//! of what these stages promise.
//!
//! A guess puzzle is never compiled. It has one unknown and few candidates, so the evaluator simply tries them.

mod encode;
mod formula;
mod literal;
mod lower;
mod network;
mod range;
mod sum;
mod table;
mod term;
#[cfg(test)]
mod tests;
mod totals;

pub use encode::{Encoder, Exclusion};
pub use formula::{Formula, Leaf, Slot};
pub use literal::{Literal, Var};
pub use lower::Lowering;
pub use network::{Constraint, Family, Network, Quota, RuleId};
pub use range::Range;
pub use sum::{Addend, Claim, Lookup, Pool, Sum, SumId};
pub use table::{PairTable, Support};
pub use term::Term;
pub use totals::{MissingStretch, Totals};
