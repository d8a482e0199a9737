//! Draws from a theme the people, the items, the solution and the question of one logic grid.

mod built_in;
mod question;
mod selection;
mod shape;
mod theme_file;

use super::refusal::{Obstacle, Refusal};
use super::request::Request;
use super::sketch::Sketch;
use super::theme::Theme;
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::model::PuzzleKind;
use selection::ThemeGrid;
use shape::GridShape;

/// A logic grid that lacks only its new clues, and the solution that they are to lead to.
pub fn draw(request: &Request, theme: &Theme, random: &mut Random, budget: &Budget) -> Result<Sketch, Refusal> {
    let PuzzleKind::Grid(grid) = &theme.puzzle.kind else { return Err(Obstacle::ThemeHasNoCategories.into()) };
    let source = ThemeGrid { puzzle: &theme.puzzle, grid };
    let mut sketch = match &theme.lore {
        Some(lore) => built_in::draw(source, lore, GridShape::for_built_in(request, grid)?, random),
        None => theme_file::draw(source, GridShape::for_file(request, grid)?, request, random, budget)?,
    };
    if sketch.puzzle.questions.is_empty() {
        let question = question::draw(&sketch.puzzle, sketch.puzzle.logic_grid(), random);
        sketch.puzzle.questions.push(question);
    }
    Ok(sketch)
}
