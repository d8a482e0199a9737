//! The kinds of clue that are generated, in the patterns of a phrase book.
//!
//! `gist` and `claims` find which message a statement needs and whom it is about. `values` gives the words for that
//! message's variables, and `writer` chooses among its patterns. A statement that no pattern fits is left to `english`.

mod claims;
mod gist;
mod values;
mod writer;

pub use writer::{Register, SentenceWriter};
