//! Keeps a review quick by counting its work, so that a file gets the same advice on every machine.
//!
//! Work is counted in *steps*. One is a dead end of the plain search, which takes two or three microseconds in a 10×10
//! grid. All other work is priced in the same unit.

use crate::base::budget::{Abort, Abortable, Budget};
use crate::model::{Piece, Puzzle, Statement};
use crate::propose::ClueKind;
use crate::solve::Solver;

/// The learning search takes one more step for each choice for every this many cells of the grid.
const CELLS_PER_STEP: u64 = 40;
/// It does so too for every this many clues with logic or arithmetic in them.
const INTRICATE_CLUES_PER_STEP: u64 = 2;
/// Clues after this many seldom slow it down further, since they also prune.
const MOST_INTRICATE_CLUES: u64 = 40;
/// It is this many times as slow if the items of some category do not fit in one word.
const WIDE_SLOWDOWN: u64 = 6;

/// The same budget, at the price of one choice of the learning search in this puzzle.
pub fn priced_for(puzzle: &Puzzle, budget: &Budget) -> Budget {
    let sizes = puzzle.categories().iter().map(|category| category.len().max(puzzle.people()) as u64);
    let slowdown = if sizes.clone().any(|size| size > u64::BITS.into()) { WIDE_SLOWDOWN } else { 1 };
    let cells: u64 = sizes.sum();
    let intricate = puzzle.statements().filter(|clue| is_intricate(clue)).take(MOST_INTRICATE_CLUES as usize).count();
    budget.at_price(slowdown * (1 + cells / CELLS_PER_STEP + intricate as u64 / INTRICATE_CLUES_PER_STEP))
}

/// Whether it is more than a relation between a few people, or one such as `age(Ann) = age(Bob) - 2`.
fn is_intricate(clue: &Statement) -> bool {
    let mut quantities = 0;
    clue.visit(&mut |piece| quantities += usize::from(matches!(piece, Piece::Quantity(_))));
    quantities > 5 || ClueKind::of(clue).is_none()
}

/// Does some work with the solver's budget cut to so many steps. `None` if those were too few. It is still an error if
/// the budget itself runs out.
pub fn within<'p, T>(
    steps: u64,
    solver: &mut Solver<'p>,
    work: impl FnOnce(&mut Solver<'p>) -> Abortable<T>,
) -> Abortable<Option<T>> {
    drawing_on(solver.budget.with_allowance(steps), solver, work)
}

/// The same, with an allowance that was cut from the solver's budget before, and that other work may share.
pub fn drawing_on<'p, T>(
    allowance: Budget,
    solver: &mut Solver<'p>,
    work: impl FnOnce(&mut Solver<'p>) -> Abortable<T>,
) -> Abortable<Option<T>> {
    let whole = std::mem::replace(&mut solver.budget, allowance);
    let result = work(solver);
    solver.budget = whole;
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Abort::OutOfBudget) => solver.budget.check().map(|()| None),
        Err(defect @ Abort::Internal(_)) => Err(defect),
    }
}

/// Pays for setting up a search with this many rules, which the search itself does not count.
pub fn pay_for_search(solver: &Solver, rules: usize) -> Abortable<()> {
    let cells = solver.puzzle.people() * solver.puzzle.categories().len();
    solver.budget.spend(5 + (rules + cells) as u64 / 6)
}
