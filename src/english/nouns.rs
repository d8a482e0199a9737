//! What kind of word a label or a category's name is, as far as the glossary and its spelling tell.

use super::glossary::{GLOSSARY, LetterCase};
use super::grammar::{singular, split_last_word};
use crate::base::text::capitalize;

/// The singular of a noun that is in the plural. A short word may be another language's, and must be a known one.
pub fn singular_of(noun: &str) -> Option<String> {
    const SHORTEST_UNKNOWN: usize = 5;
    const SHORT_NOUNS: [&str; 9] = ["lie", "age", "job", "pet", "day", "fee", "toy", "eye", "win"];
    let (_, last) = split_last_word(noun);
    let one = singular(noun).filter(|_| !GLOSSARY.lists.unchanging.has(last))?;
    let (_, one_last) = split_last_word(&one);
    (last.len() >= SHORTEST_UNKNOWN || SHORT_NOUNS.contains(&one_last) || is_listed(one_last)).then_some(one)
}

pub fn is_plural(noun: &str) -> bool {
    singular(noun).is_some()
}

pub fn is_adjective(word: &str) -> bool {
    GLOSSARY.lists.adjectives.has(word) || GLOSSARY.lists.nationalities.has(word)
}

/// Whether it is a word for someone: "baker", "truck driver".
pub fn is_person_noun(noun: &str) -> bool {
    let persons = &GLOSSARY.lists.persons;
    persons.has(noun) || persons.has(split_last_word(noun).1)
}

/// Whether it has an ending that words for someone have, as some other words do too.
pub fn may_be_person_noun(noun: &str) -> bool {
    is_person_noun(noun) || ["er", "or", "ist", "ian", "ant", "man"].iter().any(|ending| noun.ends_with(ending))
}

/// Whether a label is clearly someone's name: "Kofi", "Dr. Heron", "Suspect 5".
pub fn is_personal_name(label: &str) -> bool {
    let lists = &GLOSSARY.lists;
    match label.split_once(' ') {
        Some((first, rest)) => {
            let is_numbered = lists.persons.has(first) && (rest.len() == 1 || rest.parse::<usize>().is_ok());
            is_numbered || lists.titles.has(first.trim_end_matches('.')) || lists.given_names.has(first)
        }
        None => lists.given_names.has(label),
    }
}

fn is_listed(word: &str) -> bool {
    let lists = &GLOSSARY.lists;
    [&lists.common, &lists.colors, &lists.persons, &lists.adjectives].iter().any(|list| list.has(word))
}

/// Whether each word of a label is known to need no capital.
pub fn is_common(label: &str) -> bool {
    let is_common_word = |word: &str| is_listed(word) || singular(word).is_some_and(|one| is_listed(&one));
    is_listed(label) || label.split([' ', '-']).all(is_common_word)
}

/// A label as it is written inside a sentence.
pub fn in_case(label: &str, case: LetterCase) -> String {
    let is_plain_word = label.len() > 2 && label.chars().skip(1).all(char::is_lowercase);
    let is_proper = GLOSSARY.lists.nationalities.has(label) || GLOSSARY.lists.given_names.has(label);
    match case {
        LetterCase::Proper if is_plain_word => capitalize(label),
        LetterCase::Known | LetterCase::Lower if is_common(label) => label.to_lowercase(),
        LetterCase::Lower if is_plain_word && !is_proper => label.to_lowercase(),
        _ => label.to_owned(),
    }
}
