//! Which categories have the people's own names.
//!
//! A list of names may be of other people: each runner has a coach, and each pupil a mother. So at most one category
//! gives the people's names, and one their surnames.

use super::glossary::GLOSSARY;
use super::grammar::{humanize, split_last_word};
use super::nouns::{is_person_noun, is_personal_name, singular_of};
use crate::model::{Category, CategoryId, Puzzle};

#[derive(Clone, Copy, Default)]
pub struct Naming {
    pub names: Option<CategoryId>,
    pub surnames: Option<CategoryId>,
}

impl Naming {
    pub fn of(puzzle: &Puzzle) -> Self {
        let lists = &GLOSSARY.lists;
        let ordinary = puzzle.category_ids().filter(|&id| puzzle.category(id).is_ordinary);
        let nouns: Vec<(CategoryId, String)> = ordinary.map(|id| (id, noun_of(puzzle.category(id)))).collect();
        let first = |test: &dyn Fn(CategoryId, &str) -> bool| {
            nouns.iter().find(|(id, noun)| are_names(puzzle.category(*id)) && test(*id, noun)).map(|(id, _)| *id)
        };
        let surnames = first(&|_, noun| lists.surnames.has(noun));
        let stands_alone = |id: CategoryId| {
            Some(id) != surnames
                && puzzle.wording.categories.get(id.index()).is_some_and(|own| own.who.as_deref() == Some("{}"))
        };
        let is_for_people = |noun: &str| {
            let (owner, last) = split_last_word(noun);
            puzzle.wording.person.as_deref() == Some(noun)
                || is_person_noun(noun)
                || (last == "name" && is_person_noun(owner.trim_end()))
        };
        let has_personal_names = |id: CategoryId| {
            let labels = &puzzle.category(id).labels;
            2 * labels.iter().filter(|label| is_personal_name(label)).count() >= labels.len()
        };
        let names = first(&|_, noun| lists.names.has(noun))
            .or_else(|| first(&|id, _| stands_alone(id)))
            .or_else(|| first(&|_, noun| is_for_people(noun)))
            .or_else(|| first(&|id, _| id.index() == 0 && Some(id) != surnames && has_personal_names(id)));
        match (names, surnames) {
            // "Taylor" could be either of two people.
            (Some(a), Some(b))
                if puzzle.category(a).labels.iter().any(|name| puzzle.category(b).labels.contains(name)) =>
            {
                Naming::default()
            }
            _ => Naming { names, surnames },
        }
    }

    pub fn includes(self, category: CategoryId) -> bool {
        self.names == Some(category) || self.surnames == Some(category)
    }
}

/// A category's name as a noun for one of its items: `Pets` as "pet".
pub fn noun_of(category: &Category) -> String {
    let words = humanize(&category.name);
    match words.as_str() {
        "first" | "firstname" => "first name".into(),
        "last" | "lastname" => "last name".into(),
        _ if category.is_role || GLOSSARY.lists.verbs.has(&words) => words,
        _ => singular_of(&words).unwrap_or(words),
    }
}

/// "Suspect 5" can be a name, and "5" cannot.
fn are_names(category: &Category) -> bool {
    category.labels.iter().all(|label| label.contains(char::is_alphabetic))
}
