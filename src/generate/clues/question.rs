//! A question about what is settled last, so that answering it takes the whole puzzle.

use super::player::Player;
use crate::base::number::whole;
use crate::base::random::Random;
use crate::deduce::Fact;
use crate::generate::refusal::{Obstacle, Refusal};
use crate::generate::sketch::{Sketch, new_question};
use crate::model::{
    Ask, Attribute, Axis, Binder, CategoryId, Direction, ItemId, LogicGrid, Person, Quantity, Question, Relation,
    Roster, Rule, Statement,
};
use crate::sentences::PlayerWords;

pub struct QuestionPicker<'a> {
    pub sketch: &'a Sketch,
    pub player: &'a Player<'a>,
    /// The new clues.
    pub clues: &'a [Rule],
}

/// A cell of the solution that could be asked about.
#[derive(Clone, Copy)]
struct Askable {
    name: ItemId,
    position: usize,
    /// Their item, or their position.
    has: Attribute,
}

impl QuestionPicker<'_> {
    /// `None` if easier moves settle every cell that no clue names both sides of.
    pub fn settled_last(&self, random: &mut Random) -> Result<Option<Question>, Refusal> {
        let named: Vec<Vec<ItemId>> = self
            .sketch
            .puzzle
            .statements()
            .chain(self.clues.iter().map(|&clue| self.player.statement(clue)))
            .map(Statement::items)
            .collect();
        let is_spoiled = |cell: &Askable| {
            let Some(other) = self.other_side(*cell) else { return false };
            named.iter().any(|items| items.contains(&cell.name) && items.contains(&other))
        };
        let cells: Vec<Askable> = self.askable().into_iter().filter(|cell| !is_spoiled(cell)).collect();
        let frame = self.player.frame();
        let fact = |cell: &Askable| Fact::yes(frame.node(cell.name.into()), frame.node(cell.has));
        let last = self.player.settled_last(self.clues, cells.iter().map(fact).collect())?;
        let chosen = random.pick(&last).and_then(|chosen| cells.iter().find(|cell| fact(cell) == *chosen));
        chosen.map(|cell| self.question(*cell)).transpose()
    }

    pub fn any(&self, random: &mut Random) -> Result<Question, Refusal> {
        self.question(*random.pick(&self.askable()).expect("a puzzle has something to work out"))
    }

    fn grid(&self) -> &LogicGrid {
        self.sketch.puzzle.logic_grid()
    }

    fn names(&self) -> CategoryId {
        let grid = self.grid();
        grid.ordinary().find(|&category| Some(category) != grid.order).unwrap_or(grid.naming())
    }

    /// The seats of a circle that turns have no numbers, so they are asked about only if there is nothing else.
    fn askable(&self) -> Vec<Askable> {
        let (grid, solution, names) = (self.grid(), self.sketch.solution.grid(), self.names());
        let is_asked = |axis: &Axis| {
            *axis != names.into() && !(grid.rotates && *axis == Axis::Position && grid.categories.len() > 1)
        };
        let mut cells = Vec::new();
        for position in 0..grid.people {
            for axis in grid.axes().filter(is_asked) {
                let has =
                    axis.category().map_or(axis.at(position), |category| solution.item_at(category, position).into());
                cells.push(Askable { name: solution.item_at(names, position), position, has });
            }
        }
        // "Who is in seat 3?" reads better than "What is Ann's seat number?", but its rule must have one meaning.
        let is_awkward = |cell: &Askable| {
            cell.has.item().is_none() && grid.categories.len() > 1 && self.could_be_an_item(cell.position + 1)
        };
        cells.retain(|cell| !grid.is_role_denial(cell.has) && !is_awkward(cell));
        cells
    }

    /// The item that a question about the cell is about, or is answered by, besides its name.
    fn other_side(&self, cell: Askable) -> Option<ItemId> {
        let grid = self.grid();
        let neighbor = || self.sketch.solution.grid().item_at(self.names(), (cell.position + 1) % grid.people);
        cell.has.item().or_else(|| grid.rotates.then(neighbor))
    }

    fn question(&self, cell: Askable) -> Result<Question, Refusal> {
        let (grid, names) = (self.grid(), self.names());
        let name = Person::Item(cell.name);
        let ask = match (cell.has.item(), self.other_side(cell)) {
            (Some(item), _) if grid.is_definite(item) => Ask::Item(names, Person::Item(item)),
            (Some(shared), _) => Ask::Item(shared.category, name),
            (None, Some(neighbor)) => {
                let sits = Statement::Placed(
                    Person::Variable(0),
                    Relation::Offset(Direction::Left, 1),
                    Person::Item(neighbor),
                );
                Ask::Everyone(Roster::Category(names), Binder { name: "x".into(), within: None }, sits)
            }
            (None, None) if self.could_be_an_item(cell.position + 1) => Ask::Number(Quantity::Position(name)),
            (None, None) => Ask::Item(names, Person::Seat(cell.position)),
        };
        let wording = PlayerWords::new(&self.sketch.puzzle).question(&ask).ok_or(Obstacle::NoWordsForQuestion)?;
        Ok(new_question(wording, ask))
    }

    /// Whether a bare number in a question could be taken for something other than a position.
    fn could_be_an_item(&self, number: usize) -> bool {
        self.grid().categories.iter().any(|category| {
            (category.is_numeric() && category.values.contains(&whole(number)))
                || category.labels.contains(&number.to_string())
        })
    }
}
