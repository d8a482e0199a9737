//! The clues of a puzzle in which no one speaks.
//!
//! What is left after stripping is never harder than the grade, but it is often easier. Then the whole attempt is made
//! again.

use super::player::Player;
use super::pool::ClueSupply;
use super::question::QuestionPicker;
use super::{ChosenClues, order, strip};
use crate::base::random::Random;
use crate::generate::refusal::Refusal;
use crate::generate::request::{Dimensions, Request};
use crate::generate::sketch::{Persistence, Sketch};

/// A short run makes this many attempts divided by the square of the number of cells, since an attempt takes time in
/// step with that square.
const WORK: usize = 200_000;
/// If the pool could not be filled, it probably never can be with these kinds. That uses up this many more attempts.
const STUCK_PENALTY: usize = 10;

pub fn find(
    sketch: &Sketch,
    request: &Request,
    patience: Persistence,
    supply: &ClueSupply,
    player: &mut Player,
    random: &mut Random,
) -> Result<Option<ChosenClues>, Refusal> {
    let puzzle = &sketch.puzzle;
    let cells = Dimensions::of(puzzle.logic_grid()).cells();
    let attempts = patience.attempts((WORK / cells / cells).clamp(2, 1_000));
    // The mix is the generator's to answer for only if it has chosen both the kinds and all of the clues.
    let wants_variety = request.kinds.is_empty() && puzzle.clues.is_empty();
    let mut attempts_left = attempts;
    while attempts_left > 0 {
        player.budget.check()?;
        attempts_left -= 1;
        player.empty_pool();
        if !supply.top_up(player, &[], random)? {
            attempts_left = attempts_left.saturating_sub(STUCK_PENALTY);
            continue;
        }
        let Some(kept) = strip::to_grade(sketch, player, random)? else { continue };
        let mut clues = player.statements(&kept);
        random.shuffle(&mut clues);

        // A theme's own clues and questions, or having few kinds to draw on, may leave nothing better to find. So the
        // later attempts take any mix, and ask less of the question.
        let is_choosy = attempts_left > attempts / 2;
        if is_choosy && (wants_variety && !order::is_varied(&clues) || player.answers_too_easily(&kept)?) {
            continue;
        }
        let mut questions = Vec::new();
        if puzzle.questions.is_empty() {
            let picker = QuestionPicker { sketch, player, clues: &kept };
            match picker.settled_last(random)? {
                Some(question) => questions.push(question),
                None if is_choosy || puzzle.clues.is_empty() && attempts_left > 0 => continue,
                None => questions.push(picker.any(random)?),
            }
        }
        return Ok(Some(ChosenClues { clues: order::alternate_kinds(clues), questions }));
    }
    Ok(None)
}
