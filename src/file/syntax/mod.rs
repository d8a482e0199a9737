//! Parses TOML, and says in an author's words why it does not parse and how to mend it.

mod diagnose;
mod fault;
mod parse;
mod punctuation;
mod typography;
mod unquoted;

pub use parse::parse;
