//! TOML text to a document with spans, and back. It checks the file's shape, and knows nothing of what clues say.

mod apply;
mod decode;
mod document;
mod quoting;
mod read;
mod source;
mod syntax;
mod text;
mod value;
mod wording;
mod write;

pub use apply::apply_edits;
pub use decode::decode;
pub use document::{CategoryEntry, ClueEntry, Document, Items, LayoutEntry, Named, QuestionEntry, Scalar, TimesEntry};
pub use quoting::{quoted, quoted_key};
pub use read::read;
pub use source::Source;
pub use text::Text;
pub use wording::PhraseEntry;
pub use write::Writer;

/// The JSON Schema of a puzzle file.
pub const SCHEMA: &str = include_str!("schema.json");
/// A commented puzzle to start from.
pub const STARTER: &str = include_str!("starter.toml");
