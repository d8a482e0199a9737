//! `puzzle generate`, which makes new puzzles.

mod arguments;
mod delivery;

pub use arguments::GenerateCommand;
