//! What is asked of the generator.

use super::arrangement::Arrangement;
use super::theme::Theme;
use crate::deduce::Grade;
use crate::model::LogicGrid;
use crate::propose::ClueKind;
use std::fmt;

#[derive(Clone)]
pub struct Request<'a> {
    /// One is drawn for each puzzle, so there must be at least one.
    pub themes: &'a [Theme],
    /// People and categories; by default, what suits the theme.
    pub size: Option<(usize, usize)>,
    /// By default a row, or the layout of a theme file.
    pub arrangement: Option<Arrangement>,
    /// By default medium, or whatever is nearest to it that the rest of the request allows.
    pub grade: Option<Grade>,
    /// Empty for a mix that suits the layout and the grade.
    pub kinds: Vec<ClueKind>,
    /// A theme file's own clues stay, and the new ones are added to them.
    pub keeps_clues: bool,
    /// Asks for a guess puzzle, which has no use for `size`, `arrangement`, `kinds` or `keeps_clues`.
    pub guess: Option<GuessRequest>,
    pub seed: u64,
    /// The flags that ask for all this, for the record.
    pub flags: String,
}

#[cfg(test)]
impl<'a> Request<'a> {
    /// A request that leaves everything to the defaults.
    pub fn plain(themes: &'a [Theme], seed: u64) -> Self {
        Request {
            themes,
            size: None,
            arrangement: None,
            grade: None,
            kinds: Vec::new(),
            keeps_clues: false,
            guess: None,
            seed,
            flags: String::new(),
        }
    }
}

/// The caller must keep each number within its range.
#[derive(Clone, Copy)]
pub struct GuessRequest {
    /// From 2 to 64.
    pub guessers: usize,
    /// The largest error, as a share of the answer: more than 0 and less than 1.
    pub error: f64,
    /// From 1 to 10^9; by default, one that leaves the guesses room to differ.
    pub answer: Option<usize>,
}

/// The size of a logic grid. It is shown as it is asked for: `6x5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dimensions {
    pub people: usize,
    pub categories: usize,
}

impl Dimensions {
    pub fn of(grid: &LogicGrid) -> Self {
        Dimensions { people: grid.people, categories: grid.categories.len() }
    }

    pub fn cells(self) -> usize {
        self.people * self.categories
    }
}

impl fmt::Display for Dimensions {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.people, self.categories)
    }
}
