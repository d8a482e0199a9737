//! Errors and warnings as plain data. Only the command line turns them into diagnostics.

use super::limits;

/// Byte offsets into the source.
pub type Span = std::ops::Range<usize>;

#[derive(Clone, Debug)]
pub struct Problem {
    pub code: &'static str,
    pub message: String,
    pub help: Option<String>,
    /// Places in the source, each with a note that may be empty. The first is the problem's own place.
    pub labels: Vec<(Span, String)>,
}

impl Problem {
    pub fn new(code: &'static str, message: impl Into<String>, span: Span) -> Self {
        Problem::unplaced(code, message).also(span, "")
    }

    pub fn unplaced(code: &'static str, message: impl Into<String>) -> Self {
        Problem { code, message: message.into(), help: None, labels: Vec::new() }
    }

    /// A refusal that names the limit, as in `limit("more than 64 people")`.
    pub fn limit(excess: impl std::fmt::Display, span: Span) -> Self {
        Problem::new("limit", format!("this is past a limit: {excess}"), span)
            .help("make the puzzle smaller or simpler")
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
            label.1 = note.into();
        }
        self
    }

    pub fn also(mut self, span: Span, note: impl Into<String>) -> Self {
        self.labels.push((span, note.into()));
        self
    }

    pub fn start(&self) -> usize {
        self.labels.first().map_or(0, |(span, _)| span.start)
    }
}

/// Collects a file's errors, so that the author gets them all at once.
#[derive(Debug, Default)]
pub struct Problems(Vec<Problem>);

impl Problems {
    pub fn push(&mut self, problem: Problem) {
        if !self.is_flooded() {
            self.0.push(problem);
        }
    }

    /// Keeps the error of a failed result, so that reading can go on.
    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.push(problem)).ok()
    }

    pub fn is_flooded(&self) -> bool {
        self.0.len() > limits::ERRORS
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn hit_limit(&self) -> bool {
        self.0.iter().any(|problem| problem.code == "limit")
    }

    /// The errors in file order. A flood ends in one that says so.
    pub fn into_sorted(mut self) -> Vec<Problem> {
        self.0.sort_by_key(Problem::start);
        self.0.dedup_by(|a, b| a.start() == b.start() && a.message == b.message);
        if let Some(last) = self.0.get_mut(limits::ERRORS) {
            last.code = "too-many-errors";
            last.message = format!("there are more than {} errors; reading stopped here", limits::ERRORS);
            last.help = Some("mend the errors above, then try again".into());
        }
        self.0
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Problem> {
        self.0.iter_mut()
    }
}
