//! Gives meaning to the syntax tree of one clue or question.
//!
//! The work is done by the methods of `Scope`, which are spread over these files by subject. From the bottom:
//!
//! - `scope` holds the state, and records faults;
//! - `scales`, `numbers` and `unknown` check categories, read bare numbers and explain names that are not found;
//! - `people` resolves people and sets, and `alternatives`, `binder`, `placing`, `placed` and `misses` build on it;
//! - `units` puts the times and amounts of a comparison on one scale;
//! - `statement`, `relation`, `comparison`, `quantity`, `functions` and `defined` call one another, as the language
//!   does: a statement compares numbers, and a number can count statements;
//! - `question` builds on them all.
//!
//! Where two parts do not depend on each other, both are resolved before either's failure is returned. The author then
//! hears of every error at once.

mod alternatives;
mod binder;
mod comparison;
mod defined;
pub mod functions;
mod misses;
mod numbers;

mod people;
mod placed;
mod placing;
mod quantity;
mod question;
mod relation;
mod scales;
pub mod scope;
pub mod speaking;
mod statement;
mod units;
mod unknown;
