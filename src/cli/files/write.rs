//! Writes all of a file or none of it.
//!
//! The bytes go into a hidden draft in the same folder, which is then renamed. No reader ever sees half a file, and a
//! write that fails leaves the old file as it was.

use super::error::WriteError;
use super::path::folder_of;
use std::fs::{File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A longer chain of links is taken for a loop. Linux has the same limit.
const MOST_LINKS: usize = 40;

/// Writes a new file. It is an error if anything has that name already, even a link that leads nowhere.
pub fn create(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    write_through_draft(path, bytes, None, |draft| draft.persist_noclobber(path))
}

/// Writes a file, whether or not it exists.
///
/// A symbolic link stays, and the file that it leads to is written. That file keeps its mode, and its owner and group
/// where the system allows. Other hard links to it keep the old content, as the price of an atomic write. A file that
/// is read-only, or is not a regular file, is refused.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    let target = follow_links(path)?;
    let old = match path.metadata() {
        Ok(old) => {
            check_replaceable(path, &old)?;
            Some(old)
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(classify(path, error)),
    };
    write_through_draft(&target, bytes, old.as_ref(), |draft| draft.persist(&target))
}

/// Where a chain of symbolic links ends. Unlike `canonicalize`, this does not need there to be a file at the end.
fn follow_links(path: &Path) -> Result<PathBuf, WriteError> {
    let mut current = path.to_owned();
    for _ in 0..=MOST_LINKS {
        let Ok(next) = current.read_link() else { return Ok(current) };
        // A relative link starts from the folder that the link is in. An absolute one replaces the whole path.
        current.pop();
        current.push(next);
    }
    Err(WriteError::LinkLoop { path: path.to_owned() })
}

/// Renaming needs only the folder's permission, and would go over anything, so the file itself has to be checked.
fn check_replaceable(path: &Path, old: &Metadata) -> Result<(), WriteError> {
    let path = path.to_owned();
    if old.is_dir() {
        Err(WriteError::IsFolder { path })
    } else if !old.is_file() {
        Err(WriteError::IsSpecialFile { path })
    } else if permissions::is_read_only(old) {
        Err(WriteError::ReadOnly { path })
    } else if let Err(cause) = File::options().write(true).open(&path) {
        // The file can be written, but not by this user.
        Err(WriteError::Other { path, cause })
    } else {
        Ok(())
    }
}

/// Fills a draft beside `path`, and hands it to `rename`. The draft is deleted if either step fails.
fn write_through_draft(
    path: &Path,
    bytes: &[u8],
    old: Option<&Metadata>,
    rename: impl FnOnce(NamedTempFile) -> Result<File, tempfile::PersistError>,
) -> Result<(), WriteError> {
    #[cfg(unix)]
    let _until_the_draft_is_gone = super::signals::Postponement::begin();
    let draft = fill_draft(folder_of(path), bytes, old).map_err(|error| classify(path, error))?;
    match rename(draft) {
        Ok(_) => Ok(()),
        Err(failure) => Err(classify(path, failure.error)),
    }
}

/// A draft that holds the bytes. It has the permissions of the `old` file, or else the usual ones for a new file.
fn fill_draft(folder: &Path, bytes: &[u8], old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".puzzle-");
    let mut draft = match old {
        // tempfile makes a file private, as it has to be until it is given the old file's permissions.
        Some(_) => builder.tempfile_in(folder)?,
        None => builder.make_in(folder, |path| File::create_new(path))?,
    };
    draft.write_all(bytes)?;
    if let Some(old) = old {
        permissions::copy(old, draft.as_file());
    }
    Ok(draft)
}

fn classify(path: &Path, cause: io::Error) -> WriteError {
    let path = path.to_owned();
    match cause.kind() {
        io::ErrorKind::AlreadyExists => WriteError::AlreadyExists { path },
        io::ErrorKind::NotFound => WriteError::MissingFolder { path },
        _ => WriteError::Other { path, cause },
    }
}

#[cfg(unix)]
mod permissions {
    use std::fs::{File, Metadata};
    use std::os::unix::fs::{MetadataExt, fchown};

    /// This goes by the mode alone, so it holds for root too, whom the system would let write anything.
    pub fn is_read_only(file: &Metadata) -> bool {
        const OWNER_MAY_WRITE: u32 = 0o200;
        file.mode() & OWNER_MAY_WRITE == 0
    }

    /// Copies as much as is allowed. Only root may give a file away, a user may choose only among their own groups,
    /// and some file systems have no modes. None of that is a reason not to write.
    pub fn copy(old: &Metadata, new: &File) {
        if fchown(new, Some(old.uid()), Some(old.gid())).is_err() {
            let _ = fchown(new, None, Some(old.gid()));
        }
        let _ = new.set_permissions(old.permissions());
    }
}

#[cfg(not(unix))]
mod permissions {
    use std::fs::{File, Metadata};

    pub fn is_read_only(file: &Metadata) -> bool {
        file.permissions().readonly()
    }

    /// A file system that has no permissions is no reason not to write.
    pub fn copy(old: &Metadata, new: &File) {
        let _ = new.set_permissions(old.permissions());
    }
}
