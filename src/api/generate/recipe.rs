//! What kind of puzzle to make.

use super::fault::RecipeFault;
use super::theme::Theme;
use crate::api::phrase_book::PhraseBook;
use crate::base::limits;
use crate::deduce::Grade;
use crate::generate::{Arrangement, Dimensions, Genre, GuessRequest, PromptTask, Request};
use crate::propose::ClueKind;
use crate::sentences::Register;

const USUAL_GUESS: GuessRequest = GuessRequest { guessers: 5, error: 0.2, answer: None };
const LARGEST_ANSWER: usize = 1_000_000_000;
/// The most sizes, and the most grades, that a run can have.
const LONGEST_LIST: usize = 1_000;

/// What kind of puzzle to make. See [`Generator`](crate::Generator).
///
/// The default is a medium row of five people in four categories, from one of the built-in themes. Each setting is a
/// flag of `puzzle generate`, and errors speak of it by that flag's name.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Recipe {
    pub(super) grades: Vec<Grade>,
    pub(super) theme: Option<Theme>,
    pub(super) phrases: Option<PhraseBook>,
    pub(super) sizes: Vec<Dimensions>,
    total: Option<u64>,
    pub(super) layout: Option<Arrangement>,
    pub(super) clue_kinds: Vec<ClueKind>,
    pub(super) keeps_clues: bool,
    pub(super) register: Register,
    pub(super) task: PromptTask,
    /// If it is a guess puzzle, the next three say what kind.
    genre: Genre,
    pub(super) guessers: Option<usize>,
    pub(super) max_error: Option<f64>,
    pub(super) answer: Option<usize>,
}

impl Recipe {
    /// Asks for exactly this grade. Without it, a puzzle is medium or as near to that as the other settings allow.
    pub fn with_grade(self, grade: Grade) -> Self {
        self.with_grades([grade])
    }

    /// Asks for each of these grades in turn. See [`Recipe::with_total`].
    pub fn with_grades(self, grades: impl IntoIterator<Item = Grade>) -> Self {
        Recipe { grades: grades.into_iter().collect(), ..self }
    }

    /// Sets what the puzzles are about. A theme from a puzzle also gives the default size and layout.
    pub fn with_theme(self, theme: Theme) -> Self {
        Recipe { theme: Some(theme), ..self }
    }

    /// For a logic grid: how many people, up to 64, and how many categories.
    pub fn with_size(self, people: usize, categories: usize) -> Self {
        self.with_sizes([(people, categories)])
    }

    /// Asks for each of these sizes in turn, at each grade. See [`Recipe::with_total`].
    pub fn with_sizes(self, sizes: impl IntoIterator<Item = (usize, usize)>) -> Self {
        Recipe {
            sizes: sizes.into_iter().map(|(people, categories)| Dimensions { people, categories }).collect(),
            ..self
        }
    }

    /// With several sizes or grades: how many puzzles they share. The puzzles from number 1 to this one go once through
    /// the grades, and through the sizes at each grade, in equal parts. By default there is one puzzle in each part.
    ///
    /// ```
    /// use puzzle::{Generator, Grade, Recipe};
    ///
    /// let ramp = Generator::new(Recipe::default().with_grades([Grade::Easy, Grade::Hard]).with_total(10), 7)?;
    /// assert_eq!((ramp.make(5)?.grade(), ramp.make(6)?.grade()), (Grade::Easy, Grade::Hard));
    /// # Ok::<(), puzzle::Error>(())
    /// ```
    pub fn with_total(self, puzzles: u64) -> Self {
        Recipe { total: Some(puzzles), ..self }
    }

    /// Keeps to short sentences with one fact each, and to themes for children. The default is then a small, easy puzzle.
    pub fn for_children(self) -> Self {
        Recipe { register: Register::Children, ..self }
    }

    /// Makes each prompt ask for the whole grid, in place of the question. The puzzles stay the same.
    pub fn asking_for_grid(self) -> Self {
        Recipe { task: PromptTask::Grid, ..self }
    }

    /// For a logic grid: how the people are arranged.
    pub fn with_layout(self, layout: Arrangement) -> Self {
        Recipe { layout: Some(layout), ..self }
    }

    /// Words the puzzles with an author's own phrase book, which is in the theme's language.
    pub fn with_phrases(self, phrases: PhraseBook) -> Self {
        Recipe { phrases: Some(phrases), ..self }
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
        Recipe { genre: Genre::Guess(USUAL_GUESS), ..self }
    }

    /// Makes puzzles of knights and knaves. Their names are one category, and their kinds are another.
    pub fn as_liars_puzzle(self) -> Self {
        Recipe { genre: Genre::Liars, ..self }
    }

    /// Makes whodunits, in which each suspect makes a statement and the culprit lies.
    pub fn as_mystery(self) -> Self {
        Recipe { genre: Genre::Mystery, ..self }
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

    /// How many pairs of a size and a grade it asks for.
    pub fn combinations(&self) -> usize {
        self.sizes.len().max(1) * self.grades.len().max(1)
    }

    /// Absent if there is only one size and one grade, since then it makes no difference.
    pub(super) fn run_length(&self) -> Option<u64> {
        let combinations = self.combinations() as u64;
        (combinations > 1).then(|| self.total.unwrap_or(combinations))
    }

    pub(super) fn genre(&self) -> Genre {
        let Genre::Guess(usual) = self.genre else { return self.genre };
        Genre::Guess(GuessRequest {
            guessers: self.guessers.unwrap_or(usual.guessers),
            error: self.max_error.unwrap_or(usual.error),
            answer: self.answer,
        })
    }

    pub(super) fn validate(&self) -> Result<(), RecipeFault> {
        self.check_settings_suit()?;
        self.check_ranges()
    }

    fn check_settings_suit(&self) -> Result<(), RecipeFault> {
        let has_guess_settings = self.guessers.is_some() || self.max_error.is_some() || self.answer.is_some();
        let has_grid_settings =
            !self.sizes.is_empty() || self.layout.is_some() || !self.clue_kinds.is_empty() || self.keeps_clues;
        let unsuited = |flag| Err(RecipeFault::UnsuitedSetting { flag, kind: self.genre.name() });
        match self.genre {
            Genre::Guess(_) if has_grid_settings => Err(RecipeFault::GridSettingsForGuess),
            Genre::Guess(_) if self.task == PromptTask::Grid => unsuited("--ask grid"),
            Genre::Guess(_) => Ok(()),
            _ if has_guess_settings => Err(RecipeFault::GuessSettingsForGrid),
            Genre::Grid => Ok(()),
            _ if self.layout.is_some_and(|layout| layout != Arrangement::None) => unsuited("--layout"),
            _ if self.keeps_clues => unsuited("--keep-clues"),
            Genre::Liars if !self.clue_kinds.is_empty() => unsuited("--clues"),
            Genre::Liars | Genre::Mystery => Ok(()),
        }
    }

    fn check_ranges(&self) -> Result<(), RecipeFault> {
        let out_of_range = |setting, allowed| Err(RecipeFault::OutOfRange { setting, allowed });
        if self.sizes.iter().any(|size| !(1..=limits::PEOPLE).contains(&size.people) || size.categories == 0) {
            return out_of_range("the size", format!("1 to {} people, in one category or more", limits::PEOPLE));
        }
        if self.sizes.len().max(self.grades.len()) > LONGEST_LIST {
            return out_of_range("the number of sizes or of grades", format!("up to {LONGEST_LIST}"));
        }
        if self.total == Some(0) {
            return out_of_range("the total", "1 or more".into());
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

    pub(super) fn request(&self, seed: u64) -> Request {
        // Knights and knaves have names and kinds, whether or not the size counts both.
        let fewest_categories = 1 + self.genre.own_categories();
        let in_full = |size: &Dimensions| Dimensions { categories: size.categories.max(fewest_categories), ..*size };
        Request {
            phrases: self.phrases.as_ref().map(|book| book.0.clone()),
            theme: self.theme.as_ref().map(|theme| theme.source.clone()),
            genre: self.genre(),
            sizes: self.sizes.iter().map(in_full).collect(),
            grades: self.grades.clone(),
            run_length: self.run_length(),
            arrangement: self.layout.filter(|_| self.genre == Genre::Grid),
            kinds: self.clue_kinds.clone(),
            keeps_clues: self.keeps_clues,
            register: self.register,
            seed,
        }
    }
}
