//! One puzzle's words for its people, items and places.

use crate::base::text::split_at_gap;
use crate::language::{PhraseBook, PhraseValue};
use crate::model::{Attribute, Axis, Category, CategoryId, ItemId, Phrases, Puzzle};
use crate::sentences::gist::ClueSubjects;
use std::sync::LazyLock;

pub struct ForeignWords<'p> {
    pub puzzle: &'p Puzzle,
    pub book: &'p PhraseBook,
}

impl<'p> ForeignWords<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        ForeignWords { puzzle, book: puzzle.wording.language.book() }
    }

    pub(super) fn phrases(&self, category: CategoryId) -> &'p Phrases {
        static NO_PHRASES: LazyLock<Phrases> = LazyLock::new(Phrases::default);
        self.puzzle.wording.categories.get(category.index()).unwrap_or(&NO_PHRASES)
    }

    /// The author's word, or else the book's for this layout.
    fn given_or(&self, given: Option<&str>, message: &str) -> String {
        given.map_or_else(|| self.book.say(message, &[("layout", self.puzzle.layout().name())]), str::to_owned)
    }

    pub fn person_noun(&self) -> String {
        self.given_or(self.puzzle.wording.person.as_deref(), "default-person")
    }

    pub fn people_noun(&self) -> String {
        self.given_or(self.puzzle.wording.people.as_deref(), "default-people")
    }

    pub fn position_noun(&self) -> String {
        self.given_or(self.puzzle.wording.position.as_deref(), "default-position")
    }

    /// The book's own may have an article in it, which need not suit the author's noun.
    pub(super) fn preposition(&self) -> String {
        let wording = &self.puzzle.wording;
        self.given_or(
            wording.preposition.as_deref(),
            if wording.position.is_some() { "default-at-any" } else { "default-at" },
        )
    }

    pub(super) fn position_verb(&self) -> String {
        self.given_or(self.puzzle.wording.verb.as_deref(), "default-verb")
    }

    pub fn count_word(&self, count: usize) -> String {
        self.book.say_with("number-word", &[("number", count.into())])
    }

    /// Whether an axis is spoken of as numbered places: "casa 3".
    pub fn is_places(&self, axis: Axis) -> bool {
        axis.category().is_none_or(|category| {
            let has_phrases = self.phrases(category).who.is_some() || self.phrases(category).does.is_some();
            self.puzzle.order() == Some(category) && !has_phrases && self.puzzle.wording.position.is_some()
        })
    }

    pub fn noun(&self, axis: Axis) -> String {
        match axis.category() {
            Some(category) if !self.is_places(axis) => self.puzzle.category(category).name.replace('_', " "),
            _ => self.position_noun(),
        }
    }

    /// A place with its noun, or an item as it is.
    pub fn landmark(&self, attribute: Attribute) -> String {
        let word = attribute.item().map_or_else(|| (attribute.index + 1).to_string(), |item| self.word(item));
        match self.is_places(attribute.axis) {
            true => self.book.say("numbered-place", &[("place", &self.position_noun()), ("number", &word)]),
            false => word,
        }
    }

    pub(super) fn word(&self, item: ItemId) -> String {
        let own = self.phrases(item.category).words.iter().find(|(index, _)| *index == item.index);
        own.map_or_else(|| self.puzzle.label(item), |(_, word)| word).to_owned()
    }

    /// The holder of an item, in a form such as `dative`. The empty form is that of a subject.
    pub fn who(&self, item: ItemId, form: &str) -> Option<String> {
        let phrases = self.phrases(item.category);
        if self.is_name(item.category) {
            return Some(phrases.item_form(item.index, form).map_or_else(|| self.word(item), str::to_owned));
        }
        let by_default = |message: &str| self.by_default(message, item, self.does(item).filter(|_| self.is_said(item)));
        match (&phrases.who, form) {
            (who, "") => self.filled(who, item).or_else(|| by_default("default-who")),
            (None, _) if phrases.forms.is_empty() => by_default(&format!("default-who-{form}")),
            _ => self.fill(&phrases.forms.iter().find(|(name, _)| name == form)?.1, item),
        }
    }

    /// Whether there are better words for holding an item than those that suit any category.
    fn is_said(&self, item: ItemId) -> bool {
        self.filled(&self.phrases(item.category).does, item).is_some() || self.is_places(item.category.into())
    }

    /// What is said of the holder of an item: "tiene un gato". Nothing is said of someone by giving their name.
    pub(super) fn does(&self, item: ItemId) -> Option<String> {
        if self.is_name(item.category) {
            return None;
        }
        if self.is_places(item.category.into()) {
            let values =
                [("sits", self.position_verb()), ("at", self.preposition()), ("seat", self.landmark(item.into()))];
            return self.book.try_to_say("default-does-sit", &values.map(|(name, value)| (name, value.into())));
        }
        self.filled(&self.phrases(item.category).does, item).or_else(|| self.by_default("default-does", item, None))
    }

    /// What is said of anyone else: "hat keine Katze".
    pub(super) fn does_not(&self, item: ItemId) -> Option<String> {
        let does = self.does(item)?;
        self.filled(&self.phrases(item.category).not, item).or_else(|| match self.is_said(item) {
            true => self.book.try_to_say("default-not", &[("does", does.into())]),
            false => self.by_default("default-does-not", item, None),
        })
    }

    /// The book's phrase for an item of a category that has none.
    fn by_default(&self, message: &str, item: ItemId, does: Option<String>) -> Option<String> {
        let noun = PhraseValue::from(self.noun(item.category.into()));
        if self.puzzle.category(item.category).is_role {
            let message = message.replacen("default", "role", 1);
            return self.book.try_to_say(&message, &[("role", noun)]).filter(|_| item.index == Category::HOLDER);
        }
        let mut values = vec![("category", noun), ("item", self.word(item).into())];
        values.extend(does.map(|does| ("does", does.into())));
        self.book.try_to_say(message, &values)
    }

    fn filled(&self, phrase: &Option<String>, item: ItemId) -> Option<String> {
        self.fill(phrase.as_ref()?, item)
    }

    /// `None` if the item lacks a form that the phrase needs. Its plain word will not do: "hat {negative}" would then say
    /// the opposite of what it should.
    fn fill(&self, phrase: &str, item: ItemId) -> Option<String> {
        fill_gaps(phrase, |gap| match gap {
            "" => Some(self.word(item)),
            "lower" => Some(self.word(item).to_lowercase()),
            form => self.phrases(item.category).item_form(item.index, form).map(str::to_owned),
        })
    }

    /// The places of the knight and the knave in a category, if it has just those.
    pub(super) fn knight_and_knave(&self, category: CategoryId) -> Option<[usize; 2]> {
        let category = self.puzzle.category(category);
        let place_of = |message| {
            let label = self.book.say(message, &[]);
            category.labels.iter().position(|own| *own == label)
        };
        (category.len() == 2 && !category.is_ordinary).then_some(())?;
        Some([place_of("liars-knight")?, place_of("liars-knave")?])
    }
}

/// What goes into one gap is never searched for others.
pub(super) fn fill_gaps(phrase: &str, words_for: impl Fn(&str) -> Option<String>) -> Option<String> {
    let (mut filled, mut rest) = (String::new(), phrase);
    while let Some((before, gap, after)) = split_at_gap(rest) {
        filled += before;
        filled += &words_for(gap)?;
        rest = after;
    }
    Some(filled + rest)
}

impl ClueSubjects for ForeignWords<'_> {
    fn puzzle(&self) -> &Puzzle {
        self.puzzle
    }

    fn fits_patterns(&self, category: CategoryId) -> bool {
        !self.puzzle.category(category).is_role
    }

    /// The author says which are names. Failing that, they are the first category, unless it has phrases or numbers.
    fn is_name(&self, category: CategoryId) -> bool {
        let (phrases, items) = (self.phrases(category), self.puzzle.category(category));
        let is_first = || {
            let mut categories = self.puzzle.category_ids().filter(|&id| Some(id) != self.puzzle.order());
            categories.find(|&id| self.puzzle.category(id).is_ordinary) == Some(category)
        };
        let has_names = || self.puzzle.wording.categories.iter().any(Phrases::are_for_names);
        let is_bare = phrases.who.is_none() && phrases.does.is_none() && !items.is_numeric();
        items.is_ordinary && (phrases.are_for_names() || is_bare && is_first() && !has_names())
    }

    fn is_named_by_clause(&self, item: ItemId) -> bool {
        !self.is_name(item.category)
    }

    fn prominence(&self, item: ItemId) -> u8 {
        if self.is_name(item.category) { 2 } else { u8::from(Some(item.category) != self.puzzle.order()) }
    }

    fn has_places(&self) -> bool {
        self.puzzle.has_positions()
    }

    fn is_of_knights(&self, category: CategoryId) -> bool {
        self.knight_and_knave(category).is_some()
    }
}
