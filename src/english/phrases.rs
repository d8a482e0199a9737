//! How one person, item or position is spoken of.

use super::English;
use super::grammar::{fill, humanize, negate, plural};
use crate::base::number;
use crate::base::text::{list, loose};
use crate::model::{Item, Layout, Phrases};

impl English<'_> {
    fn phrases(&self, category: usize) -> Option<&Phrases> {
        self.puzzle.wording.categories.get(category)
    }

    pub(super) fn phrase(&self, category: usize, which: impl Fn(&Phrases) -> &Option<String>) -> Option<&str> {
        which(self.phrases(category)?).as_deref()
    }

    pub fn person_noun(&self) -> &str {
        self.puzzle.wording.person.as_deref().unwrap_or("person")
    }

    pub fn people_noun(&self) -> String {
        self.puzzle.wording.people.clone().unwrap_or_else(|| plural(self.person_noun()))
    }

    /// The order's name, if it is a word for a place, such as `house`.
    fn order_as_place(&self) -> Option<String> {
        let name = loose(&self.puzzle.categories[self.puzzle.order?].name);
        let name = name.strip_suffix('s').unwrap_or(&name);
        ["position", "house", "seat", "place", "room", "spot", "desk", "stall", "lane"]
            .contains(&name)
            .then(|| name.to_owned())
    }

    /// Whether the positions are a sequence, such as days, in which "left" and "right" would be odd.
    pub(super) fn is_sequence(&self) -> bool {
        self.puzzle.layout == Layout::Row
            && self.puzzle.order.is_some()
            && self.puzzle.wording.position.is_none()
            && self.order_as_place().is_none()
    }

    pub fn position_noun(&self) -> String {
        let by_layout = || if self.puzzle.layout == Layout::Circle { "seat" } else { "position" }.to_owned();
        self.puzzle.wording.position.clone().or_else(|| self.order_as_place()).unwrap_or_else(by_layout)
    }

    pub fn positions_noun(&self) -> String {
        plural(&self.position_noun())
    }

    /// Whether a category is spoken of as numbered places. The one past the declared ones is the positions themselves.
    pub fn is_places(&self, category: usize) -> bool {
        let has_own_words = || {
            self.phrase(category, |phrases| &phrases.who).or(self.phrase(category, |phrases| &phrases.does)).is_some()
        };
        category == self.puzzle.categories.len()
            || (Some(category) == self.puzzle.order
                && !has_own_words()
                && (self.puzzle.wording.position.is_some() || self.order_as_place().is_some()))
    }

    pub fn category_noun(&self, category: usize) -> String {
        if self.is_places(category) { self.position_noun() } else { humanize(&self.puzzle.categories[category].name) }
    }

    pub fn seat(&self, index: usize) -> Item {
        Item { category: self.puzzle.order.unwrap_or(self.puzzle.categories.len()), index }
    }

    fn word(&self, item: Item) -> String {
        let own = self
            .phrases(item.category)
            .and_then(|phrases| phrases.words.iter().find(|(index, _)| *index == item.index));
        match (own, self.puzzle.categories.get(item.category)) {
            (Some((_, word)), _) => word.clone(),
            (None, Some(category)) => category.labels[item.index].clone(),
            (None, None) => (item.index + 1).to_string(),
        }
    }

    fn filled(&self, phrase: &str, category: usize, indices: &[usize], conjunction: &str) -> String {
        let words: Vec<String> = indices.iter().map(|&index| self.word(Item { category, index })).collect();
        fill(phrase, &words.iter().map(String::as_str).collect::<Vec<_>>(), conjunction)
    }

    /// An author's own words go into a phrase only as text, never as a slot.
    fn literal(text: &str) -> String {
        text.replace('{', "(").replace('}', ")")
    }

    /// The phrase that names the place itself, for positions and for items that describe a place.
    fn place_phrase(&self, category: usize) -> Option<String> {
        if self.is_places(category) {
            Some(format!("{} {{}}", Self::literal(&self.position_noun())))
        } else {
            self.phrase(category, |phrases| &phrases.place).map(str::to_owned)
        }
    }

    pub fn describes_place(&self, category: usize) -> bool {
        self.place_phrase(category).is_some()
    }

    pub fn is_name(&self, category: usize) -> bool {
        match self.phrase(category, |phrases| &phrases.who) {
            Some(who) => who == "{}",
            None => {
                self.names_people.get(category) == Some(&true)
                    && self.phrase(category, |phrases| &phrases.does).is_none()
            }
        }
    }

    pub fn preposition(&self) -> &str {
        self.puzzle.wording.preposition.as_deref().unwrap_or("in")
    }

    /// "lives" or "does not live".
    pub(super) fn verb(&self, holds: bool) -> String {
        let verb = self.puzzle.wording.verb.as_deref().unwrap_or(if self.is_sequence() { "comes" } else { "is" });
        if holds { verb.to_owned() } else { negate(verb).unwrap_or_else(|| "is not".into()) }
    }

    /// The holder of an item: "the dog owner".
    pub fn who(&self, item: Item) -> String {
        let (category, person) = (item.category, Self::literal(self.person_noun()));
        let phrase = if let Some(who) = self.phrase(category, |phrases| &phrases.who) {
            who.to_owned()
        } else if self.is_name(category) {
            "{}".into()
        } else if let Some(place) = self.place_phrase(category) {
            format!("the {person} {} {place}", self.preposition())
        } else if let Some(does) = self.phrase(category, |phrases| &phrases.does) {
            format!("the {person} who {does}")
        } else if self.puzzle.categories[category].is_role {
            let role = self.category_noun(category);
            return if item.index == 0 { format!("the {role}") } else { format!("the {person} who is not the {role}") };
        } else {
            format!("the {person} with the {} {{}}", Self::literal(&self.category_noun(category)))
        };
        self.filled(&phrase, category, &[item.index], "or")
    }

    /// The place, if the item describes one; otherwise its holder: "the blue house".
    pub fn landmark(&self, item: Item) -> String {
        self.place_phrase(item.category)
            .map_or_else(|| self.who(item), |place| self.filled(&place, item.category, &[item.index], "or"))
    }

    /// What is true of someone who has one of these items (or, without `holds`, none of them): "owns the dog or fox".
    pub fn does(&self, category: usize, indices: &[usize], holds: bool) -> String {
        let is = if holds { "is" } else { "is not" };
        let as_holders = || {
            format!(
                "{is} {}",
                list(&indices.iter().map(|&index| self.who(Item { category, index })).collect::<Vec<_>>(), "or")
            )
        };
        let phrase = if let Some(does) = self.phrase(category, |phrases| &phrases.does) {
            let denial = || self.phrase(category, |phrases| &phrases.not).map(str::to_owned).or_else(|| negate(does));
            match if holds { Some(does.to_owned()) } else { denial() } {
                Some(phrase) => phrase,
                None if self.puzzle.categories[category].is_ordinary => return as_holders(),
                None => format!("is not someone who {does}"),
            }
        } else if let Some(place) = self.place_phrase(category) {
            format!("{} {} {place}", self.verb(holds), self.preposition())
        } else if let (true, [index]) = (self.puzzle.categories[category].is_role, indices) {
            return format!(
                "{} {}",
                if holds == (*index == 0) { "is" } else { "is not" },
                self.who(Item { category, index: 0 })
            );
        } else if self.puzzle.categories[category].is_ordinary
            && (self.is_name(category) || self.phrase(category, |phrases| &phrases.who).is_some())
        {
            return as_holders();
        } else {
            format!(
                "{} the {} {{}}",
                if holds { "has" } else { "does not have" },
                Self::literal(&self.category_noun(category))
            )
        };
        self.filled(&phrase, category, indices, "or")
    }

    /// That one person has one of a category's items, or none of them.
    pub fn has(&self, who: Item, category: usize, indices: &[usize], holds: bool) -> String {
        match self.place_phrase(category).filter(|_| self.describes_place(who.category)) {
            Some(place) => format!(
                "{} {} {}",
                self.landmark(who),
                if holds { "is" } else { "is not" },
                self.filled(&place, category, indices, "or")
            ),
            None => format!("{} {}", self.who(who), self.does(category, indices, holds)),
        }
    }

    /// How good a subject an item's holder makes: a name is best, and a place is worst.
    pub fn prominence(&self, item: Item) -> u8 {
        match self.puzzle.categories.get(item.category) {
            _ if self.is_places(item.category) => 1,
            Some(_) if !self.puzzle.is_definite(item) => 0,
            _ if self.describes_place(item.category) => 2,
            _ if self.is_name(item.category) => 5,
            Some(category) if category.is_numeric() || category.is_role => 3,
            _ => 4,
        }
    }

    /// That two items go together, or do not, with the better subject first.
    pub fn same(&self, a: Item, b: Item, holds: bool) -> String {
        let (subject, other) = if self.prominence(b) > self.prominence(a) { (b, a) } else { (a, b) };
        self.has(subject, other.category, &[other.index], holds)
    }

    pub(super) fn amount(&self, category: usize, value: number::Number) -> Option<String> {
        let (one, many) = self.phrases(category)?.unit.as_ref()?;
        let unit = if value == number::Number::ONE { one } else { many };
        let mut text = number::show(value);
        if unit.contains(number::is_currency) && text.split_once('.').is_some_and(|(_, cents)| cents.len() == 1) {
            text.push('0');
        }
        Some(fill(unit, &[&text], "or"))
    }
}
