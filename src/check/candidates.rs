//! The true clues from which suggestions are chosen.

use crate::base::number::Number;
use crate::base::random::Random;
use crate::model::{Grid, GuessGame, LogicGrid, Miss, Person, Puzzle, PuzzleKind, Side, Solution, Statement};
use crate::propose::{ClueKind, Proposer, Spoilers};
use std::collections::BTreeSet;

/// How many clues are proposed for a tier, shared equally among its kinds.
const PROPOSALS: usize = 700;

/// Statements that are true of one solution.
pub struct Candidates {
    /// Clues that give no answer away. A later tier is only for when no clue of an earlier one would help.
    pub tiers: Vec<Vec<Statement>>,
    /// The last resort: statements that between them say all of the solution.
    pub plain_facts: Vec<Statement>,
}

impl Candidates {
    pub fn new(puzzle: &Puzzle, solution: &Solution) -> Self {
        match (&puzzle.kind, solution) {
            (PuzzleKind::Grid(grid), Solution::Grid(solution)) => {
                Candidates { tiers: grid_tiers(puzzle, grid, solution), plain_facts: cells(grid, solution) }
            }
            (PuzzleKind::Guess(game), &Solution::Number(answer)) => {
                Candidates { tiers: vec![misses(game, answer)], plain_facts: vec![Statement::answer_is(answer)] }
            }
            _ => unreachable!("a solution is of the same kind as its puzzle"),
        }
    }
}

/// First come clues of the kinds that the author already uses, and then those of any other kind.
fn grid_tiers(puzzle: &Puzzle, grid: &LogicGrid, solution: &Grid) -> Vec<Vec<Statement>> {
    let used: BTreeSet<ClueKind> = puzzle.statements().filter_map(ClueKind::of).collect();
    let is_familiar = |kind: &ClueKind| if used.is_empty() { kind.is_basic() } else { used.contains(kind) };
    let (familiar, unfamiliar): (Vec<ClueKind>, Vec<ClueKind>) =
        ClueKind::suited_to(grid, &puzzle.wording).into_iter().partition(is_familiar);

    let proposer = Proposer::new(puzzle, grid, solution);
    let spoilers = Spoilers::new(puzzle, solution);
    // The seed is fixed, so that a file always gets the same suggestions.
    let mut random = Random::new(0, 0);
    let mut tier_of = |kinds: &[ClueKind]| {
        let mut tier = Vec::new();
        for &kind in kinds {
            for _ in 0..PROPOSALS / kinds.len() {
                if let Some(clue) = proposer.propose(kind, &mut random)
                    && !spoilers.is_spoiler(&clue)
                {
                    tier.push(clue);
                }
            }
        }
        tier
    };
    vec![tier_of(&familiar), tier_of(&unfamiliar)]
}

/// What is in each cell, but for the column that only names the rows.
fn cells(grid: &LogicGrid, solution: &Grid) -> Vec<Statement> {
    let mut cells = Vec::new();
    for category in grid.category_ids().filter(|&category| grid.row_axis() != category.into()) {
        for row in 0..grid.people {
            cells.push(grid.cell(row, solution.item_at(category, row)));
        }
    }
    cells
}

/// On which side each wrong guess is; and then, since they tell more, by how much each is off.
fn misses(game: &GuessGame, answer: Number) -> Vec<Statement> {
    let mut sides = Vec::new();
    let mut amounts = Vec::new();
    for (guesser, guess) in game.guessers().filter(|(_, guess)| guess.value != answer) {
        let miss = Miss::of(guess.value, answer);
        sides.push(Statement::Guessed(Person::Guesser(guesser), Miss { amount: None, ..miss }));
        amounts.push(Statement::Guessed(Person::Guesser(guesser), Miss { side: Side::Either, ..miss }));
    }
    sides.append(&mut amounts);
    sides
}
