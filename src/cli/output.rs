//! Output that is built on any thread and shown later, in order.
//!
//! An author's text gets in only through methods that take out control characters, or after `paint` has.

use super::diagnostic;
use super::terminal::{self, PLAIN, paint};
use anstyle::Style;
use puzzle::Diagnostic;
use puzzle::text::{is_unsafe, printable};
use serde::Serialize;

/// However deep a paragraph is indented, its lines get this much room.
const SHORTEST_LINE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    /// Standard output.
    Results,
    /// Standard error.
    Remarks,
}

#[derive(Default)]
pub struct Output {
    pub pieces: Vec<(Stream, String)>,
}

impl Output {
    /// Text that is safe as it stands.
    pub fn of(text: impl Into<String>) -> Output {
        Output { pieces: vec![(Stream::Results, text.into())] }
    }

    /// A report as one line of JSON.
    pub fn json(report: &impl Serialize) -> Output {
        let line = serde_json::to_string(report).expect("the keys of a report are all strings");
        Output::of(escape_unsafe(line) + "\n")
    }

    /// A line that has been painted already.
    pub fn line(&mut self, line: impl Into<String>) {
        self.pieces.push((Stream::Results, line.into() + "\n"));
    }

    pub fn gap(&mut self) {
        self.line("");
    }

    /// A paragraph, wrapped to the terminal. `lead` starts its first line, and the others are indented as far. Any
    /// vertical bars in `lead` go on down.
    pub fn hang(&mut self, lead: &str, style: Style, text: impl AsRef<str>) {
        let text = printable(text.as_ref());
        let indent = lead.replace(|c| c != '│', " ");
        let room = match terminal::width() {
            Some(width) => width.saturating_sub(indent.chars().count()).max(SHORTEST_LINE),
            None => usize::MAX,
        };
        let lines = if text.len() <= room { vec![text.as_ref().into()] } else { textwrap::wrap(&text, room) };
        for (index, line) in lines.iter().enumerate() {
            let margin = if index == 0 { lead } else { &indent };
            self.line(format!("{margin}{}", paint(style, line)));
        }
    }

    /// A plain paragraph.
    pub fn say(&mut self, text: impl AsRef<str>) {
        self.hang("", PLAIN, text);
    }

    /// A line for standard error.
    pub fn remark(&mut self, text: impl AsRef<str>) {
        self.pieces.push((Stream::Remarks, format!("{}\n", printable(text.as_ref()))));
    }

    /// Shows diagnostics on standard error, each with the lines of the file that it points at.
    pub fn diagnose<'a>(&mut self, diagnostics: impl IntoIterator<Item = &'a Diagnostic>) {
        for diagnostic in diagnostics {
            self.pieces.push((Stream::Remarks, diagnostic::render(diagnostic)));
        }
    }

    pub fn append(&mut self, mut more: Output) {
        self.pieces.append(&mut more.pieces);
    }

    /// The same output, all for standard error.
    pub fn into_remarks(self) -> Output {
        Output { pieces: self.pieces.into_iter().map(|(_, text)| (Stream::Remarks, text)).collect() }
    }
}

/// JSON allows some characters that could steer a terminal, so those are escaped too.
fn escape_unsafe(json: String) -> String {
    const DELETE: u8 = 0x7f;
    if json.is_ascii() && !json.as_bytes().contains(&DELETE) {
        return json;
    }
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        if is_unsafe(c) {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}
