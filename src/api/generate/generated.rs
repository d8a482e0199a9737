//! A new puzzle, and its JSON.

use crate::api::error::{Error, Summary};
use crate::api::run::Answer;
use crate::api::solution::Columns;
use crate::api::verdict::Verdict;
use crate::base::budget::Budget;
use crate::base::text::fingerprint;
use crate::deduce::Grade;
use crate::english::English;
use crate::generate::{self, Genre, PromptTask};
use crate::model::{Ask, Layout, Roster};
use serde::{Serialize, Serializer};
use std::fmt;
use std::time::Duration;

/// A new puzzle. It serialises as the JSON of `puzzle generate`.
pub struct Generated {
    pub(super) made: generate::Generated,
    pub(super) number: u64,
    pub(super) seed: u64,
    pub(super) genre: Genre,
    pub(super) task: PromptTask,
    pub(super) name: String,
    pub(super) reports_score: bool,
    /// These bound the work of scoring it.
    pub(super) budget: Budget,
    pub(super) time_limit: Option<Duration>,
}

impl Generated {
    /// Sets the `file` of its JSON. The default is `-`.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Generated { name: name.into(), ..self }
    }

    /// Leaves the `score` out of its JSON.
    #[must_use]
    pub fn without_score(self) -> Self {
        Generated { reports_score: false, ..self }
    }

    /// A name that it has whenever it is made, and that no other puzzle has. It differs with what the prompt asks for.
    pub fn id(&self) -> String {
        let made = &self.made;
        let hash = fingerprint(&format!("{}|{}|{}", self.task.name(), made.fingerprint, made.key));
        format!("{}-{}-{hash:016x}", self.seed, self.number)
    }

    /// The number that it was made with.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The grade that [`Puzzle::explain`](crate::Puzzle::explain) gives it.
    pub fn grade(&self) -> Grade {
        self.made.grade
    }

    /// The score that [`Puzzle::explain`](crate::Puzzle::explain) gives it. That takes longer than making it did.
    ///
    /// # Errors
    ///
    /// The generator's budget or time limit ran out; or an internal error.
    pub fn score(&self) -> Result<u32, Error> {
        self.made.score(&self.budget.for_call(self.time_limit)).map_err(|abort| Error::aborted(abort, Verdict::Unique))
    }

    /// How many people and categories it has. A role is not counted, and a guess puzzle has one category.
    pub fn size(&self) -> (usize, usize) {
        let size = self.made.size();
        (size.people, size.categories)
    }

    /// The name of its built-in theme, or of its theme's file.
    pub fn theme(&self) -> &str {
        &self.made.theme
    }

    /// The puzzle file, with its solution and the command that makes it again.
    pub fn text(&self) -> &str {
        &self.made.text
    }

    /// All that a player needs, as plain text.
    pub fn prompt(&self) -> String {
        generate::prompt(&self.made.puzzle, self.task)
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

    fn keyed_answers(&self) -> Vec<KeyedAnswer<'_>> {
        let puzzle = &self.made.puzzle;
        let keyed = self.answers().into_iter().zip(&puzzle.questions).map(|(answer, question)| {
            let category = match question.ask {
                Ask::Item(id, _) | Ask::Everyone(Roster::Category(id), ..) => Some(&*puzzle.category(id).name),
                _ => None,
            };
            KeyedAnswer { answer, category, several: matches!(question.ask, Ask::Everyone(..)).then_some(true) }
        });
        keyed.collect()
    }
}

#[derive(Serialize)]
struct GeneratedFields<'a> {
    #[serde(flatten)]
    summary: Summary,
    id: String,
    seed: u64,
    number: u64,
    kind: &'a str,
    size: String,
    difficulty: Grade,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
    theme: &'a str,
    layout: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixed_seats: Option<bool>,
    ask: &'a str,
    text: &'a str,
    prompt: String,
    categories: Columns,
    clues: Vec<WordedClue<'a>>,
    solution: Columns,
    answers: Vec<KeyedAnswer<'a>>,
}

#[derive(Serialize)]
struct WordedClue<'a> {
    rule: &'a str,
    text: &'a Option<String>,
}

/// An answer, with what it takes to mark a response to its question.
#[derive(Serialize)]
struct KeyedAnswer<'a> {
    #[serde(flatten)]
    answer: Answer,
    #[serde(skip_serializing_if = "Option::is_none")]
    category: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    several: Option<bool>,
}

/// The prompt, the labels and the score are worked out only here, since a caller who wants just the file needs none.
impl Serialize for Generated {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let generate::Generated { puzzle, solution, .. } = &self.made;
        let (score, failure) = match self.reports_score.then(|| self.score()).transpose() {
            Ok(score) => (score, None),
            Err(error) => (None, Some(error)),
        };
        let mut summary = Summary::new(&self.name, Verdict::Unique, failure.is_none());
        summary.errors.extend(failure.iter().flat_map(Error::diagnostics).cloned());
        let fields = GeneratedFields {
            summary,
            id: self.id(),
            seed: self.seed,
            number: self.number,
            kind: self.genre.name(),
            size: self.made.size().to_string(),
            difficulty: self.grade(),
            score,
            theme: self.theme(),
            layout: puzzle.layout().name(),
            fixed_seats: (puzzle.layout() == Layout::Circle && !puzzle.rotates()).then_some(true),
            ask: self.task.name(),
            text: self.text(),
            prompt: self.prompt(),
            categories: Columns::of_lists(puzzle),
            clues: puzzle.clues.iter().map(|clue| WordedClue { rule: &clue.rule, text: &clue.text }).collect(),
            solution: Columns::new(puzzle, solution),
            answers: self.keyed_answers(),
        };
        fields.serialize(serializer)
    }
}

impl fmt::Debug for Generated {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Generated").field("text", &self.made.text).finish_non_exhaustive()
    }
}
