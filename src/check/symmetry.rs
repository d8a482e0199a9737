//! Several solutions: whether they are really one.

use crate::base::budget::Abortable;
use crate::model::{CategoryId, ClueId, Grid, Layout, LogicGrid, Person, Statement};
use crate::solve::{Outcome, Solver};

/// A way in which all the solutions of a puzzle are really one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// The solutions are mirror images of one another, since no clue tells one side from the other.
    MirrorImages,
    /// Who has what is settled; only where they are is not.
    OnlyPositions,
}

impl Symmetry {
    /// The word for it in the JSON of `puzzle check`: `mirror` or `position`.
    pub fn name(self) -> &'static str {
        match self {
            Symmetry::MirrorImages => "mirror",
            Symmetry::OnlyPositions => "position",
        }
    }
}

/// `first` is the first of the outcome's solutions.
pub fn find(
    solver: &mut Solver,
    grid: &LogicGrid,
    clues: &[ClueId],
    outcome: &Outcome,
    first: &Grid,
) -> Abortable<Option<Symmetry>> {
    if !grid.has_positions() {
        return Ok(None);
    }
    let images = mirror_images(grid, first);
    if outcome.has_all && outcome.solutions[1..].iter().all(|other| images.contains(other.grid())) {
        return Ok(Some(Symmetry::MirrorImages));
    }
    let Some(regrouped) = other_grouping(grid, first) else { return Ok(None) };
    let can_regroup = outcome.solutions.iter().any(|other| solver.puzzle.holds(&regrouped, other))
        || solver.find_with(clues, regrouped)?.is_some();
    Ok(if can_regroup { None } else { Some(Symmetry::OnlyPositions) })
}

/// The statement that someone has other items than they have in this solution, wherever they are. `None` if the
/// categories besides the order are too few for there to be any grouping.
fn other_grouping(grid: &LogicGrid, solution: &Grid) -> Option<Statement> {
    let categories: Vec<CategoryId> = grid.category_ids().filter(|&category| Some(category) != grid.order).collect();
    if categories.len() < 2 {
        return None;
    }
    let naming = *categories.iter().find(|&&category| grid.categories[category].is_ordinary)?;
    let mut changes = Vec::new();
    for row in 0..grid.people {
        for &category in &categories {
            let person = Person::Item(solution.item_at(naming, row));
            changes.push(Statement::Same(person, grid.holder(solution.item_at(category, row))).negated());
        }
    }
    Some(Statement::Or(changes))
}

/// The solution as it would look in each mirror that its layout has, and for a floor plan in both at once.
fn mirror_images(grid: &LogicGrid, solution: &Grid) -> Vec<Grid> {
    let people = grid.people;
    let reversed = |position: usize| people - 1 - position;
    match grid.layout {
        Layout::None => Vec::new(),
        Layout::Row | Layout::Floors => vec![image(grid, solution, reversed)],
        Layout::Circle => {
            (0..people).map(|turn| image(grid, solution, |seat| (turn + people - seat) % people)).collect()
        }
        Layout::Grid { columns, .. } => {
            let left_for_right = |position: usize| {
                let column = position % columns;
                position - column + (columns - 1 - column)
            };
            let top_for_bottom = |position: usize| left_for_right(reversed(position));
            vec![
                image(grid, solution, left_for_right),
                image(grid, solution, top_for_bottom),
                image(grid, solution, reversed),
            ]
        }
    }
}

/// The solution in which position `p` has the person who was at `from(p)`, in the form in which solutions are shown.
fn image(grid: &LogicGrid, solution: &Grid, from: impl Fn(usize) -> usize) -> Grid {
    let mut image = solution.rearranged(from);
    // The items of the order are the positions themselves, so they do not move with the people.
    if let Some(order) = grid.order {
        image.columns[order].sort_unstable();
    }
    grid.canonical(image)
}
