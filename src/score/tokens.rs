//! Text with all that does not matter folded away: case, accents, spacing, Markdown, and how a number is written.
//!
//! Labels and responses are folded alike, so finding a label is a plain comparison of strings.

use crate::base::number::{self, is_currency};
use crate::base::text::is_apostrophe;
use std::borrow::Cow;
use std::ops::Range;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LexemeKind {
    Word,
    /// Digits, as in `4.5`, `-3`, `9:30` and `7/3`.
    Numeral,
    /// One of `, ; : . ? ( )`, or a line end.
    Sign(char),
    /// What starts an entry in a list, and its number if it has one.
    Bullet(Option<usize>),
}

pub struct Lexeme {
    pub kind: LexemeKind,
    pub is_capitalized: bool,
    span: Range<usize>,
}

#[derive(Default)]
pub struct Folded {
    text: String,
    pub lexemes: Vec<Lexeme>,
}

/// A label or a heading, folded, and without any signs at its ends.
pub fn fold(label: &str) -> String {
    let mut folded = Folded::default();
    folded.push_line(label);
    folded.text.trim_matches([' ', ',', ';', ':', '.', '(']).to_owned()
}

impl Folded {
    pub fn of(text: &str) -> Folded {
        let mut folded = Folded { text: String::with_capacity(text.len()), lexemes: Vec::new() };
        for line in text.lines() {
            let line = line.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '#' | '>'));
            let rest = match split_bullet(line) {
                Some((number, rest)) => {
                    folded.push(LexemeKind::Bullet(number), "•");
                    rest
                }
                None => line,
            };
            folded.push_line(rest);
            folded.push_sign('\n');
        }
        folded
    }

    /// The text of a lexeme, which is empty if there is no such lexeme.
    pub fn word(&self, index: usize) -> &str {
        self.lexemes.get(index).map_or("", |lexeme| &self.text[lexeme.span.clone()])
    }

    pub fn word_before(&self, index: usize) -> &str {
        index.checked_sub(1).map_or("", |before| self.word(before))
    }

    /// How many lexemes the folded `label` takes up, if it stands at this index.
    pub fn length_of(&self, label: &str, index: usize) -> Option<usize> {
        let start = self.lexemes.get(index)?.span.start;
        let rest = &self.text.as_bytes()[start..];
        if rest.first() != label.as_bytes().first() || !rest.starts_with(label.as_bytes()) {
            return None;
        }
        let end = start + label.len();
        let length = self.lexemes[index..].iter().take_while(|lexeme| lexeme.span.end <= end).count();
        (length > 0 && self.lexemes[index + length - 1].span.end == end).then_some(length)
    }

    fn push(&mut self, kind: LexemeKind, text: &str) {
        // No space stands between a number and a word, so that `12lb` meets `12 lb`.
        if self.lexemes.last().is_some_and(|last| last.kind == kind) {
            self.text.push(' ');
        }
        let start = self.text.len();
        self.text.push_str(text);
        self.lexemes.push(Lexeme { kind, is_capitalized: false, span: start..self.text.len() });
    }

    fn push_sign(&mut self, sign: char) {
        self.push(LexemeKind::Sign(sign), sign.encode_utf8(&mut [0; 4]));
    }

    fn push_line(&mut self, line: &str) {
        let mut rest = line;
        let mut previous = ' ';
        while let Some(c) = rest.chars().next() {
            let after = &rest[c.len_utf8()..];
            if c == ' ' {
                (previous, rest) = (c, after);
                continue;
            }
            let is_minus = matches!(c, '-' | '−')
                && !previous.is_alphanumeric()
                && after.trim_start_matches(is_currency).starts_with(|c: char| c.is_ascii_digit());
            let next = if c.is_ascii_digit() {
                self.push_numeral("", rest)
            } else if is_minus {
                self.push_numeral("-", after.trim_start_matches(is_currency))
            } else if c.is_alphanumeric() {
                self.push_word(rest)
            } else {
                self.push_other(previous, c, after)
            };
            previous = rest[..rest.len() - next.len()].chars().next_back().unwrap_or(c);
            rest = next;
        }
    }

    /// This and the next two take what `text` starts with, and return the rest.
    fn push_numeral<'a>(&mut self, sign: &str, text: &'a str) -> &'a str {
        let (digits, rest) = text.split_at(numeral_length(text.as_bytes()));
        let value = if digits.contains(['.', ',']) && number::is_plain(digits) { number::parse(digits) } else { None };
        let shown = match value {
            Some(value) => number::show(value),
            None => {
                digits.strip_prefix('0').filter(|rest| rest.starts_with(char::is_numeric)).unwrap_or(digits).to_owned()
            }
        };
        self.push(LexemeKind::Numeral, &[sign, &shown].concat());
        let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let is_ordinal = ["st", "nd", "rd", "th"].iter().any(|ending| rest[..letters].eq_ignore_ascii_case(ending));
        if is_ordinal { &rest[letters..] } else { rest }
    }

    fn push_word<'a>(&mut self, text: &'a str) -> &'a str {
        let is_letter = |c: char| !c.is_ascii_digit() && (c.is_alphanumeric() || !c.is_ascii() && is_combining_mark(c));
        let ascii = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (letters, mut rest) =
            text.split_at(text[ascii..].find(|c| !is_letter(c)).map_or(text.len(), |more| ascii + more));
        let mut word: Cow<str> = if letters.bytes().all(|byte| byte.is_ascii_lowercase()) {
            letters.into()
        } else if letters.is_ascii() {
            letters.to_ascii_lowercase().into()
        } else {
            // Upper case first, so that `ß` meets `SS`.
            let plain = letters.nfkd().filter(|c| !('\u{300}'..='\u{36f}').contains(c));
            plain.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
        };
        if matches!(&*word, "a" | "p")
            && let Some(after) = rest.strip_prefix(".m").or(rest.strip_prefix(".M"))
        {
            word.to_mut().push('m');
            rest = after;
        }
        let after_contraction = rest.strip_prefix(is_apostrophe).and_then(|rest| rest.strip_prefix(['t', 'T']));
        if let Some(after) = after_contraction.filter(|_| word.ends_with('n')) {
            word = "not".into();
            rest = after;
        }
        if let Some(after) = rest.strip_prefix('.') {
            let goes_on = after.trim_start().starts_with(char::is_lowercase) && matches!(&*word, "am" | "pm");
            if goes_on || matches!(&*word, "mr" | "mrs" | "ms" | "dr" | "prof" | "st" | "capt" | "col") {
                rest = after;
            }
        }
        let word = match &*word {
            "lbs" | "pound" | "pounds" => "lb",
            "grey" => "gray",
            "plus" => "and",
            word => word,
        };
        self.push(LexemeKind::Word, word);
        if let Some(lexeme) = self.lexemes.last_mut() {
            lexeme.is_capitalized = letters.starts_with(char::is_uppercase);
        }
        rest
    }

    fn push_other<'a>(&mut self, previous: char, c: char, after: &'a str) -> &'a str {
        let is_before_word = after.starts_with(char::is_alphanumeric);
        match c {
            ',' | ';' | ':' | '.' | '?' | '(' | ')' => self.push_sign(c),
            '!' if after.starts_with('=') => {
                self.push(LexemeKind::Word, "not");
                return &after[1..];
            }
            '!' | '…' | '。' => self.push_sign('.'),
            '=' | '→' | '⇒' | '—' | '：' => self.push_sign(':'),
            '-' | '–' if previous.is_whitespace() => self.push_sign(':'),
            // The grade `A-` is not the grade `A`.
            '-' | '−' if previous.is_uppercase() && !is_before_word => self.push(LexemeKind::Word, "-"),
            '#' if previous.is_alphabetic() => self.push(LexemeKind::Word, "#"),
            '/' | '|' => self.push(LexemeKind::Word, "or"),
            '&' => self.push(LexemeKind::Word, "and"),
            '≠' | '¬' | '✗' | '✘' | '❌' => self.push(LexemeKind::Word, "not"),
            '~' if after.starts_with('~') => {
                // What is struck out is no part of the answer.
                return after[1..].split_once("~~").map_or(&after[1..], |(_, rest)| rest);
            }
            '\\' => return self.push_latex(after),
            '<' => return self.push_tag(after),
            '>' if previous.is_whitespace() => self.push(LexemeKind::Word, "than"),
            '+' | '%' | '≤' | '≥' => self.push(LexemeKind::Word, c.encode_utf8(&mut [0; 4])),
            '✓' | '✔' | '✅' => {}
            // Pictures can be labels.
            '\u{2600}'..='\u{27bf}' | '\u{1f000}'.. => self.push(LexemeKind::Word, c.encode_utf8(&mut [0; 4])),
            _ => {}
        }
        after
    }

    /// `\boxed` marks an answer. Other commands, such as `\text`, only dress it.
    fn push_latex<'a>(&mut self, text: &'a str) -> &'a str {
        let (command, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        match command {
            "boxed" | "fbox" => self.push_answer_marker(),
            "neq" | "ne" | "neg" => self.push(LexemeKind::Word, "not"),
            "lor" | "vee" => self.push(LexemeKind::Word, "or"),
            "" => return rest.strip_prefix(['(', ')', ',', ';']).unwrap_or(rest),
            _ => {}
        }
        rest
    }

    /// `<answer>` marks an answer. Other tags only dress it, and a lone `<` compares.
    fn push_tag<'a>(&mut self, text: &'a str) -> &'a str {
        let (name, rest) =
            text.split_at(text.bytes().take_while(|&byte| byte.is_ascii_alphabetic() || b"/_".contains(&byte)).count());
        let Some(rest) = rest.strip_prefix('>') else {
            self.push(LexemeKind::Word, "than");
            return text;
        };
        match name.to_ascii_lowercase().as_str() {
            "answer" | "final_answer" | "solution" => self.push_answer_marker(),
            "/answer" | "/final_answer" | "/solution" => self.push_sign('.'),
            "br" | "br/" => self.push_sign(','),
            "b" | "i" | "p" | "em" | "strong" => {}
            _ if name.starts_with('/') => {}
            _ => return text,
        }
        rest
    }

    fn push_answer_marker(&mut self) {
        self.push(LexemeKind::Word, "answer");
        self.push_sign(':');
    }
}

/// Commas belong to a number only if they mark thousands.
fn numeral_length(bytes: &[u8]) -> usize {
    let digits_at = |start: usize| bytes.iter().skip(start).take_while(|byte| byte.is_ascii_digit()).count();
    let mut length = digits_at(0);
    loop {
        match (bytes.get(length), digits_at(length + 1)) {
            (Some(b'.' | b':' | b'/'), digits @ 1..) | (Some(b','), digits @ 3) => length += 1 + digits,
            _ => return length,
        }
    }
}

/// The number, if any, and the rest of a line that starts as `- `, `2. `, `**2)** ` or `Q2: ` do.
fn split_bullet(line: &str) -> Option<(Option<usize>, &str)> {
    if let Some(rest) = ["- ", "* ", "• ", "+ "].iter().find_map(|bullet| line.strip_prefix(bullet)) {
        return Some((None, rest));
    }
    let line = line.trim_start_matches(['*', '(']);
    let labeled = ["Question ", "Answer ", "Q", "A"].iter().find_map(|label| line.strip_prefix(label));
    let numbered = labeled.unwrap_or(line);
    let (digits, rest) = numbered.split_at(numbered.bytes().take_while(u8::is_ascii_digit).count());
    let rest = rest.strip_prefix(|c| c == '.' || c == ')' || c == ':' && labeled.is_some())?.trim_start_matches('*');
    let is_entry = digits.len() <= 2 && rest.starts_with(' ') && !rest.trim().is_empty();
    is_entry.then_some((Some(digits.parse().ok()?), rest))
}

#[cfg(test)]
mod tests {
    use super::fold;

    #[test]
    fn spellings_of_one_label_fold_alike() {
        let pairs = [
            ("María José", "**MARIA  jose**"),
            ("9:30 a.m.", "09:30AM"),
            ("$4.50", "4.5"),
            ("$1,200", "1200"),
            ("12 lb", "12lbs."),
            ("May 3", "may 3rd"),
            ("Dr. Heron", "dr heron"),
            ("Top Hat", "`top_hat`"),
        ];
        for (label, written) in pairs {
            assert_eq!(fold(label), fold(written));
        }
    }

    #[test]
    fn different_labels_stay_apart() {
        for (one, other) in [("A-", "A"), ("A+", "A"), ("C#", "C"), ("-3", "3"), ("1 2", "12"), ("🐈", "🐕")] {
            assert_ne!(fold(one), fold(other));
        }
    }
}
