//! One puzzle's words for its people, places and categories. They are the author's where `[wording]` gives any, and are
//! otherwise guessed from the names of the categories.

use super::grammar::{humanize, plural};
use super::verbs::negate;
use crate::base::text::loose;
use crate::model::{Attribute, Axis, Category, CategoryId, Layout, Phrases, Puzzle, WORDS_FOR_FLOORS};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// Puts the parts of one puzzle into English.
pub struct English<'p> {
    pub(super) puzzle: &'p Puzzle,
    /// For each category, whether its labels can stand alone as people's names.
    names_people: Vec<bool>,
    /// The category that has the items Knight and Knave.
    kinds_of_speaker: Option<CategoryId>,
}

impl<'p> English<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let kinds_of_speaker =
            puzzle.category_ids().find(|&category| puzzle.category(category).knight_and_knave().is_some());
        English { puzzle, names_people: which_name_people(puzzle.categories()), kinds_of_speaker }
    }

    pub fn puzzle(&self) -> &'p Puzzle {
        self.puzzle
    }

    /// The attribute of being at a position.
    pub fn seat(&self, index: usize) -> Attribute {
        self.puzzle.logic_grid().seat(index)
    }

    /// The author's phrases for an axis, any or all of which may be absent.
    pub(super) fn phrases(&self, axis: impl Into<Axis>) -> &'p Phrases {
        let category = axis.into().category();
        let given = category.and_then(|category| self.puzzle.wording.categories.get(category.index()));
        let phrases = given.unwrap_or(&NO_PHRASES);
        let is_worded = phrases.who.is_some() || phrases.does.is_some() || phrases.place.is_some();
        let is_of_knights = category.is_some() && category == self.kinds_of_speaker;
        if is_of_knights && !is_worded { &KINDS_OF_PEOPLE } else { phrases }
    }

    pub fn person_noun(&self) -> &str {
        self.puzzle.wording.person.as_deref().unwrap_or("person")
    }

    pub fn people_noun(&self) -> String {
        self.puzzle.wording.people.clone().unwrap_or_else(|| plural(self.person_noun()))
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
        if let Some(noun) = &self.puzzle.wording.position {
            return Some(noun);
        }
        let order = self.puzzle.category(self.puzzle.order()?);
        let words: &[&str] = if self.puzzle.layout() == Layout::Floors { &WORDS_FOR_FLOORS } else { &WORDS_FOR_PLACES };
        find_word(words, &order.name)
    }

    pub fn category_noun(&self, axis: impl Into<Axis>) -> String {
        match axis.into() {
            Axis::Category(category) if !self.is_places(category) => humanize(&self.puzzle.category(category).name),
            _ => self.position_noun(),
        }
    }

    /// How one is at a position: "in", "on" or "at".
    pub fn preposition(&self) -> &str {
        let usual = if self.puzzle.layout() == Layout::Floors { "on" } else { "in" };
        self.puzzle.wording.preposition.as_deref().unwrap_or(usual)
    }

    /// What people do at their positions: "lives", or "does not live".
    pub(super) fn position_verb(&self, holds: bool) -> String {
        let verb = match &self.puzzle.wording.verb {
            Some(verb) => verb,
            None if self.is_sequence() => "comes",
            None => "is",
        };
        if holds { verb.to_owned() } else { negate(verb).unwrap_or_else(|| "is not".into()) }
    }

    /// The word for an attribute, which goes into the gap of a phrase.
    pub(super) fn word(&self, attribute: Attribute) -> String {
        let Some(item) = attribute.item() else { return (attribute.index + 1).to_string() };
        match self.phrases(item.category).words.iter().find(|(index, _)| *index == item.index) {
            Some((_, word)) => word.clone(),
            None => self.puzzle.label(item).to_owned(),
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
                let phrases = self.phrases(category);
                let has_own_phrases = phrases.who.is_some() || phrases.does.is_some();
                self.puzzle.order() == Some(category) && !has_own_phrases && self.given_position_noun().is_some()
            }
        }
    }

    /// Whether an axis has the names of the people, which need no other words around them.
    pub fn is_name(&self, axis: impl Into<Axis>) -> bool {
        let Axis::Category(category) = axis.into() else { return false };
        let phrases = self.phrases(category);
        match &phrases.who {
            Some(who) => who == "{}",
            None => self.names_people[category] && phrases.does.is_none(),
        }
    }

    pub(super) fn is_role(&self, axis: Axis) -> bool {
        axis.category().is_some_and(|category| self.puzzle.category(category).is_role)
    }
}

/// For each category, whether it is called by a word for people, and shares no label with another such category.
fn which_name_people(categories: &[Category]) -> Vec<bool> {
    let could_name_people = |category: &Category| {
        category.is_ordinary && !category.is_numeric() && find_word(&WORDS_FOR_PEOPLE, &category.name).is_some()
    };
    let mut uses: FxHashMap<&str, usize> = FxHashMap::default();
    for category in categories {
        if could_name_people(category) {
            for label in &category.labels {
                *uses.entry(label).or_default() += 1;
            }
        }
    }
    let is_unambiguous = |label: &String| uses[label.as_str()] == 1;
    categories
        .iter()
        .map(|category| could_name_people(category) && category.labels.iter().all(is_unambiguous))
        .collect()
}

/// The word that a category's name is, or is the plural of.
fn find_word(words: &[&'static str], category_name: &str) -> Option<&'static str> {
    let name = loose(category_name);
    let singular = name.strip_suffix('s').unwrap_or(&name);
    words.iter().copied().find(|&word| word == singular)
}

static NO_PHRASES: Phrases =
    Phrases { who: None, does: None, not: None, place: None, more: None, less: None, unit: None, words: Vec::new() };

static KINDS_OF_PEOPLE: LazyLock<Phrases> = LazyLock::new(|| Phrases {
    who: Some("the {lower}".into()),
    does: Some("is {a lower}".into()),
    ..Phrases::default()
});

const WORDS_FOR_PLACES: [&str; 9] = ["position", "house", "seat", "place", "room", "spot", "desk", "stall", "lane"];

const WORDS_FOR_PEOPLE: [&str; 30] = [
    "name",
    "firstname",
    "lastname",
    "first",
    "last",
    "surname",
    "person",
    "people",
    "who",
    "suspect",
    "guest",
    "friend",
    "player",
    "student",
    "pupil",
    "child",
    "kid",
    "man",
    "men",
    "woman",
    "women",
    "boy",
    "girl",
    "customer",
    "owner",
    "islander",
    "neighbor",
    "neighbour",
    "contestant",
    "tenant",
];
