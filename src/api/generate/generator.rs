//! Making the puzzles of one recipe and one seed.

use super::command;
use super::fault::RecipeFault;
use super::generated::Generated;
use super::recipe::Recipe;
use crate::api::diagnostic::{Diagnostic, Severity};
use crate::api::error::Error;
use crate::api::verdict::Verdict;
use crate::base::budget::Budget;
use crate::base::text::fingerprint;
use crate::generate::{self, Refusal, Request, Ticket};
use std::fmt;
use std::time::Duration;

/// A file's number is padded to this many digits.
const DIGITS: usize = 6;

/// Makes puzzles that each have one solution, a true grade and no spare clue.
///
/// Within one version of the library, a recipe, a seed and a number give the same puzzle on every machine. No puzzle
/// depends on another, so several threads can share a generator; [`Series`](crate::Series) then removes repeats.
///
/// ```
/// use puzzle::{Generator, Grade, Puzzle, Recipe};
///
/// let generator = Generator::new(Recipe::default().with_size(4, 3).with_grade(Grade::Hard), 7)?;
/// let made = generator.make(1)?;
/// assert_eq!(Puzzle::parse(made.text())?.check()?.grade(), Some(Grade::Hard));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Generator {
    recipe: Recipe,
    request: Request,
    flags: String,
    budget: Budget,
    time_limit: Option<Duration>,
}

/// A puzzle file records seeds and numbers as TOML integers, which are signed.
fn check_recordable(setting: &'static str, value: u64) -> Result<(), Error> {
    match i64::try_from(value) {
        Ok(_) => Ok(()),
        Err(_) => {
            Err(Error::refused(RecipeFault::OutOfRange { setting, allowed: format!("0 to {}", i64::MAX) }.into()))
        }
    }
}

impl Generator {
    /// A generator for one recipe and one seed.
    ///
    /// # Errors
    ///
    /// Settings of the recipe contradict one another or are out of range, or the seed is 2⁶³ or more.
    pub fn new(recipe: Recipe, seed: u64) -> Result<Self, Error> {
        recipe.validate().map_err(|fault| Error::refused(fault.into()))?;
        check_recordable("the seed", seed)?;
        let (request, flags) = (recipe.request(seed), command::flags(&recipe));
        Ok(Generator { recipe, request, flags, budget: Budget::UNLIMITED, time_limit: None })
    }

    /// Bounds the time that each puzzle may take.
    #[must_use]
    pub fn with_time_limit(self, limit: Duration) -> Self {
        Generator { time_limit: Some(limit), ..self }
    }

    /// Bounds the work on all its puzzles together.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Generator { budget, ..self }
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> u64 {
        self.request.seed
    }

    /// Where its puzzles will not read as the author meant: slips in the theme's `[wording]`, and phrases left in English.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let Some(theme) = &self.recipe.theme else { return Vec::new() };
        let english_left = theme.model().wording.language.with_own(self.request.phrases.as_ref()).english_left();
        let english_left = english_left.map(|problem| Diagnostic::about_no_file(problem, Severity::Warning));
        theme.warnings.iter().cloned().chain(english_left).collect()
    }

    /// Makes the puzzle with this number.
    ///
    /// # Errors
    ///
    /// No such puzzle could be found, and the error says what can be; the budget ran out; or an internal error.
    pub fn make(&self, number: u64) -> Result<Generated, Error> {
        self.make_variant(number, 0)
    }

    /// A `variant` other than 0 is a different puzzle with the same number, such as stands in for a repeat.
    ///
    /// # Errors
    ///
    /// As for [`Generator::make`].
    pub fn make_variant(&self, number: u64, variant: u64) -> Result<Generated, Error> {
        check_recordable("the puzzle's number", number)?;
        let budget = self.budget.for_call(self.time_limit);
        let command = command::for_one_puzzle(&self.recipe, &self.flags, self.seed(), number, variant);
        match generate::generate(&self.request, Ticket { number, variant, command: &command }, &budget) {
            Ok(made) => Ok(Generated {
                made,
                number,
                seed: self.seed(),
                genre: self.request.genre,
                task: self.recipe.task,
                name: "-".into(),
                reports_score: true,
                budget: self.budget.clone(),
                time_limit: self.time_limit,
            }),
            Err(Refusal::Unmet(problem)) => Err(Error::refused(problem)),
            Err(Refusal::Aborted(abort)) => Err(Error::aborted(abort, Verdict::Unknown)),
        }
    }

    /// A name for the file of the puzzle with this number. The names sort as the numbers do. Other seeds and recipes get
    /// other names, so that their puzzles can share a folder.
    pub fn file_name(&self, number: u64) -> String {
        let digits = format!("{number:0DIGITS$}");
        // A letter in front of a longer number says how much longer it is, and so sorts it after the shorter ones.
        let length = (digits.len() - DIGITS).checked_sub(1).and_then(|extra| ('a'..).nth(extra));
        let recipe =
            if self.flags.is_empty() { String::new() } else { format!("{:04x}-", fingerprint(&self.flags) >> 48) };
        format!("puzzle-{}-{recipe}{}{digits}.toml", self.seed(), String::from_iter(length))
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Generator")
            .field("recipe", &self.recipe)
            .field("seed", &self.seed())
            .finish_non_exhaustive()
    }
}
