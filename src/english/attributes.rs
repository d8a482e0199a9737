//! How an item or a position is spoken of, and the person who has it.

use super::phrases::{fill, without_gaps};
use super::verbs::{self, is, negate};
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
    /// "the person with the age 30", "the captain"
    NumberOrRole,
    /// "the dog owner"
    OtherItem,
    /// "Ann"
    Name,
}

impl English<'_> {
    /// A phrase with the words for some attributes of an axis in its gap.
    fn fill_with(&self, phrase: &str, axis: Axis, indices: &[usize]) -> String {
        let words: Vec<String> = indices.iter().map(|&index| self.word(axis.at(index))).collect();
        fill(phrase, &words)
    }

    /// The phrase that names a place, if that is what the axis describes: "house {}", "the {} house".
    fn place_phrase(&self, axis: Axis) -> Option<String> {
        if self.is_places(axis) {
            Some(format!("{} {{}}", without_gaps(&self.position_noun())))
        } else {
            self.phrases(axis).place.clone()
        }
    }

    /// The phrase for an item of a category that has no wording: "the pet {}".
    fn plain_phrase(&self, axis: Axis) -> String {
        format!("the {} {{}}", without_gaps(&self.category_noun(axis)))
    }

    /// Whether an axis says something of the place, and not of the person who is there.
    pub fn describes_place(&self, axis: impl Into<Axis>) -> bool {
        let axis = axis.into();
        self.is_places(axis) || self.phrases(axis).place.is_some()
    }

    /// The holder of an attribute: "the dog owner".
    pub fn who(&self, attribute: impl Into<Attribute>) -> String {
        let Attribute { axis, index } = attribute.into();
        let phrases = self.phrases(axis);
        let person = without_gaps(self.person_noun());
        let filled = |phrase: &str| self.fill_with(phrase, axis, &[index]);
        if let Some(who) = &phrases.who {
            filled(who)
        } else if self.is_name(axis) {
            self.word(axis.at(index))
        } else if let Some(place) = self.place_phrase(axis) {
            filled(&format!("the {person} {} {place}", self.preposition()))
        } else if let Some(does) = &phrases.does {
            filled(&format!("the {person} who {does}"))
        } else if self.is_role(axis) && index == Category::HOLDER {
            format!("the {}", self.category_noun(axis))
        } else if self.is_role(axis) {
            format!("the {person} who is not the {}", self.category_noun(axis))
        } else {
            filled(&format!("the {person} with {}", self.plain_phrase(axis)))
        }
    }

    /// What others can be next to: the place if the attribute describes one ("the blue house"), and otherwise its
    /// holder.
    pub fn landmark(&self, attribute: impl Into<Attribute>) -> String {
        let attribute = attribute.into();
        match self.place_phrase(attribute.axis) {
            Some(place) => self.fill_with(&place, attribute.axis, &[attribute.index]),
            None => self.who(attribute),
        }
    }

    /// The predicate for someone who has one of these attributes, or none of them: "owns the dog or fox".
    pub fn does(&self, axis: impl Into<Axis>, indices: &[usize], holds: bool) -> String {
        let axis = axis.into();
        let phrases = self.phrases(axis);
        let filled = |phrase: &str| self.fill_with(phrase, axis, indices);
        if let Some(does) = &phrases.does {
            if holds { filled(does) } else { self.denial_of(does, axis, indices) }
        } else if let Some(place) = self.place_phrase(axis) {
            filled(&format!("{} {} {place}", self.position_verb(holds), self.preposition()))
        } else if let &[index] = indices
            && self.is_role(axis)
        {
            // Having a role's "no" is said as not being its holder.
            let is_holder = if index == Category::HOLDER { holds } else { !holds };
            format!("{} {}", is(is_holder), self.who(axis.at(Category::HOLDER)))
        } else if self.puzzle.logic_grid().is_ordinary(axis) && (self.is_name(axis) || phrases.who.is_some()) {
            self.is_one_of_holders(axis, indices, holds)
        } else {
            filled(&format!("{} {}", verbs::has(holds), self.plain_phrase(axis)))
        }
    }

    /// The predicate for someone who has this attribute: "owns the dog".
    pub(super) fn holder_does(&self, attribute: impl Into<Attribute>) -> String {
        let Attribute { axis, index } = attribute.into();
        self.does(axis, &[index], true)
    }

    /// The denial of an author's `does` phrase. If its verb cannot be negated, the words go a way round that needs
    /// none.
    fn denial_of(&self, does: &str, axis: Axis, indices: &[usize]) -> String {
        match self.phrases(axis).not.clone().or_else(|| negate(does)) {
            Some(denial) => self.fill_with(&denial, axis, indices),
            None if self.puzzle.logic_grid().is_ordinary(axis) => self.is_one_of_holders(axis, indices, false),
            None => self.fill_with(&format!("is not someone who {does}"), axis, indices),
        }
    }

    /// "is Ann or Bob", "is not the dog owner".
    fn is_one_of_holders(&self, axis: Axis, indices: &[usize], holds: bool) -> String {
        let holders: Vec<String> = indices.iter().map(|&index| self.who(axis.at(index))).collect();
        format!("{} {}", is(holds), list(&holders, "or"))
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
            format!("{} {}", self.who(who), self.does(axis, indices, holds))
        }
    }

    /// How good a subject an attribute's holder makes. Higher is better: a name is best, and a place is poor.
    pub fn prominence(&self, attribute: impl Into<Attribute>) -> u8 {
        let attribute = attribute.into();
        let prominence = match attribute.axis {
            Axis::Position => Prominence::NumberedPlace,
            axis if self.is_places(axis) => Prominence::NumberedPlace,
            _ if !self.puzzle.logic_grid().is_definite(attribute) => Prominence::Indefinite,
            axis if self.describes_place(axis) => Prominence::DescribedPlace,
            axis if self.is_name(axis) => Prominence::Name,
            axis if self.is_role(axis) => Prominence::NumberOrRole,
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
