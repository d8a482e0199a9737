//! Keeps the order of a printed list from giving the solution away.
//!
//! A *column* has the place in a category's list of the item at each position. If that runs 0, 1, 2…, the list can be
//! copied down as the answer. If two columns are the same, the answer is the diagonal of their block of a staircase.

use super::read_back::read_back_as;
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::generate::refusal::Refusal;
use crate::generate::sketch::Sketch;
use crate::model::{Ask, Category, CategoryId, Grid, LogicGrid, Piece, Puzzle, PuzzleKind, Quantity, Scale, Solution};
use std::collections::BTreeSet;

/// How often a column is drawn again before it is left as it is.
const TRIES: usize = 100;

/// The columns that have been settled, with which no other may line up.
pub struct Lineup {
    people: usize,
    rotates: bool,
    /// The first is the one that gives the rows: the positions, if there are any.
    columns: Vec<Vec<usize>>,
}

impl Lineup {
    pub fn new(grid: &LogicGrid) -> Self {
        let columns = if grid.has_positions() { vec![(0..grid.people).collect()] } else { Vec::new() };
        Lineup { people: grid.people, rotates: grid.rotates, columns }
    }

    /// A random column that lines up with none of the others.
    pub fn draw(&mut self, random: &mut Random) -> Vec<usize> {
        let mut column = random.permutation(self.people);
        for _ in 0..TRIES {
            if !self.lines_up(&column) {
                break;
            }
            random.shuffle(&mut column);
        }
        self.columns.push(column.clone());
        column
    }

    /// With very few people there are so few orders that ruling some out would itself give the answer away.
    fn lines_up(&self, column: &[usize]) -> bool {
        let goes_round = || column.array_windows().all(|[left, right]| (left + 1) % self.people == *right);
        match self.people {
            0..=2 => false,
            3 => self.columns.first().is_some_and(|rows| rows == column) && !self.rotates,
            _ => self.columns.iter().any(|other| other == column) || (self.rotates && goes_round()),
        }
    }
}

/// The same puzzle with its lists in new orders, as far as their meanings allow.
///
/// An author who states the solution tends to write the lists in its order, so then all are shuffled but the names.
/// Otherwise a list is shuffled only if it happens to line up.
pub fn hide_solution(sketch: Sketch, is_stated: bool, random: &mut Random, budget: &Budget) -> Result<Sketch, Refusal> {
    let (puzzle, solution) = (&sketch.puzzle, sketch.solution.grid());
    let grid = puzzle.logic_grid();
    let compared = compared_categories(puzzle);
    let mut lineup = Lineup::new(grid);
    let is_plain = |id: CategoryId| {
        let category = &grid.categories[id];
        category.scale == Scale::Steps && category.timeline.is_none() && !compared.contains(&id)
    };
    let is_ordered = |&id: &CategoryId| {
        let category = &grid.categories[id];
        // Numbers mean the same in any order, but are easier to read rising.
        let is_telling_numbers = category.is_numeric() && grid.has_positions() && lineup.lines_up(solution.column(id));
        Some(id) == grid.order || !(is_plain(id) || is_telling_numbers && category.timeline.is_none())
    };
    let (ordered, free): (Vec<CategoryId>, Vec<CategoryId>) = grid.ordinary().partition(is_ordered);
    lineup.columns.extend(ordered.iter().map(|&id| solution.column(id).to_vec()));

    let shared: Vec<CategoryId> =
        grid.category_ids().filter(|&id| !grid.categories[id].is_ordinary && !grid.categories[id].is_role).collect();
    let are_names_telling = !grid.has_positions() && shared.iter().any(|&id| has_pattern(solution.column(id)));
    let mut columns = solution.columns.clone();
    let mut listed = grid.clone();
    for id in free {
        let is_suspect = is_stated && (id != grid.naming() || are_names_telling);
        if is_suspect || lineup.lines_up(&columns[id]) {
            columns[id] = lineup.draw(random);
            listed.categories[id] = relisted(&grid.categories[id], solution.column(id), &columns[id]);
        } else {
            lineup.columns.push(columns[id].clone());
        }
    }
    // A list that was made from a table has its items in the order in which they first come there.
    for id in shared.into_iter().filter(|&id| is_stated && grid.categories[id].len() > 2 && is_plain(id)) {
        let places: Vec<usize> = (0..grid.categories[id].len()).collect();
        let new_places = random.permutation(places.len());
        columns[id] = columns[id].iter().map(|&place| new_places[place]).collect();
        listed.categories[id] = relisted(&grid.categories[id], &places, &new_places);
    }
    if columns == solution.columns {
        return Ok(sketch);
    }
    let puzzle = read_back_as(puzzle, &PuzzleKind::Grid(listed), budget)?;
    let solution = Solution::Grid(puzzle.logic_grid().canonical(Grid { columns }));
    Ok(Sketch { puzzle, solution })
}

/// Whether the holders of some shared items come team by team, or each item in turn. With few people that is chance.
fn has_pattern(column: &[usize]) -> bool {
    let items = column.iter().collect::<BTreeSet<_>>().len();
    let is_grouped = column.chunk_by(|a, b| a == b).count() == items;
    let takes_turns = column.iter().zip(&column[items..]).all(|(a, b)| a == b);
    column.len() >= 2 * items.max(3) && (is_grouped || takes_turns)
}

/// The categories in which a place in the list counts for something, or may come to.
fn compared_categories(puzzle: &Puzzle) -> BTreeSet<CategoryId> {
    let worded = puzzle.category_ids().zip(&puzzle.wording.categories).filter(|(_, phrases)| phrases.more.is_some());
    let mut compared: BTreeSet<CategoryId> = worded.map(|(id, _)| id).collect();
    let mut note = |piece: Piece| match piece {
        Piece::Quantity(Quantity::Value(id, _) | Quantity::Time(id, ..)) => compared.extend([*id]),
        Piece::Quantity(Quantity::Label(item)) => compared.extend([item.category]),
        _ => {}
    };
    for statement in puzzle.statements() {
        statement.visit(&mut note);
    }
    for question in &puzzle.questions {
        match &question.ask {
            Ask::Item(..) => {}
            Ask::Number(quantity) => quantity.visit(&mut note),
            Ask::Truth(statement) | Ask::Everyone(_, _, statement) => statement.visit(&mut note),
        }
    }
    compared
}

/// A category whose list is in such an order that the same solution has another column.
fn relisted(category: &Category, old_column: &[usize], new_column: &[usize]) -> Category {
    let mut relisted = category.clone();
    for (&old, &new) in old_column.iter().zip(new_column) {
        relisted.labels[new].clone_from(&category.labels[old]);
        relisted.times[new] = category.times[old];
        if category.is_numeric() {
            relisted.values[new] = category.values[old];
        }
    }
    relisted
}
