//! A puzzle file as forms show it, and the changes that forms make to it.
//!
//! The file's text is the only state. Each change opens it (`open_file`), alters its TOML and writes it out again, so
//! comments and keys that no form shows are kept.
//!
//! | file | job |
//! | --- | --- |
//! | `tables`, `clue_rows`, `lists` | TOML tables, the list of clues with its comments, and lists as they are typed |
//! | `list_mends`, `long_form` | changes to offer for a list; a list with values or counts |
//! | `gloss`, `ruling` | the ways to read an English sentence, and which rule it gets |
//! | `fields`, `categories`, `clues`, `questions` | each part of the forms: what it shows, and its changes |
//! | `renaming` | carries a new name into the clues |

mod categories;
mod clue_rows;
mod clues;
mod fault;
mod fields;
mod gloss;
mod list_mends;
mod lists;
mod long_form;
mod open_file;
mod questions;
mod renaming;
mod ruling;
mod tables;

pub use categories::CategoryView;
pub use clues::ClueView;
pub use fault::{EditFailure, EditFault};
pub use fields::Field;
pub use open_file::OpenFile;
pub use questions::QuestionView;
