//! The sizes past which a file is refused. `docs/language.md` lists them for authors.

pub const PEOPLE: usize = 64;
pub const CATEGORIES: usize = 256;
pub const ITEMS: usize = 1_000;
/// Guesses, groups and questions, each on their own.
pub const ENTRIES: usize = 1_000;
pub const CLUES: usize = 100_000;
pub const FILE_BYTES: usize = 16 << 20;
pub const CLUE_BYTES: usize = 64 << 10;
pub const NESTING: usize = 64;
pub const TERMS: u64 = 1_000_000;
pub const MAGNITUDE: i128 = 1_000_000_000_000_000;
/// Reading stops after this many errors.
pub const ERRORS: usize = 50;
/// The most answers listed for one question.
pub const ANSWERS: usize = 1_000;
