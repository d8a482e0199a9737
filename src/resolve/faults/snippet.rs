//! A stretch of a clue's text, which a message can quote and a fix can replace.

use crate::base::code::Code;
use crate::base::problem::{Certainty, Fix, Problem, Span};
use crate::base::text::{code, is_apostrophe, is_word_char, shorten};
use std::fmt;

/// It is displayed cut short, for messages. A fix must be built from `text`, which is whole.
#[derive(Clone, Copy, Debug)]
pub struct Snippet<'a> {
    clue: &'a str,
    start: usize,
    end: usize,
}

impl fmt::Display for Snippet<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        const LONGEST_QUOTED: usize = 60;
        formatter.write_str(&shorten(self.text(), LONGEST_QUOTED))
    }
}

/// `=`, `==`, `is` or `!=`, with all that follows it to the end of some snippet.
pub struct FromSign<'a> {
    pub snippet: Snippet<'a>,
    pub is_negated: bool,
}

impl<'a> Snippet<'a> {
    pub fn new(clue: &'a str, span: &Span) -> Self {
        Snippet { clue, start: span.start, end: span.end }
    }

    pub fn span(self) -> Span {
        self.start..self.end
    }

    pub fn text(self) -> &'a str {
        &self.clue[self.span()]
    }

    /// Cut short, and in back quotes.
    pub fn quoted(self) -> String {
        code(self.to_string())
    }

    /// From the start of this snippet to the end of a later one.
    pub fn through(self, last: Snippet) -> Self {
        Snippet { end: last.end, ..self }
    }

    /// What lies between this snippet and a later one.
    pub fn until(self, later: Snippet) -> Self {
        Snippet { clue: self.clue, start: self.end, end: later.start }
    }

    /// A part of this snippet, by offsets from its start.
    pub fn part(self, within: Span) -> Self {
        Snippet { clue: self.clue, start: self.start + within.start, end: self.start + within.end }
    }

    /// The stretches between spaces, of which there is at least one. `None` if there are so many that this is a
    /// sentence, and not worth taking apart.
    pub fn words(self) -> Option<Vec<Self>> {
        const MOST_WORDS: usize = 12;
        let mut words = Vec::new();
        let mut start = 0;
        for word in self.text().split(' ') {
            if words.len() == MOST_WORDS {
                return None;
            }
            if !word.is_empty() {
                words.push(self.part(start..start + word.len()));
            }
            start += word.len() + 1;
        }
        (!words.is_empty()).then_some(words)
    }

    pub fn trimmed(self) -> Self {
        let start = self.text().len() - self.text().trim_start().len();
        self.part(start..start + self.text().trim().len())
    }

    /// The text with other words in place of a part of it.
    pub fn with(self, part: Snippet, words: &str) -> String {
        [&self.clue[self.start..part.start], words, &self.clue[part.end..self.end]].concat()
    }

    /// Where a name is first written in this snippet, with any quotes that it has.
    pub fn find_name(self, name: &str) -> Option<Self> {
        Some(self.with_quotes(self.text().find(name)?, name.len()))
    }

    /// Where a name is last written in this snippet, with any quotes that it has.
    pub fn rfind_name(self, name: &str) -> Option<Self> {
        Some(self.with_quotes(self.text().rfind(name)?, name.len()))
    }

    fn with_quotes(self, start: usize, length: usize) -> Self {
        let is_quote = |c: char| is_apostrophe(c) || matches!(c, '"' | '“' | '”' | '„');
        let before = self.text()[..start].trim_end().strip_suffix(is_quote);
        let after = self.text()[start + length..].trim_start().strip_prefix(is_quote);
        match (before, after) {
            (Some(before), Some(after)) => self.part(before.len()..self.text().len() - after.len()),
            _ => self.part(start..start + length),
        }
    }

    /// The word that stands before this snippet, if any does.
    pub fn previous_word(self) -> Option<&'a str> {
        self.clue[..self.start].split_whitespace().next_back()
    }

    /// This snippet with the sign of equality that stands straight before it, if one does.
    pub fn with_equals_sign(self) -> Option<FromSign<'a>> {
        let before = self.clue[..self.start].trim_end();
        let sign = match self.previous_word() {
            Some(word) if word.eq_ignore_ascii_case("is") => word,
            _ => &before[before.trim_end_matches(['=', '!', '<', '>']).len()..],
        };
        let is_negated = match sign.to_ascii_lowercase().as_str() {
            "=" | "==" | "is" => false,
            "!=" => true,
            _ => return None,
        };
        Some(FromSign { snippet: Snippet { start: before.len() - sign.len(), ..self }, is_negated })
    }

    /// A problem whose place is this snippet.
    pub fn problem(self, code: Code, message: impl Into<String>) -> Problem {
        Problem::new(code, message, self.span())
    }

    /// A fix that writes other words here.
    pub fn fix(self, replacement: impl Into<String>, certainty: Certainty) -> Fix {
        // Where there is a line end there may be a comment, which must not be dropped unasked.
        let certainty = if self.text().contains('\n') { Certainty::Possible } else { certainty };
        let mut fix = Fix::replace(self.span(), replacement, certainty);
        // New words must not run into the words beside them.
        let replacement = &mut fix.edits[0].replacement;
        if replacement.starts_with(is_word_char) && self.clue[..self.start].ends_with(is_word_char) {
            replacement.insert(0, ' ');
        }
        if replacement.ends_with(is_word_char) && self.clue[self.end..].starts_with(is_word_char) {
            replacement.push(' ');
        }
        fix
    }

    /// A fix that is only possible.
    pub fn offer(self, replacement: impl Into<String>) -> Fix {
        self.fix(replacement, Certainty::Possible)
    }

    /// A possible fix that writes statements joined by logic, in brackets if anything else could bind to them.
    pub fn offer_joined(self, statements: String) -> Fix {
        let is_whole_clue = self.clue.trim() == self.text();
        self.offer(if is_whole_clue { statements } else { format!("({statements})") })
    }
}

/// All of a clue.
#[derive(Clone, Copy, Debug)]
pub struct WholeClue<'a> {
    pub words: Snippet<'a>,
    /// Whether it would need brackets after an `and`.
    pub is_loose: bool,
}

/// One relation in a clue, such as `Ann not at 3`.
#[derive(Clone, Copy, Debug)]
pub struct WrittenRelation<'a> {
    /// What stands to the left.
    pub subject: Snippet<'a>,
    /// The relation's own words, without `is` and `not`.
    pub words: Snippet<'a>,
    pub whole: Snippet<'a>,
    pub is_negated: bool,
}

impl WrittenRelation<'_> {
    /// What goes before a word of relation, to deny it if this relation is denied.
    pub fn not(self) -> &'static str {
        if self.is_negated { "not " } else { "" }
    }

    /// `=`, or `!=` if this relation is denied.
    pub fn equals(self) -> &'static str {
        if self.is_negated { "!=" } else { "=" }
    }

    /// The opposite of this relation, which is not denied, said of another subject.
    pub fn denied_of(self, subject: &str) -> String {
        let words = self.words.text();
        let rest = &self.whole.text()[self.words.end - self.whole.start..];
        match words.to_ascii_lowercase().as_str() {
            "=" | "==" | "is" => format!("{subject} !={rest}"),
            _ if words.starts_with(is_word_char) && !words.eq_ignore_ascii_case("either") => {
                format!("{subject} not {words}{rest}")
            }
            _ => format!("not {subject} {}{rest}", self.subject.until(self.words).through(self.words).text().trim()),
        }
    }

    /// A fix that says that the subject is in a set, or is not if this relation is denied.
    pub fn as_membership(self, set: &str, certainty: Certainty) -> Fix {
        self.whole.fix(format!("{} {}in {set}", self.subject.text(), self.not()), certainty)
    }
}

/// Neighbouring words as one snippet. `None` if there are none.
pub fn phrase<'a>(words: &[Snippet<'a>]) -> Option<Snippet<'a>> {
    Some(words.first()?.through(*words.last()?))
}

pub fn texts<'a>(snippets: &[Snippet<'a>]) -> Vec<&'a str> {
    snippets.iter().map(|snippet| snippet.text()).collect()
}

/// The whole texts of some snippets, with a separator between them.
pub fn join_texts(snippets: &[Snippet], separator: &str) -> String {
    texts(snippets).join(separator)
}

/// The whole texts of some snippets, as a set.
pub fn set_of(members: &[Snippet]) -> String {
    format!("{{{}}}", join_texts(members, ", "))
}

pub fn certain_if(has_one_meaning: bool) -> Certainty {
    if has_one_meaning { Certainty::Certain } else { Certainty::Possible }
}
