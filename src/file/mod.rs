//! TOML text to a document with spans, and back. It checks the file's shape, and knows nothing of what clues say.
//!
//! `decode` turns bytes into text, `syntax` parses that as TOML, and `read` makes the `Document`. Each step has an enum
//! of its own faults. A fix goes back the other way, through `Text::place_problem` and `apply_edits`.

mod apply;
mod clue_lists;
mod clues;
mod decode;
mod document;
mod entries;
mod fault;
mod keys;
mod known;
mod quoting;
mod read;
mod source;
mod strays;
mod syntax;
#[cfg(test)]
mod testing;
mod text;
mod tokens;
mod value;
mod wording;
pub mod write;

pub use apply::apply_edits;
pub use decode::decode;
pub use document::{
    AnswerEntry, CategoryEntry, ClueEntry, Document, Items, LayoutEntry, Named, PhraseEntry, QuestionEntry, Scalar,
    TimesEntry,
};
pub use quoting::{quoted, quoted_key};
pub use read::read;
pub use source::Source;
pub use text::Text;
pub use tokens::comments;

/// The JSON Schema of a puzzle file.
pub const SCHEMA: &str = include_str!("schema.json");
/// A commented puzzle to start from.
pub const STARTER: &str = include_str!("starter.toml");
