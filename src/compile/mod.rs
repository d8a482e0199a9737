//! The wide language to a narrow core, in two stages.
//!
//! `lower` expands quantifiers, sets, layouts and shared items into a `Formula` over slots ("Ann's pet"); deduction
//! works on those. `encode` turns formulas into a `Network` of constraints over positions; search works on that.

mod encode;
mod formula;
mod lower;
mod network;
mod table;
mod term;

pub use encode::Encoder;
pub use formula::{Formula, Leaf, Slot};
pub use lower::Lowering;
pub use network::{Bound, Constraint, Literal, Lookup, Network, Quota, RuleId, Sum, Var};
pub use table::{Support, Table};
pub use term::{Range, Term};
