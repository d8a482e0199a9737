//! All that can be said of a file, whatever errors it has.

use super::diagnostic::{Diagnostic, Severity};
use super::error::{Error, ErrorKind};
use super::loaded::Loaded;
use super::place::Place;
use super::puzzle::Puzzle;
use super::verdict::Verdict;
use crate::base::budget::Budget;
use crate::base::code::Code;
use crate::base::problem::{Problem, Span};
use crate::base::text::counted;
use crate::check;
use crate::file::Source;
use crate::model::ClueId;
use crate::resolve::{Declaration, NameKind, Survey};
use serde::{Serialize, Serializer};
use std::sync::Arc;

/// A file's names, clues, errors and warnings. One bad clue hides none of the rest. See
/// [`Input::analyze`](crate::Input::analyze). A file that is not TOML, as with a quote left open, has only its errors.
///
/// It serialises as `errors`, `warnings`, `names` and `clues`. If there are errors, `file`, `verdict` and `complete`
/// come first, as in every report. `warnings` is left out if the budget runs out.
pub struct Analysis {
    pub(super) source: Arc<Source>,
    /// Absent if the bytes are not text.
    pub(super) survey: Option<Survey>,
    pub(super) errors: Vec<Problem>,
    pub(super) set_aside: Vec<usize>,
    pub(super) budget: Budget,
}

/// A name that a file declares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Name {
    kind: NameKind,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    category: Option<String>,
    #[serde(flatten)]
    place: Place,
}

/// A clue as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Clue {
    number: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(rename = "valid")]
    is_valid: bool,
    #[serde(flatten)]
    place: Place,
}

impl Analysis {
    /// The file's text, with `\n` line ends and no byte-order mark.
    pub fn text(&self) -> &str {
        self.source.file().text
    }

    /// Whether the file has no errors.
    pub fn is_valid(&self) -> bool {
        self.errors.is_empty()
    }

    /// The errors, in file order. After 50, one more says that reading stopped.
    pub fn errors(&self) -> Vec<Diagnostic> {
        Diagnostic::each(&self.errors, Severity::Error, &self.source)
    }

    /// The warnings about all that could be read, in file order and up to 100. Some of them take solving to find.
    ///
    /// # Errors
    ///
    /// The budget ran out; or an internal error.
    pub fn warnings(&self) -> Result<Vec<Diagnostic>, Error> {
        let Some(survey) = &self.survey else { return Ok(Vec::new()) };
        let warnings = match &survey.resolved {
            Some(resolved) => check::warnings(resolved, &self.budget)
                .map_err(|abort| Error::aborted(abort, Verdict::Unknown).in_file(self.source.file().name))?,
            None => check::first_warnings(survey.warnings.clone()),
        };
        Ok(Diagnostic::each(&warnings, Severity::Warning, &self.source))
    }

    /// The categories, items, roles, groups and guessers, in file order.
    pub fn names(&self) -> Vec<Name> {
        let declarations = self.survey.as_ref().map(Survey::declarations).unwrap_or_default();
        let spans: Vec<&Span> = declarations.iter().map(|declaration| &declaration.span).collect();
        let places = Place::each(&spans, &self.source);
        let name = |(declared, place): (Declaration, Place)| Name {
            kind: declared.kind,
            name: declared.name,
            category: declared.category,
            place,
        };
        declarations.into_iter().zip(places).map(name).collect()
    }

    /// The clues, in order. One with an error keeps its number.
    pub fn clues(&self) -> Vec<Clue> {
        let written = self.survey.as_ref().map(Survey::clues).unwrap_or_default();
        let spans: Vec<&Span> = written.iter().map(|clue| &clue.span).collect();
        let places = Place::each(&spans, &self.source);
        let mut clues = Vec::with_capacity(written.len());
        for (clue, place) in written.into_iter().zip(places) {
            clues.push(Clue {
                number: clues.len() + 1,
                rule: clue.rule,
                text: clue.text,
                is_valid: clue.is_valid,
                place,
            });
        }
        clues
    }

    /// The puzzle, without reading the file again.
    ///
    /// # Errors
    ///
    /// The file has errors, or has no clue with a number that was to be set aside.
    pub fn into_puzzle(self) -> Result<Puzzle, Error> {
        if self.errors.is_empty() { self.into_good_parts() } else { Err(Error::invalid(&self.errors, &self.source)) }
    }

    /// The puzzle that is left without each clue, question, answer or `[solution]` that has an error. The other clues
    /// keep their numbers. Unless the file [is valid](Self::is_valid), its verdict is not the file's, and it cannot be
    /// exported or handed out.
    ///
    /// ```
    /// let file = "clues = ['Ann =', 'Bob = Fox']\n[categories]\nname = ['Ann', 'Bob']\npet = ['Dog', 'Fox']";
    /// let so_far = puzzle::Input::new(file).analyze()?.into_good_parts()?;
    /// assert_eq!(so_far.solve().verdict(), puzzle::Verdict::Unique);
    /// assert!(so_far.export().is_err());
    /// # Ok::<(), puzzle::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The categories, guesses or layout have errors; or there is no clue with a number that was to be set aside.
    pub fn into_good_parts(self) -> Result<Puzzle, Error> {
        let Some(mut resolved) = self.survey.and_then(|survey| survey.resolved) else {
            return Err(Error::invalid(&self.errors, &self.source));
        };
        let clues = resolved.puzzle.clues.len();
        for &number in &self.set_aside {
            if !(1..=clues).contains(&number) {
                let message = format!("{} has no clue {number}", self.source.file().name);
                let help = format!("it has {}, numbered from 1", counted(clues, "clue"));
                return Err(Error::invalid(&[Problem::unplaced(Code::NoSuchClue, message).help(help)], &self.source));
            }
            Arc::make_mut(&mut resolved.puzzle).set_clue_aside(ClueId::new(number - 1));
        }
        Ok(Puzzle::new(Loaded { source: self.source, resolved, is_partial: !self.errors.is_empty() }, self.budget))
    }
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Errors {
            None { errors: [Diagnostic; 0] },
            Some(Error),
        }

        #[derive(Serialize)]
        struct Fields {
            #[serde(flatten)]
            errors: Errors,
            #[serde(skip_serializing_if = "Option::is_none")]
            warnings: Option<Vec<Diagnostic>>,
            names: Vec<Name>,
            clues: Vec<Clue>,
        }

        let warnings = match self.warnings() {
            Ok(warnings) => Some(warnings),
            Err(error) if error.kind() == ErrorKind::OutOfBudget => None,
            Err(internal) => return internal.serialize(serializer),
        };
        let errors = match &self.errors[..] {
            [] => Errors::None { errors: [] },
            errors => Errors::Some(Error::invalid(errors, &self.source).cut_short_if(warnings.is_none())),
        };
        Fields { errors, warnings, names: self.names(), clues: self.clues() }.serialize(serializer)
    }
}

impl std::fmt::Debug for Analysis {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Analysis").field("errors", &self.errors).finish_non_exhaustive()
    }
}

impl Name {
    /// What it is the name of.
    pub fn kind(&self) -> NameKind {
        self.kind
    }

    /// The name itself.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The category of an item.
    pub fn category(&self) -> Option<&str> {
        self.category.as_deref()
    }

    /// Where it is declared, with any quotes. The items of a run, `{ from = 1, to = 5 }`, have the place of their
    /// category.
    pub fn place(&self) -> &Place {
        &self.place
    }
}

impl Clue {
    /// Its number, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// What it says in the clue language. A clue with no rule constrains nothing.
    pub fn rule(&self) -> Option<&str> {
        self.rule.as_deref()
    }

    /// What players are shown in place of the rule.
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// Whether it was understood.
    pub fn is_valid(&self) -> bool {
        self.is_valid
    }

    /// Where its rule is, or else its text, without the quotes.
    pub fn place(&self) -> &Place {
        &self.place
    }
}
