//! Clue text to a syntax tree. It knows a file's labels only as text, and nothing of what they mean.
//!
//! `parse` takes a clue through three steps: `mask` hides the names, `grammar` finds the structure, and `build` makes
//! the tree. Whatever goes wrong on the way is a `ClueFault`.

mod advice;
mod build;
mod fault;
mod grammar;
mod labels;
mod mask;
mod measures;
mod nesting;
mod parse;
mod repair;
mod says;
mod signs;
mod spacing;
mod stuck;
mod subject;
mod tree;
mod words;

pub use labels::{KeywordLabel, Labels};
pub use parse::parse;
pub use spacing::{cannot_be_quoted, kept_apart};
pub use tree::{Connective, Expression, Link, LinkKind, Manner, Operator, Syntax, Variable, Word};
pub use words::{RELATION_WORDS, has_relating_word, is_plain_name, is_safe_name};
