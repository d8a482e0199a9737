//! Chooses a logic grid's clues: add true ones until a player of the grade would finish, then strip all that can go.
//!
//! What is left is never harder than the grade, but it is often easier. Then the whole attempt is made again.

mod order;
mod player;
mod pool;
mod strip;

use super::refusal::Refusal;
use super::request::Dimensions;
use super::sketch::{Aim, Sketch, new_clue};
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::model::Statement;
use crate::propose::ClueKind;
use player::Player;
use pool::ClueSupply;

/// A short run makes this many attempts divided by the square of the number of cells, since an attempt takes time in
/// step with that square.
const WORK: usize = 200_000;
/// If the pool could not be filled, it probably never can be with these kinds. That uses up this many more attempts.
const STUCK_PENALTY: usize = 10;

/// Gives a logic grid its clues, of the kinds asked for or else of a mix. `None` if no puzzle of the grade turned up.
pub fn add(
    mut sketch: Sketch,
    kinds: &[ClueKind],
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Sketch>, Refusal> {
    let Some(statements) = find(&sketch, kinds, aim, random, budget)? else { return Ok(None) };
    sketch.puzzle.clues.extend(statements.into_iter().map(new_clue));
    Ok(Some(sketch))
}

fn find(
    sketch: &Sketch,
    kinds: &[ClueKind],
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Vec<Statement>>, Refusal> {
    let puzzle = &sketch.puzzle;
    let grid = puzzle.logic_grid();
    let solution = sketch.solution.grid();
    let supply = ClueSupply::new(puzzle, grid, solution, kinds, aim.grade)?;
    let Some(mut player) = Player::new(puzzle, grid, solution, aim.grade, budget)? else { return Ok(None) };

    let cells = Dimensions::of(grid).cells();
    let attempts = aim.patience.attempts((WORK / cells / cells).clamp(2, 1_000));
    // The mix is the generator's to answer for only if it has chosen both the kinds and all of the clues.
    let wants_variety = kinds.is_empty() && puzzle.clues.is_empty();
    let mut attempts_left = attempts;
    while attempts_left > 0 {
        budget.check()?;
        attempts_left -= 1;
        if !supply.fill_pool(&mut player, random, budget)? {
            attempts_left = attempts_left.saturating_sub(STUCK_PENALTY);
            continue;
        }
        let Some(mut clues) = strip::to_grade(sketch, &player, random, budget)? else { continue };
        random.shuffle(&mut clues);
        // With few kinds to draw on there may be no varied puzzle to find, so the later attempts take any.
        let must_vary = wants_variety && attempts_left > attempts / 2;
        if !must_vary || order::is_varied(&clues) {
            return Ok(Some(order::alternate_kinds(clues)));
        }
    }
    Ok(None)
}
