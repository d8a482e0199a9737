//! Where something is in a file.

use crate::base::problem::Span;
use crate::file::Source;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A stretch of text. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    #[serde(skip)]
    bytes: Range<usize>,
}

impl Place {
    pub(super) fn new(span: &Span, source: &Source) -> Self {
        Place::between(span, source.locate(span.start), source.locate(span.end), source)
    }

    /// The places of many spans, found in one pass over the source.
    pub(super) fn each(spans: &[&Span], source: &Source) -> Vec<Self> {
        let located = locate_all(spans.iter().flat_map(|span| [span.start, span.end]).collect(), source);
        spans.iter().map(|span| Place::between(span, located[&span.start], located[&span.end], source)).collect()
    }

    fn between(span: &Span, (line, column): (usize, usize), end: (usize, usize), source: &Source) -> Self {
        let part = source.part(span.start);
        let start_byte = part.text.floor_char_boundary(span.start - part.start);
        let end_byte = part.text.ceil_char_boundary(span.end - part.start);
        Place { line, column, end_line: end.0, end_column: end.1, bytes: start_byte..end_byte }
    }

    /// The line of its first character.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column of its first character.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The line of the character after it.
    pub fn end_line(&self) -> usize {
        self.end_line
    }

    /// The column of the character after it.
    pub fn end_column(&self) -> usize {
        self.end_column
    }

    /// Where it is in [`Diagnostic::source_text`](crate::Diagnostic::source_text) or
    /// [`Analysis::text`](crate::Analysis::text).
    pub fn bytes(&self) -> Range<usize> {
        self.bytes.clone()
    }
}

/// What [`Source::locate`] gives for each offset. It counts on from one offset to the next, so that a long file with
/// many names does not take the square of its length.
fn locate_all(offsets: BTreeSet<usize>, source: &Source) -> BTreeMap<usize, (usize, usize)> {
    let mut located = BTreeMap::new();
    let (mut counted_to, mut line, mut column) = (0, 1, 1);
    for offset in offsets {
        let part = source.part(offset);
        if counted_to < part.start {
            (counted_to, line, column) = (part.start, 1, 1);
        }
        let end = part.text.floor_char_boundary(offset - part.start);
        for character in part.text[counted_to - part.start..end].chars() {
            (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        counted_to = part.start + end;
        located.insert(offset, (line, column));
    }
    located
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_pass_finds_what_separate_searches_do() {
        let mut source = Source::new("file", "é = 红\n\nsecond line\n".into());
        source.append("--with", "Zoë at 1");
        let end = source.append("--ask", "").span.end;
        for stride in [1, 3, 7] {
            for (offset, place) in locate_all((0..=end).step_by(stride).collect(), &source) {
                assert_eq!(place, source.locate(offset), "at {offset}");
            }
        }
    }
}
