//! What kind of puzzle to make.

use super::theme::Theme;
use crate::base::code::Code;
use crate::base::limits;
use crate::base::problem::Problem;
use crate::deduce::Grade;
use crate::generate::{self, Arrangement, GuessRequest, Request};
use crate::propose::ClueKind;

const USUAL_GUESSERS: usize = 5;
const USUAL_MAX_ERROR: f64 = 0.2;
const LARGEST_ANSWER: usize = 1_000_000_000;
/// The usual five people would fill only a grid of one row.
const USUAL_GRID_SIZE: (usize, usize) = (6, 3);

/// What kind of puzzle to make. See [`Generator`](crate::Generator).
///
/// The default is a medium row of five people in four categories, from one of the built-in themes. Each setting is a
/// flag of `puzzle generate`, and errors speak of it by that flag's name.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Recipe {
    grade: Option<Grade>,
    pub(super) theme: Option<Theme>,
    size: Option<(usize, usize)>,
    layout: Option<Arrangement>,
    clue_kinds: Vec<ClueKind>,
    keeps_clues: bool,
    makes_guess_puzzles: bool,
    guessers: Option<usize>,
    max_error: Option<f64>,
    answer: Option<usize>,
}

/// Why a recipe cannot be followed, whatever its theme.
pub(super) enum RecipeFault {
    GuessSettingsForGrid,
    GridSettingsForGuess,
    OutOfRange { setting: &'static str, allowed: String },
}

impl From<RecipeFault> for Problem {
    fn from(fault: RecipeFault) -> Problem {
        let (message, help): (String, String) = match fault {
            RecipeFault::GuessSettingsForGrid => {
                ("`--guessers`, `--max-error` and `--answer` are for guess puzzles".into(), "add `--kind guess`".into())
            }
            RecipeFault::GridSettingsForGuess => (
                "a guess puzzle has no `--size`, `--layout`, `--clues` or `--keep-clues`".into(),
                "set its size with `--guessers`".into(),
            ),
            RecipeFault::OutOfRange { setting, allowed } => {
                (format!("{setting} is out of range"), format!("it can be {allowed}"))
            }
        };
        Problem::unplaced(Code::UnmetRequest, message).help(help)
    }
}

impl Recipe {
    /// Asks for exactly this grade. Without it, a puzzle is medium or as near to that as the other settings allow.
    pub fn with_grade(self, grade: Grade) -> Self {
        Recipe { grade: Some(grade), ..self }
    }

    /// Sets what the puzzles are about. A theme from a puzzle also gives the default size and layout.
    pub fn with_theme(self, theme: Theme) -> Self {
        Recipe { theme: Some(theme), ..self }
    }

    /// For a logic grid: how many people, up to 64, and how many categories.
    pub fn with_size(self, people: usize, categories: usize) -> Self {
        Recipe { size: Some((people, categories)), ..self }
    }

    /// For a logic grid: how the people are arranged.
    pub fn with_layout(self, layout: Arrangement) -> Self {
        Recipe { layout: Some(layout), ..self }
    }

    /// For a logic grid: the kinds of clue to use. Those that do not suit the layout are passed over.
    pub fn with_clue_kinds(self, kinds: impl IntoIterator<Item = ClueKind>) -> Self {
        Recipe { clue_kinds: kinds.into_iter().collect(), ..self }
    }

    /// For a logic grid: keeps the clues of the theme's own puzzle, and adds to them.
    pub fn keeping_clues(self) -> Self {
        Recipe { keeps_clues: true, ..self }
    }

    /// Makes guess puzzles in place of logic grids.
    pub fn as_guess_puzzle(self) -> Self {
        Recipe { makes_guess_puzzles: true, ..self }
    }

    /// For a guess puzzle: how many people guess, from 2 to 64. The default is 5.
    pub fn with_guessers(self, guessers: usize) -> Self {
        Recipe { guessers: Some(guessers), ..self }
    }

    /// For a guess puzzle: the largest error as a share of the answer, between 0 and 1. The default is 0.2.
    pub fn with_max_error(self, share: f64) -> Self {
        Recipe { max_error: Some(share), ..self }
    }

    /// For a guess puzzle: the answer, from 1 to 1,000,000,000.
    pub fn with_answer(self, answer: usize) -> Self {
        Recipe { answer: Some(answer), ..self }
    }

    pub(super) fn validate(&self) -> Result<(), RecipeFault> {
        let has_guess_settings = self.guessers.is_some() || self.max_error.is_some() || self.answer.is_some();
        let has_grid_settings =
            self.size.is_some() || self.layout.is_some() || !self.clue_kinds.is_empty() || self.keeps_clues;
        if self.makes_guess_puzzles && has_grid_settings {
            return Err(RecipeFault::GridSettingsForGuess);
        }
        if !self.makes_guess_puzzles && has_guess_settings {
            return Err(RecipeFault::GuessSettingsForGrid);
        }
        let out_of_range = |setting, allowed| Err(RecipeFault::OutOfRange { setting, allowed });
        if self.size.is_some_and(|(people, categories)| !(1..=limits::PEOPLE).contains(&people) || categories == 0) {
            return out_of_range("the size", format!("1 to {} people, in one category or more", limits::PEOPLE));
        }
        if self.guessers.is_some_and(|guessers| !(2..=limits::PEOPLE).contains(&guessers)) {
            return out_of_range("the number of guessers", format!("2 to {}", limits::PEOPLE));
        }
        if self.max_error.is_some_and(|share| !(share > 0.0 && share < 1.0)) {
            return out_of_range("the largest error", "a share between 0 and 1".into());
        }
        if self.answer.is_some_and(|answer| !(1..=LARGEST_ANSWER).contains(&answer)) {
            return out_of_range("the answer", format!("1 to {LARGEST_ANSWER}"));
        }
        Ok(())
    }

    /// The recipe with its defaults filled in. `flags` are its own.
    pub(super) fn request<'a>(&self, themes: &'a [generate::Theme], seed: u64, flags: &str) -> Request<'a> {
        let is_built_in_grid =
            self.layout == Some(Arrangement::Grid) && themes.iter().all(|theme| theme.lore.is_some());
        let guess = GuessRequest {
            guessers: self.guessers.unwrap_or(USUAL_GUESSERS),
            error: self.max_error.unwrap_or(USUAL_MAX_ERROR),
            answer: self.answer,
        };
        Request {
            themes,
            size: self.size.or(is_built_in_grid.then_some(USUAL_GRID_SIZE)),
            arrangement: self.layout,
            grade: self.grade,
            kinds: self.clue_kinds.clone(),
            keeps_clues: self.keeps_clues,
            guess: self.makes_guess_puzzles.then_some(guess),
            seed,
            flags: flags.to_owned(),
        }
    }

    /// The flags of `puzzle generate` that ask for this, each with a space before it.
    pub(super) fn flags(&self) -> String {
        let quoted = |text: &str| if text.contains(' ') { format!("'{text}'") } else { text.to_owned() };
        let clue_kinds: Vec<&str> = self.clue_kinds.iter().map(|kind| kind.name()).collect();
        let settings = [
            ("kind", self.makes_guess_puzzles.then(|| "guess".to_owned())),
            ("size", self.size.map(|(people, categories)| format!("{people}x{categories}"))),
            ("difficulty", self.grade.map(|grade| grade.name().to_owned())),
            ("layout", self.layout.map(|layout| layout.name().to_owned())),
            ("clues", (!clue_kinds.is_empty()).then(|| clue_kinds.join(","))),
            ("theme", self.theme.as_ref().map(|theme| quoted(&theme.name))),
            ("guessers", self.guessers.map(|guessers| guessers.to_string())),
            ("max-error", self.max_error.map(|share| share.to_string())),
            ("answer", self.answer.map(|answer| answer.to_string())),
        ];
        let mut flags = String::new();
        for (flag, value) in settings {
            if let Some(value) = value {
                flags += &format!(" --{flag} {value}");
            }
        }
        if self.keeps_clues {
            flags += " --keep-clues";
        }
        flags
    }
}
