//! A solution, in the author's own labels.

use super::loaded::Loaded;
use super::table::{Cell, CellKind, Table};
use crate::base::number::{self, Number};
use crate::english::English;
use crate::model::{self, Grid};
use serde::{Serialize, Serializer};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// Each category's name, with its labels in row order. It serialises as a map from the one to the other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Columns(Vec<(String, Vec<String>)>);

impl Columns {
    pub fn new(puzzle: &model::Puzzle, solution: &model::Solution) -> Self {
        Columns(puzzle.show_solution(solution))
    }

    /// The labels are in the order of their lists instead.
    pub fn of_lists(puzzle: &model::Puzzle) -> Self {
        Columns(puzzle.categories().iter().map(|category| (category.name.clone(), category.labels.clone())).collect())
    }
}

impl Serialize for Columns {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, items)| (name, items)))
    }
}

/// Each category's items in row order. A guess puzzle has one category, `answer`, with one item.
///
/// Two solutions are equal if they have the same categories and items.
#[derive(Clone, Serialize)]
#[serde(transparent)]
pub struct Solution {
    columns: Columns,
    #[serde(skip)]
    model: model::Solution,
    #[serde(skip)]
    puzzle: Arc<model::Puzzle>,
}

impl Solution {
    pub(super) fn new(model: model::Solution, loaded: &Loaded) -> Self {
        Solution { columns: Columns::new(loaded.model(), &model), model, puzzle: Arc::clone(&loaded.resolved.puzzle) }
    }

    /// Each category's name and items, in file order.
    pub fn categories(&self) -> impl Iterator<Item = (&str, &[String])> {
        self.columns.0.iter().map(|(name, items)| (name.as_str(), items.as_slice()))
    }

    /// The items of the category that has exactly this name.
    pub fn items(&self, category: &str) -> Option<&[String]> {
        self.categories().find(|(name, _)| *name == category).map(|(_, items)| items)
    }

    /// The answer, if it is the solution of a guess puzzle.
    pub fn number(&self) -> Option<String> {
        match self.model {
            model::Solution::Number(answer) => Some(number::show(answer)),
            model::Solution::Grid(_) => None,
        }
    }

    /// The solution told in English, with a sentence for each person.
    pub fn sentences(&self) -> Vec<String> {
        English::new(&self.puzzle).solution(&self.model)
    }

    /// A table with a row for each person: their items, with those marked that differ in any of `others`; or in a guess
    /// puzzle their guess and how far off it was.
    pub fn table(&self, others: &[Solution]) -> Table {
        match &self.model {
            model::Solution::Grid(grid) => self.table_of_items(grid, others),
            model::Solution::Number(answer) => self.table_of_guesses(*answer),
        }
    }

    fn table_of_items(&self, grid: &Grid, others: &[Solution]) -> Table {
        let puzzle = &self.puzzle;
        Table::of_people(puzzle.logic_grid(), &English::new(&self.puzzle), |category, row| {
            let label = puzzle.label(grid.item_at(category, row));
            let differs = |other: &Solution| {
                let others_label = other.columns.0.get(category.index()).and_then(|(_, items)| items.get(row));
                others_label.is_none_or(|others_label| others_label != label)
            };
            Cell::new(label, if others.iter().any(differs) { CellKind::Differs } else { CellKind::Plain })
        })
    }

    fn table_of_guesses(&self, answer: Number) -> Table {
        let guesses = self.puzzle.guesses().iter();
        let rows = guesses
            .map(|guess| vec![guess.name.clone(), number::show(guess.value), English::error(guess.value, answer)]);
        Table::of_text(vec!["name".into(), "guess".into(), "error".into()], rows)
    }
}

impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        self.columns == other.columns
    }
}

impl Eq for Solution {}

impl Hash for Solution {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.columns.hash(hasher);
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Solution").field(&self.columns.0).finish()
    }
}
