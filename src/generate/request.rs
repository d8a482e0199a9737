//! What is asked of the generator.

use super::arrangement::Arrangement;
use super::theme::{SceneKind, Theme};
use crate::deduce::Grade;
use crate::language::OwnPhrases;
use crate::model::LogicGrid;
use crate::propose::ClueKind;
use crate::sentences::Register;
use std::fmt;

/// A run of puzzles. Whatever is empty or absent is left to a default.
#[derive(Clone, Default)]
pub struct Request {
    /// An author's own phrase book, for the theme's language.
    pub phrases: Option<OwnPhrases>,
    /// By default, each built-in theme that suits the rest of the request, in turn.
    pub theme: Option<Theme>,
    pub genre: Genre,
    /// Each size is made at each grade, and they share the run equally.
    pub sizes: Vec<Dimensions>,
    pub grades: Vec<Grade>,
    /// After so many puzzles the sizes and grades start again. It is not 0. By default there is one puzzle of each.
    pub run_length: Option<u64>,
    pub arrangement: Option<Arrangement>,
    pub kinds: Vec<ClueKind>,
    /// A theme file's own clues stay, and the new ones are added to them.
    pub keeps_clues: bool,
    pub register: Register,
    pub seed: u64,
}

/// The kind of puzzle. Only a logic grid has a use for `arrangement` and `keeps_clues`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Genre {
    #[default]
    Grid,
    Guess(GuessRequest),
    /// Knights and knaves.
    Liars,
    /// Suspects who each make a statement, and a culprit who lies.
    Mystery,
}

impl Genre {
    pub fn name(self) -> &'static str {
        match self {
            Genre::Grid => "grid",
            Genre::Guess(_) => "guess",
            Genre::Liars => "liars",
            Genre::Mystery => "mystery",
        }
    }

    /// How many of a size's categories do not come from the theme: the one that says who is a knight.
    pub fn own_categories(self) -> usize {
        usize::from(self == Genre::Liars)
    }
}

impl Request {
    /// The size and the grade that are asked of a puzzle. A run goes through the sizes at each grade in turn.
    pub fn combination(&self, number: u64) -> (Option<Dimensions>, Option<Grade>) {
        let sizes = self.sizes.len().max(1);
        let combinations = (sizes * self.grades.len().max(1)) as i128;
        let run_length = self.run_length.map_or(combinations, i128::from);
        let made_before = (i128::from(number) - 1).rem_euclid(run_length);
        let place = (made_before * combinations / run_length) as usize;
        (self.sizes.get(place % sizes).copied(), self.grades.get(place / sizes).copied())
    }

    /// The grade that is tried first, if none is asked for.
    pub fn usual_grade(&self) -> Grade {
        if self.register == Register::Children { Grade::Easy } else { Grade::Medium }
    }

    /// The size that a built-in theme is cut to, if none is asked for.
    pub fn usual_size(&self) -> Dimensions {
        let (people, categories) = match (self.genre, self.register) {
            (Genre::Liars, Register::Children) => (4, 2),
            (Genre::Liars, _) => (5, 2),
            (Genre::Mystery, _) | (_, Register::Children) => (4, 3),
            // The usual five people would fill only a grid of one row.
            _ if self.arrangement == Some(Arrangement::Grid) => (6, 3),
            _ => (5, 4),
        };
        Dimensions { people, categories }
    }

    /// What a built-in theme is to be used for. A guess puzzle can use any.
    pub fn scene_kind(&self) -> Option<SceneKind> {
        let usual = match self.theme {
            Some(Theme::BuiltIn(theme)) => theme.usual_arrangement(),
            _ => Arrangement::Row,
        };
        match self.genre {
            Genre::Grid => Some(SceneKind::Arranged(self.arrangement.unwrap_or(usual))),
            Genre::Guess(_) => None,
            Genre::Liars => Some(SceneKind::Liars),
            Genre::Mystery => Some(SceneKind::Mystery),
        }
    }
}

/// The caller must keep each number within its range.
#[derive(Clone, Copy, Debug, PartialEq)]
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

    pub fn fits_in(self, other: Dimensions) -> bool {
        self.people <= other.people && self.categories <= other.categories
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
