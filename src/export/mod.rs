//! A puzzle as a MiniZinc model with the same number of solutions.
//!
//! It is written from the statements, not from the solver's constraints. That keeps it readable, and makes another
//! solver's agreement an independent check of the compiler.
//!
//! A model knows each person by their *place*, a number from 1. That is their position in a logic grid, and their turn
//! in the list of guesses in a guess puzzle.

mod arithmetic;
mod grid;
mod guesses;
mod identifiers;
mod layout;
mod program;
mod statements;
mod syntax;

pub use program::minizinc;
