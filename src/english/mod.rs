//! Puzzles as English: in the author's `[wording]`, or else in words that are chosen to suit each category.
//!
//! Most methods return a *clause*, with no capital and no period, and `sentence` finishes one. A *predicate* is a
//! clause without its subject: "owns the dog". A *phrase* is a pattern with a gap for an item: "owns the {}". A
//! parameter called `holds` chooses between saying something (`true`) and denying it (`false`).
//!
//! Sentences are put together from parts, and are never searched or edited afterwards. So a `Referent` and a
//! `VerbPhrase` carry their other forms with them, and say how they end.
//!
//! The files are in layers, and each calls only on those above it in this list.
//!
//! - `grammar`, `glossary`, `nouns`, `verbs`, `phrases` and `predicate`: English itself, with no thought of puzzles.
//! - `numerals`, `labels`, `naming` and `usage`: what a category is like, and so which words suit it.
//! - `vocabulary`: `English`, and one puzzle's words for its people, places and categories.
//! - `attributes`, `amounts` and `guesses`: one item or position and its holder; a number with its unit; a miss.
//! - `people`: `Speaker`, and the people and sets in a statement.
//! - `honesty`, `comparisons` and `positions`: the statements that have no others inside them.
//! - `quantifiers`, `quantities` and `statements`: the rest, which contain one another and so call on one another.
//! - `questions`, `describe` and `solution`: what is said of a whole puzzle.
//! - `pieces`: parts of sentences, for the patterns of a phrase book.

mod amounts;
mod attributes;
mod comparisons;
mod describe;
mod glossary;
mod grammar;
mod guesses;
mod honesty;
mod labels;
mod naming;
mod nouns;
mod numerals;
mod people;
mod phrases;
mod pieces;
mod positions;
mod predicate;
mod quantifiers;
mod quantities;
mod questions;
mod solution;
mod statements;
#[cfg(test)]
mod tests;
mod usage;
mod verbs;
mod vocabulary;

pub use comparisons::{Disparity, Margin};
pub use grammar::{number_word, ordinal_word, sentence};
pub use numerals::{NumberForm, TimeStep};
pub use vocabulary::English;
