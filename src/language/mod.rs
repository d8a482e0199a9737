//! Phrase books: sentences as data, in [Fluent](https://projectfluent.org). It knows nothing of puzzles.
//!
//! A message is either one *pattern*, or has several as its attributes, which are different ways to say one thing.

mod book;
mod built_in;
mod choice;
mod fault;
mod meaning;
mod outline;
mod own;
mod tag;

pub use book::{PhraseBook, SentencePattern};
pub use built_in::source_for_author;
pub use choice::Language;
pub use fluent_bundle::FluentValue as PhraseValue;
pub use outline::PhrasePart;
pub use own::OwnPhrases;
pub use tag::LanguageTag;
