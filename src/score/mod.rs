//! Marks a response in free text against the solution of a generated puzzle.
//!
//! A response is first cut into `blocks`: prose, JSON and tables. `grid` reads a grid from a block, `plain` reads the
//! answers to questions from prose, and `marking` settles which of them is the final answer. `markbook` pairs the
//! responses with their puzzles.
//!
//! Two rules hold throughout. The work is linear in the length of a response. And since a false "correct" is the worst
//! fault, whatever could be read in two ways is not read at all.

mod blocks;
mod fault;
mod grid;
mod key;
mod markbook;
mod marking;
mod plain;
mod records;
mod tokens;
mod words;

pub use fault::ScoreFault;
pub use markbook::{Enrolled, Markbook, MarkedLine};
