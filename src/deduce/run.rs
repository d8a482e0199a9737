//! One attempt at a puzzle: a board, the clues in play, and the loop that makes moves until none is left.
//!
//! A *recorded* run keeps its moves, to be told to a player, so after every move it starts again from the easiest kind.
//! Any other run only has to reach the same board, so it makes all the moves of one kind before it starts again.

use super::board::{Board, Fact};
use super::candidates::{self, EndsByPerson};
use super::clue_parts::ClueParts;
use super::finding::{Finder, Finding};
use super::frame::{BoardLine, Frame, Node, add_to_row, nodes_in};
use super::grade::Grade;
use super::in_play::{CLUE_GRADES, PartsInPlay};
use super::moves::{Cause, Move};
use super::stop::{Contradiction, DeduceResult};
use crate::base::budget::Budget;
use crate::base::mask::Mask;
use crate::model::Rule;

/// Most rounds of moves take less time than a look at the clock.
const ROUNDS_PER_BUDGET_CHECK: u32 = 256;
/// So much toil in trying cases is one step of a budget's allowance.
const TOIL_PER_STEP: usize = 100;

/// Whether a move was made, unless it met a contradiction.
type Moved = Result<bool, Contradiction>;

#[derive(Clone)]
pub struct Run {
    pub board: Board,
    /// How many moves have been made.
    pub move_count: u64,
    /// Every move so far, if the run is recorded.
    record: Option<Vec<Move>>,
    in_play: PartsInPlay,
    /// Working space for `sweep`: the nodes whose rows it has seen change.
    swept: Vec<u64>,
    /// Working space for one move, which is empty between moves.
    findings: Vec<Finding>,
    /// The toil of trying cases that has not yet been counted against a budget.
    unpaid_toil: usize,
}

impl Run {
    /// A run on a blank board, with no clues in play.
    pub fn new(parts: &ClueParts) -> Self {
        Run {
            board: parts.blank.clone(),
            move_count: 0,
            record: None,
            in_play: PartsInPlay::default(),
            swept: vec![0; parts.frame.width],
            findings: Vec::new(),
            unpaid_toil: 0,
        }
    }

    /// The same as `new`, for a run that keeps its moves.
    pub fn recorded(parts: &ClueParts) -> Self {
        Run { record: Some(Vec::new()), ..Run::new(parts) }
    }

    #[inline]
    fn is_recorded(&self) -> bool {
        self.record.is_some()
    }

    /// The moves of a recorded run.
    pub fn moves(&self) -> &[Move] {
        self.record.as_deref().expect("only a recorded run is asked for its moves")
    }

    /// Takes on another run's board and clues, without allocating, and forgets its own moves.
    pub fn restart_from(&mut self, other: &Run) {
        self.board.clone_from(&other.board);
        self.in_play.copy_from(&other.in_play);
        if let Some(record) = &mut self.record {
            record.clear();
        }
    }

    /// Brings a clue into play.
    pub fn give(&mut self, parts: &ClueParts, clue: Rule) {
        for part in parts.parts_of(clue) {
            self.in_play.insert(part, parts.part(part));
        }
    }

    /// Brings a clue into play and marks what it plainly says, before anything else is drawn from the board.
    pub fn give_at_once(&mut self, parts: &ClueParts, clue: Rule) -> DeduceResult {
        self.give(parts, clue);
        for part in parts.parts_of(clue) {
            self.attempt(parts, Cause::Clue { part, grade: Grade::Easy })?;
        }
        Ok(())
    }

    /// Takes out of play a clue that has made no move.
    pub fn take_back(&mut self, parts: &ClueParts, clue: Rule) {
        for part in parts.parts_of(clue) {
            self.in_play.remove(part);
        }
    }

    /// Makes a move of a fact that no rule found.
    pub fn assert(&mut self, parts: &ClueParts, cause: Cause, fact: Fact) -> Result<(), Contradiction> {
        Finder { frame: &parts.frame, board: &self.board, findings: &mut self.findings, toil: 0 }.conclude(fact);
        self.mark_findings(&parts.frame, cause)
    }

    /// Makes every move up to a grade, short of what-ifs.
    pub fn advance(&mut self, parts: &ClueParts, hardest: Grade, budget: &Budget) -> DeduceResult {
        for round in 1_u32.. {
            if round.is_multiple_of(ROUNDS_PER_BUDGET_CHECK) {
                budget.check()?;
            }
            self.sweep(parts)?;
            if !self.make_easiest_moves(parts, hardest, budget)? {
                break;
            }
        }
        Ok(())
    }

    /// Tries each kind of move in turn until one shows something, and says whether any did.
    #[inline]
    fn make_easiest_moves(&mut self, parts: &ClueParts, hardest: Grade, budget: &Budget) -> DeduceResult<bool> {
        for grade in CLUE_GRADES {
            if grade > hardest {
                return Ok(false);
            }
            if self.read_clues(parts, grade, hardest, budget)? {
                return Ok(true);
            }
        }
        if self.board.is_full(&parts.frame) {
            return Ok(false);
        }
        budget.check()?;
        Ok(self.try_hard_patterns(parts)?)
    }

    /// Reads the parts that are unread at a grade, and says whether any showed something.
    #[inline]
    fn read_clues(&mut self, parts: &ClueParts, grade: Grade, hardest: Grade, budget: &Budget) -> DeduceResult<bool> {
        // Reading a part at the medium grade finds all that the easy one does, so skip easy unless moves are recorded.
        let leaves_to_medium = grade == Grade::Easy && hardest > Grade::Easy && !self.is_recorded();
        let mut has_moved = false;
        for word in 0..self.in_play.word_count() {
            if leaves_to_medium {
                self.in_play.leave_to_medium(word);
            }
            while let Some(part) = self.in_play.take_unread(word, grade) {
                // Only the parts that try cases are watched at the hard grade, and only they can be slow to read.
                if self.in_play.is_watched(part, Grade::Hard) {
                    budget.spend((self.unpaid_toil / TOIL_PER_STEP) as u64)?;
                    self.unpaid_toil %= TOIL_PER_STEP;
                }
                has_moved |= self.attempt(parts, Cause::Clue { part, grade })?;
                if has_moved && self.is_recorded() {
                    return Ok(true);
                }
            }
        }
        Ok(has_moved)
    }

    /// Does the bookkeeping for every row that has changed, until no more change. Then it wakes the parts that read
    /// those rows.
    fn sweep(&mut self, parts: &ClueParts) -> Result<(), Contradiction> {
        let mut word = 0;
        while word < parts.frame.width {
            let Some(node) = self.board.take_touched(word) else {
                word += 1;
                continue;
            };
            add_to_row(&mut self.swept, node);
            let has_moved = if parts.frame.is_definite(node) {
                self.sweep_person(parts, node)?
            } else {
                self.sweep_shared_item(parts, node)?
            };
            // A move may touch rows that have been passed already.
            if has_moved {
                word = 0;
            }
        }
        for node in nodes_in(&self.swept) {
            self.in_play.wake(parts.readers(node));
        }
        self.swept.fill(0);
        Ok(())
    }

    /// Fills in the last cells of a row. Only the leader of a class has one.
    #[inline]
    fn sweep_person(&mut self, parts: &ClueParts, who: Node) -> Moved {
        if self.board.leader(who) != who {
            return Ok(false);
        }
        let mut has_moved = false;
        for (id, band) in parts.frame.bands() {
            // The rule is slow beside this test, which passes over each line that has a yes or several choices.
            let open = self.board.open(who, band.word) & band.bits;
            let has_at_most_one = open & open.wrapping_sub(1) == 0;
            if !band.fits_one_word() || (has_at_most_one && !open.meets(self.board.sure(who, band.word))) {
                has_moved |= self.attempt(parts, Cause::LastCell(BoardLine { who, band: id }))?;
            }
        }
        Ok(has_moved)
    }

    /// Counts the holders of a shared item, and tells them apart from those who cannot have it.
    #[inline]
    fn sweep_shared_item(&mut self, parts: &ClueParts, item: Node) -> Moved {
        let mut has_moved = false;
        for everyone in parts.frame.ordinary_bands() {
            has_moved |= self.attempt(parts, Cause::HeadCount { item, everyone })?;
        }
        for who in parts.frame.definite_nodes() {
            if self.board.does(who, item) {
                has_moved |= self.attempt(parts, Cause::Transitivity { who, item })?;
            }
        }
        Ok(has_moved)
    }

    /// Tries the hard moves that are not one clue, the plainest kind first.
    fn try_hard_patterns(&mut self, parts: &ClueParts) -> Moved {
        let mut lines = candidates::open_lines(&parts.frame, &self.board);
        if self.is_recorded() {
            // The shorter the line, the easier the move is to follow.
            lines.sort_unstable();
        }
        if self.attempt_each(parts, lines.into_iter().map(|open| Cause::CrossElimination(open.line)))? {
            return Ok(true);
        }
        let subsets = candidates::tight_subsets(&parts.frame, &self.board);
        if self.attempt_each(parts, subsets.into_iter().map(Cause::Subset))? {
            return Ok(true);
        }
        let ends = EndsByPerson::new(parts, &self.board, self.in_play.watched(Grade::Medium));
        self.attempt_each(parts, ends.meetings().map(Cause::TwoClues))
    }

    /// Attempts moves of one kind. A recorded run stops at the first that shows something.
    fn attempt_each(&mut self, parts: &ClueParts, causes: impl Iterator<Item = Cause>) -> Moved {
        let mut has_moved = false;
        for cause in causes {
            has_moved |= self.attempt(parts, cause)?;
            if has_moved && self.is_recorded() {
                break;
            }
        }
        Ok(has_moved)
    }

    /// Makes the move, if its rule finds anything.
    #[inline]
    fn attempt(&mut self, parts: &ClueParts, cause: Cause) -> Moved {
        self.unpaid_toil += cause.find(parts, &self.board, &mut self.findings);
        if self.findings.is_empty() {
            return Ok(false);
        }
        self.mark_findings(&parts.frame, cause)?;
        Ok(true)
    }

    /// Marks the findings as one move, up to the first that the board forbids.
    fn mark_findings(&mut self, frame: &Frame, cause: Cause) -> Result<(), Contradiction> {
        let is_recorded = self.is_recorded();
        let mut facts = Vec::new();
        let mut ending = None;
        for finding in self.findings.drain(..) {
            let marked = facts.len();
            if is_recorded {
                finding.list_news(&self.board, &mut facts);
            }
            if let Err(contradiction) = finding.mark_on(frame, &mut self.board) {
                facts.truncate(marked);
                ending = Some(contradiction);
                break;
            }
        }
        self.move_count += 1;
        if let Some(record) = &mut self.record {
            record.push(Move { cause, facts, ending });
        }
        if ending.is_some() { Err(Contradiction) } else { Ok(()) }
    }
}
