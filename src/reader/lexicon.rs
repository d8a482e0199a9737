//! The word lists of `words/english.toml`.

use super::kind::Kind;
use crate::base::number::ordinal_in_digits;
use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;
use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

pub static WORDS: LazyLock<WordLists> = LazyLock::new(WordLists::load);

/// The most words that an entry has.
const LONGEST_ENTRY: usize = 8;

/// What a category measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dimension {
    // Of two that a word may show, the earlier is taken.
    Age,
    Depth,
    Height,
    Floor,
    Speed,
    Heat,
    Money,
    Weight,
    Length,
    Score,
    /// A length of time.
    Span,
    Year,
    Moment,
    Rank,
    /// A position in the layout, which is no category.
    Place,
    /// A number of something else.
    Amount,
}

impl Dimension {
    /// A name for a category that measures it.
    pub fn noun(self) -> &'static str {
        WORDS.nouns.get(&self).map_or("amount", String::as_str)
    }
}

/// What a word of comparison means in one dimension.
#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    pub dimension: Dimension,
    pub is_greater: bool,
    pub sureness: Sureness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sureness {
    Sure,
    /// It is sure if the sentence names what is compared.
    IfNamed,
    Doubtful,
}

/// What some words are read as.
pub struct Paraphrase {
    pub words: String,
    /// That is only their likeliest meaning.
    pub is_loose: bool,
}

#[derive(Deserialize)]
struct WordFile {
    kinds: HashMap<Kind, String>,
    paraphrases: BTreeMap<String, String>,
    loose_paraphrases: BTreeMap<String, String>,
    verbs: BTreeMap<String, String>,
    comparisons: BTreeMap<String, String>,
    directions: BTreeMap<String, String>,
    dimensions: BTreeMap<Dimension, String>,
    numbers: BTreeMap<String, String>,
    names: BTreeMap<String, String>,
    classes: BTreeMap<String, String>,
    story: BTreeMap<String, String>,
}

#[derive(Default)]
pub struct WordLists {
    kinds: FxHashMap<String, Kind>,
    /// Each entry of several words, cut short after each word but its last.
    beginnings: FxHashSet<String>,
    meanings: FxHashMap<String, Vec<Meaning>>,
    paraphrases: FxHashMap<String, Paraphrase>,
    irregular_verbs: FxHashSet<String>,
    non_verbs: FxHashSet<String>,
    /// By stem.
    tying_verbs: FxHashSet<String>,
    /// By stem.
    achieving_verbs: FxHashSet<String>,
    /// For each adjective whose comparative is not made with -er.
    comparatives: FxHashMap<String, String>,
    /// For each word of comparison, the two superlatives of its family.
    superlatives: FxHashMap<String, [String; 2]>,
    /// For each word of comparison, the first of the pair that it is in.
    families: FxHashMap<String, String>,
    /// By stem.
    dimensions: FxHashMap<String, Vec<Dimension>>,
    /// The first word for each dimension.
    nouns: BTreeMap<Dimension, String>,
    cardinals: FxHashMap<String, usize>,
    ordinals: FxHashMap<String, usize>,
    synonyms: FxHashMap<String, Vec<String>>,
    /// By stem.
    classes: FxHashMap<String, String>,
    class_names: FxHashSet<String>,
    story: BTreeMap<String, Vec<String>>,
}

fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim)
}

fn pair(entry: &str) -> [&str; 2] {
    entry.split_once('/').expect("the entry has a slash").into()
}

/// What the forms of a word in lower case have in common: `lilies` and `lily`, or `painting` and `paints`.
pub fn stem(word: &str) -> String {
    static STEMMER: LazyLock<Stemmer> = LazyLock::new(|| Stemmer::create(Algorithm::English));
    if word.bytes().all(|byte| byte.is_ascii_lowercase()) { STEMMER.stem(word).into_owned() } else { word.to_owned() }
}

/// The stem that a word for a doer is made from: `swim` for `swimmer`, and `smoke` for `smokers`.
pub fn deed_of(word: &str) -> Option<String> {
    const SHORTEST: usize = 3;
    let word = word.strip_suffix('s').unwrap_or(word);
    let root = ["er", "or", "ist"].iter().find_map(|ending| word.strip_suffix(ending));
    root.filter(|root| root.len() >= SHORTEST).map(|root| stem(&format!("{root}ing")))
}

impl WordLists {
    fn load() -> Self {
        let file: WordFile =
            toml::from_str(include_str!("../../words/english.toml")).expect("the word lists are valid");
        let mut lists = WordLists::default();
        for (kind, list) in &file.kinds {
            for entry in entries(list) {
                lists.add(entry, *kind);
            }
        }
        // A noun may be in the plural.
        for kind in [Kind::Person, Kind::Slot] {
            for noun in entries(&file.kinds[&kind]) {
                lists.kinds.entry(format!("{noun}s")).or_insert(kind);
            }
        }
        for (table, is_loose) in [(&file.paraphrases, false), (&file.loose_paraphrases, true)] {
            for (entry, words) in table.iter().flat_map(|(list, words)| entries(list).map(move |entry| (entry, words)))
            {
                lists.add(entry, Kind::Paraphrased);
                lists.paraphrases.insert(entry.to_owned(), Paraphrase { words: words.clone(), is_loose });
            }
        }
        lists.irregular_verbs = entries(&file.verbs["irregular"]).map(str::to_owned).collect();
        lists.tying_verbs = entries(&file.verbs["tying"]).chain(entries(&file.kinds[&Kind::Plain])).map(stem).collect();
        lists.achieving_verbs = entries(&file.verbs["achieving"]).map(stem).collect();
        lists.non_verbs = entries(&file.verbs["other"]).map(str::to_owned).collect();
        lists.comparatives =
            entries(&file.verbs["adjectives"]).map(|entry| pair(entry).map(str::to_owned).into()).collect();
        for (words, meanings) in &file.comparisons {
            lists.add_comparison(words, meanings);
        }
        for (words, meanings) in &file.directions {
            lists.add_pair(pair(words), Kind::Direction, meanings);
        }
        for (dimension, list) in &file.dimensions {
            for word in entries(list) {
                lists.dimensions.entry(stem(word)).or_default().push(*dimension);
                lists.nouns.entry(*dimension).or_insert_with(|| word.to_owned());
            }
        }
        let numbered = |list: &str, step: usize| -> Vec<(String, usize)> {
            entries(&file.numbers[list]).map(str::to_owned).zip((0..).step_by(step)).collect()
        };
        lists.cardinals = [numbered("cardinal", 1), numbered("tens", 10)].concat().into_iter().collect();
        lists.ordinals = numbered("ordinal", 1).into_iter().collect();
        for (name, list) in &file.names {
            for entry in entries(list) {
                let words: Vec<String> = entry.split('/').map(str::to_owned).collect();
                lists.synonyms.extend(words.iter().map(|word| (word.clone(), words.clone())));
                if name == "nationalities" {
                    lists.classes.extend(words.iter().map(|word| (stem(word), "nationality".to_owned())));
                }
            }
        }
        lists.class_names = file.classes.keys().cloned().collect();
        for (class, list) in &file.classes {
            lists.classes.extend(entries(list).map(|word| (stem(word), class.clone())));
        }
        lists.story =
            file.story.into_iter().map(|(key, list)| (key, entries(&list).map(str::to_owned).collect())).collect();
        lists
    }

    fn add(&mut self, entry: &str, kind: Kind) {
        self.beginnings.extend(entry.match_indices(' ').map(|(end, _)| entry[..end].to_owned()));
        self.kinds.insert(entry.to_owned(), kind);
    }

    /// `words` is like `more expensive/cheaper, most expensive/cheapest`.
    fn add_comparison(&mut self, words: &str, meanings: &str) {
        let (comparatives, superlatives) = words.split_once(", ").expect("a comma comes before the superlatives");
        self.add_pair(pair(comparatives), Kind::Comparative, meanings);
        self.add_pair(pair(superlatives), Kind::Superlative, meanings);
        for word in [pair(comparatives), pair(superlatives)].concat() {
            self.superlatives.entry(word.to_owned()).or_insert_with(|| pair(superlatives).map(str::to_owned));
        }
    }

    fn add_pair(&mut self, [more, less]: [&str; 2], kind: Kind, meanings: &str) {
        for (word, is_first) in [(more, true), (less, false)] {
            self.add(word, kind);
            self.families.entry(word.to_owned()).or_insert_with(|| more.to_owned());
            let known = self.meanings.entry(word.to_owned()).or_default();
            for written in meanings.split(' ') {
                let name = written.trim_matches(['+', '-', '?', '~']);
                let dimension = Dimension::deserialize(toml::Value::from(name)).expect("it is a dimension");
                let sureness = match written.chars().last() {
                    Some('?') => Sureness::Doubtful,
                    Some('~') => Sureness::IfNamed,
                    _ => Sureness::Sure,
                };
                if known.iter().all(|meaning| meaning.dimension != dimension) {
                    known.push(Meaning { dimension, is_greater: written.starts_with('+') == is_first, sureness });
                }
            }
        }
    }

    /// `words` are in lower case, with one space between each two.
    pub fn kind(&self, words: &str) -> Option<Kind> {
        self.kinds.get(words).copied()
    }

    /// The longest entry that some words start with, and how many of them it takes.
    pub fn longest_entry<'w>(&self, words: impl Iterator<Item = &'w str>) -> Option<(usize, Kind, String)> {
        let mut longest = None;
        let mut entry = String::new();
        for (count, word) in (1..=LONGEST_ENTRY).zip(words) {
            if count > 1 {
                entry.push(' ');
            }
            entry.push_str(word);
            if let Some(kind) = self.kind(&entry) {
                longest = Some((count, kind, entry.clone()));
            }
            if !self.beginnings.contains(&entry) {
                break;
            }
        }
        longest
    }

    /// What a comparative, a superlative or a direction can mean. There is nothing for an unknown word.
    pub fn meanings(&self, word: &str) -> &[Meaning] {
        self.meanings.get(word).map_or(&[], Vec::as_slice)
    }

    /// One word that stands for a word of comparison and for its opposite.
    pub fn family<'a>(&'a self, word: &'a str) -> &'a str {
        self.families.get(word).map_or(word, String::as_str)
    }

    /// `tallest` and `shortest`, for `taller`.
    pub fn superlatives(&self, word: &str) -> Option<&[String; 2]> {
        self.superlatives.get(word)
    }

    /// `heavier`, for `heavy`.
    pub fn comparative_of(&self, adjective: &str) -> Option<String> {
        let (root, last) = adjective.split_at(adjective.char_indices().next_back()?.0);
        let regular =
            [format!("{adjective}er"), format!("{adjective}r"), format!("{root}ier"), format!("{adjective}{last}er")];
        let mut forms = self.comparatives.get(adjective).cloned().into_iter().chain(regular);
        forms.find(|form| self.kind(form) == Some(Kind::Comparative))
    }

    pub fn paraphrase(&self, words: &str) -> Option<&Paraphrase> {
        self.paraphrases.get(words)
    }

    /// Whether a word of this kind could be the verb of a clause. Plurals look like verbs too.
    pub fn may_be_verb(&self, word: &str, kind: Kind) -> bool {
        match kind {
            Kind::Be => true,
            Kind::Plain => !self.non_verbs.contains(word) && !word.ends_with("ing"),
            Kind::Word => self.irregular_verbs.contains(word) || word.ends_with("ed") || word.ends_with('s'),
            _ => false,
        }
    }

    /// Whether a stem is that of a verb that is known to tie a person to an item.
    pub fn ties(&self, stem: &str) -> bool {
        self.tying_verbs.contains(stem)
    }

    /// Whether a stem is that of a verb such as "manage", after which "to" tells of something that is done.
    pub fn achieves(&self, stem: &str) -> bool {
        self.achieving_verbs.contains(stem)
    }

    pub fn dimensions(&self, stem: &str) -> &[Dimension] {
        self.dimensions.get(stem).map_or(&[], Vec::as_slice)
    }

    pub fn cardinal(&self, word: &str) -> Option<usize> {
        self.cardinals.get(word).copied()
    }

    /// The number of `third` or `3rd`.
    pub fn ordinal(&self, word: &str) -> Option<usize> {
        self.ordinals.get(word).copied().or_else(|| ordinal_in_digits(word))
    }

    pub fn synonyms(&self, word: &str) -> &[String] {
        self.synonyms.get(word).map_or(&[], Vec::as_slice)
    }

    /// "color", for the stem of "red".
    pub fn class(&self, stem: &str) -> Option<&str> {
        self.classes.get(stem).map(String::as_str)
    }

    /// Whether a word is the name of a class, as "drink" is.
    pub fn is_class(&self, word: &str) -> bool {
        self.class_names.contains(word)
    }

    /// One of the lists of `[story]`.
    pub fn of_story(&self, list: &str) -> &[String] {
        &self.story[list]
    }
}
