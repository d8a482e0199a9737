//! The two halves of a clause, with what must be known of each to put them together.

use super::grammar::with_article;
use super::verbs::{is, of_many};
use crate::base::text::list;

/// How some words end, which decides what may follow them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    /// Anything may follow: "Ann", "the dog owner", "is a knave".
    Closed,
    /// An "'s" would seem to belong to the last word: "the person in house 3".
    Phrase,
    /// So would an "and" or an "or": "the person whose mother is Ann".
    Clause,
    /// They are alternatives, to which nothing can be joined: "is a knave or is next to Ann".
    Alternatives,
}

/// The words for a person.
pub struct Referent {
    pub text: String,
    pub ending: Ending,
}

impl Referent {
    pub fn closed(text: impl Into<String>) -> Self {
        Referent { text: text.into(), ending: Ending::Closed }
    }

    /// "Ann's age", "the age of the person in house 3".
    pub fn owning(&self, noun: &str) -> String {
        match self.ending {
            Ending::Closed => format!("{}'s {noun}", self.text),
            _ => format!("the {noun} of {}", self.text),
        }
    }
}

/// The words for some people, in an order in which no name seems to be part of the clause before it.
pub fn in_safe_order(people: impl IntoIterator<Item = Referent>) -> Vec<String> {
    let mut people: Vec<Referent> = people.into_iter().collect();
    people.sort_by_key(|person| person.ending >= Ending::Clause);
    people.into_iter().map(|person| person.text).collect()
}

/// What is said of someone.
#[derive(Clone)]
pub struct VerbPhrase {
    /// "owns a dog"
    pub one: String,
    /// "own a dog", if the plural is known.
    pub many: Option<String>,
    /// The same as something of theirs and what is said of that: "motive" and "is greed".
    owned: Option<(String, String)>,
    pub ending: Ending,
    /// It starts with a denial, which after "everyone" could be read in two ways.
    pub is_denial: bool,
    /// It has several parts, and a count in front of it could seem to be about only the first.
    pub is_joined: bool,
}

impl VerbPhrase {
    pub fn new(one: String, many: Option<String>, holds: bool) -> Self {
        VerbPhrase { one, many, owned: None, ending: Ending::Closed, is_denial: !holds, is_joined: false }
    }

    /// `complete` fills in the phrase, which denies something unless it `holds`.
    pub fn of_phrase(phrase: &str, holds: bool, complete: impl Fn(&str) -> String) -> Self {
        VerbPhrase::new(complete(phrase), of_many(phrase).map(|phrase| complete(&phrase)), holds)
    }

    /// "is too high", for words that are the same of one person as of several.
    pub fn being(holds: bool, rest: &str) -> Self {
        VerbPhrase::of_phrase(is(holds), holds, |verb| format!("{verb} {rest}"))
    }

    /// "is Ann", for words that can be said only of one person.
    pub fn being_one(holds: bool, rest: &str) -> Self {
        VerbPhrase::new(format!("{} {rest}", is(holds)), None, holds)
    }

    /// "has a score that is odd", or "Ann's score is odd". What is `said` is a denial unless it `holds`.
    pub fn of_theirs(noun: &str, said: &str, holds: bool) -> Self {
        let having = |verb: &str| format!("{verb} {} that {said}", with_article(noun));
        VerbPhrase::of_phrase("has", holds, having).or_of_theirs(noun, said).ending(Ending::Clause)
    }

    /// The same, with a way to say it of something that is theirs.
    pub fn or_of_theirs(self, noun: &str, said: &str) -> Self {
        VerbPhrase { owned: Some((noun.to_owned(), said.to_owned())), ..self }
    }

    /// The same, if it ends no more tidily than this.
    pub fn ending(self, ending: Ending) -> Self {
        VerbPhrase { ending: self.ending.max(ending), ..self }
    }

    pub fn of(&self, subject: &Referent) -> String {
        match &self.owned {
            Some((noun, said)) if subject.ending < Ending::Clause => format!("{} {said}", subject.owning(noun)),
            _ => format!("{} {}", subject.text, self.one),
        }
    }

    /// Whether it is best said of something that is theirs.
    pub fn is_of_theirs(&self) -> bool {
        self.owned.is_some()
    }

    /// "who owns a dog", "whose motive is greed".
    pub fn relative(&self) -> String {
        match &self.owned {
            Some((noun, said)) => format!("whose {noun} {said}"),
            None => format!("who {}", self.one),
        }
    }

    /// The words that can follow "people": "who own a dog".
    pub fn relative_of_many(&self) -> String {
        match &self.many {
            _ if self.is_of_theirs() => self.relative(),
            Some(many) => format!("who {many}"),
            None => format!("each of whom {}", self.one),
        }
    }

    /// All of these, unless a reader could not tell where one of them ends.
    pub fn all(mut parts: Vec<VerbPhrase>) -> Option<VerbPhrase> {
        if parts.len() == 1 {
            return parts.pop();
        }
        VerbPhrase::joined(parts, "and", "")
    }

    /// One or both of two, unless a reader could not tell where the first ends.
    pub fn either(parts: [VerbPhrase; 2]) -> Option<VerbPhrase> {
        Some(VerbPhrase::joined(parts.into(), "or", " (or both)")?.ending(Ending::Alternatives))
    }

    fn joined(mut parts: Vec<VerbPhrase>, conjunction: &str, end: &str) -> Option<VerbPhrase> {
        parts.sort_by_key(|part| (part.ending >= Ending::Clause, part.is_denial));
        let (last, rest) = parts.split_last()?;
        if last.ending == Ending::Alternatives || rest.iter().any(|part| part.ending >= Ending::Clause) {
            return None;
        }
        let ones: Vec<&str> = parts.iter().map(|part| part.one.as_str()).collect();
        let manys: Option<Vec<&str>> = parts.iter().map(|part| part.many.as_deref()).collect();
        let many = manys.map(|manys| list(&manys, conjunction) + end);
        let joined = VerbPhrase::new(list(&ones, conjunction) + end, many, !parts[0].is_denial);
        Some(VerbPhrase { is_joined: true, ..joined }.ending(Ending::Clause))
    }
}
