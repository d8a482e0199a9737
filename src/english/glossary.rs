//! The word lists and stock phrases of `words/nouns.toml`, which says what each is for.

use rustc_hash::FxHashSet;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub static GLOSSARY: LazyLock<Glossary> =
    LazyLock::new(|| toml::from_str(include_str!("../../words/nouns.toml")).expect("the glossary is valid"));

#[derive(Deserialize)]
pub struct Glossary {
    pub lists: NounLists,
    comparatives: BTreeMap<String, WordSet>,
    pub phrases: Vec<StockPhrases>,
}

#[derive(Deserialize)]
pub struct NounLists {
    pub names: WordSet,
    pub surnames: WordSet,
    pub partners: WordSet,
    pub persons: WordSet,
    pub things: WordSet,
    pub titles: WordSet,
    pub given_names: WordSet,
    pub adjectives: WordSet,
    pub nationalities: WordSet,
    pub colors: WordSet,
    pub common: WordSet,
    pub unchanging: WordSet,
    pub counted: WordSet,
    pub verbs: WordSet,
}

#[derive(Deserialize)]
#[serde(from = "String")]
pub struct WordSet(FxHashSet<String>);

impl From<String> for WordSet {
    fn from(list: String) -> Self {
        WordSet(list.split(',').map(|entry| entry.trim().to_owned()).collect())
    }
}

impl WordSet {
    /// Whether it has these words, in any case.
    pub fn has(&self, words: &str) -> bool {
        self.0.contains(&words.to_lowercase())
    }
}

/// How to word the categories that have certain names.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StockPhrases {
    nouns: WordSet,
    pub labels: Vec<LabelKind>,
    #[serde(default)]
    pub of: PhraseSubjects,
    pub case: Option<LetterCase>,
    pub noun: Option<String>,
    pub who: Option<String>,
    pub does: Option<String>,
    pub more: Option<String>,
    pub less: Option<String>,
    pub simply_more: Option<String>,
    pub simply_less: Option<String>,
    pub most: Option<String>,
    pub least: Option<String>,
    pub bound: Option<String>,
    pub value: Option<String>,
    pub unit: Option<(String, String)>,
}

impl StockPhrases {
    /// What `<noun>` stands for, if these phrases are for a category of this name.
    pub fn noun_in<'n>(&self, name: &'n str) -> Option<&'n str> {
        if self.nouns.has(name) {
            return Some(name.strip_suffix(" color").unwrap_or(name));
        }
        let (first, after_first) = name.split_once(' ')?;
        let (before_last, last) = name.rsplit_once(' ')?;
        if self.nouns.has(&format!("{first} *")) {
            Some(after_first)
        } else {
            self.nouns.has(&format!("* {last}")).then_some(before_last)
        }
    }
}

/// What the labels of a category may be like.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LabelKind {
    Words,
    Common,
    Singular,
    Colors,
    Persons,
    Traits,
    Numbers,
    Measures,
    Ordinals,
    Moments,
}

/// What a puzzle must be about for some phrases to suit it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PhraseSubjects {
    #[default]
    People,
    Things,
    Anything,
}

/// What is done to the first letters of a label inside a sentence.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LetterCase {
    Known,
    Lower,
    Proper,
}

/// The words that compare values of one kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Comparatives {
    pub more: &'static str,
    pub less: &'static str,
    pub most: &'static str,
    pub least: &'static str,
}

impl Comparatives {
    pub const GREATER: Self = Comparatives { more: "greater", less: "less", most: "greatest", least: "smallest" };
    pub const LATER: Self = Comparatives { more: "later", less: "earlier", most: "latest", least: "earliest" };
    /// For ranks, of which "higher" could mean either way.
    pub const NUMBERED: Self = Comparatives {
        more: "a larger number",
        less: "a smaller number",
        most: "highest-numbered",
        least: "lowest-numbered",
    };

    pub fn of_noun(noun: &str) -> Option<Self> {
        let (words, _) = GLOSSARY.comparatives.iter().find(|(_, nouns)| nouns.has(noun))?;
        let mut words = words.split(", ");
        Some(Comparatives { more: words.next()?, less: words.next()?, most: words.next()?, least: words.next()? })
    }

    pub fn than(self, is_more: bool) -> &'static str {
        if is_more { self.more } else { self.less }
    }
}
