//! What the words of position come to in a layout.

use super::slots;
use crate::base::mask::{Mask, Wide};
use crate::compile::formula::{Formula, Leaf, Slot};
use crate::compile::table::PairTable;
use crate::compile::term::Term;
use crate::model::{Attribute, Layout, LogicGrid, Relation};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A layout's relations as tables, each made when it is first needed.
#[derive(Default)]
pub struct RelationTables(FxHashMap<Relation, Arc<PairTable>>);

impl RelationTables {
    pub fn get(&mut self, grid: &LogicGrid, relation: Relation) -> &Arc<PairTable> {
        self.0.entry(relation).or_insert_with(|| {
            Arc::new(PairTable::new([grid.people; 2], |a, b| grid.layout.relates(grid.people, a, relation, b)))
        })
    }
}

/// One of the ways to give a position as a number.
#[derive(Clone, Copy)]
pub enum Coordinate {
    Position,
    Row,
    Column,
}

impl Coordinate {
    /// The coordinate of a position, counted from 0.
    fn of(self, layout: Layout, position: usize) -> usize {
        let (row, column) = layout.cell(position);
        match self {
            Coordinate::Position => position,
            Coordinate::Row => row,
            Coordinate::Column => column,
        }
    }
}

fn position_slot(grid: &LogicGrid, who: Attribute) -> Slot {
    Slot { who, axis: grid.position_axis() }
}

pub fn at_end(grid: &LogicGrid, who: Attribute) -> Formula {
    slots::has(grid, position_slot(grid, who), Wide::of([0, grid.people - 1]))
}

/// That the positions of two people are a pair in a relation's table.
pub fn placed(grid: &LogicGrid, a: Attribute, b: Attribute, table: &Arc<PairTable>) -> Formula {
    slots::related(grid, position_slot(grid, a), position_slot(grid, b), table)
}

/// That the first person is somewhere between the other two. `before` is the table of `Relation::Before`.
pub fn between(grid: &LogicGrid, people: [Attribute; 3], before: &Arc<PairTable>) -> Formula {
    let [middle, a, b] = people;
    let positions = people.map(|who| position_slot(grid, who));
    let are_three_unknowns =
        middle != a && middle != b && a != b && positions.iter().all(|slot| slot.known().is_none());
    if are_three_unknowns {
        return Formula::Between(positions, before.clone());
    }
    let rising = |first, last| Formula::and([placed(grid, first, middle, before), placed(grid, middle, last, before)]);
    Formula::or([rising(a, b), rising(b, a)])
}

/// That the first person is next to two others. `next_to` is the table of `Relation::NextTo`.
pub fn flanked(grid: &LogicGrid, [middle, a, b]: [Attribute; 3], next_to: &Arc<PairTable>) -> Formula {
    Formula::and([placed(grid, middle, a, next_to), placed(grid, middle, b, next_to), Formula::same(a, b).negated()])
}

/// Someone's position, row or column as clues count it, from 1.
pub fn coordinate(grid: &LogicGrid, who: Attribute, coordinate: Coordinate) -> Term<Leaf> {
    by_position(grid, who, |position| coordinate.of(grid.layout, position) + 1)
}

/// How many steps apart two people are: the short way round a circle, and along rows and columns on a grid.
pub fn distance(grid: &LogicGrid, a: Attribute, b: Attribute) -> Term<Leaf> {
    let apart = |coordinate: Coordinate| {
        let of = |who| by_position(grid, who, |position| coordinate.of(grid.layout, position));
        Term::Abs(Box::new(of(a).minus(of(b))))
    };
    // Anything but a grid is one row.
    let across = apart(Coordinate::Column);
    match grid.layout {
        Layout::Row | Layout::Floors | Layout::None => across,
        Layout::Circle => {
            let other_way_round = Term::Constant(grid.people as i128).minus(across.clone());
            Term::Min(vec![across, other_way_round])
        }
        Layout::Grid { .. } => Term::Sum(vec![across, apart(Coordinate::Row)]),
    }
}

/// A number that depends on where someone is.
fn by_position(grid: &LogicGrid, who: Attribute, number_at: impl Fn(usize) -> usize) -> Term<Leaf> {
    let numbers = (0..grid.people).map(|position| number_at(position) as i128).collect();
    Leaf::value(position_slot(grid, who), numbers)
}
