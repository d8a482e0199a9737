//! From a path to the library's input.

use super::files::{self, Complaint};
use super::output::Output;
use super::terminal::DIM;
use puzzle::{Budget, Error, Input, PhraseBook, Puzzle};
use std::path::Path;
use std::time::Duration;

/// Changes to try without editing the file.
#[derive(clap::Args)]
pub struct Changes {
    /// Add a clue for this run only (repeatable)
    #[arg(long, value_name = "CLUE", allow_hyphen_values = true)]
    with: Vec<String>,
    /// Set clue N aside for this run only (repeatable)
    #[arg(long, value_name = "N")]
    without: Vec<usize>,
}

impl Changes {
    pub fn apply(&self, mut input: Input) -> Input {
        for clue in &self.with {
            input = input.with_clue(clue);
        }
        for &number in &self.without {
            input = input.without_clue(number);
        }
        input
    }
}

/// Says which clues were added and set aside, since what follows cites clues by their numbers.
pub fn show_changes(output: &mut Output, puzzle: &Puzzle) {
    let set_aside = puzzle.clues_set_aside().map(|clue| ("Without", clue));
    let changes: Vec<_> = set_aside.chain(puzzle.clues_added().map(|clue| ("With", clue))).collect();
    for (word, (number, rule)) in &changes {
        output.hang("", DIM, format!("{word} clue {number}: {rule}"));
    }
    if !changes.is_empty() {
        output.gap();
    }
}

/// Reads the value of `--timeout`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err("write a number of seconds, such as 10 or 0.5"),
    }
}

/// A budget whose time starts now.
pub fn budget(timeout: Option<Duration>) -> Budget {
    match timeout {
        Some(time) => Budget::UNLIMITED.with_time(time),
        None => Budget::UNLIMITED,
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    files::read(path).map_err(|error| {
        let Complaint { message, help } = error.complaint();
        Error::unreadable(&path.to_string_lossy(), message, help)
    })
}

/// The time for a file starts once it has been read, since standard input may keep us waiting.
pub fn input(path: &Path, timeout: Option<Duration>) -> Result<Input, Error> {
    let bytes = read(path)?;
    Ok(Input::new(bytes).named(path.to_string_lossy()).with_budget(budget(timeout)))
}

/// How a command that makes a puzzle again names a file. The way to the current folder is no business of whoever gets
/// the puzzle, and the command works without it.
pub fn as_recorded(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).to_string_lossy().into_owned()
}

pub fn phrase_book(path: &Path) -> Result<PhraseBook, Error> {
    PhraseBook::read(&as_recorded(path), read(path)?)
}
