//! A puzzle file as it was written, with each part's place.

use super::Text;
use super::wording::WordingEntry;
use crate::base::number::Number;
use crate::base::problem::{Problem, Span};

#[derive(Debug, Default)]
pub struct Document {
    pub title: Option<String>,
    pub story: Option<String>,
    pub author: Option<String>,
    pub source: Option<String>,
    pub clues: Vec<ClueEntry>,
    pub categories: Vec<Named<CategoryEntry>>,
    pub guesses: Vec<Named<Number>>,
    /// Some category or guess could not be read, so a name that is not found may be one of theirs.
    pub has_gaps: bool,
    pub layout: Option<(LayoutEntry, Span)>,
    pub order: Option<Scalar>,
    pub roles: Vec<Scalar>,
    pub groups: Vec<Named<Vec<Scalar>>>,
    pub questions: Vec<Named<QuestionEntry>>,
    /// Where the file says `unique = "answers"`.
    pub unique_answers: Option<Span>,
    pub solution: Option<(Vec<Named<Vec<Scalar>>>, Span)>,
    pub wording: WordingEntry,
    /// Entries of tables that have the name of a top-level key, each with the error to give if it turns out wrong.
    pub strays: Vec<(Span, Problem)>,
    pub warnings: Vec<Problem>,
}

/// An entry of a table.
#[derive(Debug)]
pub struct Named<T> {
    pub name: String,
    pub span: Span,
    pub value: T,
}

/// A string or a number.
#[derive(Clone, Debug)]
pub struct Scalar {
    /// As written, but tidied.
    pub text: String,
    /// Only for a TOML number.
    pub number: Option<Number>,
    pub span: Span,
}

#[derive(Debug)]
pub struct ClueEntry {
    pub rule: Option<Text>,
    pub text: Option<Text>,
}

#[derive(Debug)]
pub struct QuestionEntry {
    pub ask: Text,
    pub answer: Option<Scalar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutEntry {
    None,
    Row,
    Circle,
    Grid { rows: usize, columns: usize },
}

#[derive(Debug)]
pub struct CategoryEntry {
    pub items: Items,
    pub values: Option<(Vec<Number>, Span)>,
    pub times: Option<(TimesEntry, Span)>,
}

#[derive(Debug)]
pub enum Items {
    Listed(Vec<Scalar>),
    Run { from: Number, to: Number, step: Number },
}

#[derive(Debug)]
pub enum TimesEntry {
    Each(Vec<usize>),
    All(usize),
    Any,
    AtMostOnce,
    AtLeastOnce,
}
