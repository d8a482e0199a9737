//! One attempt at a puzzle: after every move it starts again from the easiest.

use super::board::{Board, Fact, Finder, Finding};
use super::frame::{Node, nodes_in};
use super::grade::Grade;
use super::patterns;
use super::reading::ClueParts;
use crate::base::budget::Defect;
use crate::base::budget::{Abort, Budget};
use crate::base::mask::Mask;
use crate::model::Rule;

#[derive(Clone, Debug)]
pub enum Cause {
    /// A part of a clue, read at a grade.
    Clue(usize, Grade),
    LastCell(Node, usize),
    Quota(Node, usize),
    /// A person, and a shared item that they have.
    Carry(Node, Node),
    Cross(Node, usize),
    Subset([usize; 2], u64),
    /// Two parts, each with the side at which they meet.
    TwoClues([(usize, usize); 2]),
    /// These moves, the first of which is the supposition, end in a contradiction.
    WhatIf(Vec<Move>),
    Supposed,
    /// In a circle that can be turned, one person's seat is a free choice.
    Viewpoint,
    Search,
}

#[derive(Clone, Debug)]
pub struct Move {
    pub cause: Cause,
    pub facts: Vec<Fact>,
    pub ending: Option<Ending>,
}

/// How a move ends in a contradiction.
#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Impossible,
    /// The move shows this, and the board shows the opposite.
    Against(Fact),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Contradiction,
    Aborted(Abort),
}

impl From<Abort> for Stop {
    fn from(abort: Abort) -> Self {
        Stop::Aborted(abort)
    }
}

impl Stop {
    /// What a stop means when the clues are known to have a solution, so that no move could contradict them.
    pub fn in_solvable_puzzle(self) -> Abort {
        match self {
            Stop::Contradiction => Defect::DeductionAgainstSolver.into(),
            Stop::Aborted(abort) => abort,
        }
    }
}

pub type DeduceResult<T = ()> = Result<T, Stop>;

/// The grades at which single clues are read.
const READINGS: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

/// Sets of parts, 64 at a time.
#[derive(Clone, Copy, Default)]
struct Parts {
    /// For each of `READINGS`, the parts in play that are worth reading again at that grade when their rows change.
    watched: [u64; 3],
    unread: [u64; 3],
}

#[derive(Clone)]
pub struct Run {
    pub board: Board,
    /// Every move so far, if they are being kept.
    pub moves: Option<Vec<Move>>,
    /// How many moves have been made.
    pub marks: u64,
    parts: Vec<Parts>,
    /// Working space for `sweep`: the rows that it has seen change.
    swept: Vec<u64>,
    findings: Vec<Finding>,
}

impl Cause {
    /// What this cause shows on a board.
    pub fn find(&self, readings: &ClueParts, finder: &mut Finder) {
        match *self {
            Cause::Clue(part, grade) => readings.parts[part].read(grade, finder),
            Cause::LastCell(who, category) => patterns::last_cell(finder, who, category),
            Cause::Quota(item, category) => patterns::quota(finder, item, category),
            Cause::Carry(who, item) => patterns::carry(finder, who, item),
            Cause::Cross(who, category) => patterns::cross(finder, who, category),
            Cause::Subset(categories, members) => patterns::subset(finder, categories, members),
            Cause::TwoClues(ends) => {
                patterns::two_clues(finder, ends.map(|(part, side)| (&readings.parts[part], side)))
            }
            Cause::WhatIf(_) | Cause::Supposed | Cause::Viewpoint | Cause::Search => {}
        }
    }
}

impl Run {
    pub fn new(readings: &ClueParts, keeps_moves: bool) -> Self {
        let board = readings.blank.clone();
        Run {
            board,
            moves: keeps_moves.then(Vec::new),
            marks: 0,
            parts: Vec::new(),
            swept: vec![0; readings.frame.width],
            findings: Vec::new(),
        }
    }

    /// Becomes a copy of another run, without its moves and without allocating.
    pub fn restart_from(&mut self, other: &Run) {
        self.board.clone_from(&other.board);
        self.parts.clone_from(&other.parts);
        self.moves.iter_mut().for_each(Vec::clear);
    }

    /// Brings a clue into play.
    pub fn give(&mut self, readings: &ClueParts, clue: Rule) {
        for part in readings.parts_of(clue) {
            if self.parts.len() <= part / 64 {
                self.parts.resize(part / 64 + 1, Parts::default());
            }
            let (parts, hardest) = (&mut self.parts[part / 64], readings.parts[part].hardest());
            parts.unread[0] |= u64::bit(part % 64);
            for level in (0..READINGS.len()).filter(|&level| Some(READINGS[level]) <= hardest) {
                parts.watched[level] |= u64::bit(part % 64);
                parts.unread[level] |= u64::bit(part % 64);
            }
        }
    }

    /// Brings a clue into play and marks what it plainly says, before anything else is drawn from the board.
    pub fn give_at_once(&mut self, readings: &ClueParts, clue: Rule) -> DeduceResult {
        self.give(readings, clue);
        readings.parts_of(clue).try_for_each(|part| self.attempt(readings, Cause::Clue(part, Grade::Easy)).map(drop))
    }

    /// Takes out of play a clue that has made no move.
    pub fn take_back(&mut self, readings: &ClueParts, clue: Rule) {
        for part in readings.parts_of(clue) {
            let Parts { watched, unread } = &mut self.parts[part / 64];
            watched.iter_mut().chain(unread).for_each(|parts| *parts &= !u64::bit(part % 64));
        }
    }

    /// Marks a fact that no rule found.
    pub fn assert(&mut self, readings: &ClueParts, cause: Cause, fact: Fact) -> DeduceResult {
        Finder { frame: &readings.frame, board: &self.board, findings: &mut self.findings }
            .mark(fact.who, fact.item, fact.holds);
        self.apply(readings, cause).map(drop)
    }

    /// Makes the move, if the cause shows anything new, and says whether it did.
    #[inline]
    fn attempt(&mut self, readings: &ClueParts, cause: Cause) -> DeduceResult<bool> {
        cause.find(readings, &mut Finder { frame: &readings.frame, board: &self.board, findings: &mut self.findings });
        if self.findings.is_empty() { Ok(false) } else { self.apply(readings, cause) }
    }

    fn apply(&mut self, readings: &ClueParts, cause: Cause) -> DeduceResult<bool> {
        let (frame, board, keeps_facts) = (&readings.frame, &mut self.board, self.moves.is_some());
        let mut facts = Vec::new();
        let ending = self.findings.drain(..).find_map(|finding| {
            match finding {
                Finding::Impossible => return Some(Ending::Impossible),
                Finding::Yes(who, item) if !board.may(who, item) => {
                    return Some(Ending::Against(Fact { who, item, holds: true }));
                }
                Finding::Yes(who, item) => {
                    facts.extend((keeps_facts && !board.does(who, item)).then_some(Fact { who, item, holds: true }));
                    board.join(frame, who, item);
                }
                Finding::No { who, word, items } => {
                    let fact = |bit: usize| Fact { who, item: 64 * word + bit, holds: false };
                    if let Some(bit) = (items & board.sure(who, word)).members().next() {
                        return Some(Ending::Against(fact(bit)));
                    } else if keeps_facts {
                        facts.extend((items & board.open(who, word)).members().map(fact));
                    }
                    board.exclude(frame, who, word, items);
                }
            }
            None
        });
        self.marks += 1;
        if let Some(moves) = &mut self.moves {
            moves.push(Move { cause, facts, ending });
        }
        if ending.is_some() { Err(Stop::Contradiction) } else { Ok(true) }
    }

    /// Makes every move up to a grade, short of what-ifs.
    pub fn advance(&mut self, readings: &ClueParts, grade: Grade, budget: &Budget) -> DeduceResult {
        // A medium reading shows all that an easy one does, so the easy one is worth making only to be told.
        let easiest = usize::from(self.moves.is_none() && grade > Grade::Easy);
        for round in 1_u32.. {
            if round.is_multiple_of(256) {
                budget.check()?;
            }
            self.sweep(readings)?;
            let mut has_moved = false;
            for level in (0..READINGS.len()).take_while(|&level| READINGS[level] <= grade) {
                has_moved = has_moved || self.read_clues(readings, level, easiest, budget)?;
            }
            if !has_moved && (grade < Grade::Hard || !self.find_pattern(readings, budget)?) {
                break;
            }
        }
        Ok(())
    }

    /// Reads unread parts until one shows something. When no one is following the moves, it reads them all.
    #[inline]
    fn read_clues(
        &mut self,
        readings: &ClueParts,
        level: usize,
        easiest: usize,
        budget: &Budget,
    ) -> DeduceResult<bool> {
        let mut has_moved = false;
        for word in 0..self.parts.len() {
            if level < easiest {
                self.parts[word].unread[level] &= !self.parts[word].watched[easiest];
            }
            while let bit @ ..64 = self.parts[word].unread[level].first() {
                self.parts[word].unread[level] &= !u64::bit(bit);
                if self.parts[word].watched[2].has(bit) {
                    budget.check()?;
                }
                has_moved |= self.attempt(readings, Cause::Clue(64 * word + bit, READINGS[level]))?;
                if has_moved && self.moves.is_some() {
                    return Ok(true);
                }
            }
        }
        Ok(has_moved)
    }

    /// Fills in last cells until there are none, and notes which parts have something new to read.
    fn sweep(&mut self, readings: &ClueParts) -> DeduceResult {
        let frame = &readings.frame;
        let mut word = 0;
        while word < frame.width {
            let Some(bit) = self.board.touched[word].members().next() else {
                word += 1;
                continue;
            };
            let node = 64 * word + bit;
            self.board.touched[word] &= !u64::bit(bit);
            self.swept[word] |= u64::bit(bit);
            let mut has_moved = false;
            if !frame.is_definite(node) {
                for category in frame.ordinary() {
                    has_moved |= self.attempt(readings, Cause::Quota(node, category))?;
                }
                for who in frame.people_nodes() {
                    has_moved |= self.board.does(who, node) && self.attempt(readings, Cause::Carry(who, node))?;
                }
            } else if self.board.leader(node) == node {
                for (category, band) in frame.bands.iter().enumerate() {
                    let open = self.board.open(node, band.word) & band.bits;
                    if band.size > 64
                        || (open & open.wrapping_sub(1) == 0 && !open.meets(self.board.sure(node, band.word)))
                    {
                        has_moved |= self.attempt(readings, Cause::LastCell(node, category))?;
                    }
                }
            }
            word = if has_moved { 0 } else { word };
        }
        for &reader in nodes_in(&self.swept).flat_map(|node| &readings.readers[node]) {
            if let Some(parts) = self.parts.get_mut(reader as usize / 64) {
                (0..READINGS.len())
                    .for_each(|level| parts.unread[level] |= parts.watched[level] & u64::bit(reader as usize % 64));
            }
        }
        self.swept.fill(0);
        Ok(())
    }

    /// Tries the hard moves, the plainest kind first.
    fn find_pattern(&mut self, readings: &ClueParts, budget: &Budget) -> DeduceResult<bool> {
        let frame = &readings.frame;
        if self.board.is_full(frame) {
            return Ok(false);
        }
        budget.check()?;
        let mut lines: Vec<(usize, Node, usize)> = Vec::new();
        for who in frame.people_nodes().filter(|&who| self.board.leader(who) == who) {
            let sizes = (0..frame.bands.len())
                .filter(|&category| frame.bands[category].size <= 64)
                .map(|category| (self.board.line(frame, who, category).len(), who, category));
            lines.extend(sizes.filter(|&(open, _, category)| {
                open > 1 && (open < frame.people || !frame.bands[category].is_ordinary)
            }));
        }
        if self.moves.is_some() {
            lines.sort_unstable();
        }
        if self.attempt_each(readings, lines.into_iter().map(|(_, who, category)| Cause::Cross(who, category)))? {
            return Ok(true);
        }
        let (mut sets, mut causes) = (Vec::new(), Vec::new());
        let finder = Finder { frame, board: &self.board, findings: &mut self.findings };
        for categories in frame
            .ordinary()
            .flat_map(|own| frame.ordinary().filter(move |&other| other != own).map(move |other| [own, other]))
        {
            patterns::tight_sets(&finder, categories, &mut sets);
            causes.extend(sets.drain(..).map(|members| (members.len(), Cause::Subset(categories, members))));
        }
        causes.sort_by_key(|(size, _)| *size);
        let in_play = self
            .parts
            .iter()
            .enumerate()
            .flat_map(|(word, parts)| parts.watched[1].members().map(move |bit| 64 * word + bit));
        let mut ends: Vec<(Node, usize, usize)> = (in_play.flat_map(|part| [(part, 0), (part, 1)]))
            .filter_map(|(part, side)| {
                patterns::end_of(&finder, &readings.parts[part], side)
                    .map(|(who, ..)| (finder.board.leader(who), part, side))
            })
            .collect();
        ends.sort_unstable();
        let meetings = ends.chunk_by(|a, b| a.0 == b.0).flat_map(|ends| {
            (0..ends.len()).flat_map(move |first| {
                ends[first + 1..]
                    .iter()
                    .map(move |second| Cause::TwoClues([(ends[first].1, ends[first].2), (second.1, second.2)]))
            })
        });
        Ok(self.attempt_each(readings, causes.into_iter().map(|(_, cause)| cause))?
            || self.attempt_each(readings, meetings)?)
    }

    fn attempt_each(&mut self, readings: &ClueParts, causes: impl Iterator<Item = Cause>) -> DeduceResult<bool> {
        let mut has_moved = false;
        for cause in causes {
            has_moved |= self.attempt(readings, cause)?;
            if has_moved && self.moves.is_some() {
                break;
            }
        }
        Ok(has_moved)
    }

    /// The open cells in lines with at most `longest` of them, each once, starting with the shortest lines.
    pub fn open_cells(&self, readings: &ClueParts, longest: usize) -> Vec<Fact> {
        let (frame, board) = (&readings.frame, &self.board);
        let mut cells = Vec::new();
        for who in frame.people_nodes().filter(|&who| board.leader(who) == who) {
            for category in 0..frame.bands.len() {
                let items = || frame.nodes_of(category).filter(|&item| board.mark(who, item).is_none());
                let rank = (items().count(), category != frame.anchor);
                cells.extend(items().filter(|_| rank.0 <= longest).map(|item| (rank, Fact { who, item, holds: true })));
            }
        }
        cells.sort_by_key(|(rank, _)| *rank);
        let mut is_listed = vec![0_u64; frame.len() * frame.width];
        let mut is_new = |cell: &Fact| {
            let (low, high) = (cell.who.min(board.leader(cell.item)), cell.who.max(board.leader(cell.item)));
            let word = &mut is_listed[low * frame.width + high / 64];
            !std::mem::replace(word, *word | u64::bit(high % 64)).has(high % 64)
        };
        cells.into_iter().map(|(_, cell)| cell).filter(|cell| is_new(cell)).collect()
    }
}
