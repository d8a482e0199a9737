//! The ways in which a statement can point at people.

use super::ids::{GuesserId, ItemId};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Person {
    /// The one holder of an item.
    Item(ItemId),
    /// Whoever is at a position, counted from 0.
    Seat(usize),
    Guesser(GuesserId),
    /// A quantifier's variable, counted from the outermost.
    Variable(usize),
    /// Someone in a set. The relation that it stands in holds if it holds for any of them.
    ///
    /// It stands only in `Same`, `At`, `Placed`, `Between`, `Flanked` and `Guessed`, and as an option of `Either`.
    /// Everywhere else a person is *definite*.
    Someone(Set),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Set {
    /// A group's name.
    pub name: Option<Arc<str>>,
    pub members: Arc<[Member]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Member {
    /// A definite person.
    One(Person),
    /// Everyone who holds a shared item.
    Holders(ItemId),
}

impl Set {
    pub fn of(members: impl IntoIterator<Item = Member>) -> Self {
        Set { name: None, members: members.into_iter().collect() }
    }
}
