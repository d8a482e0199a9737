//! How one person, item or position is spoken of.

use super::English;
use super::grammar::{fill, humanize, negate, plural};
use crate::base::number;
use crate::base::text::{list, loose};
use crate::model::Axis;
use crate::model::{Attribute, Layout, Phrases};

impl English<'_> {
    fn phrases(&self, category: Axis) -> Option<&Phrases> {
        self.puzzle.wording.categories.get(category.category()?.index())
    }

    fn is_role(&self, axis: Axis) -> bool {
        axis.category().is_some_and(|category| self.puzzle.category(category).is_role)
    }

    pub(super) fn phrase(
        &self,
        category: impl Into<Axis>,
        which: impl Fn(&Phrases) -> &Option<String>,
    ) -> Option<&str> {
        let category = category.into();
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
        let name = loose(&self.puzzle.categories()[self.puzzle.order()?].name);
        let name = name.strip_suffix('s').unwrap_or(&name);
        ["position", "house", "seat", "place", "room", "spot", "desk", "stall", "lane"]
            .contains(&name)
            .then(|| name.to_owned())
    }

    /// Whether the positions are a sequence, such as days, in which "left" and "right" would be odd.
    pub(super) fn is_sequence(&self) -> bool {
        self.puzzle.layout() == Layout::Row
            && self.puzzle.order().is_some()
            && self.puzzle.wording.position.is_none()
            && self.order_as_place().is_none()
    }

    pub fn position_noun(&self) -> String {
        let by_layout = || if self.puzzle.layout() == Layout::Circle { "seat" } else { "position" }.to_owned();
        self.puzzle.wording.position.clone().or_else(|| self.order_as_place()).unwrap_or_else(by_layout)
    }

    pub fn positions_noun(&self) -> String {
        plural(&self.position_noun())
    }

    /// Whether a category is spoken of as numbered places.
    pub fn is_places(&self, category: impl Into<Axis>) -> bool {
        let category = category.into();
        let has_own_words = || {
            self.phrase(category, |phrases| &phrases.who).or(self.phrase(category, |phrases| &phrases.does)).is_some()
        };
        category == Axis::Position
            || (category.category() == self.puzzle.order()
                && !has_own_words()
                && (self.puzzle.wording.position.is_some() || self.order_as_place().is_some()))
    }

    pub fn category_noun(&self, category: impl Into<Axis>) -> String {
        let category = category.into();
        match category {
            Axis::Category(own) if !self.is_places(category) => humanize(&self.puzzle.category(own).name),
            _ => self.position_noun(),
        }
    }

    pub fn seat(&self, index: usize) -> Attribute {
        self.puzzle.logic_grid().seat(index)
    }

    fn word(&self, item: Attribute) -> String {
        let own =
            self.phrases(item.axis).and_then(|phrases| phrases.words.iter().find(|(index, _)| *index == item.index));
        match (own, item.axis.category().map(|category| self.puzzle.category(category))) {
            (Some((_, word)), _) => word.clone(),
            (None, Some(category)) => category.labels[item.index].clone(),
            (None, None) => (item.index + 1).to_string(),
        }
    }

    fn filled(&self, phrase: &str, category: Axis, indices: &[usize], conjunction: &str) -> String {
        let words: Vec<String> = indices.iter().map(|&index| self.word(Attribute { axis: category, index })).collect();
        fill(phrase, &words.iter().map(String::as_str).collect::<Vec<_>>(), conjunction)
    }

    /// An author's own words go into a phrase only as text, never as a slot.
    fn literal(text: &str) -> String {
        text.replace('{', "(").replace('}', ")")
    }

    /// The phrase that names the place itself, for positions and for items that describe a place.
    fn place_phrase(&self, category: Axis) -> Option<String> {
        if self.is_places(category) {
            Some(format!("{} {{}}", Self::literal(&self.position_noun())))
        } else {
            self.phrase(category, |phrases| &phrases.place).map(str::to_owned)
        }
    }

    pub fn describes_place(&self, category: impl Into<Axis>) -> bool {
        let category = category.into();
        self.place_phrase(category).is_some()
    }

    pub fn is_name(&self, category: impl Into<Axis>) -> bool {
        let category = category.into();
        match self.phrase(category, |phrases| &phrases.who) {
            Some(who) => who == "{}",
            None => {
                category.category().is_some_and(|category| self.names_people[category])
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
    pub fn who(&self, item: impl Into<Attribute>) -> String {
        let item = item.into();
        let (category, person) = (item.axis, Self::literal(self.person_noun()));
        let phrase = if let Some(who) = self.phrase(category, |phrases| &phrases.who) {
            who.to_owned()
        } else if self.is_name(category) {
            "{}".into()
        } else if let Some(place) = self.place_phrase(category) {
            format!("the {person} {} {place}", self.preposition())
        } else if let Some(does) = self.phrase(category, |phrases| &phrases.does) {
            format!("the {person} who {does}")
        } else if self.is_role(category) {
            let role = self.category_noun(category);
            return if item.index == 0 { format!("the {role}") } else { format!("the {person} who is not the {role}") };
        } else {
            format!("the {person} with the {} {{}}", Self::literal(&self.category_noun(category)))
        };
        self.filled(&phrase, category, &[item.index], "or")
    }

    /// The place, if the item describes one; otherwise its holder: "the blue house".
    pub fn landmark(&self, item: impl Into<Attribute>) -> String {
        let item = item.into();
        self.place_phrase(item.axis)
            .map_or_else(|| self.who(item), |place| self.filled(&place, item.axis, &[item.index], "or"))
    }

    /// What is true of someone who has one of these items (or, without `holds`, none of them): "owns the dog or fox".
    pub fn does(&self, category: impl Into<Axis>, indices: &[usize], holds: bool) -> String {
        let category = category.into();
        let is = if holds { "is" } else { "is not" };
        let as_holders = || {
            format!(
                "{is} {}",
                list(
                    &indices.iter().map(|&index| self.who(Attribute { axis: category, index })).collect::<Vec<_>>(),
                    "or"
                )
            )
        };
        let phrase = if let Some(does) = self.phrase(category, |phrases| &phrases.does) {
            let denial = || self.phrase(category, |phrases| &phrases.not).map(str::to_owned).or_else(|| negate(does));
            match if holds { Some(does.to_owned()) } else { denial() } {
                Some(phrase) => phrase,
                None if self.puzzle.logic_grid().is_ordinary(category) => return as_holders(),
                None => format!("is not someone who {does}"),
            }
        } else if let Some(place) = self.place_phrase(category) {
            format!("{} {} {place}", self.verb(holds), self.preposition())
        } else if let (true, [index]) = (self.is_role(category), indices) {
            return format!(
                "{} {}",
                if holds == (*index == 0) { "is" } else { "is not" },
                self.who(Attribute { axis: category, index: 0 })
            );
        } else if self.puzzle.logic_grid().is_ordinary(category)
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
    pub fn has(&self, who: impl Into<Attribute>, category: impl Into<Axis>, indices: &[usize], holds: bool) -> String {
        let who = who.into();
        let category = category.into();
        match self.place_phrase(category).filter(|_| self.describes_place(who.axis)) {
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
    pub fn prominence(&self, item: impl Into<Attribute>) -> u8 {
        let item = item.into();
        match item.axis.category().map(|category| self.puzzle.category(category)) {
            _ if self.is_places(item.axis) => 1,
            Some(_) if !self.puzzle.logic_grid().is_definite(item) => 0,
            _ if self.describes_place(item.axis) => 2,
            _ if self.is_name(item.axis) => 5,
            Some(category) if category.is_numeric() || category.is_role => 3,
            _ => 4,
        }
    }

    /// That two items go together, or do not, with the better subject first.
    pub fn same(&self, a: impl Into<Attribute>, b: impl Into<Attribute>, holds: bool) -> String {
        let a = a.into();
        let b = b.into();
        let (subject, other) = if self.prominence(b) > self.prominence(a) { (b, a) } else { (a, b) };
        self.has(subject, other.axis, &[other.index], holds)
    }

    pub(super) fn amount(&self, category: impl Into<Axis>, value: number::Number) -> Option<String> {
        let category = category.into();
        let (one, many) = self.phrases(category)?.unit.as_ref()?;
        let unit = if value == number::Number::ONE { one } else { many };
        let mut text = number::show(value);
        if unit.contains(number::is_currency) && text.split_once('.').is_some_and(|(_, cents)| cents.len() == 1) {
            text.push('0');
        }
        Some(fill(unit, &[&text], "or"))
    }
}
