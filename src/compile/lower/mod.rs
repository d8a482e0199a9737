//! The first stage: statements to formulas.
//!
//! `statements` walks a statement, and is the only file in the compiler that knows the kinds of clue. The other files
//! each know one subject, and build the simplest formula or term for it.

mod arithmetic;
mod comparisons;
mod people;
mod positions;
mod products;
mod slots;
mod statements;
mod vantage;

pub use statements::Lowering;
