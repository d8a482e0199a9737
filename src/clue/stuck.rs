//! The place in a clue at which the grammar could not go on, and what stands around it.

use crate::base::problem::Span;
use crate::base::text::is_word_char;

pub struct Stuck<'a> {
    /// The clue as it was written.
    pub text: &'a str,
    pub masked: &'a str,
    /// The token that cannot stand where it is or, if the clue stops short, its last token.
    pub span: Span,
    pub stops_short: bool,
}

impl<'a> Stuck<'a> {
    pub fn new(text: &'a str, masked: &'a str, offset: usize) -> Self {
        let start = masked.len() - masked[offset..].trim_ascii_start().len();
        let rest = masked[start..].trim_ascii_end();
        let stops_short = rest.is_empty() || rest == ".";
        let span = if stops_short {
            let before = masked[..start].trim_ascii_end();
            before.rfind(' ').map_or(0, |space| space + 1)..before.len()
        } else {
            start..start + token_length(rest)
        };
        Stuck { text, masked, span, stops_short }
    }

    pub fn token(&self) -> &'a str {
        &self.text[self.span.clone()]
    }

    /// The masked clue in front of the token, without the spaces at its end.
    pub fn before(&self) -> &'a str {
        self.masked[..self.span.start].trim_ascii_end()
    }

    /// The keyword, or the run of comparison signs, in front of the token.
    pub fn previous_token(&self) -> Span {
        last_token(self.before())
    }

    /// Whether the token follows a digit, with no space between.
    pub fn is_after_digit(&self) -> bool {
        self.masked[..self.span.start].ends_with(|c: char| c.is_ascii_digit())
    }

    /// The masked clue behind the token, without the spaces around it.
    pub fn after(&self) -> &'a str {
        self.masked[self.span.end..].trim_ascii()
    }

    /// Where the clue starts, after any list marker.
    pub fn clue_start(&self) -> usize {
        self.masked.len() - self.masked.trim_ascii_start().len()
    }

    /// All of the clue but any list marker, full stop and comment.
    pub fn whole(&self) -> Span {
        self.clue_start()..self.masked.trim_end_matches([' ', '.']).len().max(self.clue_start())
    }

    /// Where the clue first has a keyword.
    pub fn find_keyword(&self, keyword: &str) -> Option<Span> {
        word_spans(self.masked).find(|span| self.masked[span.clone()] == *keyword)
    }
}

/// The keyword, or the run of comparison signs, that masked text ends with.
pub fn last_token(masked: &str) -> Span {
    let rest = if masked.ends_with(|c: char| c.is_ascii_alphabetic()) {
        masked.trim_end_matches(|c: char| c.is_ascii_alphabetic())
    } else {
        masked.trim_end_matches(['=', '!', '<', '>', '-'])
    };
    rest.len()..masked.len()
}

/// Each run of letters, digits and `_`.
pub fn word_spans(text: &str) -> impl Iterator<Item = Span> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(is_word_char)?;
        end = start + run_length(&text[start..], is_word_char);
        Some(start..end)
    })
}

/// The length of the token that masked text starts with: a word, a run of symbols, a hidden name, or one character.
fn token_length(masked: &str) -> usize {
    let is_symbol = |c: char| c.is_ascii_punctuation() && !"(){}".contains(c);
    let first = masked.chars().next().expect("the clue does not stop here");
    match first {
        _ if is_word_char(first) => run_length(masked, is_word_char),
        _ if is_symbol(first) => run_length(masked, is_symbol),
        _ if first.is_control() => run_length(masked, char::is_control),
        _ => first.len_utf8(),
    }
}

fn run_length(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(belongs).len()
}
