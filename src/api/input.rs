//! The way in: from a file's bytes to a puzzle.

use super::analysis::Analysis;
use super::error::{Error, ParseError};
use super::puzzle::Puzzle;
use super::verdict::Verdict;
use crate::base::budget::{Abortable, Budget};
use crate::base::limits;
use crate::file::{self, Source};
use crate::import::rewrite;
use crate::model::Clue;
use crate::resolve::{self, Additions, Survey};
use std::sync::Arc;

/// A puzzle file that is to be read, with any changes to try on it.
///
/// ```
/// let puzzle = puzzle::Input::new(std::fs::read("puzzles/zebra.toml")?)
///     .named("zebra.toml")
///     .without_clue(5)
///     .with_clue("Green after Ivory")
///     .load()?;
/// assert_eq!(puzzle.count().unwrap().to_u64(), Some(11));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Input {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
    pub(super) budget: Budget,
    clues: Vec<String>,
    questions: Vec<String>,
    set_aside: Vec<usize>,
}

impl Input {
    /// A longer file is refused, so there is no need to read more than one byte past this.
    pub const MAX_BYTES: usize = limits::FILE_BYTES;

    /// A file's text, or its bytes in UTF-8 or UTF-16 with any line ends.
    pub fn new(file: impl Into<Vec<u8>>) -> Self {
        Input {
            name: "-".into(),
            bytes: file.into(),
            budget: Budget::UNLIMITED,
            clues: Vec::new(),
            questions: Vec::new(),
            set_aside: Vec::new(),
        }
    }

    /// What reports are to call the file. The default is `-`.
    pub fn named(self, name: impl Into<String>) -> Self {
        Input { name: name.into(), ..self }
    }

    /// Bounds the reading, and all later work on the puzzle.
    pub fn with_budget(self, budget: Budget) -> Self {
        Input { budget, ..self }
    }

    /// Adds a clue, as if it were last in the file.
    pub fn with_clue(mut self, rule: impl Into<String>) -> Self {
        self.clues.push(rule.into());
        self
    }

    /// Sets aside the clue with this number, from 1. The other clues keep their numbers, and the layout stays as the
    /// whole file implies it. Such a puzzle cannot be exported or handed out.
    pub fn without_clue(mut self, number: usize) -> Self {
        self.set_aside.push(number);
        self
    }

    /// Adds a question, such as `pet(Ann)`.
    pub fn with_question(mut self, ask: impl Into<String>) -> Self {
        self.questions.push(ask.into());
        self
    }

    /// Reads the puzzle.
    ///
    /// # Errors
    ///
    /// All that is wrong with the file; or that the budget ran out.
    pub fn load(self) -> Result<Puzzle, Error> {
        self.analyze()?.into_puzzle()
    }

    /// Reads as much as can be read, as an editor needs to while the author types.
    ///
    /// ```
    /// let file = "
    ///     clues = ['Ann = Dog', 'Bob =', 'Dog = Ann']
    ///     [categories]
    ///     name = ['Ann', 'Bob']
    ///     pet = ['Dog', 'Fox']
    /// ";
    /// let analysis = puzzle::Input::new(file).analyze()?;
    /// assert_eq!(analysis.errors()[0].message(), "this clue is incomplete");
    /// assert_eq!(analysis.warnings()?[0].message(), "clue 3 repeats clue 1");
    /// assert_eq!(analysis.names()[1].name(), "Ann");
    /// assert_eq!(analysis.clues().iter().map(|clue| clue.is_valid()).collect::<Vec<_>>(), [true, false, true]);
    /// # Ok::<(), puzzle::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only that the budget ran out.
    pub fn analyze(self) -> Result<Analysis, Error> {
        let Input { name, bytes, budget, clues, questions, set_aside } = self;
        let (source, survey, errors) = match file::decode(bytes) {
            Ok(text) => {
                let mut source = Source::new(name, text);
                let mut survey = survey(&mut source, Additions { clues: &clues, questions: &questions }, &budget)
                    .map_err(|abort| Error::aborted(abort, Verdict::Unknown).in_file(source.file().name))?;
                let errors = std::mem::take(&mut survey.errors);
                (source, Some(survey), errors)
            }
            Err((readable_text, problem)) => (Source::new(name, readable_text), None, vec![problem]),
        };
        Ok(Analysis { source: Arc::new(source), survey, errors, set_aside, budget })
    }
}

/// What `resolve` finds, with better errors wherever there is English in place of rules.
fn survey(source: &mut Source, additions: Additions, budget: &Budget) -> Abortable<Survey> {
    let mut survey = resolve::survey(source, additions, budget)?;
    let file = source.file().text;
    if survey.resolved.is_none() && rewrite::is_for_import(file) {
        survey.errors = vec![rewrite::pointer_to_import()];
    } else if !survey.errors.is_empty() {
        rewrite::show_rules(&mut survey, file, budget)?;
    }
    Ok(survey)
}

impl Puzzle {
    /// Reads the text of a puzzle file. [`Input`] can also take bytes, a budget, and changes to try.
    ///
    /// # Errors
    ///
    /// All that is wrong with the text, each with its line and column.
    pub fn parse(text: &str) -> Result<Puzzle, ParseError> {
        Input::new(text).load().map_err(ParseError)
    }

    /// The number and the rule of each clue that was given with [`Input::with_clue`]. Reports cite them by those numbers.
    ///
    /// ```
    /// let input = puzzle::Input::new(std::fs::read("puzzles/zebra.toml")?);
    /// let puzzle = input.without_clue(8).with_clue("Milk at 3").load()?;
    /// assert_eq!(puzzle.clues_added().collect::<Vec<_>>(), [(15, "Milk at 3")]);
    /// assert_eq!(puzzle.clues_set_aside().collect::<Vec<_>>(), [(8, "Milk at middle")]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clues_added(&self) -> impl Iterator<Item = (usize, &str)> {
        let end_of_file = self.loaded.source.file().text.len();
        self.numbered_rules(move |clue| clue.span.start > end_of_file)
    }

    /// The number and the rule of each clue that [`Input::without_clue`] has set aside. Reports never cite them.
    pub fn clues_set_aside(&self) -> impl Iterator<Item = (usize, &str)> {
        self.numbered_rules(|clue| clue.statement.is_none() && !clue.rule.is_empty())
    }

    fn numbered_rules(&self, is_wanted: impl Fn(&Clue) -> bool) -> impl Iterator<Item = (usize, &str)> {
        let numbered = (1..).zip(&self.loaded.model().clues);
        numbered.filter(move |(_, clue)| is_wanted(clue)).map(|(number, clue)| (number, clue.rule.as_str()))
    }
}
