//! Puzzles as English. With no `[wording]` it is plain and exact; with one it reads like a puzzle magazine.
//!
//! Most methods return a *clause*, with no capital and no full stop, and `sentence` finishes one. A *predicate* is a
//! clause without its subject: "owns the dog". A *phrase* is one of an author's patterns, with a gap for an item: "owns
//! the {}". A parameter called `holds` chooses between saying something (`true`) and denying it (`false`).
//!
//! The files are in layers, and each calls only on those above it in this list.
//!
//! - `grammar`, `verbs` and `phrases`: English itself, with no thought of puzzles.
//! - `vocabulary`: `English`, and one puzzle's words for its people, places and categories.
//! - `attributes` and `guesses`: one item or position and its holder; how a guess missed.
//! - `people`: `Speaker`, and the people and sets in a statement.
//! - `comparisons`, then `positions`: the statements that have no others inside them.
//! - `statements`: every kind of statement and quantity.
//! - `describe` and `solution`: what is said of a whole puzzle.

mod attributes;
mod comparisons;
mod describe;
mod grammar;
mod guesses;
mod people;
mod phrases;
mod positions;
mod solution;
mod statements;
mod verbs;
mod vocabulary;

pub use grammar::{number_word, sentence};
pub use vocabulary::English;
