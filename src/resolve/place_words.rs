//! The words that name a position after `at`.

use crate::clue::{Expression, Syntax};
use crate::model::Spot;

const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceWord {
    /// `first` to `tenth`, counted from 0.
    Ordinal(usize),
    Last,
    Middle,
    /// Either end.
    End,
    Top,
    Bottom,
}

impl PlaceWord {
    pub fn called(text: &str) -> Option<Self> {
        let is = |word: &str| word.eq_ignore_ascii_case(text);
        if is("last") {
            Some(PlaceWord::Last)
        } else if is("middle") {
            Some(PlaceWord::Middle)
        } else if is("end") {
            Some(PlaceWord::End)
        } else if is("top") {
            Some(PlaceWord::Top)
        } else if is("bottom") {
            Some(PlaceWord::Bottom)
        } else {
            ORDINALS.into_iter().position(is).map(PlaceWord::Ordinal)
        }
    }

    /// The place word that a node is, with its text. A name in quotes is never one.
    pub fn of(node: &Expression) -> Option<(Self, &str)> {
        match &node.syntax {
            Syntax::Name { text, quoted: false } => Some((PlaceWord::called(text)?, text)),
            _ => None,
        }
    }

    /// Such a word gives way to anything else that has its name.
    pub fn is_of_floors(self) -> bool {
        matches!(self, PlaceWord::Top | PlaceWord::Bottom)
    }

    /// `None` if a row of this many people has no such place.
    pub fn spot(self, people: usize) -> Option<Spot> {
        match self {
            PlaceWord::Ordinal(position) => (position < people).then_some(Spot::Position(position)),
            PlaceWord::Last | PlaceWord::Top => Some(Spot::Position(people - 1)),
            PlaceWord::Bottom => Some(Spot::Position(0)),
            PlaceWord::Middle => (people % 2 == 1).then_some(Spot::Position(people / 2)),
            PlaceWord::End => Some(Spot::End),
        }
    }
}
