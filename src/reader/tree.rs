//! The structure of a sentence. A `usize` that is not a count is the index of a symbol.

use crate::base::number::Number;
use std::ops::Range;

#[derive(Clone, Debug)]
pub enum Proposition {
    /// If it `is_quoted`, "I" is the speaker. If not, it stays whoever reports the speech.
    Says {
        speaker: usize,
        said: Box<Proposition>,
        is_quoted: bool,
    },
    If {
        condition: Box<Proposition>,
        then: Box<Proposition>,
    },
    Iff(Box<[Proposition; 2]>),
    Not(Box<Proposition>),
    All(Vec<Proposition>),
    Any(Vec<Proposition>, KindOfOr),
    /// Claims joined by both "and" and "or", in groups that the "or"s divide.
    Mixed(Vec<Vec<Proposition>>),
    Pairing {
        left: Vec<Phrase>,
        right: Vec<Phrase>,
    },
    /// So many people are these.
    RollCall {
        count: Number,
        people: Vec<Phrase>,
    },
    /// So many people fit the predicates. `among` is empty for everyone.
    Counted {
        quota: HowMany,
        /// The index of the symbol after the number, where it says what is counted.
        noun: usize,
        among: Vec<Phrase>,
        predicates: Vec<Predicate>,
    },
    /// There are so many people to whom the subject has the relation.
    Outdoing {
        subject: Phrase,
        relating: Relating,
        quota: HowMany,
        noun: usize,
    },
    /// As many people have the first relation as have the second.
    Balance {
        sides: Box<[(Relating, Phrase); 2]>,
        noun: usize,
    },
    /// With no `people`, it is about "they": the two who were last related.
    Mutual {
        people: Vec<Phrase>,
        tie: Tie,
        is_denied: bool,
    },
    /// With no subject, the predicates start with a description: "next to Ann is Bob".
    Simple {
        subjects: Option<Group>,
        predicates: Vec<Predicate>,
        order: Option<ListOrder>,
    },
}

/// Whether "or" allows both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KindOfOr {
    Unsaid,
    Either,
    NotBoth,
    OrBoth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListOrder {
    AsSaid,
    Unknown,
}

/// One phrase or several.
#[derive(Clone, Debug)]
pub struct Group {
    pub phrases: Vec<Phrase>,
    pub conjunction: Conjunction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conjunction {
    And,
    Or(KindOfOr),
    Nor,
}

/// A run of words that is about one person.
#[derive(Clone, Debug, Default)]
pub struct Phrase {
    pub symbols: Range<usize>,
    pub atoms: Vec<Atom>,
    /// What is said of that person in passing.
    pub aside: Vec<Predicate>,
}

/// Something that a person can be.
#[derive(Clone, Debug)]
pub struct Atom {
    pub symbols: Range<usize>,
    pub kind: AtomKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtomKind {
    Item,
    Figure,
    Me,
    Pronoun,
    Honest(bool),
    /// The one with the most or the least, or with the second most if the number is 2.
    Superlative(usize),
    Parity {
        is_odd: bool,
    },
    /// Any of so many places at one end.
    Outer {
        count: usize,
        is_from_last: bool,
    },
    /// Counted from 1, from the first position or from the last.
    Place {
        number: usize,
        is_from_last: bool,
    },
    End,
    Middle,
}

#[derive(Clone, Debug)]
pub struct Predicate {
    pub symbols: Range<usize>,
    /// The word that joins it to the one before, if any does.
    pub joiner: Option<usize>,
    pub is_denied: bool,
    /// Absent if the subject simply is the objects.
    pub relation: Option<Relating>,
    pub objects: Group,
}

#[derive(Clone, Debug)]
pub struct Relating {
    pub symbols: Range<usize>,
    pub kind: RelatingKind,
    pub adverb: Option<Adverb>,
    pub amount: Option<Amount>,
}

#[derive(Clone, Debug)]
pub enum RelatingKind {
    /// By a comparative or a direction.
    Compared(usize),
    /// "As tall as", by the adjective. The factor is 2 in "twice as tall as".
    Equalled {
        word: usize,
        factor: Number,
        bound: Option<Bound>,
    },
    Sideways {
        is_left: bool,
    },
    Away,
    NextTo,
    Opposite,
    /// The phrase is the first of the two ends, and the object is the other.
    Between(Phrase),
    Alike,
    Unlike,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adverb {
    Directly,
    Somewhere,
}

#[derive(Clone, Debug)]
pub struct Amount {
    /// The number and its unit.
    pub symbols: Range<usize>,
    pub value: Number,
    pub bound: Option<Bound>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
    MoreThan,
    LessThan,
    Exactly,
}

#[derive(Clone, Copy, Debug)]
pub enum HowMany {
    Count(Option<Bound>, Number),
    Everyone,
}

/// How some people are to one another.
#[derive(Clone, Debug)]
pub enum Tie {
    Differ(Range<usize>),
    Alike(Range<usize>),
    Beside,
    Facing,
    Apart(Amount),
    /// With so many between them.
    Separated(Amount),
}

impl Bound {
    pub fn sign(bound: Option<Bound>) -> &'static str {
        match bound {
            Some(Bound::AtLeast) => ">=",
            Some(Bound::AtMost) => "<=",
            Some(Bound::MoreThan) => ">",
            Some(Bound::LessThan) => "<",
            Some(Bound::Exactly) | None => "=",
        }
    }
}
