//! Errors and warnings in words, with their places and their fixes.
//!
//! A module that can find fault with a file has an enum of those faults, and one `From` impl that words each as a
//! `Problem`. The public `Diagnostic` is a `Problem` with its byte offsets turned into lines and columns.

use super::code::Code;
use super::limits;

/// Byte offsets into the source.
pub type Span = std::ops::Range<usize>;

#[derive(Clone, Debug)]
pub struct Problem {
    pub code: Code,
    pub message: String,
    pub help: Option<String>,
    /// The first is the problem's own place.
    pub labels: Vec<Label>,
    /// Ways to mend it, of which the author is to take one.
    pub fixes: Vec<Fix>,
}

/// A place in the source, with a note that may be empty.
#[derive(Clone, Debug)]
pub struct Label {
    pub span: Span,
    pub note: String,
}

/// Changes to the text that together mend one problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// What it does, as an order to the author: "write `and`".
    pub title: String,
    /// They do not overlap.
    pub edits: Vec<Edit>,
    pub certainty: Certainty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// The text can have meant nothing else, so `check --fix` applies the fix unasked.
    Certain,
    /// Only the author can tell whether this is what they meant.
    Possible,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub replacement: String,
}

/// A text after some edits, which are in order and do not overlap.
pub fn edited(text: &str, edits: &[Edit]) -> String {
    let mut text = text.to_owned();
    for edit in edits.iter().rev() {
        text.replace_range(edit.span.clone(), &edit.replacement);
    }
    text
}

impl Fix {
    /// A fix that puts other words in one place, and is titled by them.
    pub fn replace(span: Span, replacement: impl Into<String>, certainty: Certainty) -> Self {
        let replacement = replacement.into();
        let title = format!("write {}", super::text::code(&replacement));
        Fix { title, edits: vec![Edit { span, replacement }], certainty }
    }
}

impl Problem {
    pub fn new(code: Code, message: impl Into<String>, span: Span) -> Self {
        Problem::unplaced(code, message).also(span, "")
    }

    /// A problem that is not about any one place in the source.
    pub fn unplaced(code: Code, message: impl Into<String>) -> Self {
        Problem { code, message: message.into(), help: None, labels: Vec::new(), fixes: Vec::new() }
    }

    /// A refusal that names the limit, as in `limit("more than 64 people")`.
    pub fn limit(excess: impl std::fmt::Display, span: Span) -> Self {
        Problem::unplaced_limit(excess).also(span, "").help("make the puzzle smaller or simpler")
    }

    /// The same, with no place and no help yet.
    pub fn unplaced_limit(excess: impl std::fmt::Display) -> Self {
        Problem::unplaced(Code::Limit, format!("this is past a limit: {excess}"))
    }

    pub fn number_too_big(span: Span) -> Self {
        Problem::limit("a number, a denominator or a result of arithmetic beyond ±10^15", span)
            .help("use smaller numbers, or fewer decimal places")
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Notes something at the place that was given last.
    pub fn note(mut self, note: impl Into<String>) -> Self {
        if let Some(label) = self.labels.last_mut() {
            label.note = note.into();
        }
        self
    }

    /// Points at one more place.
    pub fn also(mut self, span: Span, note: impl Into<String>) -> Self {
        self.labels.push(Label { span, note: note.into() });
        self
    }

    pub fn with_fixes(mut self, fixes: impl IntoIterator<Item = Fix>) -> Self {
        self.fixes.extend(fixes);
        self
    }

    /// Where it sorts among a file's problems. One with no place comes first.
    pub fn start(&self) -> usize {
        self.labels.first().map_or(0, |label| label.span.start)
    }
}

/// Collects a file's errors, so that the author gets them all at once.
#[derive(Debug, Default)]
pub struct Problems(Vec<Problem>);

impl Problems {
    pub fn push(&mut self, problem: impl Into<Problem>) {
        if !self.is_flooded() {
            self.0.push(problem.into());
        }
    }

    /// Keeps the error of a failed result, so that reading can go on.
    pub fn keep<T>(&mut self, result: Result<T, impl Into<Problem>>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(problem) => {
                self.push(problem);
                None
            }
        }
    }

    /// Whether there are so many errors that no more are kept.
    pub fn is_flooded(&self) -> bool {
        self.0.len() > limits::ERRORS
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn hit_limit(&self) -> bool {
        self.0.iter().any(|problem| problem.code == Code::Limit)
    }

    /// The errors in file order. A flood ends in one that says so.
    pub fn into_sorted(mut self) -> Vec<Problem> {
        self.0.sort_by_key(Problem::start);
        self.0.dedup_by(|a, b| a.start() == b.start() && a.message == b.message);
        if let Some(last) = self.0.get_mut(limits::ERRORS) {
            last.code = Code::TooManyErrors;
            last.message = format!("there are more than {} errors; reading stopped here", limits::ERRORS);
            last.help = Some("mend the errors above, then try again".into());
            last.fixes.clear();
        }
        self.0
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Problem> {
        self.0.iter_mut()
    }
}
