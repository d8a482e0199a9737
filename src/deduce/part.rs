//! A part of a clue that a person reads by itself, and what it shows on a board.

use super::board::Fact;
use super::cases::Cases;
use super::finding::Finder;
use super::frame::{BandId, BoardLine, Frame, Heading, Node};
use super::grade::Grade;
use crate::base::mask::{Mask, after_first, before_last};
use crate::compile::{Formula, PairTable};
use std::sync::{Arc, OnceLock};

/// The common shapes of formula have rules of their own, and the rest are read by `Cases`.
pub enum CluePart {
    /// Two items go together, or do not.
    Cell(Fact),
    /// A line has its yes at one of these places in its band.
    Line {
        line: BoardLine,
        allowed: u64,
    },
    Related(RelatedLines),
    /// Someone is somewhere between two others.
    Between {
        middle: Node,
        ends: [Node; 2],
        positions: BandId,
    },
    /// Someone is at least one of some others.
    Among {
        who: Node,
        options: Vec<Node>,
    },
    Cases(Box<Cases>),
}

/// A relation between two people's items, such as "Ann is next to Bob" or "Ann is older than Bob".
pub struct RelatedLines {
    /// The line on each side of the table.
    pub lines: [BoardLine; 2],
    pub table: Arc<PairTable>,
    /// If both lines are in one band, the items that are related to themselves. Otherwise it is empty.
    diagonal: u64,
    /// Only hard moves ask for this, but they ask often.
    shape: OnceLock<RelationShape>,
}

/// What kind of relation two people have within one ordinary band.
#[derive(Clone, Copy)]
pub struct RelationShape {
    /// The most items that any one item is related to.
    pub most_partners: usize,
    /// The way from the first person to the second, if it is always the same.
    pub heading: Option<Heading>,
}

impl CluePart {
    pub fn new(frame: &Frame, formula: &Formula) -> Self {
        match formula {
            Formula::Same(a, b, holds) => {
                CluePart::Cell(Fact { who: frame.node(*a), item: frame.node(*b), holds: *holds })
            }
            Formula::Has(slot, items) if frame.band(frame.band_along(slot.axis)).fits_one_word() => {
                CluePart::Line { line: frame.line_along(slot.who, slot.axis), allowed: items.word() }
            }
            Formula::Related(a, b, table) => CluePart::Related(RelatedLines {
                lines: [a, b].map(|slot| frame.line_along(slot.who, slot.axis)),
                table: table.clone(),
                diagonal: if a.axis == b.axis { table.diagonal() } else { 0 },
                shape: OnceLock::new(),
            }),
            Formula::Between([middle, a, b], _) => CluePart::Between {
                middle: frame.node(middle.who),
                ends: [frame.node(a.who), frame.node(b.who)],
                positions: frame.band_along(middle.axis),
            },
            _ => match formula.as_among() {
                Some((who, options)) => CluePart::Among {
                    who: frame.node(who),
                    options: options.into_iter().map(|option| frame.node(option)).collect(),
                },
                None => CluePart::Cases(Box::new(Cases::new(frame, formula))),
            },
        }
    }

    /// Visits the nodes whose rows it reads.
    pub fn for_each_node(&self, mut visit: impl FnMut(Node)) {
        match self {
            CluePart::Cell(fact) => [fact.who, fact.item].into_iter().for_each(visit),
            CluePart::Line { line, .. } => visit(line.who),
            CluePart::Related(related) => related.people().into_iter().for_each(visit),
            CluePart::Between { middle, ends: [a, b], .. } => [*middle, *a, *b].into_iter().for_each(visit),
            CluePart::Among { who, options } => [who].into_iter().chain(options).copied().for_each(visit),
            CluePart::Cases(cases) => cases.nodes().into_iter().for_each(visit),
        }
    }

    /// Whether it could show more at this grade once the board has changed.
    pub fn is_worth_rereading(&self, grade: Grade) -> bool {
        match self {
            CluePart::Cell(_) | CluePart::Line { .. } => false,
            CluePart::Related(_) | CluePart::Between { .. } | CluePart::Among { .. } => grade <= Grade::Medium,
            CluePart::Cases(_) => grade <= Grade::Hard,
        }
    }

    /// Finds what it shows to a player of this grade. An easy player uses only what is placed, and any other uses the
    /// open cells too.
    #[inline]
    pub fn read(&self, grade: Grade, finder: &mut Finder) {
        match self {
            CluePart::Cell(fact) => finder.conclude(*fact),
            CluePart::Line { line, allowed } => finder.confine(*line, *allowed),
            CluePart::Related(related) => related.read(grade, finder),
            CluePart::Between { middle, ends, positions } => read_between(*middle, *ends, *positions, grade, finder),
            CluePart::Among { who, options } => read_among(*who, options, grade, finder),
            CluePart::Cases(cases) => cases.read(grade, finder),
        }
    }
}

/// The choices in a line of `size` cells, as a player of this grade takes them. To an easy player, a line is wide open
/// until only one is left.
#[inline]
fn choices_seen(finder: &Finder, line: BoardLine, size: usize, grade: Grade) -> u64 {
    let choices = finder.choices(line);
    if grade > Grade::Easy || choices.is_single() { choices } else { u64::below(size) }
}

impl RelatedLines {
    #[inline]
    pub fn people(&self) -> [Node; 2] {
        [self.lines[0].who, self.lines[1].who]
    }

    /// The band of both lines, if they are in the same one.
    #[inline]
    pub fn common_band(&self) -> Option<BandId> {
        let [first, second] = self.lines;
        (first.band == second.band).then_some(first.band)
    }

    /// Whether it is a relation within one band that can hold between a person and themself, as "no older than" can.
    #[inline]
    pub fn allows_same_item(&self) -> bool {
        self.diagonal != 0
    }

    /// Both lines must be in one ordinary band.
    #[inline]
    pub fn shape(&self, frame: &Frame) -> RelationShape {
        *self.shape.get_or_init(|| RelationShape { most_partners: self.most_partners(), heading: self.heading(frame) })
    }

    fn most_partners(&self) -> usize {
        let partners = |side: usize| (0..self.table.sizes()[side]).map(move |item| self.table.row(side, item).len());
        partners(0).chain(partners(1)).max().unwrap_or(0)
    }

    fn heading(&self, frame: &Frame) -> Option<Heading> {
        let band = self.lines[0].band;
        let always_leads = |heading: &Heading| {
            (0..frame.people).all(|item| self.table.row(0, item).is_within(frame.beyond(band, item, *heading)))
        };
        [Heading::Up, Heading::Down].into_iter().find(always_leads)
    }

    /// Keeps each line to the items that are related to some choice in the other, and sees whether the relation decides
    /// if the two people are one.
    #[inline]
    fn read(&self, grade: Grade, finder: &mut Finder) {
        let [first, second] = self.lines;
        let [first_size, second_size] = self.table.sizes();
        let choices =
            [choices_seen(finder, first, first_size, grade), choices_seen(finder, second, second_size, grade)];
        if self.allows_same_item() {
            return self.read_allowing_same_item(choices, finder);
        }
        if first.band == second.band {
            finder.deny(first.who, second.who);
        }
        finder.confine(second, self.table.support(0, choices[0]));
        finder.confine(first, self.table.support(1, choices[1]));
    }

    /// The same, where it matters whether the board shows the two to be one person.
    fn read_allowing_same_item(&self, choices: [u64; 2], finder: &mut Finder) {
        let [a, b] = self.people();
        let are_one_person = finder.board.mark(a, b);
        for side in [0, 1] {
            let support = match are_one_person {
                Some(true) => self.diagonal,
                Some(false) if self.is_in_ordinary_band(finder.frame) => self.support_apart(side, choices[side]),
                _ => self.table.support(side, choices[side]),
            };
            finder.confine(self.lines[1 - side], support);
        }
        if self.is_in_ordinary_band(finder.frame) && self.allows_only_same_item(finder.frame) {
            finder.confirm(a, b);
        }
    }

    /// Whether both lines are in one band, in which two people never have the same item.
    #[inline]
    pub fn is_in_ordinary_band(&self, frame: &Frame) -> bool {
        self.common_band().is_some_and(|band| frame.band(band).is_ordinary)
    }

    /// The items of the other side that are related to some choice on this side other than themselves.
    #[inline]
    fn support_apart(&self, side: usize, choices: u64) -> u64 {
        choices.members().fold(0, |support, item| support | (self.table.row(side, item) & !u64::bit(item)))
    }

    /// For a relation within an ordinary band.
    #[inline]
    fn allows_only_same_item(&self, frame: &Frame) -> bool {
        (0..frame.people).all(|item| self.table.row(0, item).is_within(u64::bit(item)))
    }
}

/// The three people differ, the middle one has an end on each side, and each end is beyond the middle from the other.
#[inline]
fn read_between(middle: Node, [a, b]: [Node; 2], positions: BandId, grade: Grade, finder: &mut Finder) {
    let line = |who: Node| BoardLine { who, band: positions };
    let [at_middle, at_a, at_b] = [middle, a, b].map(|who| choices_seen(finder, line(who), finder.frame.people, grade));
    finder.deny(middle, a);
    finder.deny(middle, b);
    finder.deny(a, b);

    let between = |left: u64, right: u64| after_first(left) & before_last(right);
    finder.confine(line(middle), between(at_a, at_b) | between(at_b, at_a));
    for (end, at_far_end) in [(a, at_b), (b, at_a)] {
        let to_the_left = before_last(at_middle & before_last(at_far_end));
        let to_the_right = after_first(at_middle & after_first(at_far_end));
        finder.confine(line(end), to_the_left | to_the_right);
    }
}

/// If the options that are left are all one person, that is who it is. Otherwise, whatever goes with none of them is
/// ruled out.
#[inline]
fn read_among(who: Node, options: &[Node], grade: Grade, finder: &mut Finder) {
    let board = finder.board;
    let left = || options.iter().copied().filter(|&option| board.may(who, option));
    let Some(first) = left().next() else { return finder.impossible() };
    if left().all(|option| board.does(first, option)) {
        finder.confirm(who, first);
    } else if grade > Grade::Easy {
        for word in 0..finder.frame.width {
            let open_to_some = left().fold(0, |open, option| open | board.open(option, word));
            finder.rule_out(who, word, !open_to_some);
        }
    }
}
