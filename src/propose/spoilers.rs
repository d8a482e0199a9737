//! Clues that would give away the answer to one of the puzzle's questions.

use crate::model::{Ask, Grid, ItemId, Person, Puzzle, Quantity, Statement};

/// Tells which clues are spoilers, for one solution.
pub struct Spoilers<'a> {
    puzzle: &'a Puzzle,
    secrets: Vec<Secret>,
}

/// The item that a question is about, and the item that answers it.
struct Secret {
    subject: ItemId,
    answer: ItemId,
}

impl<'a> Spoilers<'a> {
    pub fn new(puzzle: &'a Puzzle, solution: &Grid) -> Self {
        let mut secrets = Vec::new();
        for question in &puzzle.questions {
            if let Ask::Item(category, Person::Item(subject)) = question.ask {
                secrets.push(Secret { subject, answer: solution.item_at(category, solution.position_of(subject)) });
            }
        }
        Spoilers { puzzle, secrets }
    }

    /// Whether a clue names both what a question is about and its answer, or settles a question all by itself.
    pub fn is_spoiler(&self, clue: &Statement) -> bool {
        let named = clue.items();
        let names_secret = |secret: &Secret| named.contains(&secret.subject) && named.contains(&secret.answer);
        let settles = |ask: &Ask| match (ask, clue) {
            (Ask::Truth(asked), Statement::Not(denied)) => asked == clue || asked == &**denied,
            (Ask::Truth(asked), _) => asked == clue || asked.items().iter().all(|item| named.contains(item)),
            (Ask::Number(Quantity::Position(who)), Statement::At(placed, _)) => who == placed,
            (Ask::Item(category, who), Statement::At(placed, _)) => {
                who == placed && Some(*category) == self.puzzle.order()
            }
            _ => false,
        };
        self.secrets.iter().any(names_secret) || self.puzzle.questions.iter().any(|question| settles(&question.ask))
    }
}
