//! A formula restated over the cells and lines that it asks about, so that it can be tested on an unfinished board.
//!
//! Each cell or line is an *unknown*, and the values that it may still take are its *domain*. A condition refers to an
//! unknown by its place in a list, and is tested against a parallel list of domains.

use super::board::Board;
use super::frame::{BoardLine, Frame, Node};
use crate::base::mask::{Mask, Wide};
use crate::compile::{Formula, Leaf, PairTable, Range, Slot, Term};
use crate::model::Comparison;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Something that a clue asks the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unknown {
    /// Whether two items go together. Its values are `NO` and `YES`.
    Cell(Node, Node),
    /// Which item of a band someone has. Its values are places in the band.
    Line(BoardLine),
}

impl Unknown {
    pub const NO: usize = 0;
    pub const YES: usize = 1;

    /// The nodes whose rows it reads.
    pub fn nodes(self) -> [Node; 2] {
        match self {
            Unknown::Cell(a, b) => [a, b],
            Unknown::Line(line) => [line.who, line.who],
        }
    }

    /// The values that a board leaves it.
    pub fn domain<M: Mask>(self, frame: &Frame, board: &Board) -> M {
        match self {
            Unknown::Cell(a, b) => match board.mark(a, b) {
                Some(holds) => cell_domain(holds),
                None => M::of([Unknown::NO, Unknown::YES]),
            },
            Unknown::Line(line) if frame.band(line.band).fits_one_word() => M::from_word(board.choices(frame, line)),
            Unknown::Line(line) => M::from_wide(&board.wide_choices(frame, line)),
        }
    }

    /// Whether its domain can be held in one word, which is much the quickest.
    pub fn fits_one_word(self, frame: &Frame) -> bool {
        match self {
            Unknown::Cell(..) => true,
            Unknown::Line(line) => frame.band(line.band).fits_one_word(),
        }
    }
}

/// The domain of a cell that is marked.
fn cell_domain<M: Mask>(holds: bool) -> M {
    M::bit(if holds { Unknown::YES } else { Unknown::NO })
}

pub enum Condition {
    Constant(bool),
    /// The unknown takes one of these values.
    Has {
        unknown: usize,
        values: Box<Wide>,
    },
    /// The values of two unknowns are a pair in the table.
    Related {
        unknowns: [usize; 2],
        table: Arc<PairTable>,
    },
    /// The term, compared with 0.
    Compare(Term<ConditionLeaf>, Comparison),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Iff(Box<[Condition; 2]>),
}

/// A number in a term that depends on the unknowns.
pub enum ConditionLeaf {
    /// There is a number for each value of the unknown.
    Value { unknown: usize, numbers: Arc<[i128]> },
    /// The same, where the numbers rise, so that the ends of a domain give their range.
    Rising { unknown: usize, numbers: Arc<[i128]> },
    /// 1 if the condition holds, and 0 if not.
    Truth(Box<Condition>),
}

impl Condition {
    /// `None` if it may depend on which of their values the unknowns take. No domain may be empty.
    pub fn truth<M: Mask>(&self, domains: &[M]) -> Option<bool> {
        match self {
            Condition::Constant(truth) => Some(*truth),
            Condition::Has { unknown, values } => {
                let values = M::from_wide(values);
                if !domains[*unknown].meets(values) {
                    return Some(false);
                }
                domains[*unknown].is_within(values).then_some(true)
            }
            Condition::Related { unknowns, table } => {
                let [a, b] = unknowns.map(|unknown| domains[unknown].word());
                if !table.support(0, a).meets(b) {
                    return Some(false);
                }
                table.holds_throughout(a, b).then_some(true)
            }
            Condition::Compare(term, comparison) => term.range(&|leaf| leaf.range(domains)).compares(*comparison),
            Condition::All(parts) => some_part_is(false, parts, domains).map(|has_false_part| !has_false_part),
            Condition::Any(parts) => some_part_is(true, parts, domains),
            Condition::Iff(parts) => Some(parts[0].truth(domains)? == parts[1].truth(domains)?),
        }
    }

    /// Whether its truth is other than false. That is quicker to find than its truth, since one way to hold is enough.
    pub fn can_hold<M: Mask>(&self, domains: &[M]) -> bool {
        match self {
            Condition::Has { unknown, values } => domains[*unknown].meets(M::from_wide(values)),
            Condition::Related { unknowns: [a, b], table } => {
                let b = domains[*b].word();
                domains[*a].word().members().any(|value| table.row(0, value).meets(b))
            }
            Condition::All(parts) => parts.iter().all(|part| part.can_hold(domains)),
            Condition::Any(parts) => parts.iter().any(|part| part.can_hold(domains)),
            Condition::Constant(_) | Condition::Compare(..) | Condition::Iff(_) => self.truth(domains) != Some(false),
        }
    }
}

/// Whether at least one of the parts has this truth; `None` if that cannot be told yet.
fn some_part_is<M: Mask>(sought: bool, parts: &[Condition], domains: &[M]) -> Option<bool> {
    let mut are_all_decided = true;
    for part in parts {
        match part.truth(domains) {
            Some(truth) if truth == sought => return Some(true),
            Some(_) => {}
            None => are_all_decided = false,
        }
    }
    are_all_decided.then_some(false)
}

impl ConditionLeaf {
    fn range<M: Mask>(&self, domains: &[M]) -> Range {
        match self {
            ConditionLeaf::Value { unknown, numbers } => {
                Range::around(domains[*unknown].members().map(|value| numbers[value]))
            }
            ConditionLeaf::Rising { unknown, numbers } => {
                Range { least: numbers[domains[*unknown].first()], most: numbers[domains[*unknown].last()] }
            }
            ConditionLeaf::Truth(condition) => match condition.truth(domains) {
                Some(truth) => Range::point(truth.into()),
                None => Range { least: 0, most: 1 },
            },
        }
    }
}

/// Restates a formula, and lists its unknowns as it meets them.
pub struct ConditionBuilder<'a> {
    frame: &'a Frame,
    places: FxHashMap<Unknown, usize>,
    pub unknowns: Vec<Unknown>,
    /// How often an unknown has been met, which measures the work of one test.
    pub mentions: usize,
}

impl<'a> ConditionBuilder<'a> {
    pub fn new(frame: &'a Frame) -> Self {
        ConditionBuilder { frame, places: FxHashMap::default(), unknowns: Vec::new(), mentions: 0 }
    }

    pub fn condition(&mut self, formula: &Formula) -> Condition {
        match formula {
            Formula::Constant(truth) => Condition::Constant(*truth),
            Formula::Same(a, b, holds) => {
                let cell = Unknown::Cell(self.frame.node(*a.min(b)), self.frame.node(*a.max(b)));
                Condition::Has { unknown: self.mention(cell), values: Box::new(cell_domain(*holds)) }
            }
            Formula::Has(slot, items) => Condition::Has { unknown: self.mention_slot(slot), values: items.clone() },
            Formula::Related(a, b, table) => {
                Condition::Related { unknowns: [self.mention_slot(a), self.mention_slot(b)], table: table.clone() }
            }
            Formula::Between(slots, less) => self.condition(&Formula::spell_between(*slots, less)),
            Formula::Compare(term, comparison) => {
                Condition::Compare(term.map(&mut |leaf| self.leaf(leaf)), *comparison)
            }
            Formula::And(parts) => Condition::All(parts.iter().map(|part| self.condition(part)).collect()),
            Formula::Or(parts) => Condition::Any(parts.iter().map(|part| self.condition(part)).collect()),
            Formula::Iff(parts) => Condition::Iff(Box::new([self.condition(&parts[0]), self.condition(&parts[1])])),
        }
    }

    fn leaf(&mut self, leaf: &Leaf) -> ConditionLeaf {
        match leaf {
            Leaf::Value(slot, numbers) if numbers.is_sorted() => {
                ConditionLeaf::Rising { unknown: self.mention_slot(slot), numbers: numbers.clone() }
            }
            Leaf::Value(slot, numbers) => {
                ConditionLeaf::Value { unknown: self.mention_slot(slot), numbers: numbers.clone() }
            }
            Leaf::Truth(formula) => ConditionLeaf::Truth(Box::new(self.condition(formula))),
        }
    }

    fn mention_slot(&mut self, slot: &Slot) -> usize {
        self.mention(Unknown::Line(self.frame.line_along(slot.who, slot.axis)))
    }

    /// The unknown's place in the list, to which it is added if it is new.
    fn mention(&mut self, unknown: Unknown) -> usize {
        self.mentions += 1;
        *self.places.entry(unknown).or_insert_with(|| {
            self.unknowns.push(unknown);
            self.unknowns.len() - 1
        })
    }
}
