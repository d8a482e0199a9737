//! Prepares a clue for the grammar: a copy of the same byte length, so that spans stay true, in which names are
//! hidden. `grammar/clue.pest` describes the copy.

use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::base::text::{code, is_apostrophe, is_space, is_word_char};
use crate::base::{limits, number};
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

const LABEL: char = '\u{1}';
const QUOTE_START: char = '\u{2}';
const QUOTE_REST: char = '\u{3}';

/// The words of logic, and from `before` on, those of position and guessing.
pub(super) const KEYWORDS: [&str; 21] = [
    "and", "or", "xor", "not", "if", "then", "else", "iff", "either", "in", "is", "at", "by", "mod", "before", "after",
    "between", "opposite", "above", "below", "exact",
];
const TWO_WORD_KEYWORDS: [(&str, &str); 6] =
    [("left", "of"), ("right", "of"), ("next", "to"), ("off", "by"), ("too", "high"), ("too", "low")];

const MANNERS: [&str; 3] = ["directly", "immediately", "somewhere"];

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}

/// The length of the keyword that `text` starts with, if it starts with one.
fn keyword_length(text: &str) -> Option<usize> {
    let word = &text[..word_length(text)];
    let letters = Some(word.bytes().take_while(u8::is_ascii_alphabetic).count()).filter(|&letters| letters >= 2)?;
    if is_among(word, &KEYWORDS) {
        return Some(word.len());
    }
    let after_gap = if letters < word.len() {
        text[letters..].strip_prefix(['_', '-'])?
    } else {
        text[letters..].trim_start_matches(is_space)
    };
    let (first, second) = (&word[..letters], &after_gap[..word_length(after_gap)]);
    if TWO_WORD_KEYWORDS.iter().any(|(a, b)| a.eq_ignore_ascii_case(first) && b.eq_ignore_ascii_case(second)) {
        return Some(text.len() - after_gap.len() + second.len());
    }
    // "Somewhere" is a keyword only before a word of position, so an item may be called that.
    let is_relation =
        || !is_among(second, &MANNERS) && !is_among(second, &KEYWORDS[..14]) && keyword_length(after_gap).is_some();
    (is_among(word, &MANNERS) && is_relation()).then_some(word.len())
}

fn is_keyword(text: &str) -> bool {
    keyword_length(text) == Some(text.len())
}

/// The length in bytes of the word that `text` starts with.
fn word_length(text: &str) -> usize {
    let mut previous = ' ';
    for (offset, c) in text.char_indices() {
        let next = || text[offset + c.len_utf8()..].chars().next().unwrap_or(' ');
        let continues = is_word_char(c)
            || (c == '-' && previous.is_alphabetic() && is_word_char(next()))
            || (is_apostrophe(c) && offset > 0 && next().is_alphabetic());
        if !continues {
            return offset;
        }
        previous = c;
    }
    text.len()
}

fn is_only_words(label: &str) -> bool {
    label.split(' ').all(|word| !word.is_empty() && word_length(word) == word.len())
}

/// Whether the grammar reads the text as one name, with no help from masking or quotes.
pub fn is_plain_name(label: &str) -> bool {
    let mut word_starts =
        std::iter::once(0).chain(label.bytes().enumerate().filter(|&(_, byte)| byte == b' ').map(|(at, _)| at + 1));
    is_only_words(label)
        && !number::is_plain(label)
        && word_starts.all(|start| keyword_length(&label[start..]).is_none())
}

/// The labels that the grammar would misread, found by longest match.
#[derive(Debug, Default)]
pub struct Labels {
    /// A trie of the labels in lower case: each edge leads to the node that is numbered by its place in the map.
    edges: FxHashMap<(u32, char), u32>,
    ends: FxHashMap<u32, Vec<Ending>>,
}

#[derive(Debug)]
enum Ending {
    /// Punctuation cannot be read any other way, so its case need not match. This keeps `c#` from losing its `#`.
    AnyCase,
    /// `Not Guilty` is a label, but `not Guilty` is a negation.
    Exactly(String),
}

fn fold(c: char) -> char {
    match c {
        _ if is_space(c) => ' ',
        _ if is_apostrophe(c) => '\'',
        _ => c,
    }
}

fn fold_case(c: char) -> char {
    fold(c).to_lowercase().next().unwrap_or(c)
}

impl Labels {
    /// Longer labels need quotes; the bound keeps the search for labels linear.
    const LONGEST: usize = 512;

    pub fn add(&mut self, label: &str) {
        if label.len() > Self::LONGEST || is_plain_name(label) || is_keyword(label) || number::is_plain(label) {
            return;
        }
        let only_words = is_only_words(label);
        self.insert(label, only_words);
        if !label.is_ascii() {
            self.insert(&label.nfd().collect::<String>(), only_words);
        }
    }

    fn insert(&mut self, label: &str, only_words: bool) {
        let end = label.chars().fold(0, |node, c| {
            let fresh = self.edges.len() as u32 + 1;
            *self.edges.entry((node, fold_case(c))).or_insert(fresh)
        });
        let ending = if only_words { Ending::Exactly(label.chars().map(fold).collect()) } else { Ending::AnyCase };
        self.ends.entry(end).or_default().push(ending);
    }

    /// The length of the longest label that `text` starts with.
    fn longest(&self, text: &str) -> Option<usize> {
        if self.edges.is_empty() {
            return None;
        }
        let (mut node, mut longest) = (0, None);
        for (offset, c) in text.char_indices() {
            let Some(&next) = self.edges.get(&(node, fold_case(c))) else { break };
            node = next;
            let end = offset + c.len_utf8();
            let matches = |ending: &Ending| match ending {
                Ending::AnyCase => true,
                Ending::Exactly(label) => label.chars().eq(text[..end].chars().map(fold)),
            };
            let splits_word = is_word_char(c) && text[end..].starts_with(is_word_char);
            if !splits_word && self.ends.get(&node).is_some_and(|endings| endings.iter().any(matches)) {
                longest = Some(end);
            }
        }
        longest
    }

    pub(super) fn mask(&self, text: &str) -> Result<String, Problem> {
        let mut masked = String::with_capacity(text.len());
        let mut nesting = Nesting::default();
        // After an operand, a `-` or `+` is arithmetic even if some label starts with one.
        let mut after_operand = false;
        let mut at_start = true;
        while let Some(c) = text[masked.len()..].chars().next() {
            let (start, rest) = (masked.len(), &text[masked.len()..]);
            let mut fill = |filler: char, length: usize| masked.extend(std::iter::repeat_n(filler, length));
            if is_space(c) {
                fill(' ', c.len_utf8());
                continue;
            }
            let is_first = std::mem::take(&mut at_start);
            let label = (is_word_char(c) || !after_operand).then(|| self.longest(rest)).flatten();
            if let Some(length) = label {
                fill(LABEL, length);
                after_operand = true;
            } else if let Some(length) = is_first.then(|| marker_length(rest)).flatten() {
                fill(' ', length);
            } else if c == '#' {
                fill(' ', rest.find('\n').unwrap_or(rest.len()));
            } else if let Some(length) = keyword_length(rest) {
                nesting.keyword(&rest[..length], start)?;
                after_operand = false;
                masked.extend(
                    rest[..length]
                        .bytes()
                        .map(|byte| if byte.is_ascii_graphic() { char::from(byte.to_ascii_lowercase()) } else { ' ' }),
                );
            } else if is_word_char(c) {
                let word = &rest[..word_length(rest)];
                if word.bytes().all(|byte| byte.is_ascii_digit()) {
                    masked.push_str(word)
                } else {
                    fill(LABEL, word.len())
                }
                after_operand = true;
            } else if matches!(c, '"' | '“' | '”' | '„' | '\'' | '‘' | '’') {
                let length = quoted_length(rest, c).ok_or_else(|| {
                    Problem::new(Code::Syntax, "this quote is never closed", start..start + c.len_utf8())
                        .help("end the name with a matching quote")
                })?;
                fill(QUOTE_START, 1);
                fill(QUOTE_REST, length - 1);
                after_operand = true;
            } else if c.is_control() {
                let name = format!("U+{:04X}", u32::from(c));
                let problem = Problem::new(
                    Code::Syntax,
                    format!("the clue holds a control character, {name}"),
                    start..start + c.len_utf8(),
                );
                return Err(problem.help("delete it, or type the clue again"));
            } else {
                nesting.punctuation(c, start, rest)?;
                after_operand = matches!(c, ')' | '}');
                masked.push(c);
            }
        }
        nesting.finish()?;
        Ok(masked)
    }
}

/// The length of a leading `1.`, `1)` or `-` that has a space after it.
fn marker_length(text: &str) -> Option<usize> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest =
        if after_digits.len() < text.len() { after_digits.strip_prefix(['.', ')']) } else { text.strip_prefix('-') }?;
    rest.starts_with(is_space).then(|| text.len() - rest.len())
}

/// The length of the quoted text that `text` starts with. An apostrophe inside a word does not close it.
fn quoted_length(text: &str, opening: char) -> Option<usize> {
    let closes = |&(offset, c): &(usize, char)| {
        if is_apostrophe(opening) {
            is_apostrophe(c) && !text[offset + c.len_utf8()..].starts_with(is_word_char)
        } else {
            matches!(c, '"' | '“' | '”')
        }
    };
    text.char_indices().skip(1).find(closes).map(|(offset, c)| offset + c.len_utf8())
}

/// Matches brackets, and refuses nesting that would overflow the parser's stack.
#[derive(Default)]
struct Nesting {
    /// Each open bracket, its offset, and the depth outside it.
    open: Vec<(char, usize, usize)>,
    depth: usize,
}

pub(super) fn too_deep(span: std::ops::Range<usize>) -> Problem {
    Problem::limit(format!("brackets and operators nested more than {} deep", limits::NESTING), span)
        .help("split it into several clues")
}

impl Nesting {
    fn deepen(&mut self, at: usize) -> Result<(), Problem> {
        self.depth += 1;
        if self.depth > limits::NESTING { Err(too_deep(at..at + 1)) } else { Ok(()) }
    }

    fn keyword(&mut self, word: &str, at: usize) -> Result<(), Problem> {
        if word.eq_ignore_ascii_case("if") { self.deepen(at) } else { Ok(()) }
    }

    fn punctuation(&mut self, c: char, at: usize, rest: &str) -> Result<(), Problem> {
        match (c, self.open.last()) {
            ('(' | '{', _) => {
                self.open.push((c, at, self.depth));
                self.deepen(at)?;
            }
            (')', Some(&('(', _, outside))) | ('}', Some(&('{', _, outside))) => {
                self.open.pop();
                self.depth = outside;
            }
            (')' | '}', None) => {
                let problem =
                    Problem::new(Code::Syntax, format!("this {} closes no bracket", code(&rest[..1])), at..at + 1);
                return Err(problem.help("delete it, or add the opening bracket"));
            }
            (')' | '}', Some(_)) => self.finish()?,
            (',', Some(&(_, _, outside))) => {
                // A comma starts a new argument, unless it belongs to an `if` or to a number.
                let next = rest[1..].trim_start_matches(is_space);
                let word = &next[..word_length(next)];
                let in_number = rest[1..].starts_with(|c: char| c.is_ascii_digit());
                if !in_number && !["then", "else"].iter().any(|part| part.eq_ignore_ascii_case(word)) {
                    self.depth = outside + 1;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(&self) -> Result<(), Problem> {
        let Some(&(bracket, at, _)) = self.open.last() else { return Ok(()) };
        let closing = if bracket == '(' { "`)`" } else { "`}`" };
        Err(Problem::new(Code::Syntax, "this bracket is never closed", at..at + 1)
            .help(format!("add the missing {closing}")))
    }
}
