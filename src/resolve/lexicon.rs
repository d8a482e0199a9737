//! From a name to the one thing that it stands for, and from a thing to a name that reads back as that thing.

use super::names::{Entity, Names};
use super::place_words::PlaceWord;
use crate::base::number;
use crate::base::text::is_apostrophe;
use crate::clue::{cannot_be_quoted, is_safe_name};
use crate::model::{Category, CategoryId, ItemId, Member, Person, Puzzle};

/// A puzzle with the index of its names.
#[derive(Clone, Copy)]
pub struct Lexicon<'a> {
    pub puzzle: &'a Puzzle,
    pub names: &'a Names,
}

/// Why a name does not stand for exactly one thing of the kind that is wanted.
#[derive(Debug)]
pub enum LookupFailure {
    NoCategory,
    SeveralCategories {
        found: Vec<CategoryId>,
    },
    NoItem {
        category: CategoryId,
    },
    /// It is no item of the category, but it is someone, whose item may have been meant.
    PersonForItem {
        category: CategoryId,
    },
    SeveralItems {
        found: Vec<ItemId>,
    },
    NoEntity,
    SeveralEntities {
        found: Vec<Entity>,
    },
}

impl Lexicon<'_> {
    pub fn category(self, name: &str) -> Result<CategoryId, LookupFailure> {
        match self.names.categories_called(name) {
            [category] => Ok(*category),
            [] => Err(LookupFailure::NoCategory),
            several => Err(LookupFailure::SeveralCategories { found: several.to_vec() }),
        }
    }

    pub fn item_in(self, category: CategoryId, name: &str) -> Result<ItemId, LookupFailure> {
        let found = self.items_in(category, name);
        match found[..] {
            [item] => Ok(item),
            [] => Err(LookupFailure::NoItem { category }),
            _ => Err(LookupFailure::SeveralItems { found }),
        }
    }

    /// The items of one category that a name fits: exactly, or else loosely, or else by their value.
    pub fn items_in(self, category: CategoryId, name: &str) -> Vec<ItemId> {
        let mut items = self.items_called(category, name);
        if items.is_empty()
            && number::is_plain(name)
            && let Some(value) = number::parse(name)
        {
            items.extend(self.names.with_value(value).iter().filter(|item| item.category == category));
        }
        items
    }

    /// The items of one category whose labels a name fits: exactly, or else loosely.
    pub fn items_called(self, category: CategoryId, name: &str) -> Vec<ItemId> {
        if self.puzzle.category(category).is_role {
            let yes_and_no = [Category::HOLDER, Category::NON_HOLDER].map(|index| category.item(index));
            return yes_and_no.into_iter().filter(|&item| self.puzzle.label(item).eq_ignore_ascii_case(name)).collect();
        }
        let among = |found: &[Entity]| -> Vec<ItemId> {
            found.iter().filter_map(|entity| entity.item()).filter(|item| item.category == category).collect()
        };
        let items = among(self.names.exactly(name));
        if items.is_empty() { among(self.names.loosely(name)) } else { items }
    }

    /// The person that a name stands for, given the entities that it fits.
    pub fn person(self, found: &[Entity]) -> Result<Person, LookupFailure> {
        match *found {
            [Entity::Item(item)] => Ok(self.puzzle.logic_grid().holder(item)),
            [Entity::Role(category)] => Ok(Person::Item(category.item(Category::HOLDER))),
            [Entity::Group(group)] => Ok(Person::Someone(self.puzzle.groups[group].clone())),
            [Entity::Guesser(guesser)] => Ok(Person::Guesser(guesser)),
            [] => Err(LookupFailure::NoEntity),
            _ => Err(LookupFailure::SeveralEntities { found: found.to_vec() }),
        }
    }

    /// An item as a clue can write it, with its category only if it needs that.
    pub fn spell(self, item: ItemId) -> String {
        let category = self.puzzle.category(item.category);
        let label = self.puzzle.label(item);
        if category.is_role && item.index == Category::HOLDER {
            spell_name(&category.name)
        } else if self.names.exactly(label) == [Entity::Item(item)] && !number::is_plain(label) {
            spell_name(label)
        } else {
            self.qualified(item)
        }
    }

    /// An item as `category.item`.
    pub fn qualified(self, item: ItemId) -> String {
        let label = self.puzzle.label(item);
        let label = if number::is_plain(label) { label.to_owned() } else { spell_name(label) };
        format!("{}.{label}", self.spell_category(item.category))
    }

    pub fn spell_category(self, category: CategoryId) -> String {
        spell_name(&self.puzzle.category(category).name)
    }
}

/// A name as a clue can write it, in quotes if it could be read as anything else.
pub fn spell_name(name: &str) -> String {
    let is_special =
        PlaceWord::called(name).is_some_and(|word| !word.is_of_floors()) || name.eq_ignore_ascii_case("answer");
    if is_safe_name(name) && !is_special { name.to_owned() } else { in_quotes(name) }
}

pub fn in_quotes(name: &str) -> String {
    if cannot_be_quoted(name) {
        name.to_owned()
    } else if name.contains(is_apostrophe) {
        format!("“{name}”")
    } else {
        format!("'{name}'")
    }
}

/// What a person adds to a set: themselves, or all whom "someone" could be.
pub fn members_of(person: &Person) -> Vec<Member> {
    match person {
        Person::Someone(set) => set.members.to_vec(),
        definite => vec![Member::One(definite.clone())],
    }
}
