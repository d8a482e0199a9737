//! All that a player reads of a puzzle, in its own language.
//!
//! `gist` and `claims` find which message of a phrase book a statement needs, and whom it is about. `values` gives the
//! English for that message's variables, and `foreign` the words of any other language. `words` stands in front of both,
//! and `writer` chooses among a message's patterns. In English, a statement that no pattern fits is left to `english`.

mod claims;
mod fault;
mod foreign;
mod gist;
mod values;
mod words;
mod writer;

pub use fault::UnwordedClues;
pub use words::PlayerWords;
pub use writer::{Register, SentenceWriter};
