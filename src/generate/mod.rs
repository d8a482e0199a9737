//! New puzzles, at the grade asked for.
//!
//! For a logic grid, `setup` draws the people, the items, the solution and the question from a theme, and `clues` then
//! finds clues that lead to that solution. `guess` does both for a guess puzzle. `generated` writes the result out.
//!
//! Every choice comes from the seed and the puzzle's number, and every cap counts work and not time, so a puzzle is
//! the same on every machine. A change to the order of the random draws changes every seed's puzzles.

mod arrangement;
mod choose;
mod clues;
mod generated;
mod guess;
mod refusal;
mod request;
mod setup;
mod sketch;
#[cfg(test)]
mod tests;
mod theme;
mod write;

pub use arrangement::Arrangement;
pub use generated::Generated;
pub use refusal::Refusal;
pub use request::{GuessRequest, Request};
pub use theme::{Theme, built_in, built_in_names};

use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::deduce::Grade;
use refusal::Obstacle;
use sketch::{Aim, Patience, Sketch};

/// If no grade is asked for, the first of these that turns up will do.
const PREFERRED_GRADES: [Grade; 5] = [Grade::Medium, Grade::Easy, Grade::Hard, Grade::Expert, Grade::Extreme];

/// Puzzle `number` of the request's seed. A `variant` other than 0 is a different one, to stand in for a repeat.
pub fn generate(request: &Request, number: u64, variant: u64, budget: &Budget) -> Result<Generated, Refusal> {
    // The variant goes into the high bits of the seed, so that it does not give the puzzles of a neighbouring seed.
    let seed = request.seed ^ variant.rotate_right(16);
    let attempt = |aim: Aim| sketch(request, aim, &mut Random::new(seed, number), budget);

    let aims = match request.grade {
        Some(grade) => vec![Aim { grade, patience: Patience::Long }],
        None => PREFERRED_GRADES.map(|grade| Aim { grade, patience: Patience::Short }).into(),
    };
    for aim in aims {
        if let Some(sketch) = attempt(aim)? {
            return Ok(Generated::new(sketch, aim.grade, request, number));
        }
    }

    // The refusal says which other grades could be had. Extreme puzzles are too slow to look for only to say so.
    let mut possible = Vec::new();
    if let Some(wanted) = request.grade {
        for grade in Grade::ALL.iter().copied().filter(|&grade| grade != wanted && grade != Grade::Extreme) {
            if attempt(Aim { grade, patience: Patience::Short })?.is_some() {
                possible.push(grade);
            }
        }
    }
    Err(match request.guess {
        Some(_) => Obstacle::NoGuessPuzzleFound { wanted: request.grade, possible }.into(),
        None => Obstacle::NoLogicGridFound { wanted: request.grade, possible }.into(),
    })
}

/// `None` if no puzzle of the grade turned up.
fn sketch(request: &Request, aim: Aim, random: &mut Random, budget: &Budget) -> Result<Option<Sketch>, Refusal> {
    let theme = random.pick(request.themes).expect("a request has at least one theme");
    match &request.guess {
        Some(guess) => guess::make(guess, theme, aim, random, budget),
        None => {
            let sketch = setup::draw(request, theme, random, budget)?;
            clues::add(sketch, &request.kinds, aim, random, budget)
        }
    }
}
