//! Prepares a clue for the grammar: a copy of the same byte length, so that spans stay true, in which names are
//! hidden. `grammar/clue.pest` describes the copy.

use super::fault::ClueFault;
use super::labels::Labels;
use super::measures::{amount_length, clock_length};
use super::nesting::Nesting;
use super::says::{NamesWithSays, is_says};
use super::words::{first_word, keyword_length};
use crate::base::problem::Span;
use crate::base::text::{is_apostrophe, is_double_quote, is_space, is_word_char};

pub const NAME: char = '\u{1}';
const QUOTE_START: char = '\u{2}';
const QUOTE_REST: char = '\u{3}';

pub fn mask(text: &str, labels: &Labels) -> Result<String, ClueFault> {
    let mut masker = Masker::new(text, labels);
    masker.read_all()?;
    masker.nesting.finish(masker.masked.trim_ascii_end().len())?;
    Ok(masker.masked)
}

/// Where a clue has one of the labels outside quotes, as far as it can be read.
pub fn labels_in(text: &str, labels: &Labels) -> Vec<Span> {
    if labels.is_empty() {
        return Vec::new();
    }
    let mut masker = Masker::new(text, labels);
    // A label that is found by mistake may cause a fault further on.
    masker.read_all().ok();
    masker.labels_found
}

struct Masker<'a> {
    text: &'a str,
    labels: &'a Labels,
    /// The copy so far. Its length is also how much of the text has been read.
    masked: String,
    nesting: Nesting,
    names_with_says: NamesWithSays<'a>,
    is_at_start: bool,
    is_after_operand: bool,
    labels_found: Vec<Span>,
}

impl<'a> Masker<'a> {
    fn new(text: &'a str, labels: &'a Labels) -> Self {
        Masker {
            text,
            labels,
            masked: String::with_capacity(text.len()),
            nesting: Nesting::default(),
            names_with_says: NamesWithSays::new(labels),
            is_at_start: true,
            is_after_operand: false,
            labels_found: Vec::new(),
        }
    }

    fn read_all(&mut self) -> Result<(), ClueFault> {
        while let Some(c) = self.rest().chars().next() {
            if is_space(c) {
                self.fill(' ', c.len_utf8());
            } else {
                self.token(c)?;
                self.is_at_start = false;
            }
        }
        Ok(())
    }

    fn offset(&self) -> usize {
        self.masked.len()
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset()..]
    }

    fn fill(&mut self, filler: char, length: usize) {
        self.masked.extend(std::iter::repeat_n(filler, length));
    }

    /// Masks whatever starts with the next character, which is not a space.
    fn token(&mut self, first: char) -> Result<(), ClueFault> {
        let rest = self.rest();
        // After an operand, a `-` or `+` is arithmetic even if some label starts with one.
        let may_be_label = is_word_char(first) || !self.is_after_operand;
        if may_be_label && let Some(length) = self.labels.longest(rest).filter(|&length| !opens_quote(rest, length)) {
            self.labels_found.push(self.offset()..self.offset() + length);
            self.fill(NAME, length);
            self.is_after_operand = true;
        } else if self.is_at_start
            && let Some(length) = list_marker_length(rest)
        {
            self.fill(' ', length);
        } else if first == '#' {
            self.fill(' ', rest.find('\n').unwrap_or(rest.len()));
        } else if let Some(length) = keyword_length(rest) {
            self.keyword(&rest[..length])?;
        } else if let Some(length) = self.measure_length(first) {
            self.fill(NAME, length);
            self.is_after_operand = true;
        } else if is_word_char(first) {
            let word = first_word(rest);
            if self.is_keyword_says(word) { self.keyword(word)? } else { self.word(word) }
        } else if matches!(first, '"' | '“' | '”' | '„' | '\'' | '‘' | '’') {
            self.quoted(first)?;
        } else if first.is_control() {
            return Err(ClueFault::ControlCharacter { character: first, offset: self.offset() });
        } else {
            self.nesting.punctuation(rest, self.offset())?;
            self.masked.push(first);
            self.is_after_operand = matches!(first, ')' | '}');
        }
        Ok(())
    }

    /// The length of the time or the amount that starts here, if the grammar would misread it.
    fn measure_length(&self, first: char) -> Option<usize> {
        if !first.is_ascii_digit() || self.is_after_operand || self.masked.ends_with('.') {
            return None;
        }
        clock_length(self.rest(), &self.masked).or_else(|| amount_length(self.rest(), self.labels.odd_units()))
    }

    fn is_keyword_says(&mut self, word: &str) -> bool {
        if !self.is_after_operand || !is_says(word) {
            return false;
        }
        let before_name = self.masked.trim_end_matches(|c: char| c == NAME || c == ' ' || c.is_ascii_digit());
        let name_start = self.offset() - self.masked[before_name.len()..].trim_start_matches(' ').len();
        // No name can start straight after a quote or a bracket.
        name_start == self.offset()
            || !self.names_with_says.has_name_at(self.text, name_start, self.offset() + word.len())
    }

    fn keyword(&mut self, keyword: &str) -> Result<(), ClueFault> {
        self.nesting.keyword(keyword, self.offset())?;
        for byte in keyword.bytes() {
            // Any other byte is part of a space between the keyword's two words.
            self.masked.push(if byte.is_ascii_graphic() { char::from(byte.to_ascii_lowercase()) } else { ' ' });
        }
        self.is_after_operand = false;
        Ok(())
    }

    fn word(&mut self, word: &str) {
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            self.masked.push_str(word);
        } else {
            self.fill(NAME, word.len());
        }
        self.is_after_operand = true;
    }

    fn quoted(&mut self, quote: char) -> Result<(), ClueFault> {
        let Some(length) = quoted_length(self.rest(), quote) else {
            let offset = self.offset();
            let name_start = offset + quote.len_utf8();
            if self.is_after_operand && matches!(self.text[name_start..].trim(), "" | ",") {
                return Err(ClueFault::LeftoverQuote { span: offset..self.text.trim_end().len() });
            }
            let name_end = name_start + plain_words_length(&self.text[name_start..]);
            return Err(ClueFault::UnclosedQuote { quote, offset, name_end });
        };
        self.fill(QUOTE_START, 1);
        self.fill(QUOTE_REST, length - 1);
        self.is_after_operand = true;
        Ok(())
    }
}

/// Whether a label of this length is a lone apostrophe, which here is the start of a word in quotes.
fn opens_quote(text: &str, length: usize) -> bool {
    let (label, rest) = text.split_at(length);
    label.strip_prefix(is_apostrophe) == Some("")
        && rest.starts_with(is_word_char)
        && quoted_length(text, '\'').is_some()
}

/// The length of a leading `1.`, `1)` or `-` that has a space after it.
fn list_marker_length(text: &str) -> Option<usize> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = after_digits.len() < text.len();
    let rest = if is_numbered { after_digits.strip_prefix(['.', ')'])? } else { text.strip_prefix('-')? };
    rest.starts_with(is_space).then(|| text.len() - rest.len())
}

/// The length of the quoted text that `text` starts with. An apostrophe inside a word does not close it.
pub fn quoted_length(text: &str, opening: char) -> Option<usize> {
    for (offset, c) in text.char_indices().skip(1) {
        let end = offset + c.len_utf8();
        let closes = if is_apostrophe(opening) {
            is_apostrophe(c) && !text[end..].starts_with(is_word_char)
        } else {
            is_double_quote(c)
        };
        if closes {
            return Some(end);
        }
    }
    None
}

/// The length of the first word, with those that follow it up to a keyword or punctuation.
fn plain_words_length(text: &str) -> usize {
    let mut length = first_word(text).len();
    loop {
        let rest = text[length..].trim_start_matches(is_space);
        let word = first_word(rest);
        if word.is_empty() || keyword_length(rest).is_some() {
            return length;
        }
        length = text.len() - rest.len() + word.len();
    }
}
