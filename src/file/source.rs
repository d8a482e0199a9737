//! All the text that a message can point at: a file, and whatever the command line adds to it.

use super::text::Text;
use crate::base::text::line_at;

/// A file's text, followed by any clues and questions that were given on the command line.
///
/// The parts are kept in one string, with a line end between them, so that one offset says both which part and where.
#[derive(Clone, Debug)]
pub struct Source {
    text: String,
    /// The first is the file.
    parts: Vec<PartStart>,
}

#[derive(Clone, Debug)]
struct PartStart {
    name: String,
    offset: usize,
}

/// One part of a source.
pub struct Part<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub start: usize,
}

impl Source {
    pub fn new(name: impl Into<String>, text: String) -> Self {
        Source { text, parts: vec![PartStart { name: name.into(), offset: 0 }] }
    }

    pub fn file(&self) -> Part<'_> {
        self.part(0)
    }

    /// Adds a part. `name` says where it came from, such as `--with`.
    pub fn append(&mut self, name: &str, value: &str) -> Text {
        self.text.push('\n');
        let offset = self.text.len();
        self.parts.push(PartStart { name: name.to_owned(), offset });
        self.text.push_str(value);
        Text::unquoted(value, offset)
    }

    /// The part that holds an offset.
    pub fn part(&self, offset: usize) -> Part<'_> {
        let index = self.parts.partition_point(|part| part.offset <= offset) - 1;
        let PartStart { name, offset: start } = &self.parts[index];
        let end = match self.parts.get(index + 1) {
            Some(next) => next.offset - "\n".len(),
            None => self.text.len(),
        };
        Part { name, text: &self.text[*start..end], start: *start }
    }

    /// The line and column of an offset within its part, from 1. Columns count characters.
    pub fn locate(&self, offset: usize) -> (usize, usize) {
        let part = self.part(offset);
        let before = &part.text[..part.text.floor_char_boundary(offset - part.start)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = line_at(before, before.len());
        let column = before[line_start..].chars().count() + 1;
        (line, column)
    }
}
