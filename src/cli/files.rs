//! Finding, reading and writing files.

use crate::base::limits;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// The files that the arguments stand for, in order. A folder that has none, or cannot be read, stays in the list, so
/// that it gets an error of its own.
pub fn expand(arguments: &[PathBuf]) -> Vec<PathBuf> {
    let mut files = Vec::with_capacity(arguments.len());
    for argument in arguments {
        let before = files.len();
        if !is_standard_stream(argument) && argument.is_dir() {
            walk(argument, &mut files);
            files[before..].sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        }
        if files.len() == before {
            files.push(argument.clone());
        }
    }
    files
}

pub fn is_puzzle_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// Links to folders are not followed, since they could lead in a circle.
fn walk(folder: &Path, files: &mut Vec<PathBuf>) {
    let Ok(entries) = folder.read_dir() else { return files.push(folder.to_owned()) };
    for entry in entries.flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            walk(&entry.path(), files);
        } else if is_puzzle_name(&entry.path()) {
            files.push(entry.path());
        }
    }
}

/// A file's bytes, up to one past the limit; or what is wrong and what to do.
pub fn read(path: &Path) -> Result<Vec<u8>, (String, &'static str)> {
    let (mut bytes, most) = (Vec::with_capacity(1 << 13), limits::FILE_BYTES as u64 + 1);
    let result = if is_standard_stream(path) {
        io::stdin().take(most).read_to_end(&mut bytes)
    } else {
        std::fs::File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes))
    };
    let name = path.display();
    result.map(|_| bytes).map_err(|error| match error.kind() {
        _ if path.read_dir().is_ok() => {
            (format!("there are no .toml files in {name}"), "name a puzzle file, or a folder that has some")
        }
        io::ErrorKind::NotFound => (
            format!("there is no file called {name}"),
            "check the name and the folder; `puzzle new FILE` starts a puzzle",
        ),
        _ => (format!("cannot read {name}: {error}"), "check that it is a file, and that you may read it"),
    })
}

/// Writes all of a file or none of it. Without `replace`, a file that is there already is an error.
pub fn write(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opening it here, and not through tempfile, gives it the usual permissions.
    let mut draft =
        tempfile::Builder::new().prefix(".puzzle-").make_in(folder, |path| std::fs::File::create_new(path))?;
    draft.write_all(bytes)?;
    if replace { draft.persist(path) } else { draft.persist_noclobber(path) }.map(drop).map_err(|error| error.error)
}

/// What went wrong with writing, and what to do.
pub fn write_failure(path: &Path, error: &io::Error) -> (String, &'static str) {
    match error.kind() {
        io::ErrorKind::AlreadyExists => (
            format!("{} is there already, and was left as it is", path.display()),
            "choose another name, or move that file away",
        ),
        io::ErrorKind::NotFound => {
            (format!("cannot write {}: its folder does not exist", path.display()), "make the folder first")
        }
        kind => (format!("cannot write {}: {kind}", path.display()), "choose a place that you may write to"),
    }
}
