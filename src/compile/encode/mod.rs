//! The second stage: formulas to variables and constraints.
//!
//! The methods of `Encoder` are in layers, and each file calls only on those above it in this list.
//!
//! - `grid_vars`: the variables that spell out a grid.
//! - `encoder`: the encoder's state, and the sharing of all other variables.
//! - `slots`: the variable for a person's position, or for any other slot.
//! - `truths`: variables that say whether something holds.
//! - `flat_sum`: arithmetic in a standard form.
//! - `pools`: which addends of a sum compete for the same things.
//! - `sums`: comparisons of arithmetic.
//! - `headcounts`: ties between the ways of counting the holders of a shared item.
//! - `formulas`: each kind of formula, as constraints or as a literal.
//! - `gauge`: a question, whose answers can be excluded one by one.

mod encoder;
mod flat_sum;
mod formulas;
mod gauge;
mod grid_vars;
mod headcounts;
mod pools;
mod slots;
mod sums;
mod truths;

pub use encoder::Encoder;
pub use gauge::Exclusion;
