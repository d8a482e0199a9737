//! The setup from an author's own puzzle file, whose `[solution]` and any clues that are kept must stay true.

use super::selection::{ItemSelection, ThemeGrid};
use super::shape::GridShape;
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::english::{English, number_word};
use crate::generate::choose::{choose, choose_including};
use crate::generate::refusal::{Obstacle, Refusal};
use crate::generate::request::{Dimensions, Request};
use crate::generate::sketch::Sketch;
use crate::generate::write;
use crate::model::{CategoryId, Column, Intended, Layout, LogicGrid, Puzzle, PuzzleKind, Solution, Stated};
use crate::resolve::{self, Failure, Names, Notation};
use crate::solve::Solver;
use std::sync::Arc;

pub fn draw(
    theme: ThemeGrid,
    shape: GridShape,
    request: &Request,
    random: &mut Random,
    budget: &Budget,
) -> Result<Sketch, Refusal> {
    let puzzle = if shape.size == Dimensions::of(theme.grid) {
        let mut puzzle = with_layout(theme, shape.layout);
        if !request.keeps_clues {
            puzzle.clues.clear();
        }
        puzzle
    } else if request.keeps_clues || theme.grid.categories.iter().any(|category| !category.is_ordinary) {
        return Err(Obstacle::ThemeCannotBeCut.into());
    } else {
        cut_down(theme, shape, random, budget)?
    };
    let mut puzzle = read_back(puzzle, budget)?;
    add_missing_title_and_story(&mut puzzle);
    let solution = random_solution(&puzzle, random, budget)?;
    Ok(Sketch { puzzle, solution })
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

/// Some of the theme's people and categories. Each person keeps the items that they have in a solution of the whole
/// theme, so what its `[solution]` says of them stays true.
fn cut_down(theme: ThemeGrid, shape: GridShape, random: &mut Random, budget: &Budget) -> Result<Puzzle, Refusal> {
    let whole_solution = random_solution(&Puzzle { clues: Vec::new(), ..theme.puzzle.clone() }, random, budget)?;
    let rows = choose(shape.size.people, theme.grid.people, random);
    let mut selections = Vec::new();
    let mut columns = Vec::new();
    for category in draw_categories(theme.grid, shape.size.categories, random)? {
        let held: Vec<usize> = rows.iter().map(|&row| whole_solution.grid().item_at(category, row).index).collect();
        let mut selection = ItemSelection { category, items: held.clone() };
        selection.items.sort_unstable();
        let items = held.iter().map(|&item| selection.new_index(item).expect("each item that is held was taken"));
        columns.push(Column { category: CategoryId::new(columns.len()), items: items.collect() });
        selections.push(selection);
    }
    Ok(Puzzle {
        title: theme.puzzle.title.clone(),
        intended: Some(Intended { stated: Stated::Columns(columns), span: 0..0 }),
        ..theme.cut_to(&selections, shape)
    })
}

/// The first category is always kept, since it names the people. The order is never kept, since it would have gaps.
fn draw_categories(theme: &LogicGrid, count: usize, random: &mut Random) -> Result<Vec<CategoryId>, Obstacle> {
    let available: Vec<CategoryId> = theme.category_ids().filter(|&category| Some(category) != theme.order).collect();
    if available.len() < count {
        return Err(Obstacle::TooFewBesidesOrder);
    }
    let chosen = choose_including(&[0], count, available.len(), random);
    Ok(chosen.into_iter().map(|index| available[index]).collect())
}

/// Writes the puzzle out and reads it again. That settles the order and the scales exactly as they will be for the
/// finished file, and finds any clue or question that does not suit the new layout.
fn read_back(puzzle: Puzzle, budget: &Budget) -> Result<Puzzle, Refusal> {
    let text = write::puzzle_file(Notation { puzzle: &puzzle, names: &Names::new(&puzzle) }, None);
    match resolve::load(&text, budget) {
        Ok(resolved) => Ok(Puzzle { intended: puzzle.intended, ..Arc::unwrap_or_clone(resolved.puzzle) }),
        Err(Failure::Aborted(abort)) => Err(abort.into()),
        Err(Failure::Invalid(errors)) => {
            let first = errors.into_iter().next().expect("an invalid file has an error");
            Err(Obstacle::ThemeDoesNotSuit { first_error: first.message }.into())
        }
    }
}

fn add_missing_title_and_story(puzzle: &mut Puzzle) {
    if puzzle.title.is_none() {
        puzzle.title = Some("A Logic Puzzle".into());
    }
    if puzzle.story.is_none() {
        let count = number_word(puzzle.people());
        let people = English::new(puzzle).people_noun();
        puzzle.story = Some(format!("Use the clues to find out all about these {count} {people}."));
    }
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
