//! New puzzles, at the grade asked for.
//!
//! `assignment` settles a puzzle's theme, size and grade. For a logic grid, `setup` then draws the people, the items and
//! the solution, `story` tells of them, and `clues` finds clues that lead to that solution and a question that needs
//! them. `guess` does all that for a guess puzzle. `generated` puts the clues into words, and `write` and `prompt` give
//! the result.
//!
//! Every choice comes from the request and the puzzle's number, and every cap counts work and not time, so a puzzle is
//! the same on every machine. A change to the order of the random draws changes every seed's puzzles.

mod arrangement;
mod assignment;
mod choose;
mod clues;
mod generated;
mod guess;
mod prompt;
mod refusal;
mod request;
mod setup;
mod sketch;
mod story;
#[cfg(test)]
mod tests;
mod theme;
mod write;

pub use arrangement::Arrangement;
pub use generated::Generated;
pub use prompt::{PromptTask, prompt};
pub use refusal::Refusal;
pub use request::{Dimensions, Genre, GuessRequest, Request};
pub use theme::{BuiltInTheme, OwnTheme, SceneKind, Theme};

use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::deduce::Grade;
use assignment::Assignment;
use refusal::Obstacle;
use sketch::{Aim, Persistence, Sketch};

/// Which puzzle of a run to make.
#[derive(Clone, Copy)]
pub struct Ticket<'a> {
    pub number: u64,
    /// Any but 0 is another puzzle with the same number, to stand in for a repeat.
    pub variant: u64,
    /// The command that asks for just this puzzle, for the record.
    pub command: &'a str,
}

pub fn generate(request: &Request, ticket: Ticket, budget: &Budget) -> Result<Generated, Refusal> {
    let assignment = Assignment::new(request, ticket.number, ticket.variant)?;
    if assignment.language.book().patterns("same").is_empty() {
        return Err(Obstacle::NoWordsForClues { language: assignment.language.tag().to_string() }.into());
    }
    let aims = match assignment.grade {
        Some(grade) => vec![Aim { grade, patience: Persistence::Long }],
        None => nearest_first(request.usual_grade()).map(|grade| Aim { grade, patience: Persistence::Short }).collect(),
    };
    for aim in aims {
        let mut random = assignment.random(aim.grade);
        if let Some(sketch) = sketch(&assignment, aim, &mut random, budget)? {
            return Generated::new(sketch, aim.grade, &assignment, ticket.command, &mut random);
        }
    }

    // The refusal says which other grades could be had. Extreme puzzles are too slow to look for only to say so.
    let wanted = assignment.grade;
    let mut possible = Vec::new();
    for &grade in Grade::ALL {
        let aim = Aim { grade, patience: Persistence::Short };
        let is_worth_trying = wanted.is_some_and(|wanted| wanted != grade) && grade != Grade::Extreme;
        if is_worth_trying && sketch(&assignment, aim, &mut assignment.random(grade), budget)?.is_some() {
            possible.push(grade);
        }
    }
    let size = assignment.size.filter(|_| request.sizes.len() > 1);
    Err(Obstacle::NoneFound { genre: request.genre, size, wanted, possible }.into())
}

/// The first puzzle of a run, with no limit on the work.
#[cfg(test)]
pub fn first_of(request: &Request) -> Result<Generated, Refusal> {
    generate(request, Ticket { number: 1, variant: 0, command: "" }, &Budget::UNLIMITED)
}

/// If no grade is asked for, the first of these that turns up will do.
fn nearest_first(usual: Grade) -> impl Iterator<Item = Grade> {
    std::iter::once(usual).chain(Grade::ALL.iter().copied().filter(move |&grade| grade != usual))
}

/// `None` if no puzzle of the grade turned up.
fn sketch(assignment: &Assignment, aim: Aim, random: &mut Random, budget: &Budget) -> Result<Option<Sketch>, Refusal> {
    if let Genre::Guess(guess) = &assignment.request.genre {
        return guess::make(guess, assignment, aim, random, budget);
    }
    let mut sketch = setup::draw(assignment, random, budget)?;
    story::tell(&mut sketch.puzzle, assignment, random);
    clues::add(sketch, assignment.request, aim, random, budget)
}
