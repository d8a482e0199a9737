//! One attempt at a puzzle: a board, the clues in play, and the loop that makes moves until none is left.

use super::board::{Board, Fact};
use super::candidates::Pattern;
use super::clue_parts::ClueParts;
use super::finding::{Finder, Finding};
use super::frame::{BandId, BoardLine, Frame, Node, add_to_row, nodes_in};
use super::grade::Grade;
use super::in_play::{CLUE_GRADES, PartsInPlay};
use super::patterns;
use super::stop::{Contradiction, DeduceResult};
use crate::base::budget::{Abortable, Budget};
use crate::base::mask::Mask;
use crate::model::Rule;

/// Most rounds of moves take less time than a look at the clock.
const ROUNDS_PER_BUDGET_CHECK: u32 = 256;
/// So much toil in trying cases is one step of a budget's allowance.
pub const TOIL_PER_STEP: usize = 100;

/// Whether a move was made, unless it met a contradiction.
type Moved = Result<bool, Contradiction>;

#[derive(Clone)]
pub struct Run {
    pub board: Board,
    /// How many moves have been made.
    pub move_count: u64,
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
            in_play: PartsInPlay::default(),
            swept: vec![0; parts.frame.width],
            findings: Vec::new(),
            unpaid_toil: 0,
        }
    }

    /// Takes on another run's board and clues, without allocating.
    pub fn restart_from(&mut self, other: &Run) {
        self.board.clone_from(&other.board);
        self.in_play.copy_from(&other.in_play);
    }

    /// Brings a clue into play.
    pub fn give(&mut self, parts: &ClueParts, clue: Rule) {
        for part in parts.parts_of(clue) {
            self.in_play.insert(part, parts.part(part));
        }
    }

    /// Takes out of play a clue that has made no move.
    pub fn take_back(&mut self, parts: &ClueParts, clue: Rule) {
        for part in parts.parts_of(clue) {
            self.in_play.remove(part);
        }
    }

    /// Makes a move of a fact that no rule found.
    pub fn assert(&mut self, parts: &ClueParts, fact: Fact) -> Result<(), Contradiction> {
        Finder { frame: &parts.frame, board: &self.board, findings: &mut self.findings, toil: 0 }.conclude(fact);
        self.mark_findings(&parts.frame)
    }

    /// Makes one move of all that another board shows.
    pub fn copy_marks(&mut self, frame: &Frame, other: &Board) -> Result<(), Contradiction> {
        for who in frame.definite_nodes() {
            self.findings.extend(other.known_of(who).map(|item| Finding::Yes { who, item }));
            self.findings.extend((0..frame.width).map(|word| Finding::No { who, word, items: !other.open(who, word) }));
        }
        self.mark_findings(frame)
    }

    /// Makes every move up to a grade, short of what-ifs.
    pub fn advance(&mut self, parts: &ClueParts, hardest: Grade, budget: &Budget) -> DeduceResult {
        self.advance_watched(parts, hardest, budget, &mut |_| {})
    }

    /// The same, but `watch` is shown the board before each round of moves.
    pub fn advance_watched(
        &mut self,
        parts: &ClueParts,
        hardest: Grade,
        budget: &Budget,
        watch: &mut dyn FnMut(&Board),
    ) -> DeduceResult {
        for round in 1_u32.. {
            if round.is_multiple_of(ROUNDS_PER_BUDGET_CHECK) {
                budget.check()?;
            }
            self.sweep(parts)?;
            watch(&self.board);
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
        self.try_hard_patterns(parts, budget)
    }

    /// Reads the parts that are unread at a grade, and says whether any showed something.
    #[inline]
    fn read_clues(&mut self, parts: &ClueParts, grade: Grade, hardest: Grade, budget: &Budget) -> DeduceResult<bool> {
        // Reading a part at the medium grade finds all that the easy one does, so skip easy.
        let leaves_to_medium = grade == Grade::Easy && hardest > Grade::Easy;
        let mut has_moved = false;
        for word in 0..self.in_play.word_count() {
            if leaves_to_medium {
                self.in_play.leave_to_medium(word);
            }
            while let Some(part) = self.in_play.take_unread(word, grade) {
                // Only the parts that try cases are watched at the hard grade, and only they can be slow to read.
                if self.in_play.is_watched(part, Grade::Hard) {
                    self.pay_for_toil(budget)?;
                }
                has_moved |= self.apply(parts, |finder| parts.part(part).read(grade, finder))?;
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

    /// Fills in the last cells of a row. Only the leader of a class has one. Those that are not in view are
    /// left to `Pattern::LastOption`.
    #[inline]
    fn sweep_person(&mut self, parts: &ClueParts, who: Node) -> Moved {
        if self.board.leader(who) != who {
            return Ok(false);
        }
        if !self.board.has_lines_for(&parts.frame, who) {
            return self.sweep_line(parts, who, parts.frame.anchor);
        }
        let mut has_moved = false;
        for band in parts.frame.band_ids() {
            has_moved |= self.sweep_line(parts, who, band)?;
        }
        Ok(has_moved)
    }

    #[inline(always)]
    fn sweep_line(&mut self, parts: &ClueParts, who: Node, id: BandId) -> Moved {
        // The rule is slow beside this test, which passes over each line that has a yes or several choices.
        let band = parts.frame.band(id);
        let open = self.board.open(who, band.word) & band.bits;
        let has_several = open & open.wrapping_sub(1) != 0;
        if band.fits_one_word() && (has_several | open.meets(self.board.sure(who, band.word))) {
            return Ok(false);
        }
        self.apply(parts, |finder| patterns::last_cell(finder, BoardLine { who, band: id }))
    }

    /// Counts the holders of a shared item, and tells them apart from those who cannot have it.
    #[inline]
    fn sweep_shared_item(&mut self, parts: &ClueParts, item: Node) -> Moved {
        let mut has_moved = false;
        let frame = &parts.frame;
        for everyone in frame.ordinary_bands().filter(|&band| frame.in_view.is_side(frame, band)) {
            has_moved |= self.apply(parts, |finder| patterns::head_count(finder, item, everyone))?;
        }
        for who in parts.frame.definite_nodes() {
            if self.board.does(who, item) {
                has_moved |= self.apply(parts, |finder| patterns::transitivity(finder, who, item))?;
            }
        }
        Ok(has_moved)
    }

    /// Makes all the moves of the first hard pattern that shows something, and says whether any did.
    fn try_hard_patterns(&mut self, parts: &ClueParts, budget: &Budget) -> DeduceResult<bool> {
        for pattern in Pattern::ALL {
            let mut has_moved = false;
            for cause in pattern.moves(parts, &self.board, &self.in_play) {
                if self.unpaid_toil >= TOIL_PER_STEP {
                    self.pay_for_toil(budget)?;
                }
                has_moved |= self.apply(parts, |finder| cause.look(parts, finder))?;
            }
            if has_moved {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn pay_for_toil(&mut self, budget: &Budget) -> Abortable<()> {
        let steps = self.unpaid_toil / TOIL_PER_STEP;
        self.unpaid_toil %= TOIL_PER_STEP;
        budget.spend(steps as u64)
    }

    /// Makes the move, if a rule finds anything.
    #[inline]
    fn apply(&mut self, parts: &ClueParts, rule: impl FnOnce(&mut Finder)) -> Moved {
        let mut finder = Finder { frame: &parts.frame, board: &self.board, findings: &mut self.findings, toil: 0 };
        rule(&mut finder);
        self.unpaid_toil += finder.toil;
        if self.findings.is_empty() {
            return Ok(false);
        }
        self.mark_findings(&parts.frame)?;
        Ok(true)
    }

    /// Marks the findings as one move, up to the first that the board forbids.
    fn mark_findings(&mut self, frame: &Frame) -> Result<(), Contradiction> {
        self.move_count += 1;
        let marked = self.findings.iter().try_for_each(|finding| finding.mark_on(frame, &mut self.board));
        self.findings.clear();
        marked
    }
}
