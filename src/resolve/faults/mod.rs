//! Everything that can be wrong with a file's names and meaning, with its words and its fixes.
//!
//! Each file has the faults of one subject, and the one `From` impl that turns them into a `Problem`.
//!
//! A fix is certain only if the text can have had one meaning, since it is then applied unasked. The worst that a fix
//! can do is to make a clue say, without complaint, something that its author did not mean. When in doubt a fix is
//! merely possible, and an editor offers it.

pub mod arithmetic;
pub mod declarations;
pub mod definitions;
pub mod functions;
pub mod guesses;
pub mod layout;
pub mod layout_mismatch;
pub mod limits;
pub mod list_order;
pub mod lists;
pub mod logic;
pub mod mention;
pub mod names;
pub mod numbers;
pub mod people;
pub mod positions;
pub mod readings;
pub mod remark;
pub mod snippet;
pub mod stated;
#[cfg(test)]
pub mod testing;
pub mod units;
pub mod words;
