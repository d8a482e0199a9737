//! Finding, reading and writing files.

mod error;
mod find;
mod lines;
mod overwrite;
mod path;
mod read;
#[cfg(unix)]
mod signals;
mod write;

pub use error::{Complaint, ReadError, WriteError};
pub use find::{expand, expand_to};
pub use lines::LineReader;
pub use overwrite::check_output;
pub use path::{folder_of, is_standard_stream};
pub use read::read;
pub use write::{create, replace};
