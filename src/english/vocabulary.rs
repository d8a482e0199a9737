//! One puzzle's words for its people, places and categories. They are the author's where `[wording]` gives any, and are
//! otherwise guessed from the names and the labels of the categories.

use super::glossary::{GLOSSARY, LabelKind};
use super::grammar::{number_word, plural};
use super::labels;
use super::naming::Naming;
use super::usage::{Usage, UsageChooser, UsageStyle};
use super::verbs::negate;
use crate::base::text::loose;
use crate::model::{Attribute, Axis, CategoryId, Layout, Phrases, Puzzle, WORDS_FOR_FLOORS, Wording};
use std::sync::{LazyLock, OnceLock};

/// Puts the parts of one puzzle into English.
pub struct English<'p> {
    pub(super) puzzle: &'p Puzzle,
    // These are worked out when they are first needed, since many callers want only a word or two.
    naming: OnceLock<Naming>,
    usages: Vec<OnceLock<Usage>>,
    letters: OnceLock<Vec<String>>,
}

impl<'p> English<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let usages = puzzle.category_ids().map(|_| OnceLock::new()).collect();
        English { puzzle, naming: OnceLock::new(), usages, letters: OnceLock::new() }
    }

    pub fn puzzle(&self) -> &'p Puzzle {
        self.puzzle
    }

    /// The attribute of being at a position.
    pub fn seat(&self, index: usize) -> Attribute {
        self.puzzle.logic_grid().seat(index)
    }

    pub(super) fn naming(&self) -> Naming {
        *self.naming.get_or_init(|| Naming::of(self.puzzle))
    }

    pub(super) fn usage(&self, id: CategoryId) -> &Usage {
        self.usages[id.index()].get_or_init(|| {
            let chooser = UsageChooser {
                puzzle: self.puzzle,
                id,
                naming: self.naming(),
                given: self.given_phrases(id),
                is_places: self.is_places(id),
                person: self.person_noun(),
                has_houses: self.puzzle.has_positions() && self.position_noun() == "house",
            };
            chooser.usage()
        })
    }

    /// The author's wording, unless it is in another language.
    pub(super) fn wording(&self) -> &'p Wording {
        static NO_WORDING: LazyLock<Wording> = LazyLock::new(Wording::default);
        if self.puzzle.wording.language.is_english() { &self.puzzle.wording } else { &NO_WORDING }
    }

    /// The author's phrases for a category, any or all of which may be absent.
    pub(super) fn given_phrases(&self, category: CategoryId) -> &'p Phrases {
        static FOR_NAMES: LazyLock<Phrases> =
            LazyLock::new(|| Phrases { who: Some("{}".into()), ..Phrases::default() });
        match self.puzzle.wording.categories.get(category.index()) {
            Some(phrases) if self.puzzle.wording.language.is_english() => phrases,
            Some(phrases) if phrases.are_for_names() => &FOR_NAMES,
            _ => &NO_PHRASES,
        }
    }

    /// The phrases that are used for an axis, any or all of which may be absent.
    pub(super) fn phrases(&self, axis: impl Into<Axis>) -> &Phrases {
        axis.into().category().map_or(&NO_PHRASES, |category| &self.usage(category).phrases)
    }

    pub(super) fn style(&self, axis: impl Into<Axis>) -> UsageStyle {
        axis.into().category().map_or(UsageStyle::Noun, |category| self.usage(category).style)
    }

    /// What to call the person of a quantifier that is inside so many others. It is no one's name in the puzzle.
    pub(super) fn letter(&self, depth: usize) -> String {
        let letters = self.letters.get_or_init(|| {
            let labels = self.puzzle.categories().iter().flat_map(|category| &category.labels);
            let names = labels.chain(self.puzzle.guesses().iter().map(|guess| &guess.name));
            let is_free = |letter: &String| !names.clone().any(|name| name.eq_ignore_ascii_case(letter));
            "XYZWVUPQ".chars().map(String::from).filter(is_free).collect()
        });
        letters.get(depth).cloned().unwrap_or_else(|| format!("X{}", "′".repeat(depth + 1 - letters.len())))
    }

    pub fn person_noun(&self) -> &str {
        self.wording().person.as_deref().unwrap_or("person")
    }

    pub(super) fn their(&self) -> &'static str {
        if GLOSSARY.lists.things.has(self.person_noun()) { "its" } else { "their" }
    }

    pub fn people_noun(&self) -> String {
        self.wording().people.clone().unwrap_or_else(|| plural(self.person_noun()))
    }

    /// "one person", "two people".
    pub fn so_many_people(&self, count: usize) -> String {
        let noun = if count == 1 { self.person_noun().to_owned() } else { self.people_noun() };
        format!("{} {noun}", number_word(count))
    }

    pub fn position_noun(&self) -> String {
        match (self.given_position_noun(), self.puzzle.layout()) {
            (Some(noun), _) => noun.to_owned(),
            (None, Layout::Circle) => "seat".into(),
            (None, Layout::Floors) => "floor".into(),
            (None, _) => "position".into(),
        }
    }

    pub fn positions_noun(&self) -> String {
        plural(&self.position_noun())
    }

    /// What the file calls a position: in its wording, or else by naming its order with a word such as `house`.
    fn given_position_noun(&self) -> Option<&str> {
        if let Some(noun) = &self.wording().position {
            return Some(noun);
        }
        let order = self.puzzle.category(self.puzzle.order()?);
        let words: &[&str] = if self.puzzle.layout() == Layout::Floors { &WORDS_FOR_FLOORS } else { &WORDS_FOR_PLACES };
        find_word(words, &order.name)
    }

    pub fn category_noun(&self, axis: impl Into<Axis>) -> String {
        match axis.into() {
            Axis::Category(category) if !self.is_places(category) => self.usage(category).noun.clone(),
            _ => self.position_noun(),
        }
    }

    /// How one is at a position: "in", "on" or "at".
    pub fn preposition(&self) -> &str {
        let usual = if self.puzzle.layout() == Layout::Floors { "on" } else { "in" };
        self.wording().preposition.as_deref().unwrap_or(usual)
    }

    /// What people do at their positions: "lives", or "does not live".
    pub(super) fn position_verb(&self, holds: bool) -> String {
        let verb = match &self.wording().verb {
            Some(verb) => verb,
            None if self.is_sequence() => "comes",
            None => "is",
        };
        if holds { verb.to_owned() } else { negate(verb).unwrap_or_else(|| "is not".into()) }
    }

    /// The word for an attribute, which goes into the gap of a phrase.
    pub(super) fn word(&self, attribute: Attribute) -> String {
        match attribute.item() {
            Some(item) => self.usage(item.category).words[item.index].clone(),
            None => (attribute.index + 1).to_string(),
        }
    }

    /// Whether the positions are a sequence, such as days, in which "left" and "right" would be odd.
    pub(super) fn is_sequence(&self) -> bool {
        self.puzzle.layout() == Layout::Row && self.puzzle.order().is_some() && self.given_position_noun().is_none()
    }

    /// Whether an axis is spoken of as numbered places: "house 3".
    pub fn is_places(&self, axis: impl Into<Axis>) -> bool {
        match axis.into() {
            Axis::Position => true,
            Axis::Category(category) => {
                let phrases = self.given_phrases(category);
                let has_own_phrases = phrases.who.is_some() || phrases.does.is_some();
                self.puzzle.order() == Some(category) && !has_own_phrases && self.given_position_noun().is_some()
            }
        }
    }

    /// Whether an axis has the names of the people, which need no other words around them.
    pub fn is_name(&self, axis: impl Into<Axis>) -> bool {
        self.style(axis) == UsageStyle::Name
    }

    pub(super) fn has_ordinals(&self, category: CategoryId) -> bool {
        labels::are(LabelKind::Ordinals, self.puzzle.category(category), None)
    }

    pub(super) fn is_role(&self, axis: Axis) -> bool {
        axis.category().is_some_and(|category| self.puzzle.category(category).is_role)
    }
}

/// The word that a category's name is, or is the plural of.
fn find_word(words: &[&'static str], category_name: &str) -> Option<&'static str> {
    let name = loose(category_name);
    let singular = name.strip_suffix('s').unwrap_or(&name);
    words.iter().copied().find(|&word| word == singular)
}

static NO_PHRASES: Phrases = Phrases {
    who: None,
    does: None,
    not: None,
    place: None,
    more: None,
    less: None,
    unit: None,
    words: Vec::new(),
    forms: Vec::new(),
    item_forms: Vec::new(),
};

const WORDS_FOR_PLACES: [&str; 9] = ["position", "house", "seat", "place", "room", "spot", "desk", "stall", "lane"];
