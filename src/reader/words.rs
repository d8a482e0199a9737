//! Splits English into words, numbers and punctuation.

use super::lexicon::{WORDS, stem};
use crate::base::number::{self, Number, is_currency};
use crate::base::problem::Span;
use crate::base::text::{is_apostrophe, is_double_quote, is_space, is_word_char};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Debug)]
pub struct Token {
    /// In lower case, with no accents. `n't` is `not`, any double quote is `"`, and a dash is `,`.
    pub text: String,
    pub stem: String,
    pub span: Span,
    pub is_capitalized: bool,
    /// A hyphen ties it to the word before.
    pub is_hyphenated: bool,
}

impl Token {
    pub fn new(text: impl Into<String>, span: Span, is_capitalized: bool) -> Self {
        let text = text.into();
        Token { stem: stem(&text), text, span, is_capitalized, is_hyphenated: false }
    }

    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    /// Whether it is a word or a number.
    pub fn is_word(&self) -> bool {
        self.text.contains(is_word_char) && !self.is(POSSESSIVE)
    }

    /// The number of `3`, `three`, `3rd` or `third`.
    pub fn value(&self) -> Option<Number> {
        self.number().or_else(|| WORDS.ordinal(&self.text).map(number::whole))
    }

    /// Its value, if it is a number in digits or in a word.
    pub fn number(&self) -> Option<Number> {
        if number::is_plain(&self.text) {
            number::parse(&self.text)
        } else {
            WORDS.cardinal(&self.text).map(number::whole)
        }
    }
}

pub const POSSESSIVE: &str = "'s";

/// A hyphen between two words only parts them.
pub fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(c) = text[start..].chars().next() {
        let rest = &text[start..];
        let after = &rest[c.len_utf8()..];
        let follows_word = text[..start].ends_with(is_word_char);
        let starts_number =
            (is_currency(c) || (c == '-' && !follows_word)) && after.starts_with(|c: char| c.is_ascii_digit());
        let length = if is_word_char(c) || starts_number { c.len_utf8() + word_length(c, after) } else { c.len_utf8() };
        let span = start..start + length;
        if is_word_char(c) || starts_number {
            push_word(&rest[..length], span, &mut tokens);
        } else if is_apostrophe(c)
            && text[..start].ends_with('s')
            && !after.starts_with(is_word_char)
            && !has_open_quote(&tokens)
        {
            tokens.push(Token::new(POSSESSIVE, span, false));
        } else if is_double_quote(c)
            || matches!(c, '„' | '`')
            || (is_apostrophe(c) && !text[..start].ends_with(|c: char| c.is_ascii_digit()))
        {
            // After a digit, a quote that nothing has opened means inches.
            if !text[..start].ends_with(|c: char| c.is_ascii_digit()) || has_open_quote(&tokens) {
                tokens.push(Token::new("\"", span, false));
            }
        } else if matches!(c, '–' | '—') || (c == '-' && !follows_word) {
            tokens.push(Token::new(",", span, false));
        } else if !is_space(c) && !is_apostrophe(c) && !matches!(c, '-' | '*' | '_' | '/') {
            tokens.push(Token::new(c, span, false));
        }
        start += length;
    }
    for token in &mut tokens {
        token.is_hyphenated =
            text[..token.span.start].strip_suffix('-').is_some_and(|before| before.ends_with(is_word_char));
    }
    tokens
}

/// Looking back only so far keeps the work linear.
fn has_open_quote(tokens: &[Token]) -> bool {
    const FURTHEST: usize = 64;
    tokens.iter().rev().take(FURTHEST).filter(|token| token.is("\"")).count() % 2 == 1
}

/// How much of `rest` belongs to the word that starts with `first`. `O'Neill`, `1,200.50` and `7:30pm` are each one.
fn word_length(first: char, rest: &str) -> usize {
    let mut previous = first;
    for (offset, c) in rest.char_indices() {
        let after = &rest[offset + c.len_utf8()..];
        let digits_after = after.bytes().take_while(u8::is_ascii_digit).take(4).count();
        let continues = match c {
            '.' | ':' => previous.is_ascii_digit() && digits_after > 0,
            ',' => previous.is_ascii_digit() && digits_after == 3,
            _ => (is_word_char(c) && c != '_') || (is_apostrophe(c) && after.starts_with(is_word_char)),
        };
        if !continues {
            return offset;
        }
        previous = c;
    }
    rest.len()
}

/// Undoes any contraction.
fn push_word(written: &str, span: Span, tokens: &mut Vec<Token>) {
    // A bare `'t` is a slip for `n't`.
    const ENDINGS: [(&str, &str); 7] = [
        ("n't", "not"),
        ("'t", "not"),
        ("'s", POSSESSIVE),
        ("'re", "are"),
        ("'m", "am"),
        ("'ll", "will"),
        ("'ve", "have"),
    ];
    let word: String = if written.is_ascii() {
        written.to_ascii_lowercase()
    } else {
        let plain = written.nfkd().filter(|&c| !is_combining_mark(c)).map(|c| if is_apostrophe(c) { '\'' } else { c });
        plain.flat_map(char::to_lowercase).collect()
    };
    let is_capitalized = written.starts_with(char::is_uppercase);
    let (root, ending) = match word.as_str() {
        "cannot" | "can't" => ("can", Some("not")),
        "shan't" => ("shall", Some("not")),
        "won't" => ("will", Some("not")),
        "isnt" | "arent" | "wasnt" | "doesnt" | "dont" | "didnt" | "hasnt" => (&word[..word.len() - 2], Some("not")),
        _ => match ENDINGS.iter().find_map(|(ending, meant)| Some((word.strip_suffix(ending)?, *meant))) {
            Some((root, meant)) if !root.is_empty() => (root, Some(meant)),
            _ => (word.as_str(), None),
        },
    };
    // `5kg` is two words, but `3rd`, `7pm` and `1990s` are each one.
    let unit = root.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let has_unit = unit.len() < root.len()
        && written.is_ascii()
        && (unit == "p" || unit == "c" || !WORDS.dimensions(&stem(unit)).is_empty());
    match ending {
        None if has_unit => {
            let cut = span.end - unit.len();
            tokens.push(Token::new(&root[..root.len() - unit.len()], span.start..cut, false));
            tokens.push(Token::new(
                match unit {
                    "p" => "pence",
                    "c" => "cents",
                    _ => unit,
                },
                cut..span.end,
                false,
            ));
        }
        None => tokens.push(Token::new(root, span, is_capitalized)),
        Some(ending) => {
            let apostrophe = written.rfind(is_apostrophe).map_or(span.end, |offset| span.start + offset);
            let cut = if ending == "not" { span.end } else { apostrophe };
            tokens.push(Token::new(root, span.start..cut, is_capitalized));
            tokens.push(Token::new(ending, apostrophe..span.end, false));
        }
    }
}

/// Where each sentence of a text is. A stop inside quotes or brackets does not end one, nor does that of `Mr.`.
pub fn sentences(text: &str) -> Vec<Span> {
    /// A quote or a bracket that has been open for longer than this was never closed.
    const LONGEST_ENCLOSED: usize = 300;
    let mut spans = Vec::new();
    let mut start = 0;
    let mut opened: Option<usize> = None;
    let mut previous = ' ';
    for (offset, c) in text.char_indices() {
        let end = offset + c.len_utf8();
        let ends_speech = is_apostrophe(c) && matches!(previous, '.' | '!' | '?');
        let is_closing = ends_speech || (opened.is_some() && (c == ')' || is_double_quote(c)));
        if is_closing || opened.is_some_and(|opened| offset - opened > LONGEST_ENCLOSED) {
            opened = None;
        } else if opened.is_none() && (c == '(' || (is_double_quote(c) && !previous.is_ascii_digit())) {
            opened = Some(offset);
        }
        let stop = if is_closing { previous } else { c };
        if opened.is_none() && matches!(stop, '.' | '!' | '?') && ends_sentence(&text[start..end], stop, &text[end..]) {
            spans.push(start..end);
            start = end;
        }
        previous = c;
    }
    spans.push(start..text.len());
    let trimmed = |span: Span| {
        let sentence = text[span.clone()].trim_start_matches(is_space);
        let start = span.end - sentence.len();
        start..start + sentence.trim_end_matches(is_space).len()
    };
    spans.into_iter().map(trimmed).filter(|span| text[span.clone()].contains(is_word_char)).collect()
}

fn ends_sentence(sentence: &str, stop: char, rest: &str) -> bool {
    const TITLES: [&str; 14] =
        ["mr", "mrs", "ms", "dr", "st", "prof", "mt", "no", "vs", "sgt", "capt", "col", "rev", "lt"];
    let next = rest.trim_start_matches(is_space);
    if next.len() == rest.len() || stop == '?' {
        return stop == '?' && !next.starts_with([',', '?', '!']);
    }
    let before_stop = sentence.trim_end_matches('.');
    let last_word = &before_stop[before_stop.trim_end_matches(char::is_alphabetic).len()..];
    let is_title =
        TITLES.iter().any(|title| title.eq_ignore_ascii_case(last_word)) && last_word.starts_with(char::is_uppercase);
    let is_short_month = last_word.len() == 3
        && next.starts_with(|c: char| c.is_ascii_digit())
        && last_word.starts_with(char::is_uppercase);
    let is_abbreviation = last_word == "viz"
        || before_stop.ends_with(" i.e")
        || (last_word == "no" && next.starts_with(|c: char| c.is_ascii_digit()));
    // "P.M." is a title, unless it follows a time.
    let before_initials = before_stop.trim_end_matches(|c: char| c.is_uppercase() || c == '.');
    let are_initials = before_stop[before_initials.len()..].contains('.')
        && !before_initials.trim_end().ends_with(|c: char| c.is_ascii_digit());
    !is_title
        && !is_abbreviation
        && !is_short_month
        && !are_initials
        && !next.starts_with(|c: char| c.is_lowercase() || matches!(c, '-' | '–' | '—' | ','))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_split_and_contractions_undone() {
        let split = |text: &str| tokens(text).into_iter().map(|token| token.text).collect::<Vec<_>>().join(" ");
        assert_eq!(split("O’Neill's 9-year-old isn't at 7:30pm"), "o'neill 's 9 year old is not at 7:30pm");
        assert_eq!(
            split("The Joneses' “Café” cost $1,200.50, or -3%."),
            "the joneses 's \" cafe \" cost $1,200.50 , or -3 % ."
        );
    }

    #[test]
    fn sentences_end_where_a_reader_would_stop() {
        let text = "Mr. Li said, \"Go. Now.\" \"No,\" said Jo (at 3.5. Yes). Who won? and who lost?";
        let found: Vec<&str> = sentences(text).into_iter().map(|span| &text[span]).collect();
        assert_eq!(found, ["Mr. Li said, \"Go. Now.\"", "\"No,\" said Jo (at 3.5. Yes).", "Who won?", "and who lost?"]);
    }
}
