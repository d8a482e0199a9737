//! The setup from an author's own puzzle file, whose `[solution]` and any clues that are kept must stay true.

use super::cutting::cut_down;
use super::listing::hide_solution;
use super::read_back::read_back;
use super::selection::ThemeGrid;
use super::shape::GridShape;
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::generate::refusal::{Obstacle, Refusal};
use crate::generate::request::{Dimensions, Genre, Request};
use crate::generate::sketch::Sketch;
use crate::model::{CategoryId, Layout, LogicGrid, Puzzle, PuzzleKind, Solution};
use crate::solve::Solver;

pub fn draw(
    theme: ThemeGrid,
    shape: GridShape,
    request: &Request,
    random: &mut Random,
    budget: &Budget,
) -> Result<Sketch, Refusal> {
    let mut puzzle = if request.genre == Genre::Grid && shape.size == Dimensions::of(theme.grid) {
        let mut puzzle = with_layout(theme, shape.layout);
        if !request.keeps_clues {
            puzzle.clues.clear();
        }
        puzzle
    } else if request.keeps_clues {
        return Err(Obstacle::ThemeCannotBeCut.into());
    } else {
        let whole = random_solution(&Puzzle { clues: Vec::new(), ..theme.puzzle.clone() }, random, budget)?;
        cut_down(theme, whole.grid(), shape, random)?
    };
    if shape.layout == Layout::Floors && theme.grid.layout != Layout::Floors && puzzle.order().is_none() {
        // The theme's own words are for houses, seats and the like, which do not stand one above another.
        puzzle.wording.position = None;
        puzzle.wording.preposition = None;
    }
    let puzzle = read_back(puzzle, budget)?;
    let solution = random_solution(&puzzle, random, budget)?;
    let is_stated = theme.puzzle.intended.is_some() || request.keeps_clues;
    hide_solution(Sketch { puzzle, solution }, is_stated, random, budget)
}

/// All of the theme, in a layout that may not be its own. If it is not, questions about positions are dropped.
fn with_layout(theme: ThemeGrid, layout: Layout) -> Puzzle {
    let order = if layout == Layout::None { None } else { theme.grid.order };
    let mut puzzle = Puzzle {
        kind: PuzzleKind::Grid(LogicGrid { layout, order, ..theme.grid.clone() }),
        only_answers_count: false,
        ..theme.puzzle.clone()
    };
    if layout != theme.grid.layout {
        puzzle.questions.retain(|question| !question.speaks.of_position && !question.speaks.of_sequence);
    }
    puzzle
}

/// A solution that agrees with the puzzle's clues and its `[solution]`, and is otherwise left to chance.
///
/// The solver alone would always give the same one. So each cell in turn is offered a random item, and keeps it if
/// there is still a solution.
fn random_solution(puzzle: &Puzzle, random: &mut Random, budget: &Budget) -> Result<Solution, Refusal> {
    let grid = puzzle.logic_grid();
    let mut solver = Solver::new(puzzle, budget);
    let mut rules = puzzle.rules();
    if let Some(intended) = puzzle.intended_statement() {
        rules.push(solver.add(intended));
    }
    let mut found = solver.find(&rules, &[], 2)?;
    let is_only_solution = found.len() == 1;
    let mut solution = found.pop().ok_or(Obstacle::ThemeHasNoSolution)?;
    let cells = random.permutation(Dimensions::of(grid).cells());
    if is_only_solution {
        return Ok(solution);
    }
    for cell in cells {
        let category = CategoryId::new(cell / grid.people);
        let row = cell % grid.people;
        let item = category.item(random.below(grid.categories[category].len()));
        rules.push(solver.add(grid.cell(row, item)));
        match solver.find_one(&rules)? {
            Some(with_item) => solution = with_item,
            None => {
                rules.pop();
            }
        }
    }
    Ok(solution)
}
