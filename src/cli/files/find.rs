//! Finds the puzzle files that the arguments of a command stand for.

use super::path::is_standard_stream;
use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};

/// The files that the arguments stand for, in order.
///
/// An argument that is not a folder stands for itself, even if it is hidden or is a pipe. A folder that has no puzzle
/// files, or cannot be read, also stays in the list, so that it gets an error of its own.
pub fn expand(arguments: &[PathBuf]) -> Vec<PathBuf> {
    expand_to(arguments, "toml")
}

/// The same, where a folder stands for the files with some other extension.
pub fn expand_to(arguments: &[PathBuf], extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::with_capacity(arguments.len());
    for argument in arguments {
        let is_folder = !is_standard_stream(argument) && argument.is_dir();
        let found = if is_folder { files_below(argument, extension) } else { Vec::new() };
        if found.is_empty() {
            files.push(argument.clone());
        } else {
            files.extend(found);
        }
    }
    files
}

/// The puzzle files at any depth, sorted. Links to folders are not followed, since they could lead in a circle.
fn files_below(top: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let mut folders = vec![top.to_owned()];
    while let Some(folder) = folders.pop() {
        let Ok(entries) = folder.read_dir() else {
            files.push(folder);
            continue;
        };
        for entry in entries.flatten().filter(|entry| !is_hidden(entry)) {
            let path = entry.path();
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(path);
            } else if path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) && is_regular_file(&entry)
            {
                files.push(path);
            }
        }
    }
    files.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    files
}

/// Other programs keep their own things under such names: Emacs has `.#a.toml`, macOS `._a.toml`, git `.git`, and
/// Word `~$a.toml`.
fn is_hidden(entry: &DirEntry) -> bool {
    matches!(entry.file_name().as_encoded_bytes(), [b'.', ..] | [b'~', b'$', ..])
}

/// Whether an entry is a regular file, or a link to one. Reading a pipe or a device could block for ever.
fn is_regular_file(entry: &DirEntry) -> bool {
    // The listing itself usually gives the type, which saves a system call for each file.
    if entry.file_type().is_ok_and(|kind| kind.is_file()) {
        return true;
    }
    match entry.path().metadata() {
        Ok(target) => target.is_file(),
        // A link to somewhere out of bounds may well be to a puzzle, so it is kept, and gets an error when it is read.
        Err(error) => error.kind() == io::ErrorKind::PermissionDenied,
    }
}
