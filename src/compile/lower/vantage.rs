//! Which axis a quantifier is best run along.
//!
//! Person by person, `sum(x in Home: age(x))` has an unknown team and an unknown age in each term, and a search must
//! try every order of the ages. Age by age it is "21 if the 21-year-old is Home, plus 22 if…", and only the teams are
//! unknown.
//!
//! Any ordinary axis names each person exactly once, so the choice never changes what a statement means.

use crate::model::{Axis, LogicGrid, Member, Person, Piece, Quantity, Statement};

/// A use of a shared category suits no axis better than another. It counts a little for the names, since that is how
/// other clues are likely to speak of it.
const SHARED_NUMBER: usize = 1;
const ORDINARY_USE: usize = 4;
/// Numbers that are known beforehand do more for a sum than conditions that are.
const ORDINARY_NUMBER: usize = 5;
/// A quantifier over a group follows its list. One that asks who is in the group does likewise, so that the two meet.
const MEMBERSHIP: usize = 6;
/// Along its own axis, "x has the dog" settles who x is.
const SINGLING_OUT: usize = 12;

/// The axis that a quantifier's body makes most use of, if it uses any. `depth` is that of its variable.
pub fn best_axis(grid: &LogicGrid, body: Piece, depth: usize) -> Option<Axis> {
    let variable = Person::Variable(depth);
    let mut votes = vec![0; grid.categories.len() + 1];
    let mut vote = |piece| {
        if let Some((axis, weight)) = vote_of(grid, piece, &variable) {
            votes[grid.axis_index(axis)] += weight;
        }
    };
    match body {
        Piece::Statement(statement) => statement.visit(&mut vote),
        Piece::Quantity(quantity) => quantity.visit(&mut vote),
        Piece::Item(_) | Piece::Person(_) => {}
    }
    // Of those that tie, the last of the grid's is taken, so that the choice does not depend on the order of writing.
    let votes_for = |axis: &Axis| votes[grid.axis_index(*axis)];
    grid.axes().filter(|axis| grid.is_ordinary(*axis) && votes_for(axis) > 0).max_by_key(votes_for)
}

/// The axis along which a piece would be simplest, and how much that counts for. `None` if it is not about the
/// variable.
fn vote_of(grid: &LogicGrid, piece: Piece, variable: &Person) -> Option<(Axis, usize)> {
    let by_position = |people: &[&Person]| people.contains(&variable).then_some((grid.position_axis(), ORDINARY_USE));
    match piece {
        Piece::Quantity(Quantity::Value(category, who) | Quantity::Time(category, who, _)) if who == variable => {
            let axis = Axis::from(*category);
            Some(if grid.is_ordinary(axis) { (axis, ORDINARY_NUMBER) } else { (grid.naming().into(), SHARED_NUMBER) })
        }
        Piece::Statement(Statement::Has(who, category, indices)) if who == variable => {
            Some(((*category).into(), if indices.len() == 1 { SINGLING_OUT } else { ORDINARY_USE }))
        }
        Piece::Statement(Statement::In(who, set)) if who == variable => match set.members.first() {
            Some(Member::One(Person::Item(item))) => Some((item.category.into(), MEMBERSHIP)),
            _ => None,
        },
        Piece::Quantity(Quantity::Position(a) | Quantity::Row(a) | Quantity::Column(a))
        | Piece::Statement(Statement::At(a, _)) => by_position(&[a]),
        Piece::Quantity(Quantity::Distance(a, b)) | Piece::Statement(Statement::Placed(a, _, b)) => {
            by_position(&[a, b])
        }
        Piece::Statement(Statement::Between(a, b, c) | Statement::Flanked(a, b, c)) => by_position(&[a, b, c]),
        _ => None,
    }
}
