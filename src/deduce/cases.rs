//! Reading a clue of any other kind, by trying the cases that it leaves. The more cases, the harder the grade.

use super::board::{Board, Finder};
use super::frame::{Frame, Node};
use super::grade::Grade;
use crate::base::mask::{Mask, Wide};
use crate::compile::{Formula, Leaf, Range, Slot, Table, Term};
use crate::model::Comparison;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Something that the clue asks the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unknown {
    /// Whether two items go together: 0 or 1.
    Cell(Node, Node),
    /// Which item of a category someone has.
    Line(Node, usize),
}

/// A formula over the unknowns, by their indices.
enum Test {
    Constant(bool),
    Has(usize, Box<Wide>),
    Related([usize; 2], Arc<Table>),
    Compare(Term<Figure>, Comparison),
    /// All of them (`true`), or at least one.
    Each(bool, Vec<Test>),
    Iff(Box<[Test; 2]>),
}

enum Figure {
    Value(usize, Arc<[i128]>),
    /// The same, for numbers that rise along the list.
    Rising(usize, Arc<[i128]>),
    Truth(Box<Test>),
}

pub struct Cases {
    pub unknowns: Vec<Unknown>,
    test: Test,
    size: usize,
}

/// Trying cases is a medium move if there are this few, or if no more than three unknowns are open.
const MEDIUM_CASES: usize = 64;
const HARD_CASES: usize = 2_000;
/// A clue whose size, times its open cells, is more than this is not read against them.
const MOST_WORK: usize = 2_000_000;

struct Builder<'a> {
    frame: &'a Frame,
    indices: FxHashMap<Unknown, usize>,
    unknowns: Vec<Unknown>,
    size: usize,
}

impl Builder<'_> {
    fn index(&mut self, unknown: Unknown) -> usize {
        self.size += 1;
        *self.indices.entry(unknown).or_insert_with(|| {
            self.unknowns.push(unknown);
            self.unknowns.len() - 1
        })
    }

    fn line(&mut self, slot: &Slot) -> usize {
        self.index(Unknown::Line(self.frame.node(slot.who), self.frame.band_of(slot.axis)))
    }

    fn test(&mut self, formula: &Formula) -> Test {
        match formula {
            Formula::Constant(truth) => Test::Constant(*truth),
            Formula::Same(a, b, holds) => {
                let cell = Unknown::Cell(self.frame.node(*a.min(b)), self.frame.node(*a.max(b)));
                Test::Has(self.index(cell), Box::new(Wide::bit((*holds).into())))
            }
            Formula::Has(slot, items) => Test::Has(self.line(slot), items.clone()),
            Formula::Related(a, b, table) => Test::Related([self.line(a), self.line(b)], table.clone()),
            Formula::Between(slots, less) => self.test(&Formula::spell_between(*slots, less)),
            Formula::Compare(term, comparison) => {
                let term = term.map(&mut |leaf| match leaf {
                    Leaf::Value(slot, numbers) if numbers.is_sorted() => {
                        Figure::Rising(self.line(slot), numbers.clone())
                    }
                    Leaf::Value(slot, numbers) => Figure::Value(self.line(slot), numbers.clone()),
                    Leaf::Truth(inner) => Figure::Truth(Box::new(self.test(inner))),
                });
                Test::Compare(term, *comparison)
            }
            Formula::And(parts) | Formula::Or(parts) => {
                Test::Each(matches!(formula, Formula::And(_)), parts.iter().map(|part| self.test(part)).collect())
            }
            Formula::Iff(parts) => Test::Iff(Box::new([self.test(&parts[0]), self.test(&parts[1])])),
        }
    }
}

impl Test {
    /// `None` if it depends on which of their values the unknowns take.
    fn truth(&self, domains: &[Wide]) -> Option<bool> {
        match self {
            Test::Constant(truth) => Some(*truth),
            Test::Has(unknown, items) if domains[*unknown].meets(**items) => {
                domains[*unknown].is_within(**items).then_some(true)
            }
            Test::Has(..) => Some(false),
            Test::Related(unknowns, table) => {
                let [a, b] = unknowns.map(|unknown| domains[unknown].word());
                if table.support(0, a).meets(b) { table.holds_throughout(a, b).then_some(true) } else { Some(false) }
            }
            Test::Compare(term, comparison) => {
                let range = term.range(&|figure| match figure {
                    Figure::Value(unknown, numbers) => {
                        Range::around(domains[*unknown].members().map(|value| numbers[value]))
                    }
                    Figure::Rising(unknown, numbers) => {
                        Range { least: numbers[domains[*unknown].first()], most: numbers[domains[*unknown].last()] }
                    }
                    Figure::Truth(test) => {
                        test.truth(domains).map_or(Range { least: 0, most: 1 }, |truth| Range::point(truth.into()))
                    }
                });
                range.compares(*comparison)
            }
            Test::Each(all, parts) => {
                let mut result = Some(*all);
                for truth in parts.iter().map(|part| part.truth(domains)) {
                    match truth {
                        Some(truth) if truth != *all => return Some(truth),
                        Some(_) => {}
                        None => result = None,
                    }
                }
                result
            }
            Test::Iff(parts) => Some(parts[0].truth(domains)? == parts[1].truth(domains)?),
        }
    }
}

impl Cases {
    pub fn new(frame: &Frame, formula: &Formula) -> Self {
        let mut builder = Builder { frame, indices: FxHashMap::default(), unknowns: Vec::new(), size: 0 };
        let test = builder.test(formula);
        Cases { unknowns: builder.unknowns, test, size: builder.size }
    }

    pub fn for_each_node(&self, see: impl FnMut(Node)) {
        let mut nodes: Vec<Node> = (self.unknowns.iter())
            .flat_map(|unknown| match *unknown {
                Unknown::Cell(a, b) => [a, b],
                Unknown::Line(who, _) => [who, who],
            })
            .collect();
        nodes.sort_unstable();
        nodes.dedup();
        nodes.into_iter().for_each(see);
    }

    fn domains(&self, frame: &Frame, board: &Board) -> Vec<Wide> {
        let domain = |unknown: &Unknown| match *unknown {
            Unknown::Cell(a, b) => board.mark(a, b).map_or(Wide::below(2), |holds| Wide::bit(holds.into())),
            Unknown::Line(who, category) => board.wide_line(frame, who, category),
        };
        self.unknowns.iter().map(domain).collect()
    }

    pub fn is_shown(&self, frame: &Frame, board: &Board) -> bool {
        let domains = self.domains(frame, board);
        domains.iter().any(|domain| domain.is_empty()) || self.test.truth(&domains) == Some(true)
    }

    pub fn read(&self, grade: Grade, finder: &mut Finder) {
        let mut domains = self.domains(finder.frame, finder.board);
        if domains.iter().any(|domain| domain.is_empty()) {
            return finder.impossible();
        }
        match self.test.truth(&domains) {
            Some(true) => return,
            Some(false) => return finder.impossible(),
            None => {}
        }
        let open: Vec<usize> = (0..domains.len()).filter(|&unknown| !domains[unknown].is_single()).collect();
        let cases = open.iter().fold(1_usize, |cases, &unknown| cases.saturating_mul(domains[unknown].len()));
        let cells: usize = open.iter().map(|&unknown| domains[unknown].len()).sum();
        if (grade == Grade::Easy && open.len() > 1) || cells.saturating_mul(self.size) > MOST_WORK {
            return;
        }
        let most_cases = if open.len() <= 3 || grade >= Grade::Hard { HARD_CASES } else { MEDIUM_CASES };
        let tries_cases = open.len() > 1 && cases <= most_cases;
        let mut supported = vec![Wide::EMPTY; open.len()];
        for (place, &unknown) in open.iter().enumerate() {
            let domain = domains[unknown];
            for value in domain.members() {
                domains[unknown] = Wide::bit(value);
                if !tries_cases {
                    supported[place] = supported[place]
                        | if self.test.truth(&domains) == Some(false) { Wide::EMPTY } else { Wide::bit(value) };
                } else if !supported[place].has(value) {
                    self.complete(finder, &open, unknown, &mut domains, &mut supported);
                }
            }
            domains[unknown] = domain;
            if supported[place].is_empty() {
                return finder.impossible();
            }
        }
        for (&unknown, supported) in open.iter().zip(supported) {
            for value in (domains[unknown] & !supported).members() {
                match self.unknowns[unknown] {
                    Unknown::Cell(a, b) => finder.mark(a, b, value == 0),
                    Unknown::Line(who, category) => finder.mark(who, finder.frame.bands[category].start + value, false),
                }
            }
        }
    }

    /// Looks for a case in which the clue holds, after `last` was given a value, and notes the values that it uses.
    fn complete(
        &self,
        finder: &Finder,
        open: &[usize],
        last: usize,
        domains: &mut [Wide],
        supported: &mut [Wide],
    ) -> bool {
        let clashes = |other: usize| {
            other != last
                && domains[other].is_single()
                && self.clash(finder, [last, other].map(|unknown| (unknown, domains[unknown].first())))
        };
        if self.test.truth(domains) == Some(false) || (0..domains.len()).any(clashes) {
            return false;
        }
        let Some(&next) = open.iter().find(|&&unknown| !domains[unknown].is_single()) else {
            supported.iter_mut().zip(open).for_each(|(supported, &unknown)| *supported = *supported | domains[unknown]);
            return true;
        };
        let domain = domains[next];
        let found = domain.members().any(|value| {
            domains[next] = Wide::bit(value);
            self.complete(finder, open, next, domains, supported)
        });
        domains[next] = domain;
        found
    }

    /// Whether the board plainly forbids two unknowns to have these values together.
    fn clash(&self, finder: &Finder, [(first, x), (second, y)]: [(usize, usize); 2]) -> bool {
        let (frame, board) = (finder.frame, finder.board);
        match (self.unknowns[first], self.unknowns[second]) {
            (Unknown::Line(a, category), Unknown::Line(b, other)) if category == other => match board.mark(a, b) {
                Some(true) => x != y,
                Some(false) => x == y && frame.times(frame.bands[category].start + x).most == 1,
                None => false,
            },
            (Unknown::Cell(a, b), Unknown::Cell(c, d)) => [(a, b, c, d), (a, b, d, c), (b, a, c, d), (b, a, d, c)]
                .into_iter()
                .any(|(who, item, same_who, other)| {
                    board.does(who, same_who)
                        && board.mark(item, other).is_some_and(|same| if same { x != y } else { x + y == 2 })
                }),
            _ => false,
        }
    }
}
