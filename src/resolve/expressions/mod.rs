//! Gives meaning to the syntax tree of one clue or question.
//!
//! The work is done by the methods of `Scope`, which are spread over these files by subject. From the bottom:
//!
//! - `scope` holds the state, and records faults;
//! - `scales` and `numbers` check categories and read bare numbers;
//! - `english` and `unknown` explain names that are not found;
//! - `people` resolves people and sets, and `alternatives`, `lists`, `binder`, `placing`, `placed` and `misses` build
//!   on it;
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
mod english;
pub mod functions;
mod lists;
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
