//! Where text came from, so that a message can point at it.

use crate::base::problem::{Problem, Span};

/// A file's text, followed by any clues and questions that were given on the command line.
#[derive(Clone, Debug)]
pub struct Source {
    text: String,
    /// The name and start of each part. The first is the file.
    parts: Vec<(String, usize)>,
}

/// One part of a source.
pub struct Part<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub start: usize,
}

impl Source {
    pub fn new(name: impl Into<String>, text: String) -> Self {
        Source { text, parts: vec![(name.into(), 0)] }
    }

    pub fn file(&self) -> Part<'_> {
        self.part(0)
    }

    pub fn append(&mut self, name: &str, value: &str) -> Text {
        self.text.push('\n');
        let start = self.text.len();
        self.parts.push((name.to_owned(), start));
        self.text.push_str(value);
        Text { value: value.to_owned(), span: start..self.text.len(), offsets: None }
    }

    /// The part that holds an offset.
    pub fn part(&self, offset: usize) -> Part<'_> {
        let index = self.parts.partition_point(|(_, start)| *start <= offset) - 1;
        let (name, start) = &self.parts[index];
        let end = self.parts.get(index + 1).map_or(self.text.len(), |(_, next)| next - 1);
        Part { name, text: &self.text[*start..end], start: *start }
    }

    /// The line and column of an offset within its part, from 1. Columns count characters.
    pub fn locate(&self, offset: usize) -> (usize, usize) {
        let part = self.part(offset);
        let before = &part.text[..part.text.floor_char_boundary(offset - part.start)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        (before.bytes().filter(|&byte| byte == b'\n').count() + 1, before[line_start..].chars().count() + 1)
    }
}

/// A string's value, and where in the source each of its bytes was written.
#[derive(Clone, Debug)]
pub struct Text {
    pub value: String,
    /// The string without its quotes.
    pub span: Span,
    /// Only for a string with escapes: the source offset of each byte, and of the end.
    offsets: Option<Vec<u32>>,
}

impl Text {
    /// `raw` is the TOML string as written, with its quotes, and starts at `start`.
    pub(super) fn new(value: &str, raw: &str, start: usize) -> Self {
        let is_multi_line = raw.len() >= 6 && (raw.starts_with("\"\"\"") || raw.starts_with("'''"));
        let quote = if is_multi_line { 3 } else { 1 };
        let opening = quote + usize::from(is_multi_line && raw[quote..].starts_with('\n'));
        let inner = raw.get(opening..raw.len().saturating_sub(quote)).unwrap_or_default();
        let span = start + opening..start + opening + inner.len();
        let offsets = (inner != value).then(|| escaped_offsets(value, inner, span.start));
        Text { value: value.to_owned(), span, offsets }
    }

    /// A span of the value as a span of the source.
    pub fn place(&self, span: &Span) -> Span {
        let offset = |at: usize| match &self.offsets {
            None => self.span.start + at,
            Some(offsets) => offsets.get(at).map_or(self.span.end, |&offset| offset as usize),
        };
        offset(span.start)..offset(span.end)
    }

    /// Moves a problem, with its fixes, from its place in the value to its place in the source.
    pub fn place_problem(&self, mut problem: Problem) -> Problem {
        for label in &mut problem.labels {
            label.span = self.place(&label.span);
        }
        for edit in problem.fixes.iter_mut().flat_map(|fix| &mut fix.edits) {
            edit.span = self.place(&edit.span);
        }
        problem
    }

    /// Each line, without the spaces around it.
    pub(super) fn lines(&self) -> impl Iterator<Item = Text> {
        let mut next_start = 0;
        self.value.split('\n').filter_map(move |line| {
            let start = next_start + line.len() - line.trim_ascii_start().len();
            next_start += line.len() + 1;
            let value = Some(line.trim_ascii()).filter(|value| !value.is_empty())?;
            let end = start + value.len();
            let offsets = self.offsets.as_ref().and_then(|offsets| offsets.get(start..=end)).map(<[u32]>::to_vec);
            Some(Text { value: value.to_owned(), span: self.place(&(start..end)), offsets })
        })
    }
}

fn escaped_offsets(value: &str, inner: &str, start: usize) -> Vec<u32> {
    let mut offsets = Vec::with_capacity(value.len() + 1);
    let mut rest = inner.as_bytes();
    for c in value.chars() {
        // A backslash at the end of a line swallows the white space that follows it.
        while let [b'\\', b' ' | b'\t' | b'\n', ..] = rest {
            rest = rest[1..].trim_ascii_start();
        }
        offsets.extend(std::iter::repeat_n((start + inner.len() - rest.len()) as u32, c.len_utf8()));
        let written = match rest {
            [b'\\', b'x', ..] => 4,
            [b'\\', b'u', ..] => 6,
            [b'\\', b'U', ..] => 10,
            [b'\\', ..] => 2,
            _ => c.len_utf8(),
        };
        rest = rest.get(written..).unwrap_or_default();
    }
    offsets.push((start + inner.len()) as u32);
    offsets
}
