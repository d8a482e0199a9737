//! Keeps the output of `render` from going over a puzzle file or a font.

use super::error::WriteError;
use super::path::is_standard_stream;
use super::read::read;
use std::path::{Path, PathBuf};

/// Refuses an output that is one of the inputs under any name, or that holds a puzzle.
///
/// The content matters because names cannot tell everything: in `cat x.html | puzzle render - -o x.html` the input is
/// only a pipe, and a link may lead to a puzzle that is not an input at all.
pub fn check_output(output: &Path, puzzles: &[PathBuf], fonts: &[PathBuf]) -> Result<(), WriteError> {
    // Only a regular file has anything to lose, and reading a pipe would block.
    if !output.is_file() {
        return Ok(());
    }
    if let Some(font) = find_same_file(output, fonts) {
        return Err(WriteError::IsFont { path: font.clone() });
    }
    if find_same_file(output, puzzles).is_some() || read(output).is_ok_and(|bytes| looks_like_puzzle(&bytes)) {
        return Err(WriteError::IsPuzzle);
    }
    Ok(())
}

fn find_same_file<'a>(file: &Path, candidates: &'a [PathBuf]) -> Option<&'a PathBuf> {
    let wanted = identity(file)?;
    candidates.iter().find(|candidate| identity(candidate).as_ref() == Some(&wanted))
}

/// What all the names of one file have in common: its device and its inode.
#[cfg(unix)]
fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    let path = if is_standard_stream(path) { Path::new("/dev/stdin") } else { path };
    let file = path.metadata().ok()?;
    Some((file.dev(), file.ino()))
}

/// What all the names of one file have in common, hard links aside.
#[cfg(not(unix))]
fn identity(path: &Path) -> Option<PathBuf> {
    if is_standard_stream(path) { None } else { path.canonicalize().ok() }
}

/// Whether a line starts with one of the keys that make a puzzle. The file is not parsed, because a puzzle that has
/// errors is still someone's work.
fn looks_like_puzzle(bytes: &[u8]) -> bool {
    // The keys are ASCII. Keeping only that drops byte-order marks and spaces, and makes UTF-16 read like UTF-8.
    let visible = bytes.iter().copied().filter(|byte| byte.is_ascii_graphic() || matches!(byte, b'\n' | b'\r'));
    // A page or a PDF may quote any text, but TOML never starts as they do.
    if matches!(visible.clone().find(u8::is_ascii_graphic), Some(b'<' | b'%')) {
        return false;
    }
    let text: String = visible.map(char::from).collect();
    text.split(['\n', '\r']).any(starts_with_puzzle_key)
}

/// Accepts `[categories]`, `"Clues"=`, `[[clues]]`, `guesses.Ann=` and the like.
fn starts_with_puzzle_key(line: &str) -> bool {
    let Some((key, _)) = line.split_once([']', '=', '.']) else { return false };
    let key = key.trim_matches(['[', '"', '\'']);
    ["categories", "guesses", "clues"].iter().any(|known| key.eq_ignore_ascii_case(known))
}
