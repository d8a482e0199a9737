//! Fills the *pool*: random true clues, each of which shows the player something new, until the grid is full.

use super::player::Player;
use crate::base::budget::{Abortable, Budget};
use crate::base::random::Random;
use crate::deduce::Grade;
use crate::generate::refusal::Obstacle;
use crate::generate::request::Dimensions;
use crate::model::{Grid, LogicGrid, Puzzle, Statement};
use crate::propose::{ClueKind, Proposer, Spoilers};

/// Filling gives up after this many proposals in a row that show nothing new, for each cell of the solution.
const MISSES_PER_CELL: usize = 25;

/// Where the clues of one puzzle come from.
pub struct ClueSupply<'a> {
    proposer: Proposer<'a>,
    spoilers: Spoilers<'a>,
    /// Each kind is listed as many times as its weight, so that one draw picks a kind.
    weighted_kinds: Vec<ClueKind>,
    most_misses: usize,
}

impl<'a> ClueSupply<'a> {
    /// Kinds that are `asked` for are all equally likely. If none is, the mix suits the grade.
    pub fn new(
        puzzle: &'a Puzzle,
        grid: &'a LogicGrid,
        solution: &'a Grid,
        asked: &[ClueKind],
        grade: Grade,
    ) -> Result<Self, Obstacle> {
        let suited = ClueKind::suited_to(grid, &puzzle.wording);
        let weighted_kinds: Vec<ClueKind> = if asked.is_empty() {
            suited.iter().flat_map(|&kind| std::iter::repeat_n(kind, kind.weight(grade, grid))).collect()
        } else {
            suited.iter().copied().filter(|kind| asked.contains(kind)).collect()
        };
        if weighted_kinds.is_empty() && !asked.is_empty() {
            return Err(Obstacle::NoKindSuits { suited });
        }
        Ok(ClueSupply {
            proposer: Proposer::new(puzzle, grid, solution),
            spoilers: Spoilers::new(puzzle, solution),
            weighted_kinds,
            most_misses: MISSES_PER_CELL * Dimensions::of(grid).cells(),
        })
    }

    /// Gives the player a fresh pool, and says whether it is enough to finish with.
    pub fn fill_pool(&self, player: &mut Player, random: &mut Random, budget: &Budget) -> Abortable<bool> {
        player.empty_pool();
        let mut run = player.start()?;
        let mut is_finished = player.has_finished(&run);
        let mut misses = 0;
        while !is_finished && misses < self.most_misses {
            budget.check()?;
            if let Some(clue) = self.draw(random)
                && player.add_if_useful(&mut run, clue)?
            {
                is_finished = player.has_finished(&run);
                misses = 0;
            } else {
                misses += 1;
            }
        }
        Ok(is_finished)
    }

    fn draw(&self, random: &mut Random) -> Option<Statement> {
        let kind = *random.pick(&self.weighted_kinds)?;
        let clue = self.proposer.propose(kind, random)?;
        if self.spoilers.is_spoiler(&clue) { None } else { Some(clue) }
    }
}
