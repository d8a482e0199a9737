//! Gives meaning to the syntax tree of one clue or question.
//!
//! The work is done by the methods of `Scope`, which are spread over these files by subject. From the bottom:
//!
//! - `scope` holds the state, and records faults;
//! - `scales`, `numbers` and `unknown` check categories, read bare numbers and explain names that are not found;
//! - `people` resolves people and sets, and `alternatives`, `binder`, `placing` and `misses` build on it;
//! - `statement`, `relation`, `comparison`, `quantity` and `functions` call one another, as the language does: a
//!   statement compares numbers, and a number can count statements.
//!
//! Where two parts do not depend on each other, both are resolved before either's failure is returned. The author then
//! hears of every error at once.

mod alternatives;
mod binder;
mod comparison;
mod functions;
mod misses;
mod numbers;
mod operand;
mod people;
mod placing;
mod quantity;
mod relation;
mod scales;
pub mod scope;
pub mod speaking;
mod statement;
mod unknown;
