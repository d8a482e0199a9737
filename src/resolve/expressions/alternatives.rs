//! Decides whether a list that is written in the wrong way can mean only "one of these", so that its fix is certain.
//!
//! `Ann = {Dog, Fox}` can, since no one has two pets. `Ann = {Dog, Red}` may well mean that she has both.

use super::scope::Scope;
use crate::clue::{Expression, Syntax};
use crate::model::{Axis, Member, Person};
use crate::resolve::place_words::PlaceWord;

impl Scope<'_> {
    /// Whether the subject is one person or one value, which can be at most one of the options.
    pub(super) fn are_alternatives<'n>(
        &self,
        subject: &Expression,
        options: impl IntoIterator<Item = &'n Expression>,
    ) -> bool {
        let mut options = options.into_iter();
        if !self.could_be_person(subject) {
            return options.all(|option| self.is_one_value_of(subject, option));
        }
        let Some(axis) = options.next().and_then(|first| self.axis_of(first)) else { return false };
        self.is_definite(subject) && options.all(|option| self.axis_of(option) == Some(axis))
    }

    /// Whether `subject in {…}` says just what `subject at` one of these places would.
    pub(super) fn are_same_after_in(&self, subject: &Expression, places: &[Expression]) -> bool {
        let reads_alike = |place: &Expression| match &place.syntax {
            Syntax::Number { .. } => self.is_position(place),
            _ => PlaceWord::of(place).is_none(),
        };
        self.could_be_person(subject) && self.are_alternatives(subject, places) && places.iter().all(reads_alike)
    }

    fn try_person(&self, node: &Expression) -> Option<Person> {
        self.trial().person(node).ok()
    }

    pub(super) fn is_definite(&self, node: &Expression) -> bool {
        !matches!(self.try_person(node), None | Some(Person::Someone(_)))
    }

    /// Whether a bare number stands for whoever is at the position with that number.
    fn is_position(&self, number: &Expression) -> bool {
        match self.try_person(number) {
            Some(Person::Seat(_)) => true,
            Some(Person::Item(item)) => {
                self.puzzle.order() == Some(item.category) && self.puzzle.category(item.category).counts_from_one()
            }
            _ => false,
        }
    }

    /// The axis of the one item or position that a node names.
    fn axis_of(&self, node: &Expression) -> Option<Axis> {
        match self.try_person(node)? {
            Person::Item(item) => Some(item.category.into()),
            Person::Seat(_) => Some(Axis::Position),
            Person::Someone(set) => match *set.members {
                [Member::Holders(item)] => Some(item.category.into()),
                _ => None,
            },
            Person::Guesser(_) | Person::Variable(_) => None,
        }
    }

    /// Whether the option is a plain number, or an item of the category that the subject is a value of.
    fn is_one_value_of(&self, subject: &Expression, option: &Expression) -> bool {
        match (&subject.syntax, &option.syntax) {
            (Syntax::Set(_), _) => false,
            (_, Syntax::Number { .. }) => true,
            (Syntax::Call { function, .. }, Syntax::Name { text, .. }) => {
                let lexicon = self.lexicon();
                lexicon.category(function).and_then(|category| lexicon.item_in(category, text)).is_ok()
            }
            _ => false,
        }
    }
}
