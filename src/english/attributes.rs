//! How an item or a position is spoken of, and the person who has it.

use super::nouns::is_adjective;
use super::phrases::{fill, without_gaps};
use super::predicate::{Ending, Referent, VerbPhrase, in_safe_order};
use super::usage::UsageStyle;
use super::verbs::{is, negate};
use super::vocabulary::English;
use crate::base::text::list;
use crate::model::{Attribute, Axis, Category};

/// How good a subject for a sentence an attribute's holder makes, from the worst to the best.
enum Prominence {
    /// There may be several holders, or none.
    Indefinite,
    /// "the person in house 3"
    NumberedPlace,
    /// "the person in the blue house"
    DescribedPlace,
    /// "the person whose motive is greed"
    Unworded,
    /// "the 30-year-old", "the captain"
    NumberOrRole,
    /// "the dog owner"
    OtherItem,
    /// "Ann"
    Name,
}

impl English<'_> {
    fn words(&self, axis: Axis, indices: &[usize]) -> Vec<String> {
        indices.iter().map(|&index| self.word(axis.at(index))).collect()
    }

    /// A phrase with the words for some attributes of an axis in its gap.
    fn fill_with(&self, phrase: &str, axis: Axis, indices: &[usize]) -> String {
        fill(phrase, &self.words(axis, indices))
    }

    /// The phrase that names a place, if that is what the axis describes: "house {}", "the {} house".
    fn place_phrase(&self, axis: Axis) -> Option<String> {
        if self.is_places(axis) {
            // "Room 5" and "2nd" are not to be put after the noun.
            let labels = axis.category().map_or(&[][..], |category| &self.puzzle.category(category).labels);
            let noun = without_gaps(&self.position_noun());
            let are_all = |test: &dyn Fn(&String) -> bool| !labels.is_empty() && labels.iter().all(test);
            Some(if are_all(&|label| label.to_lowercase().contains(&noun)) {
                "{}".into()
            } else if axis.category().is_some_and(|category| self.has_ordinals(category)) {
                if noun == "place" { "{lower} place".into() } else { format!("the {{lower}} {noun}") }
            } else {
                format!("{noun} {{}}")
            })
        } else {
            self.phrases(axis).place.clone()
        }
    }

    /// Whether an axis says something of the place, and not of the person who is there.
    pub fn describes_place(&self, axis: impl Into<Axis>) -> bool {
        let axis = axis.into();
        self.is_places(axis) || self.phrases(axis).place.is_some()
    }

    /// The holder of an attribute: "the dog owner".
    pub fn who(&self, attribute: impl Into<Attribute>) -> String {
        self.holder(attribute).text
    }

    pub(super) fn holder(&self, attribute: impl Into<Attribute>) -> Referent {
        let Attribute { axis, index } = attribute.into();
        let person = self.person_noun();
        if let Some(who) = &self.phrases(axis).who {
            Referent { text: self.fill_with(who, axis, &[index]), ending: ending_of(who) }
        } else if self.is_name(axis) {
            Referent::closed(self.word(axis.at(index)))
        } else if self.style(axis) == UsageStyle::Trait {
            let word = self.word(axis.at(index));
            Referent::closed(if is_adjective(&word) { format!("the {word} {person}") } else { format!("the {word}") })
        } else if let Some(place) = self.place_phrase(axis) {
            let text = format!("the {person} {} {}", self.preposition(), self.fill_with(&place, axis, &[index]));
            Referent { text, ending: Ending::Phrase }
        } else if self.is_role(axis) && index == Category::HOLDER && self.phrases(axis).does.is_none() {
            Referent::closed(format!("the {}", self.category_noun(axis)))
        } else {
            let text = format!("the {person} {}", self.having(axis, &[index], true).relative());
            Referent { text, ending: Ending::Clause }
        }
    }

    /// What others can be next to: the place if the attribute describes one ("the blue house"), and otherwise its
    /// holder.
    pub fn landmark(&self, attribute: impl Into<Attribute>) -> String {
        self.place_or_holder(attribute.into()).text
    }

    /// Where a position is: "in house 3", or "with month May" if the positions are not places.
    pub fn place(&self, position: Attribute) -> String {
        if self.is_places(position.axis) {
            format!("{} {}", self.preposition(), self.landmark(position))
        } else {
            format!("with {} {}", self.category_noun(position.axis), self.word(position))
        }
    }

    pub(super) fn place_or_holder(&self, attribute: Attribute) -> Referent {
        match self.place_phrase(attribute.axis) {
            Some(place) => Referent::closed(self.fill_with(&place, attribute.axis, &[attribute.index])),
            None => self.holder(attribute),
        }
    }

    /// The predicate for someone who has one of these attributes, or none of them: "owns the dog or fox".
    pub fn does(&self, axis: impl Into<Axis>, indices: &[usize], holds: bool) -> String {
        self.having(axis.into(), indices, holds).one
    }

    pub(super) fn having(&self, axis: Axis, indices: &[usize], holds: bool) -> VerbPhrase {
        let phrases = self.phrases(axis);
        let filled = |phrase: &str| self.fill_with(phrase, axis, indices);
        let predicate = if let Some(does) = &phrases.does {
            match (self.style(axis), indices) {
                (UsageStyle::YesOrNo(yes), &[index]) => self.doing(does, axis, indices, holds == (index == yes)),
                (UsageStyle::YesOrNo(_), _) => self.having_plainly(axis, indices, holds),
                (UsageStyle::Trait, _) if indices.iter().all(|&index| self.is_the_only(axis.at(index))) => {
                    self.doing("is the {}", axis, indices, holds)
                }
                _ => self.doing(does, axis, indices, holds),
            }
        } else if let Some(place) = self.place_phrase(axis) {
            self.standing(holds, &format!("{} {}", self.preposition(), filled(&place)))
        } else if let &[index] = indices
            && self.is_role(axis)
        {
            // Having a role's "no" is said as not being its holder.
            VerbPhrase::being_one(holds == (index == Category::HOLDER), &self.who(axis.at(Category::HOLDER)))
        } else if self.puzzle.logic_grid().is_ordinary(axis) && (self.is_name(axis) || phrases.who.is_some()) {
            self.being_holder(axis, indices, holds)
        } else {
            self.having_plainly(axis, indices, holds)
        };
        predicate.ending(if indices.len() > 1 { Ending::Clause } else { Ending::Closed })
    }

    /// Whether a trait makes someone "the baker", and not "a baker" or "honest".
    fn is_the_only(&self, attribute: Attribute) -> bool {
        self.puzzle.logic_grid().is_definite(attribute) && !is_adjective(&self.word(attribute))
    }

    /// The predicate for someone who has this attribute: "owns the dog".
    pub(super) fn holding(&self, attribute: impl Into<Attribute>) -> VerbPhrase {
        let Attribute { axis, index } = attribute.into();
        self.having(axis, &[index], true)
    }

    /// The verb of position, and where: "lives in house 3".
    pub(super) fn standing(&self, holds: bool, place: &str) -> VerbPhrase {
        VerbPhrase::of_phrase(&self.position_verb(holds), holds, |verb| format!("{verb} {place}"))
    }

    /// A `does` phrase, or its denial. If its verb cannot be negated, the words go a way round that needs none.
    fn doing(&self, does: &str, axis: Axis, indices: &[usize], holds: bool) -> VerbPhrase {
        let filled = |phrase: &str| self.fill_with(phrase, axis, indices);
        let phrase =
            if holds { Some(does.to_owned()) } else { self.phrases(axis).not.clone().or_else(|| negate(does)) };
        let is_yes_or_no = matches!(self.style(axis), UsageStyle::YesOrNo(_));
        match phrase {
            Some(phrase) => VerbPhrase::of_phrase(&phrase, holds, filled),
            None if self.puzzle.logic_grid().is_ordinary(axis) && !is_yes_or_no => {
                self.being_holder(axis, indices, false)
            }
            None => VerbPhrase::being_one(false, &format!("someone who {}", filled(does))).ending(Ending::Clause),
        }
    }

    /// "has greed as their motive", which after a name is "Ann's motive is greed".
    fn having_plainly(&self, axis: Axis, indices: &[usize], holds: bool) -> VerbPhrase {
        let words = self.words(axis, indices);
        let noun = self.category_noun(axis);
        let items = list(&words, "or");
        let said = match &words[..] {
            [first, second] if !holds => format!("is neither {first} nor {second}"),
            _ => format!("{} {items}", is(holds)),
        };
        let verb = if holds { "has" } else { "does not have" };
        let their = self.their();
        VerbPhrase::of_phrase(verb, holds, |verb| format!("{verb} {items} as {their} {noun}"))
            .or_of_theirs(&noun, &said)
    }

    /// "is Ann or Bob", "is not the dog owner".
    fn being_holder(&self, axis: Axis, indices: &[usize], holds: bool) -> VerbPhrase {
        let holders: Vec<Referent> = indices.iter().map(|&index| self.holder(axis.at(index))).collect();
        let ending = holders.iter().map(|holder| holder.ending).max().unwrap_or(Ending::Closed);
        VerbPhrase::being_one(holds, &list(&in_safe_order(holders), "or")).ending(ending)
    }

    /// That one person has one of some attributes of an axis, or none of them.
    pub fn has(&self, who: impl Into<Attribute>, axis: impl Into<Axis>, indices: &[usize], holds: bool) -> String {
        let who = who.into();
        let axis = axis.into();
        if let Some(place) = self.place_phrase(axis)
            && self.describes_place(who.axis)
        {
            // Both sides are about the place, so no person need come into it: "the red house is house 3".
            format!("{} {} {}", self.landmark(who), is(holds), self.fill_with(&place, axis, indices))
        } else {
            self.having_after(who.axis, axis, indices, holds).of(&self.holder(who))
        }
    }

    /// As `having`, for a subject who is named along some axis: "Jack's last name is Green", and not "Jack is Green".
    pub(super) fn having_after(&self, subject: Axis, axis: Axis, indices: &[usize], holds: bool) -> VerbPhrase {
        if subject != axis && self.is_name(subject) && self.is_name(axis) && self.phrases(axis).does.is_none() {
            self.having_plainly(axis, indices, holds)
        } else {
            self.having(axis, indices, holds)
        }
    }

    /// How good a subject an attribute's holder makes. Higher is better: a name is best, and a place is poor.
    pub fn prominence(&self, attribute: impl Into<Attribute>) -> u8 {
        let attribute = attribute.into();
        let is_unworded = |axis: Axis| self.phrases(axis).who.is_none() && self.phrases(axis).does.is_none();
        let prominence = match attribute.axis {
            Axis::Position => Prominence::NumberedPlace,
            axis if self.is_places(axis) => Prominence::NumberedPlace,
            _ if !self.puzzle.logic_grid().is_definite(attribute) => Prominence::Indefinite,
            axis if self.describes_place(axis) => Prominence::DescribedPlace,
            axis if self.is_name(axis) => Prominence::Name,
            axis if self.is_role(axis) => Prominence::NumberOrRole,
            axis if is_unworded(axis) => Prominence::Unworded,
            Axis::Category(category) if self.puzzle.category(category).is_numeric() => Prominence::NumberOrRole,
            Axis::Category(_) => Prominence::OtherItem,
        };
        prominence as u8
    }

    /// That two attributes go together, or do not, with the better subject first.
    pub fn same(&self, a: impl Into<Attribute>, b: impl Into<Attribute>, holds: bool) -> String {
        let a = a.into();
        let b = b.into();
        let (subject, other) = if self.prominence(b) > self.prominence(a) { (b, a) } else { (a, b) };
        self.has(subject, other.axis, &[other.index], holds)
    }
}

/// How a `who` phrase ends.
fn ending_of(who: &str) -> Ending {
    let has_word = |words: &[&str]| who.split(' ').any(|word| words.contains(&word));
    let ends_with_noun = (who.starts_with('{') || who.starts_with("the {")) && who.split(' ').count() <= 4;
    if has_word(&["who", "whose", "that", "which"]) {
        Ending::Clause
    } else if ends_with_noun && !has_word(&["of", "in", "on", "at", "with", "from"]) {
        Ending::Closed
    } else {
        Ending::Phrase
    }
}
