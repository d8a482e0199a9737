//! Reads a file or standard input.

use super::error::ReadError;
use super::path::is_standard_stream;
use puzzle::Input;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Most puzzle files fit in this, and so need only one allocation.
const USUAL_BYTES: usize = 8 << 10;

/// A file's bytes. Reading stops one byte past the limit on size, which is enough to show that a file is too big.
pub fn read(path: &Path) -> Result<Vec<u8>, ReadError> {
    let result = if is_standard_stream(path) {
        read_past_limit(io::stdin())
    } else {
        File::open(path).and_then(read_past_limit)
    };
    result.map_err(|cause| classify(path, cause))
}

fn read_past_limit(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(USUAL_BYTES);
    reader.take(Input::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn classify(path: &Path, cause: io::Error) -> ReadError {
    let path = path.to_owned();
    // A folder that can be listed is read as a file only when `expand` found nothing in it.
    if path.read_dir().is_ok() {
        ReadError::NoPuzzlesInFolder { path }
    } else if cause.kind() == io::ErrorKind::NotFound {
        ReadError::Missing { path }
    } else {
        ReadError::Other { path, cause }
    }
}
