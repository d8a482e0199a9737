//! `puzzle check`, which reviews puzzles for their authors.

mod advice;
mod command;
mod edits;
mod effect;
mod fix;
mod read_back;

pub use advice::show_why_unsound;
pub use command::CheckCommand;
