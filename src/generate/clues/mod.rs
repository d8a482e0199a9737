//! Chooses a logic grid's clues, and a question that needs them.
//!
//! `facts` does that for a puzzle in which no one speaks, and `testimony` for one in which everyone does. Both add true
//! clues from a `pool` until a `player` of the grade would finish, and then take out all that can go.

mod claims;
mod facts;
mod order;
mod player;
mod pool;
mod question;
mod strip;
mod swaps;
mod testimony;

use super::refusal::Refusal;
use super::request::{Genre, Request};
use super::sketch::{Aim, Sketch, new_clue};
use super::theme::Theme;
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::model::{Question, Statement};
use crate::sentences::{PlayerWords, Register, SentenceWriter};
use player::Player;
use pool::ClueSupply;

/// What is added to a puzzle.
struct ChosenClues {
    clues: Vec<Statement>,
    questions: Vec<Question>,
}

/// `None` if no puzzle of the grade turned up.
pub fn add(
    mut sketch: Sketch,
    request: &Request,
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Sketch>, Refusal> {
    let Some(chosen) = choose(&sketch, request, aim, random, budget)? else { return Ok(None) };
    sketch.puzzle.clues.extend(chosen.clues.into_iter().map(new_clue));
    sketch.puzzle.questions.extend(chosen.questions);
    Ok(Some(sketch))
}

fn choose(
    sketch: &Sketch,
    request: &Request,
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<ChosenClues>, Refusal> {
    let mut supply = ClueSupply::new(sketch, request, aim.grade)?;
    let Some(mut player) = Player::new(sketch, aim.grade, budget)? else { return Ok(None) };
    let mut find = |supply: &ClueSupply| match request.genre {
        Genre::Liars | Genre::Mystery => testimony::find(sketch, request, aim.patience, supply, &mut player, random),
        Genre::Grid | Genre::Guess(_) => facts::find(sketch, request, aim.patience, supply, &mut player, random),
    };
    let words = PlayerWords::new(&sketch.puzzle);
    // English has words for any clue, at some length.
    let at_any_length = words.english().is_none().then(|| SentenceWriter::new(&words, Register::Adults));
    let briefly = SentenceWriter::new(&words, request.register);
    if request.register == Register::Children {
        supply.writer = Some(&briefly);
        let chosen = find(&supply)?;
        // An author's own phrases may be too long for any sentence to be short.
        if chosen.is_some() || !matches!(request.theme, Some(Theme::Own(_))) {
            return Ok(chosen);
        }
    }
    supply.writer = at_any_length.as_ref();
    find(&supply)
}
