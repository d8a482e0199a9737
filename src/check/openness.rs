//! Several solutions: what they all agree on, and whether they are really one.

use crate::base::budget::Abortable;
use crate::model::CategoryId;
use crate::model::ClueId;
use crate::model::{Layout, Person, Puzzle, Solution, Statement};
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
    /// Every symmetry. Later releases may add more.
    pub const ALL: [Symmetry; 2] = [Symmetry::MirrorImages, Symmetry::OnlyPositions];

    /// The word for it in the JSON of `puzzle check`: `mirror` or `position`.
    pub fn name(self) -> &'static str {
        match self {
            Symmetry::MirrorImages => "mirror",
            Symmetry::OnlyPositions => "position",
        }
    }
}

/// Each cell may cost a search, so a bigger grid than this is not gone through.
const MOST_CELLS: usize = 500;

pub fn settled(solver: &mut Solver, rules: &[ClueId], outcome: &Outcome) -> Abortable<Option<Vec<Vec<bool>>>> {
    let (puzzle, first) = (solver.puzzle, &outcome.solutions[0]);
    if puzzle.is_guess() || puzzle.people() * puzzle.categories().len() > MOST_CELLS {
        return Ok(None);
    }
    let cells = || puzzle.category_ids().flat_map(|category| (0..puzzle.people()).map(move |row| (category, row)));
    let mut settled = vec![vec![true; puzzle.people()]; puzzle.categories().len()];
    let unsettle = |settled: &mut [Vec<bool>], other: &Solution| {
        cells().for_each(|(category, row)| {
            settled[category][row] &= other.grid().item_at(category, row) == first.grid().item_at(category, row)
        });
    };
    outcome.solutions.iter().for_each(|other| unsettle(&mut settled, other));
    for (category, row) in cells().filter(|_| !outcome.has_all) {
        if settled[category][row]
            && let Some(other) =
                solver.find_with(rules, puzzle.logic_grid().cell(row, first.grid().item_at(category, row)).negated())?
        {
            unsettle(&mut settled, &other);
        }
    }
    Ok(Some(settled))
}

pub fn symmetry(solver: &mut Solver, rules: &[ClueId], outcome: &Outcome) -> Abortable<Option<Symmetry>> {
    let (puzzle, first) = (solver.puzzle, &outcome.solutions[0]);
    if !puzzle.has_positions() {
        return Ok(None);
    }
    let mirrors = mirror_images(puzzle, first);
    if outcome.has_all && outcome.solutions[1..].iter().all(|other| mirrors.contains(other)) {
        return Ok(Some(Symmetry::MirrorImages));
    }
    let attributes: Vec<CategoryId> =
        puzzle.category_ids().filter(|&category| Some(category) != puzzle.order()).collect();
    let Some(&key) =
        attributes.iter().find(|&&category| puzzle.categories()[category].is_ordinary).filter(|_| attributes.len() > 1)
    else {
        return Ok(None);
    };
    let regrouped = |(row, category): (usize, CategoryId)| {
        Statement::Same(
            Person::Item(first.grid().item_at(key, row)),
            puzzle.logic_grid().holder(first.grid().item_at(category, row)),
        )
        .negated()
    };
    let pairs = (0..puzzle.people()).flat_map(|row| attributes.iter().map(move |&category| (row, category)));
    let other_grouping = Statement::Or(pairs.map(regrouped).collect());
    let is_regrouped = outcome.solutions.iter().any(|other| puzzle.holds(&other_grouping, other))
        || solver.find_with(rules, other_grouping)?.is_some();
    Ok((!is_regrouped).then_some(Symmetry::OnlyPositions))
}

fn mirror_images(puzzle: &Puzzle, solution: &Solution) -> Vec<Solution> {
    let last = puzzle.people() - 1;
    let image = |from: &dyn Fn(usize) -> usize| {
        let mut grid = solution.grid().rearranged(from).columns;
        puzzle.order().iter().for_each(|&order| grid[order].sort_unstable());
        Solution::Grid(puzzle.logic_grid().canonical(crate::model::Grid { columns: grid }))
    };
    match puzzle.layout() {
        Layout::Circle => {
            (0..=last).map(|turn| image(&|seat| (turn + puzzle.people() - seat) % puzzle.people())).collect()
        }
        Layout::Grid { columns, .. } => {
            let across = |place: usize| place - place % columns + (columns - 1 - place % columns);
            vec![image(&across), image(&|place| across(last - place)), image(&|place| last - place)]
        }
        Layout::Row | Layout::None => vec![image(&|position| last - position)],
    }
}
