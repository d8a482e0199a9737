//! Draws from a theme the people, the items and the solution of one logic grid.

mod built_in;
mod cutting;
mod listing;
mod read_back;
mod selection;
mod shape;
mod speakers;
mod theme_file;

use super::assignment::{Assignment, Material};
use super::refusal::{Obstacle, Refusal};
use super::request::Genre;
use super::sketch::Sketch;
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::model::PuzzleKind;
use selection::ThemeGrid;
use shape::GridShape;

/// A logic grid that has no story or new clues yet, and the solution that those are to lead to.
pub fn draw(assignment: &Assignment, random: &mut Random, budget: &Budget) -> Result<Sketch, Refusal> {
    let request = assignment.request;
    let puzzle = assignment.material.puzzle();
    let PuzzleKind::Grid(grid) = &puzzle.kind else { return Err(Obstacle::ThemeHasNoCategories.into()) };
    let theme = ThemeGrid { puzzle, grid };
    let shape = GridShape::of(assignment, grid)?;
    let (mut sketch, question) = match assignment.material {
        Material::BuiltIn(_, scene) => {
            let scene = scene.expect("a logic grid has a scene");
            (built_in::draw(theme, scene, shape, &request.kinds, random), scene.question.clone())
        }
        Material::Own(_) => (theme_file::draw(theme, shape, request, random, budget)?, None),
    };
    sketch.puzzle.wording.language = assignment.language.clone();
    match request.genre {
        Genre::Liars => speakers::with_knights(sketch, random, budget),
        Genre::Mystery => speakers::with_culprit(sketch, question, random, budget),
        Genre::Grid | Genre::Guess(_) => Ok(sketch),
    }
}
