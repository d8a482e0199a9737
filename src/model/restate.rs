//! Solutions and answers as statements, so that a solver can be asked to keep to them or to avoid them.

use super::ids::{GuesserId, ItemId};
use super::layout::{Direction, Relation, Spot};
use super::logic_grid::LogicGrid;
use super::person::Person;
use super::puzzle::Puzzle;
use super::solution::{Answer, Column, Listing, Solution, Stated};
use super::statement::{Ask, Binder, Comparison, Quantity, Roster, Statement};

impl Ask {
    /// The statement that the question has this answer.
    pub fn is(&self, answer: &Answer) -> Statement {
        match (self, answer) {
            (Ask::Item(category, person), Answer::Item(item)) => {
                Statement::Has(person.clone(), *category, vec![item.index])
            }
            (Ask::Number(quantity), Answer::Number(value)) => {
                Statement::Compare(quantity.clone(), Comparison::Equal, Quantity::Constant(*value))
            }
            (Ask::Truth(statement), Answer::Yes) => statement.clone(),
            (Ask::Truth(statement), Answer::No) => statement.clone().negated(),
            (Ask::Everyone(_, binder, fits), Answer::Everyone(listing)) => lists_all_who_fit(listing, binder, fits),
            _ => unreachable!("an answer is of the kind that its question asks for"),
        }
    }
}

/// Each entry that is listed belongs to someone who fits, and no one else fits.
fn lists_all_who_fit(listing: &Listing, binder: &Binder, fits: &Statement) -> Statement {
    let has_entry = |place: usize| match listing.roster {
        Roster::Category(category) => Statement::Has(Person::Variable(0), category, vec![place]),
        Roster::Guessers => Statement::Same(Person::Variable(0), Person::Guesser(GuesserId::new(place))),
    };
    let holder_fits =
        |place| Statement::Any(binder.clone(), Box::new(Statement::And(vec![has_entry(place), fits.clone()])));
    let is_listed_or_unfit = listing.places().map(has_entry).chain([fits.clone().negated()]).collect();
    let no_one_else_fits = Statement::All(binder.clone(), Box::new(Statement::Or(is_listed_or_unfit)));
    Statement::And(listing.places().map(holder_fits).chain([no_one_else_fits]).collect())
}

impl Puzzle {
    /// For each question, that it has the answer that it has in this solution.
    pub fn same_answers(&self, solution: &Solution) -> impl Iterator<Item = Statement> {
        self.questions.iter().map(move |question| question.ask.is(&self.answer(&question.ask, solution)))
    }

    /// That some question has another answer than it has in this solution.
    pub fn other_answers(&self, solution: &Solution) -> Statement {
        Statement::Or(self.same_answers(solution).map(Statement::negated).collect())
    }

    /// The stated `[solution]` as a statement, which holds whatever order or rotation it was typed in.
    pub fn intended_statement(&self) -> Option<Statement> {
        Some(match &self.intended.as_ref()?.stated {
            Stated::Number(answer) => Statement::answer_is(*answer),
            Stated::Columns(columns) => self.logic_grid().has_columns(columns),
        })
    }
}

impl Statement {
    /// That in a circle `other` sits this many seats to the right of `first`.
    pub fn seats_on(first: Person, seats: usize, other: Person) -> Statement {
        match seats {
            0 => Statement::Same(first, other),
            _ => Statement::Placed(first, Relation::Offset(Direction::Left, seats), other),
        }
    }
}

impl LogicGrid {
    /// That the person who is shown in a row of a solution has an item. It holds in every order or rotation that counts
    /// as the same solution.
    pub fn cell(&self, row: usize, item: ItemId) -> Statement {
        let named = |index| Person::Item(self.naming().item(index));
        if self.rotates {
            Statement::seats_on(named(0), row, self.holder(item))
        } else if self.has_positions() {
            Statement::At(self.holder(item), Spot::Position(row))
        } else {
            Statement::Same(named(row), self.holder(item))
        }
    }

    /// That a solution agrees with these columns.
    ///
    /// Unless positions are fixed, a row is known by its item in the first ordinary column. If only shared categories
    /// are listed, their rows follow the names, and a circle may start from any seat.
    fn has_columns(&self, columns: &[Column]) -> Statement {
        let key = columns.iter().find(|column| self.categories[column.category].is_ordinary);
        let person_in = |row: usize| match key {
            Some(column) => Person::Item(column.item_in_row(row)),
            None => Person::Item(self.naming().item(row)),
        };
        let turned_by = |turn: usize| {
            self.each_cell(columns, |row, holder| Statement::seats_on(person_in(0), (row + turn) % self.people, holder))
        };
        if self.rotates && key.is_some() {
            turned_by(0)
        } else if self.rotates {
            Statement::Or((0..self.people).map(turned_by).collect())
        } else if self.has_positions() {
            self.each_cell(columns, |row, holder| Statement::At(holder, Spot::Position(row)))
        } else {
            self.each_cell(columns, |row, holder| Statement::Same(person_in(row), holder))
        }
    }

    /// That the holder of each item is in the item's row, which `is_in_row` says how to state.
    fn each_cell(&self, columns: &[Column], is_in_row: impl Fn(usize, Person) -> Statement) -> Statement {
        let mut cells = Vec::new();
        for column in columns {
            for row in 0..self.people {
                cells.push(is_in_row(row, self.holder(column.item_in_row(row))));
            }
        }
        Statement::And(cells)
    }
}
