//! Clues, cut into parts that a person reads one at a time, and what reading a part shows.

use super::board::{Board, Finder};
use super::cases::Cases;
use super::frame::{Frame, Node};
use super::grade::Grade;
use crate::base::budget::{Abortable, Budget};
use crate::base::mask::{Mask, after_first, before_last};
use crate::compile::{Formula, Lowering, Slot, Table};
use crate::model::{ClueId, LogicGrid, Puzzle, Rule, Statement};
use rustc_hash::FxHashSet;
use std::sync::Arc;

pub enum CluePart {
    Cell(Node, Node, bool),
    /// Someone has one of these items of a category.
    Line(Node, usize, u64),
    /// A relation between two people's items, each in a category.
    Pair([(Node, usize); 2], Arc<Table>, u64),
    /// The first is between the other two in the category of positions.
    Between([Node; 3], usize),
    /// The first is at least one of the others.
    Among(Vec<Node>),
    Cases(Box<Cases>),
}

/// The parts of all the clues that have been added.
pub struct ClueParts<'p> {
    pub frame: Frame,
    pub blank: Board,
    pub parts: Vec<CluePart>,
    /// For each node, the parts that read its row.
    pub readers: Vec<Vec<u32>>,
    /// Where each clue's parts end.
    ends: Vec<usize>,
    /// How many of those are the puzzle's own clues. Added statements follow them.
    clues: usize,
    lowering: Lowering<'p>,
}

impl<'p> ClueParts<'p> {
    /// The parts of a logic grid's clues; `None` if its board would be far too big.
    pub fn new(puzzle: &Puzzle, grid: &'p LogicGrid, budget: &Budget) -> Abortable<Option<Self>> {
        let Some(frame) = Frame::new(grid) else { return Ok(None) };
        let mut parts = ClueParts {
            blank: Board::new(&frame),
            readers: vec![Vec::new(); frame.len()],
            frame,
            parts: Vec::new(),
            ends: Vec::new(),
            clues: puzzle.clues.len(),
            lowering: Lowering::new(grid),
        };
        for clue in &puzzle.clues {
            budget.check()?;
            parts.push(clue.statement.as_ref());
        }
        Ok(Some(parts))
    }

    /// A statement's formulas. One about "everyone" has one for each way of naming everyone, so that no category is
    /// favoured for being listed first.
    pub fn formulas(&mut self, statement: &Statement) -> Vec<Formula> {
        let ways = if statement.ranges_over_people() { usize::MAX } else { 1 };
        self.frame
            .ordinary()
            .take(ways)
            .map(|everyone| self.lowering.lower(statement, self.frame.bands[everyone].axis))
            .collect()
    }

    /// Adds a statement from outside the puzzle.
    pub fn add(&mut self, statement: &Statement) -> Rule {
        self.push(Some(statement));
        Rule::Added(self.ends.len() - 1 - self.clues)
    }

    fn push(&mut self, statement: Option<&Statement>) {
        let formulas = statement.map(|statement| self.formulas(statement)).unwrap_or_default();
        let (mut seen, may_repeat) = (FxHashSet::default(), formulas.len() > 1);
        for formula in formulas.into_iter().flat_map(Formula::conjuncts) {
            if !may_repeat || seen.insert(formula.clone()) {
                let part = self.reading(&formula);
                part.for_each_node(|node| self.readers[node].push(self.parts.len() as u32));
                self.parts.push(part);
            }
        }
        self.ends.push(self.parts.len());
    }

    /// Forgets all but the first `added` of the added statements.
    pub fn truncate(&mut self, added: usize) {
        self.ends.truncate(self.clues + added);
        let parts = self.ends.last().copied().unwrap_or(0);
        for part in self.parts.drain(parts..) {
            part.for_each_node(|node| self.readers[node].retain(|&reader| (reader as usize) < parts));
        }
    }

    pub fn parts_of(&self, rule: Rule) -> std::ops::Range<usize> {
        let clue = match rule {
            Rule::Clue(clue) => clue.index(),
            Rule::Added(index) => self.clues + index,
        };
        clue.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[clue]
    }

    pub fn rule_of(&self, part: usize) -> Rule {
        let place = self.ends.partition_point(|&end| end <= part);
        place.checked_sub(self.clues).map_or(Rule::Clue(ClueId::new(place)), Rule::Added)
    }

    fn reading(&self, formula: &Formula) -> CluePart {
        let frame = &self.frame;
        let place = |slot: &Slot| (frame.node(slot.who), frame.band_of(slot.axis));
        match formula {
            Formula::Same(a, b, holds) => CluePart::Cell(frame.node(*a), frame.node(*b), *holds),
            Formula::Has(slot, items) if frame.bands[frame.band_of(slot.axis)].size <= 64 => {
                CluePart::Line(frame.node(slot.who), frame.band_of(slot.axis), items.word())
            }
            Formula::Related(a, b, table) => {
                CluePart::Pair([place(a), place(b)], table.clone(), if a.axis == b.axis { table.diagonal() } else { 0 })
            }
            Formula::Between(slots, _) => {
                CluePart::Between(slots.map(|slot| frame.node(slot.who)), frame.band_of(slots[0].axis))
            }
            _ => match formula.as_among() {
                Some((who, options)) => {
                    CluePart::Among([who].into_iter().chain(options).map(|item| frame.node(item)).collect())
                }
                None => CluePart::Cases(Box::new(Cases::new(frame, formula))),
            },
        }
    }
}

impl CluePart {
    pub fn for_each_node(&self, mut see: impl FnMut(Node)) {
        match self {
            CluePart::Cell(a, b, _) => [*a, *b].into_iter().for_each(see),
            CluePart::Line(who, ..) => see(*who),
            CluePart::Pair(places, ..) => places.iter().for_each(|(who, _)| see(*who)),
            CluePart::Between(nodes, _) => nodes.iter().copied().for_each(see),
            CluePart::Among(nodes) => nodes.iter().copied().for_each(see),
            CluePart::Cases(cases) => cases.for_each_node(see),
        }
    }

    /// The hardest grade at which reading it again could show more; `None` if one reading shows all.
    pub fn hardest(&self) -> Option<Grade> {
        match self {
            CluePart::Cell(..) | CluePart::Line(..) => None,
            CluePart::Cases(_) => Some(Grade::Hard),
            _ => Some(Grade::Medium),
        }
    }

    /// An easy reading uses only what is placed. A medium one uses the open cells too.
    #[inline]
    pub fn read(&self, grade: Grade, finder: &mut Finder) {
        let people = u64::below(finder.frame.people);
        let seen = |line: u64, all: u64| if grade > Grade::Easy || line.is_single() { line } else { all };
        match self {
            CluePart::Cell(a, b, holds) => finder.mark(*a, *b, *holds),
            CluePart::Line(who, category, items) => finder.confine(*who, *category, *items),
            CluePart::Pair(places, table, diagonal) => {
                let [(a, category), (b, other_category)] = *places;
                let lines = [0, 1]
                    .map(|side| seen(finder.line(places[side].0, places[side].1), u64::below(table.sizes()[side])));
                if category == other_category && *diagonal == 0 {
                    finder.mark(a, b, false);
                }
                let same_person = if *diagonal == 0 { None } else { finder.board.mark(a, b) };
                for side in [0, 1] {
                    let support = match same_person {
                        Some(true) => *diagonal,
                        Some(false) if finder.frame.bands[category].is_ordinary => lines[side]
                            .members()
                            .fold(0, |support, value| support | table.row(side, value) & !u64::bit(value)),
                        _ => table.support(side, lines[side]),
                    };
                    finder.confine(places[1 - side].0, places[1 - side].1, support);
                }
                if *diagonal != 0
                    && finder.frame.bands[category].is_ordinary
                    && people.members().all(|value| table.row(0, value).is_within(u64::bit(value)))
                {
                    finder.mark(a, b, true);
                }
            }
            CluePart::Between(nodes, category) => {
                let [middle, a, b] = nodes.map(|node| seen(finder.line(node, *category), people));
                [(0, 1), (0, 2), (1, 2)]
                    .into_iter()
                    .for_each(|(first, second)| finder.mark(nodes[first], nodes[second], false));
                finder.confine(nodes[0], *category, after_first(a) & before_last(b) | after_first(b) & before_last(a));
                for (end, far) in [(nodes[1], b), (nodes[2], a)] {
                    finder.confine(
                        end,
                        *category,
                        before_last(middle & before_last(far)) | after_first(middle & after_first(far)),
                    );
                }
            }
            CluePart::Among(nodes) => {
                let (who, board) = (nodes[0], finder.board);
                let options = || nodes[1..].iter().copied().filter(|&option| board.may(who, option));
                match options().next() {
                    None => finder.impossible(),
                    Some(first) if options().all(|option| board.does(first, option)) => finder.mark(who, first, true),
                    Some(_) if grade == Grade::Easy => {}
                    Some(_) => (0..finder.frame.width).for_each(|word| {
                        finder.rule_out(who, word, !options().fold(0, |open, option| open | board.open(option, word)))
                    }),
                }
            }
            CluePart::Cases(cases) => cases.read(grade, finder),
        }
    }
}
