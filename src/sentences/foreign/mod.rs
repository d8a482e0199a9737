//! A puzzle in a language other than English.
//!
//! No grammar is known here. The author's `[wording]` has the phrases for each category, and the phrase book has all the
//! rest. `words/template` says what each message and variable is for. Where a method returns `None`, they have no words
//! for the thing, and English is never used in their place.

mod amounts;
mod clauses;
mod notes;
mod questions;
mod spelling;
mod variables;
mod vocabulary;

pub use vocabulary::ForeignWords;
