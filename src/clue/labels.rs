//! The labels that the grammar would misread, such as `Rock and Roll` and `C#`, and how to find them in a clue.

use super::measures::is_odd_unit;
use super::words::{is_keyword, is_only_words, is_plain_name};
use crate::base::number;
use crate::base::problem::Span;
use crate::base::text::{is_apostrophe, is_space, is_word_char, loose};
use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

/// Longer labels need quotes. The bound keeps the search for labels linear in the length of a clue.
const LONGEST_LABEL: usize = 512;

/// The names that a fix may give to a new variable.
const VARIABLES: [&str; 4] = ["x", "y", "z", "someone"];

type TrieNode = u32;
const ROOT: TrieNode = 0;

/// The labels that the grammar would misread, found by longest match.
#[derive(Debug, Default)]
pub struct Labels {
    /// A trie of the labels in lower case. Nodes are numbered in the order in which they are made.
    edges: FxHashMap<(TrieNode, char), TrieNode>,
    /// The labels that end at each node.
    endings: FxHashMap<TrieNode, Vec<LabelCase>>,
    /// The labels that are keywords. They are not in the trie, since a clue must put them in quotes.
    keywords: FxHashSet<String>,
    /// Whether any label is words with a keyword among them.
    has_keyword_labels: bool,
    /// The loose form of each name that has `says` in it.
    with_says: FxHashSet<String>,
    /// The units of items that the grammar would misread, such as `%`.
    odd_units: Vec<String>,
    /// Those of `VARIABLES` that are names.
    taken_variables: Vec<&'static str>,
}

/// Words that are a label with a keyword in it, if case is left aside.
pub struct KeywordLabel {
    pub span: Span,
    /// Their case is the label's.
    pub is_read_as_label: bool,
}

/// How closely a clue must follow a label's case.
#[derive(Debug)]
enum LabelCase {
    /// Punctuation cannot be read any other way, so its case need not match. This keeps `c#` from losing its `#`.
    AnyCase,
    /// `Not Guilty` is a label, but `not Guilty` is a negation.
    Exactly(String),
}

impl LabelCase {
    fn allows(&self, written: &str) -> bool {
        match self {
            LabelCase::AnyCase => true,
            LabelCase::Exactly(label) => label.chars().eq(written.chars().map(fold_shape)),
        }
    }
}

/// Makes all spaces alike, and all apostrophes.
fn fold_shape(c: char) -> char {
    match c {
        _ if is_space(c) => ' ',
        _ if is_apostrophe(c) => '\'',
        _ => c,
    }
}

fn fold_case(c: char) -> char {
    fold_shape(c).to_lowercase().next().expect("every character has a lower case, if only itself")
}

impl Labels {
    pub fn add(&mut self, label: &str) {
        self.taken_variables.extend(VARIABLES.into_iter().find(|variable| variable.eq_ignore_ascii_case(label)));
        if label.contains(['y', 'Y']) && loose(label).contains("says") {
            self.with_says.insert(loose(label));
        }
        if label.len() > LONGEST_LABEL || is_plain_name(label) || number::is_plain(label) {
            return;
        }
        if is_keyword(label) {
            self.keywords.insert(label.to_owned());
            return;
        }
        let case = |spelling: &str| {
            if is_only_words(label) {
                LabelCase::Exactly(spelling.chars().map(fold_shape).collect())
            } else {
                LabelCase::AnyCase
            }
        };
        self.has_keyword_labels |= is_only_words(label);
        self.insert(label, case(label));
        if !label.is_ascii() {
            // A clue may have its accents as characters of their own.
            let decomposed: String = label.nfd().collect();
            self.insert(&decomposed, case(&decomposed));
        }
    }

    /// Adds what follows the number in each label of a category.
    pub fn add_unit(&mut self, unit: &str) {
        let unit = unit.trim_end_matches('.');
        if is_odd_unit(unit) {
            self.odd_units.push(unit.to_owned());
        }
    }

    /// A name for a new variable in a clue.
    pub(super) fn free_variable(&self, clue: &str) -> Option<&'static str> {
        let is_used = |variable: &str| clue.split(|c| !is_word_char(c)).any(|word| word.eq_ignore_ascii_case(variable));
        VARIABLES.into_iter().find(|variable| !self.taken_variables.contains(variable) && !is_used(variable))
    }

    /// Whether the grammar can read every name with no help.
    pub(super) fn is_empty(&self) -> bool {
        self.edges.is_empty()
    }

    pub(super) fn odd_units(&self) -> &[String] {
        &self.odd_units
    }

    pub fn has_any_with_says(&self) -> bool {
        !self.with_says.is_empty()
    }

    pub(super) fn has_with_says(&self, loose_name: &str) -> bool {
        self.with_says.contains(loose_name)
    }

    fn insert(&mut self, spelling: &str, case: LabelCase) {
        let mut node = ROOT;
        for c in spelling.chars() {
            let new_node = self.edges.len() as TrieNode + 1;
            node = *self.edges.entry((node, fold_case(c))).or_insert(new_node);
        }
        self.endings.entry(node).or_default().push(case);
    }

    /// The length of the longest label that `text` starts with.
    pub(super) fn longest(&self, text: &str) -> Option<usize> {
        self.longest_allowed(text, LabelCase::allows)
    }

    /// Whether `text` would start with a label, if case did not count.
    pub(super) fn starts_in_any_case(&self, text: &str) -> bool {
        self.longest_allowed(text, |_, _| true).is_some()
    }

    /// Each such label that a clue has outside quotes, and not after a category's name.
    pub fn keyword_labels_in<'a>(&'a self, clue: &'a str) -> impl Iterator<Item = KeywordLabel> + 'a {
        let searched = if self.has_keyword_labels { clue } else { "" };
        let is_start = |&(offset, c): &(usize, char)| {
            is_word_char(c)
                && !clue[..offset].ends_with(|before| {
                    is_word_char(before) || is_apostrophe(before) || matches!(before, '"' | '“' | '.')
                })
        };
        searched.char_indices().filter(is_start).filter_map(move |(start, _)| {
            let length = self.longest_allowed(&clue[start..], |case, _| matches!(case, LabelCase::Exactly(_)))?;
            Some(KeywordLabel {
                span: start..start + length,
                is_read_as_label: self.longest(&clue[start..]) == Some(length),
            })
        })
    }

    /// Whether a keyword, in just this case, is also a label.
    pub(super) fn has_keyword(&self, word: &str) -> bool {
        self.keywords.contains(word)
    }

    fn longest_allowed(&self, text: &str, allows: impl Fn(&LabelCase, &str) -> bool) -> Option<usize> {
        if self.edges.is_empty() {
            return None;
        }
        let mut node = ROOT;
        let mut longest = None;
        for (offset, c) in text.char_indices() {
            let Some(&next) = self.edges.get(&(node, fold_case(c))) else { break };
            node = next;
            let (written, rest) = text.split_at(offset + c.len_utf8());
            let splits_word = is_word_char(c) && rest.starts_with(is_word_char);
            if !splits_word
                && let Some(endings) = self.endings.get(&node)
                && endings.iter().any(|case| allows(case, written))
            {
                longest = Some(written.len());
            }
        }
        longest
    }
}
