//! A rough division of TOML into tokens and lines, for working out fixes. Unlike the parser, it accepts any text.

use super::quoting::StringKind;
use crate::base::problem::Span;

#[derive(Clone, Debug)]
pub struct TomlToken {
    pub kind: TomlTokenKind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TomlTokenKind {
    Quoted,
    /// A string that its line, or the file, ends inside.
    UnclosedString(StringKind),
    /// A key, a number, or any other run of text with no quotes. It may have spaces inside it.
    Bare,
    Open(Enclosure),
    Close(Enclosure),
    Comma,
    Equals,
}

/// What a pair of brackets holds. A heading's brackets look like a list's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Enclosure {
    List,
    InlineTable,
}

/// The tokens that start within a span. Spaces, line ends and comments are not tokens.
pub fn tokens(text: &str, within: Span) -> impl Iterator<Item = TomlToken> {
    let mut offset = within.start;
    std::iter::from_fn(move || {
        let token = next_token(text, offset)?;
        offset = token.span.end;
        (token.span.start < within.end).then_some(token)
    })
}

/// Each comment, from its `#` to the end of its line.
pub fn comments(text: &str) -> Vec<&str> {
    let end = text.len()..text.len();
    let mut comments = Vec::new();
    let mut gap_start = 0;
    for span in tokens(text, 0..text.len()).map(|token| token.span).chain([end]) {
        comments.extend(text[gap_start..span.start].lines().map(str::trim).filter(|line| !line.is_empty()));
        gap_start = span.end;
    }
    comments
}

/// The first token from an offset on.
pub fn next_token(text: &str, offset: usize) -> Option<TomlToken> {
    let mut rest = text[offset..].trim_ascii_start();
    while rest.starts_with('#') {
        rest = rest.split_once('\n')?.1.trim_ascii_start();
    }
    let (kind, length) = match rest.bytes().next()? {
        b'[' => (TomlTokenKind::Open(Enclosure::List), 1),
        b']' => (TomlTokenKind::Close(Enclosure::List), 1),
        b'{' => (TomlTokenKind::Open(Enclosure::InlineTable), 1),
        b'}' => (TomlTokenKind::Close(Enclosure::InlineTable), 1),
        b',' => (TomlTokenKind::Comma, 1),
        b'=' => (TomlTokenKind::Equals, 1),
        _ => match StringKind::opening(rest.as_bytes()) {
            Some(kind) => string_token(rest.as_bytes(), kind),
            None => {
                let end = rest.find(['[', ']', '{', '}', ',', '=', '#', '"', '\n']).unwrap_or(rest.len());
                (TomlTokenKind::Bare, rest[..end].trim_ascii_end().len())
            }
        },
    };
    let start = text.len() - rest.len();
    Some(TomlToken { kind, span: start..start + length })
}

fn string_token(rest: &[u8], kind: StringKind) -> (TomlTokenKind, usize) {
    let delimiter = kind.delimiter().as_bytes();
    let mut length = delimiter.len();
    while length < rest.len() && (kind.is_multi_line() || rest[length] != b'\n') {
        if rest[length..].starts_with(delimiter) {
            // A multi-line string may end in quotes of its own, in front of the closing three.
            let quotes = rest[length..].iter().take_while(|&&byte| byte == delimiter[0]).count();
            return (TomlTokenKind::Quoted, length + if kind.is_multi_line() { quotes } else { 1 });
        }
        let is_escape = kind.has_escapes() && matches!(rest[length..], [b'\\', b'"' | b'\\', ..]);
        length += if is_escape { 2 } else { 1 };
    }
    (TomlTokenKind::UnclosedString(kind), length)
}

#[derive(Clone, Copy)]
pub struct OpenEnclosure {
    pub enclosure: Enclosure,
    pub offset: usize,
}

/// Where a reader of the tokens has got to.
#[derive(Default)]
pub struct TokenContext {
    /// The brackets that are open, from the outermost.
    pub open: Vec<OpenEnclosure>,
    pub previous: Option<TomlToken>,
}

impl TokenContext {
    /// The context after all the tokens that start before an offset.
    pub fn at(text: &str, offset: usize) -> Self {
        let mut context = TokenContext::default();
        for token in tokens(text, 0..offset) {
            context.pass(token);
        }
        context
    }

    pub fn pass(&mut self, token: TomlToken) {
        match token.kind {
            TomlTokenKind::Open(enclosure) => self.open.push(OpenEnclosure { enclosure, offset: token.span.start }),
            TomlTokenKind::Close(_) => drop(self.open.pop()),
            _ => {}
        }
        self.previous = Some(token);
    }

    pub fn innermost(&self) -> Option<Enclosure> {
        self.open.last().map(|open| open.enclosure)
    }

    pub fn follows(&self, kind: TomlTokenKind) -> bool {
        self.previous.as_ref().is_some_and(|previous| previous.kind == kind)
    }

    /// Whether a token that comes next would start a heading.
    pub fn is_heading(&self, token: &TomlToken) -> bool {
        token.kind == TomlTokenKind::Open(Enclosure::List)
            && self.open.is_empty()
            && !self.follows(TomlTokenKind::Equals)
    }
}

/// Whether the enclosure that is open at an offset has a closing bracket further on.
pub fn is_closed_later(text: &str, offset: usize, enclosure: Enclosure) -> bool {
    let mut context = TokenContext::default();
    for token in tokens(text, offset..text.len()) {
        if context.open.is_empty()
            && let TomlTokenKind::Close(closed) = token.kind
        {
            return closed == enclosure;
        }
        context.pass(token);
    }
    false
}

/// The line that holds an offset, without its line end.
pub fn line_at(text: &str, offset: usize) -> Span {
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let end = text[offset..].find('\n').map_or(text.len(), |newline| offset + newline);
    start..end
}

/// Where the line after the one that holds an offset starts, or else the end of the text.
pub fn next_line_start(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |newline| offset + newline + 1)
}
