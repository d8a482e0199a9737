//! Clues that are always true or always false, whatever the other clues say.

use super::patience::Patience;
use crate::base::budget::Abortable;
use crate::base::number::Number;
use crate::base::random::Random;
use crate::model::{ClueId, LogicGrid, Person, Piece, Puzzle, PuzzleKind, Quantity, Solution, Statement};
use crate::solve::Solver;

const NO_CLUES: &[ClueId] = &[];

/// Judges the clues of one puzzle, each by itself.
pub enum TruthJudge {
    /// Most clues are true in one sample grid and false in another, which spares asking the solver.
    Grid {
        samples: Vec<Solution>,
    },
    Guess,
}

impl TruthJudge {
    pub fn new(solver: &mut Solver, solutions: &[Solution]) -> Abortable<Self> {
        match &solver.puzzle.kind {
            PuzzleKind::Grid(grid) => Ok(TruthJudge::Grid { samples: samples(solver, grid, solutions)? }),
            PuzzleKind::Guess(_) => Ok(TruthJudge::Guess),
        }
    }

    /// The one truth value that a clue can have. `None` if it could have either.
    pub fn fixed_truth(
        &self,
        solver: &mut Solver,
        patience: &mut Patience,
        clue: ClueId,
        statement: &Statement,
    ) -> Abortable<Option<bool>> {
        match self {
            TruthJudge::Grid { samples } => in_grid(solver, patience, samples, clue, statement),
            TruthJudge::Guess => Ok(among_guesses(solver.puzzle, statement)),
        }
    }
}

/// The solutions at hand, and then grids that ignore the clues. Those are made by shuffling the columns of some grid,
/// which keeps each item held as often as it may be.
fn samples(solver: &mut Solver, grid: &LogicGrid, solutions: &[Solution]) -> Abortable<Vec<Solution>> {
    const SHUFFLES: usize = 64;
    let mut samples = solutions.to_vec();
    let start = match solutions.first() {
        Some(first) => Some(first.clone()),
        None => solver.find_one(NO_CLUES)?,
    };
    let Some(start) = start else { return Ok(samples) };
    let mut shuffled = start.grid().clone();
    let mut random = Random::new(0, 0);
    for _ in 0..SHUFFLES {
        for category in grid.category_ids().filter(|&category| Some(category) != grid.order) {
            random.shuffle(&mut shuffled.columns[category]);
        }
        samples.push(Solution::Grid(shuffled.clone()));
    }
    Ok(samples)
}

fn in_grid(
    solver: &mut Solver,
    patience: &mut Patience,
    samples: &[Solution],
    clue: ClueId,
    statement: &Statement,
) -> Abortable<Option<bool>> {
    if links_two_categories(statement) && solver.puzzle.people() > 1 {
        return Ok(None);
    }
    let can_be_true = has_truth_in_some(solver, samples, statement, true)?
        || patience.may_find(solver, |solver| solver.is_possible(&[clue]))?;
    if !can_be_true {
        return Ok(Some(false));
    }
    let can_be_false = has_truth_in_some(solver, samples, statement, false)?
        || patience
            .may_find(solver, |solver| Ok(solver.find_with(NO_CLUES, statement.clone().negated())?.is_some()))?;
    Ok(if can_be_false { None } else { Some(true) })
}

/// Whether it is like `Ann = Dog` or `Ann != Dog`. These are the commonest clues, and can plainly go either way.
fn links_two_categories(statement: &Statement) -> bool {
    let affirmed = if let Statement::Not(inner) = statement { inner } else { statement };
    matches!(affirmed, Statement::Same(Person::Item(a), Person::Item(b)) if a.category != b.category)
}

fn has_truth_in_some(solver: &Solver, samples: &[Solution], statement: &Statement, truth: bool) -> Abortable<bool> {
    for sample in samples {
        solver.budget.check()?;
        if solver.puzzle.holds(statement, sample) == truth {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The answer could be any number, so only clues that bound it, or do not depend on it, can be judged.
fn among_guesses(puzzle: &Puzzle, statement: &Statement) -> Option<bool> {
    if statement.bounds_answer() {
        // One guess can miss by any amount, but two or more cannot always miss by the same.
        let counts_several = matches!(statement, Statement::Counted(2.., _));
        let is_impossible = counts_several && puzzle.answers_allowed_by(statement).is_empty();
        return if is_impossible { Some(false) } else { None };
    }
    if depends_on_answer(statement) {
        return None;
    }
    let any_answer = Solution::Number(Number::ZERO);
    Some(puzzle.holds(statement, &any_answer))
}

fn depends_on_answer(statement: &Statement) -> bool {
    let mut depends = false;
    statement.visit(&mut |piece| {
        depends |= matches!(
            piece,
            Piece::Quantity(Quantity::Answer) | Piece::Statement(Statement::Guessed(..) | Statement::Counted(..))
        );
    });
    depends
}
