//! Making the puzzles of one recipe and one seed.

use super::recipe::{Recipe, RecipeFault};
use crate::api::error::{Error, Summary};
use crate::api::run::Answer;
use crate::api::solution::Columns;
use crate::api::verdict::Verdict;
use crate::base::budget::Budget;
use crate::base::text::fingerprint;
use crate::deduce::Grade;
use crate::english::English;
use crate::generate::{self, Refusal};
use serde::{Serialize, Serializer};
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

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
    /// One is drawn for each puzzle.
    themes: Arc<[generate::Theme]>,
    seed: u64,
    flags: String,
    budget: Budget,
    time_limit: Option<Duration>,
}

/// A new puzzle. It serialises as the JSON of `puzzle generate`.
pub struct Generated {
    pub(super) made: generate::Generated,
    pub(super) number: u64,
    seed: u64,
    name: String,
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
        let themes = match &recipe.theme {
            Some(theme) => Arc::clone(&theme.choices),
            None => generate::built_in(None).into(),
        };
        Ok(Generator { flags: recipe.flags(), recipe, themes, seed, budget: Budget::UNLIMITED, time_limit: None })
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
        self.seed
    }

    /// Makes the puzzle with this number.
    ///
    /// # Errors
    ///
    /// No such puzzle could be found, and the error says what can be; the budget ran out; or an internal error.
    pub fn make(&self, number: u64) -> Result<Generated, Error> {
        self.make_variant(number, 0)
    }

    /// A `variant` other than 0 is a different puzzle with the same number, to stand in for a repeat.
    pub(super) fn make_variant(&self, number: u64, variant: u64) -> Result<Generated, Error> {
        check_recordable("the puzzle's number", number)?;
        let budget = self.budget.for_call(self.time_limit);
        let request = self.recipe.request(&self.themes, self.seed, &self.flags);
        match generate::generate(&request, number, variant, &budget) {
            Ok(made) => Ok(Generated { made, number, seed: self.seed, name: "-".into() }),
            Err(Refusal::Unmet(problem)) => Err(Error::refused(problem)),
            Err(Refusal::Aborted(abort)) => Err(Error::aborted(abort, Verdict::Unknown)),
        }
    }

    /// A name for the file of the puzzle with this number. Other seeds and recipes get other names, so that their
    /// puzzles can share a folder.
    pub fn file_name(&self, number: u64) -> String {
        if self.flags.is_empty() {
            format!("puzzle-{}-{number:06}.toml", self.seed)
        } else {
            format!("puzzle-{}-{:04x}-{number:06}.toml", self.seed, fingerprint(&self.flags) >> 48)
        }
    }
}

impl Generated {
    /// Sets the `file` of its JSON. The default is `-`.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Generated { name: name.into(), ..self }
    }

    /// The number that it was made with.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The grade that [`Puzzle::explain`](crate::Puzzle::explain) gives it.
    pub fn grade(&self) -> Grade {
        self.made.grade
    }

    /// The puzzle file, with its solution and the command that makes it again.
    pub fn text(&self) -> &str {
        &self.made.text
    }

    /// All that a player needs, in plain English.
    pub fn prompt(&self) -> String {
        self.made.prompt()
    }

    /// The answer to each question.
    pub fn answers(&self) -> Vec<Answer> {
        let generate::Generated { puzzle, solution, .. } = &self.made;
        let english = English::new(puzzle);
        let mut answers = Vec::new();
        for question in &puzzle.questions {
            answers.push(Answer::new(&english, question, &[puzzle.answer(&question.ask, solution)].into(), true));
        }
        answers
    }
}

/// The prompt and the labels are worked out only here, since a caller who wants just the file needs neither.
impl Serialize for Generated {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            summary: Summary,
            seed: u64,
            number: u64,
            difficulty: Grade,
            layout: &'a str,
            text: &'a str,
            prompt: String,
            solution: Columns,
            answers: Vec<Answer>,
        }

        let fields = Fields {
            summary: Summary::new(&self.name, Verdict::Unique, true),
            seed: self.seed,
            number: self.number,
            difficulty: self.grade(),
            layout: self.made.puzzle.layout().name(),
            text: self.text(),
            prompt: self.prompt(),
            solution: Columns::new(&self.made.puzzle, &self.made.solution),
            answers: self.answers(),
        };
        fields.serialize(serializer)
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Generator")
            .field("recipe", &self.recipe)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for Generated {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Generated").field("text", &self.made.text).finish_non_exhaustive()
    }
}
