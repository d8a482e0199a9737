//! Fills the *pool*: random true clues, each of which shows the player something new, until the grid is full.

use super::player::Player;
use crate::base::budget::Abortable;
use crate::base::random::Random;
use crate::deduce::Grade;
use crate::generate::refusal::Obstacle;
use crate::generate::request::{Dimensions, Genre, Request};
use crate::generate::sketch::Sketch;
use crate::model::{Relation, Rule, Statement};
use crate::propose::{ClueKind, Proposer, Spoilers};
use crate::sentences::{Register, SentenceWriter};

/// Filling gives up after this many proposals in a row that show nothing new, for each cell of the solution.
const MISSES_PER_CELL: usize = 25;

/// Where the clues of one puzzle come from.
pub struct ClueSupply<'a> {
    proposer: Proposer<'a>,
    spoilers: Spoilers<'a>,
    /// Each kind is listed as many times as its weight, so that one draw picks a kind.
    weighted_kinds: Vec<ClueKind>,
    most_misses: usize,
    register: Register,
    /// If there is one, a clue is passed over unless it can put that into words, and briefly enough.
    pub writer: Option<&'a SentenceWriter<'a>>,
}

impl<'a> ClueSupply<'a> {
    /// Kinds that are asked for are all equally likely. If none is, the mix suits the grade.
    pub fn new(sketch: &'a Sketch, request: &Request, grade: Grade) -> Result<Self, Obstacle> {
        let (puzzle, solution) = (&sketch.puzzle, sketch.solution.grid());
        let grid = puzzle.logic_grid();
        let asked = &request.kinds;
        let mut suited = ClueKind::suited_to(grid, &puzzle.wording);
        suited.retain(|kind| request.register == Register::Adults || kind.suits_children());
        if request.genre != Genre::Grid && asked.is_empty() {
            // One such clue would settle most of a small grid, and leave little for the statements.
            suited.retain(|kind| !matches!(kind, ClueKind::Pairing | ClueKind::Distinct));
        }
        let weighted_kinds: Vec<ClueKind> = if asked.is_empty() {
            suited.iter().flat_map(|&kind| std::iter::repeat_n(kind, kind.weight(grade, grid))).collect()
        } else {
            suited.iter().copied().filter(|kind| asked.contains(kind)).collect()
        };
        if weighted_kinds.is_empty() && !asked.is_empty() {
            return Err(Obstacle::NoKindSuits { suited });
        }
        Ok(ClueSupply {
            proposer: Proposer::new(puzzle, grid, solution).favoring_names(),
            spoilers: Spoilers::new(puzzle, solution),
            weighted_kinds,
            most_misses: MISSES_PER_CELL * Dimensions::of(grid).cells(),
            register: request.register,
            writer: None,
        })
    }

    /// Adds to the player's pool, and says whether what it adds is enough to finish with, beside the `known` clues.
    pub fn top_up(&self, player: &mut Player, known: &[Rule], random: &mut Random) -> Abortable<bool> {
        let mut run = player.start()?;
        let mut is_finished = player.carry_on(&mut run, known)?;
        let mut misses = 0;
        while !is_finished && misses < self.most_misses {
            player.budget.check()?;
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
        let needs_counting = matches!(clue, Statement::Placed(_, Relation::Offset(_, 2..), _));
        let suits_readers = (self.register == Register::Adults || !needs_counting)
            && self.writer.is_none_or(|writer| writer.can_word(&clue));
        (suits_readers && !self.spoilers.is_spoiler(&clue)).then_some(clue)
    }
}
