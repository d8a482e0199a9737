//! Phrase books: sentences as data, in [Fluent](https://projectfluent.org). It knows nothing of puzzles.
//!
//! A message is either one *pattern*, or has several as its attributes, which are different ways to say one thing.

mod book;
mod variables;

pub use book::{PhraseBook, SentencePattern};
pub use fluent_bundle::FluentValue as PhraseValue;
