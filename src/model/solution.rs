use super::{Comparison, Direction, Item, Member, Person, Puzzle, Quantity, Relation, Set, Spot, Statement};
use crate::base::number::{self, Number};
use crate::base::problem::Span;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Solution {
    /// For each category, the index of the item at each position.
    Grid(Vec<Vec<usize>>),
    Number(Number),
}

/// Answers sort in list order, or rising.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Answer {
    Item(Item),
    Number(Number),
    No,
    Yes,
}

/// The `[solution]` that a file states.
#[derive(Clone, Debug)]
pub struct Intended {
    /// The categories that were listed, each with its items' indices in row order.
    pub columns: Vec<(usize, Vec<usize>)>,
    pub answer: Option<Number>,
    pub span: Span,
}

impl Solution {
    pub fn grid(&self) -> &[Vec<usize>] {
        match self {
            Solution::Grid(grid) => grid,
            Solution::Number(_) => &[],
        }
    }

    pub fn item_at(&self, category: usize, position: usize) -> Item {
        Item { category, index: self.grid()[category][position] }
    }

    /// Where the item's first holder is.
    pub fn position_of(&self, item: Item) -> usize {
        self.grid()[item.category].iter().position(|&index| index == item.index).unwrap_or(0)
    }

    /// The grid in which position `p` has the person who was at `from(p)`.
    pub fn rearranged(&self, from: impl Fn(usize) -> usize) -> Solution {
        let column = |items: &Vec<usize>| (0..items.len()).map(|position| items[from(position)]).collect();
        Solution::Grid(self.grid().iter().map(column).collect())
    }
}

impl Puzzle {
    /// The one form in which a solution is shown, where order or rotation does not count.
    pub fn canonical(&self, solution: Solution) -> Solution {
        let category = self.naming();
        if self.is_guess() {
            solution
        } else if self.rotates {
            let first = solution.position_of(Item { category, index: 0 });
            solution.rearranged(|position| (position + first) % self.people)
        } else if self.has_positions() {
            solution
        } else {
            let rows: Vec<usize> = self.items(category).map(|item| solution.position_of(item)).collect();
            solution.rearranged(|position| rows[position])
        }
    }

    pub fn show_answer(&self, answer: &Answer) -> String {
        match answer {
            Answer::Item(item) => self.label(*item).to_owned(),
            Answer::Number(value) => number::show(*value),
            Answer::No => "no".into(),
            Answer::Yes => "yes".into(),
        }
    }

    /// Each category's name, with its labels in row order.
    pub fn show_solution(&self, solution: &Solution) -> Vec<(String, Vec<String>)> {
        match solution {
            Solution::Number(value) => vec![("answer".into(), vec![number::show(*value)])],
            Solution::Grid(grid) => (self.categories.iter().zip(grid))
                .map(|(category, items)| {
                    (category.name.clone(), items.iter().map(|&i| category.labels[i].clone()).collect())
                })
                .collect(),
        }
    }

    /// The person who holds an item, or someone who does if it is shared.
    pub fn holder(&self, item: Item) -> Person {
        if self.is_definite(item) { Person::Item(item) } else { Person::Someone(Set::of([Member::Holders(item)])) }
    }

    /// That some question has another answer than it has in this solution.
    pub fn other_answers(&self, solution: &Solution) -> Statement {
        Statement::Or(
            self.questions
                .iter()
                .map(|question| question.ask.is(&self.answer(&question.ask, solution)).negated())
                .collect(),
        )
    }

    /// That the person shown in a row of the solution has an item. It holds in any order or rotation that counts as the same.
    pub fn cell(&self, row: usize, item: Item) -> Statement {
        let named = |index| Person::Item(Item { category: self.naming(), index });
        match row {
            0 if self.rotates => Statement::Same(named(0), self.holder(item)),
            _ if self.rotates => Statement::Placed(named(0), Relation::Offset(Direction::Left, row), self.holder(item)),
            _ if self.has_positions() => Statement::At(self.holder(item), Spot::Position(row)),
            _ => Statement::Same(named(row), self.holder(item)),
        }
    }

    /// The stated `[solution]` as a statement, which holds whatever order or rotation it was typed in.
    pub fn intended_statement(&self) -> Option<Statement> {
        let intended = self.intended.as_ref()?;
        if let Some(answer) = intended.answer {
            return Some(Statement::Compare(Quantity::Answer, Comparison::Equal, Quantity::Constant(answer)));
        }
        let cells = |place: &dyn Fn(usize, Person) -> Statement| {
            let column = intended.columns.iter().flat_map(|(category, items)| {
                items
                    .iter()
                    .enumerate()
                    .map(|(row, &index)| place(row, self.holder(Item { category: *category, index })))
            });
            Statement::And(column.collect())
        };
        let key = intended.columns.iter().find(|(category, _)| self.categories[*category].is_ordinary);
        let key_at = |row: usize| match key {
            Some((category, items)) => Person::Item(Item { category: *category, index: items[row] }),
            None => Person::Item(Item { category: self.naming(), index: row }),
        };
        let around = |turn: usize| {
            cells(&|row, holder| match (row + turn) % self.people {
                0 => Statement::Same(key_at(0), holder),
                seats => Statement::Placed(key_at(0), Relation::Offset(Direction::Left, seats), holder),
            })
        };
        Some(match (self.rotates, key) {
            (true, Some(_)) => around(0),
            (true, None) => Statement::Or((0..self.people).map(around).collect()),
            _ if self.has_positions() => cells(&|row, holder| Statement::At(holder, Spot::Position(row))),
            _ => cells(&|row, holder| Statement::Same(key_at(row), holder)),
        })
    }
}
