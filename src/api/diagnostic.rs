//! Errors, warnings and findings, with lines and columns.

use super::place::Place;
use crate::base::code::Code;
use crate::base::problem::{self, Certainty, Problem, Span};
use crate::base::text::printable;
use crate::file::Source;
use serde::{Serialize, Serializer};
use std::fmt;
use std::sync::Arc;

/// An error, a warning or a piece of advice about a puzzle file.
///
/// ```
/// use puzzle::{Code, Input};
///
/// let file = "clues = ['Ann = Dgo']\n[categories]\nname = ['Ann', 'Bob']\npet = ['Dog', 'Fox']";
/// let error = Input::new(file).load().unwrap_err();
/// let diagnostic = &error.diagnostics()[0];
/// assert_eq!((diagnostic.kind(), diagnostic.line(), diagnostic.column()), (Code::UnknownItem, 1, 17));
///
/// let edit = &diagnostic.fixes()[0].edits()[0];
/// assert_eq!((&diagnostic.source_text()[edit.place().bytes()], edit.replacement()), ("Dgo", "Dog"));
/// ```
#[derive(Clone, Serialize)]
pub struct Diagnostic {
    #[serde(rename = "code")]
    kind: Code,
    message: String,
    #[serde(serialize_with = "text_or_empty")]
    help: Option<String>,
    /// The start of the file for a diagnostic about the whole file, and absent for one about no file.
    #[serde(flatten)]
    place: Option<Place>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fixes: Vec<Fix>,
    #[serde(skip)]
    severity: Severity,
    #[serde(skip)]
    labels: Vec<Label>,
    /// The source, and an offset in the part of it that the diagnostic is about.
    #[serde(skip)]
    source: Option<(Arc<Source>, usize)>,
}

/// How much a diagnostic matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// Something is wrong.
    Error,
    /// Something is allowed, but is probably not what the author meant.
    Warning,
    /// Nothing is wrong, but the author may like to know.
    Advice,
}

/// A place that a diagnostic points at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    place: Place,
    note: String,
}

/// One way to mend what a diagnostic reports.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fix {
    title: String,
    #[serde(rename = "certain")]
    is_certain: bool,
    edits: Vec<Edit>,
    /// It is not about a clue, a question or a fact that was added to the file.
    #[serde(skip)]
    pub(super) is_in_file: bool,
}

/// Text to put in the place of other text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Edit {
    #[serde(flatten)]
    place: Place,
    replacement: String,
}

fn text_or_empty<S: Serializer>(text: &Option<String>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(text.as_deref().unwrap_or_default())
}

impl Diagnostic {
    pub(super) fn new(problem: Problem, severity: Severity, source: &Arc<Source>) -> Self {
        let start = problem.start();
        let part_start = source.part(start).start;
        // A clue that was added to the file is a text of its own, and a diagnostic points into only one text.
        let is_in_part = |span: &Span| source.part(span.start).start == part_start;
        let mut labels = Vec::new();
        for label in problem.labels.iter().filter(|label| is_in_part(&label.span)) {
            labels.push(Label { place: Place::new(&label.span, source), note: label.note.clone() });
        }
        let fixes = problem.fixes.iter().filter(|fix| fix.edits.iter().all(|edit| is_in_part(&edit.span)));
        Diagnostic {
            place: Some(labels.first().map_or_else(|| Place::new(&(0..0), source), |label| label.place.clone())),
            labels,
            fixes: fixes.map(|fix| Fix::new(fix, source)).collect(),
            source: Some((Arc::clone(source), start)),
            ..Diagnostic::about_no_file(problem, severity)
        }
    }

    pub(super) fn each(problems: &[Problem], severity: Severity, source: &Arc<Source>) -> Vec<Self> {
        problems.iter().map(|problem| Diagnostic::new(problem.clone(), severity, source)).collect()
    }

    pub(super) fn about_no_file(problem: Problem, severity: Severity) -> Self {
        let Problem { code: kind, message, help, .. } = problem;
        Diagnostic { kind, message, help, place: None, fixes: Vec::new(), severity, labels: Vec::new(), source: None }
    }

    /// What kind of thing it reports.
    pub fn kind(&self) -> Code {
        self.kind
    }

    /// The name of its kind, such as `unknown-item`.
    pub fn code(&self) -> &str {
        self.kind.name()
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to write instead.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The line, from 1. It is 1 for a diagnostic that has no labels.
    pub fn line(&self) -> usize {
        self.place.as_ref().map_or(1, Place::line)
    }

    /// The column in characters, from 1. It is 1 for a diagnostic that has no labels.
    pub fn column(&self) -> usize {
        self.place.as_ref().map_or(1, Place::column)
    }

    /// The places that it points at, its own first. One about a whole file, or about no file, has none.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// Ways to mend it, of which the author is to take one.
    pub fn fixes(&self) -> &[Fix] {
        &self.fixes
    }

    /// The name of the text that it points into: the file's, or `--with`, `--ask` or `--known` for an added clue,
    /// question or fact.
    pub fn source_name(&self) -> &str {
        self.source.as_ref().map_or("", |(source, offset)| source.part(*offset).name)
    }

    /// The text that it points into. A file's has `\n` line ends and no byte-order mark, however it was saved.
    pub fn source_text(&self) -> &str {
        self.source.as_ref().map_or("", |(source, offset)| source.part(*offset).text)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(formatter, "{}:{}: ", place.line(), place.column())?;
        }
        write!(formatter, "{}", printable(&self.message))?;
        match &self.help {
            Some(help) => write!(formatter, " ({})", printable(help)),
            None => Ok(()),
        }
    }
}

/// It leaves out the source, which may be megabytes long.
impl fmt::Debug for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Diagnostic")
            .field("kind", &self.kind)
            .field("message", &self.message)
            .field("help", &self.help)
            .field("labels", &self.labels)
            .field("fixes", &self.fixes)
            .finish_non_exhaustive()
    }
}

impl Label {
    /// What it points at.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// A few words about that place, which may be empty.
    pub fn note(&self) -> &str {
        &self.note
    }
}

impl Fix {
    fn new(fix: &problem::Fix, source: &Source) -> Self {
        let edit = |edit: &problem::Edit| Edit {
            place: Place::new(&edit.span, source),
            replacement: edit.replacement.clone(),
        };
        let mut edits: Vec<Edit> = fix.edits.iter().map(edit).collect();
        edits.sort_by_key(|edit| edit.place.bytes().start);
        let is_in_file = fix.edits.iter().all(|edit| source.part(edit.span.start).start == 0);
        Fix { is_in_file, title: fix.title.clone(), is_certain: fix.certainty == Certainty::Certain, edits }
    }

    /// What it does, such as "write `and`".
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Whether the text can have meant nothing else. [`Input::fix`](crate::Input::fix) applies only such fixes.
    pub fn is_certain(&self) -> bool {
        self.is_certain
    }

    /// The changes to make, in file order. They do not overlap, and their places are all in the text before any of
    /// them. [`Input::apply`](crate::Input::apply) makes them on a file as it was saved.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }
}

impl Edit {
    /// The text to take out, which is empty for an insertion.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The text to put there.
    pub fn replacement(&self) -> &str {
        &self.replacement
    }
}
