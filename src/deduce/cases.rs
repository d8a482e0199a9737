//! Reads a clue that has no rule of its own, by trying the cases that it leaves. The more cases, the harder the grade.
//!
//! A *case* gives one value to each unknown. A value is *supported* if the clue holds in some case that uses it, and
//! the values that are not supported are crossed out.

use super::board::Board;
use super::condition::{Condition, ConditionBuilder, Unknown};
use super::finding::Finder;
use super::frame::{Frame, Node};
use super::grade::Grade;
use crate::base::mask::{Mask, Wide};
use crate::compile::Formula;
use rustc_hash::FxHashSet;
use std::cell::RefCell;

/// Trying cases is a medium move if there are this few.
const MEDIUM_CASES: usize = 64;
/// It is a medium move too if this few unknowns are open, up to the limit for a hard one.
const MEDIUM_UNKNOWNS: usize = 3;
/// No one tries more cases than this.
const HARD_CASES: usize = 2_000;
/// A clue whose size, times its open cells, is more than this is not read against them.
const MOST_WORK: usize = 2_000_000;
/// A clue remembers about this many words of the domains in which it showed nothing.
const MOST_REMEMBERED: usize = 8_192;

/// A formula of any shape, ready to be read against a board.
pub struct Cases {
    pub unknowns: Vec<Unknown>,
    condition: Condition,
    /// How often the condition mentions an unknown.
    size: usize,
    /// Domains in which each value has been tried alone, and all were supported. A long clue is read whenever any cell
    /// of its people changes, so it meets the same domains again and again.
    fruitless: RefCell<FxHashSet<Vec<u64>>>,
}

/// How closely a value is examined before it counts as supported.
#[derive(Clone, Copy)]
enum Scrutiny {
    /// It does not make the clue false by itself.
    ValueAlone,
    /// There is a whole case for it.
    WholeCases,
}

impl Cases {
    pub fn new(frame: &Frame, formula: &Formula) -> Self {
        let mut builder = ConditionBuilder::new(frame);
        let condition = builder.condition(formula);
        Cases { unknowns: builder.unknowns, condition, size: builder.mentions, fruitless: RefCell::default() }
    }

    /// The nodes whose rows it reads, each once and in order.
    pub fn nodes(&self) -> Vec<Node> {
        let mut nodes: Vec<Node> = self.unknowns.iter().flat_map(|unknown| unknown.nodes()).collect();
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }

    fn domains<M: Mask>(&self, frame: &Frame, board: &Board) -> Vec<M> {
        self.unknowns.iter().map(|unknown| unknown.domain(frame, board)).collect()
    }

    /// Whether a board shows that the formula holds. One with a line that is all crossed out shows anything.
    pub fn is_shown(&self, frame: &Frame, board: &Board) -> bool {
        let domains: Vec<Wide> = self.domains(frame, board);
        domains.iter().any(|domain| domain.is_empty()) || self.condition.truth(&domains) == Some(true)
    }

    /// Finds the values that a player of this grade would see to be unsupported.
    pub fn read(&self, grade: Grade, finder: &mut Finder) {
        if self.unknowns.iter().all(|unknown| unknown.fits_one_word(finder.frame)) {
            self.read_with::<u64>(grade, finder);
        } else {
            self.read_with::<Wide>(grade, finder);
        }
    }

    fn read_with<M: Mask>(&self, grade: Grade, finder: &mut Finder) {
        let domains: Vec<M> = self.domains(finder.frame, finder.board);
        finder.toil += domains.len() + self.size;
        if domains.iter().any(|domain| domain.is_empty()) {
            return finder.impossible();
        }
        match self.condition.truth(&domains) {
            Some(true) => return,
            Some(false) => return finder.impossible(),
            None => {}
        }
        let open: Vec<usize> = (0..domains.len()).filter(|&unknown| !domains[unknown].is_single()).collect();
        let Some(scrutiny) = self.scrutiny(grade, &open, &domains) else { return };
        if matches!(scrutiny, Scrutiny::WholeCases) || open.len() == 1 {
            return self.search(domains, &open, scrutiny, finder);
        }
        let words: Vec<u64> = domains.iter().flat_map(|domain| domain.words()).copied().collect();
        let mut fruitless = self.fruitless.borrow_mut();
        if fruitless.contains(&words) {
            return;
        }
        let found_before = finder.findings.len();
        self.search(domains, &open, scrutiny, finder);
        if finder.findings.len() == found_before {
            if fruitless.len() * words.len() > MOST_REMEMBERED {
                fruitless.clear();
            }
            fruitless.insert(words);
        }
    }

    fn search<M: Mask>(&self, domains: Vec<M>, open: &[usize], scrutiny: Scrutiny, finder: &mut Finder) {
        let supported = vec![M::EMPTY; open.len()];
        let mut search =
            CaseSearch { cases: self, frame: finder.frame, board: finder.board, open, domains, supported, tries: 0 };
        for place in 0..open.len() {
            search.examine(place, scrutiny);
            finder.toil += std::mem::take(&mut search.tries) * self.size;
            if search.supported[place].is_empty() {
                return finder.impossible();
            }
        }
        for (&unknown, &supported) in open.iter().zip(&search.supported) {
            for value in (search.domains[unknown] & !supported).members() {
                rule_out_value(finder, self.unknowns[unknown], value);
            }
        }
    }

    /// How closely a player of this grade would examine the open unknowns; `None` if not at all.
    fn scrutiny<M: Mask>(&self, grade: Grade, open: &[usize], domains: &[M]) -> Option<Scrutiny> {
        let sizes = open.iter().map(|&unknown| domains[unknown].len());
        let cells: usize = sizes.clone().sum();
        if (grade == Grade::Easy && open.len() > 1) || cells.saturating_mul(self.size) > MOST_WORK {
            return None;
        }
        let cases = sizes.fold(1, usize::saturating_mul);
        let most_cases = if open.len() <= MEDIUM_UNKNOWNS || grade >= Grade::Hard { HARD_CASES } else { MEDIUM_CASES };
        Some(if open.len() > 1 && cases <= most_cases { Scrutiny::WholeCases } else { Scrutiny::ValueAlone })
    }
}

fn rule_out_value(finder: &mut Finder, unknown: Unknown, value: usize) {
    match unknown {
        Unknown::Cell(a, b) if value == Unknown::NO => finder.confirm(a, b),
        Unknown::Cell(a, b) => finder.deny(a, b),
        Unknown::Line(line) => finder.deny(line.who, finder.frame.band(line.band).node(value)),
    }
}

/// A search for the supported values of one clue on one board.
struct CaseSearch<'a, M> {
    cases: &'a Cases,
    frame: &'a Frame,
    board: &'a Board,
    /// The unknowns to which the board leaves more than one value.
    open: &'a [usize],
    /// The domain of every unknown. The search narrows them as it goes, and puts them back.
    domains: Vec<M>,
    /// For each of `open`, the values found to be supported so far.
    supported: Vec<M>,
    /// How often the condition has been tried.
    tries: usize,
}

impl<M: Mask> CaseSearch<'_, M> {
    /// Finds all the supported values of the unknown at this place in `open`.
    fn examine(&mut self, place: usize, scrutiny: Scrutiny) {
        let unknown = self.open[place];
        let domain = self.domains[unknown];
        for value in domain.members() {
            if self.supported[place].has(value) {
                continue;
            }
            self.domains[unknown] = M::bit(value);
            match scrutiny {
                Scrutiny::WholeCases => {
                    self.complete_case(unknown);
                }
                Scrutiny::ValueAlone => {
                    if !self.is_false() {
                        self.supported[place] = self.supported[place] | M::bit(value);
                    }
                }
            }
        }
        self.domains[unknown] = domain;
    }

    fn is_false(&mut self) -> bool {
        self.tries += 1;
        !self.cases.condition.can_hold(&self.domains)
    }

    /// Looks for a case in which the clue holds, after `latest` was given a value, and says whether there is one.
    /// Every value in that case is noted as supported.
    fn complete_case(&mut self, latest: usize) -> bool {
        if self.is_false() || self.clashes_with_another(latest) {
            return false;
        }
        let Some(&next) = self.open.iter().find(|&&unknown| !self.domains[unknown].is_single()) else {
            for (supported, &unknown) in self.supported.iter_mut().zip(self.open) {
                *supported = *supported | self.domains[unknown];
            }
            return true;
        };
        let domain = self.domains[next];
        let mut is_found = false;
        for value in domain.members() {
            self.domains[next] = M::bit(value);
            if self.complete_case(next) {
                is_found = true;
                break;
            }
        }
        self.domains[next] = domain;
        is_found
    }

    fn clashes_with_another(&self, unknown: usize) -> bool {
        (0..self.domains.len())
            .any(|other| other != unknown && self.domains[other].is_single() && self.clash(unknown, other))
    }

    /// Whether the board plainly forbids two unknowns, each with one value, to have those values together.
    fn clash(&self, first: usize, second: usize) -> bool {
        let values = [first, second].map(|unknown| self.domains[unknown].first());
        match (self.cases.unknowns[first], self.cases.unknowns[second]) {
            (Unknown::Line(line), Unknown::Line(other)) if line.band == other.band => {
                // One person has only one item of a band, and two people cannot both have an item that only one holds.
                let is_same_item = values[0] == values[1];
                let has_one_holder = || self.frame.times(self.frame.band(line.band).node(values[0])).most == 1;
                match self.board.mark(line.who, other.who) {
                    Some(true) => !is_same_item,
                    Some(false) => is_same_item && has_one_holder(),
                    None => false,
                }
            }
            (Unknown::Cell(a, b), Unknown::Cell(c, d)) => {
                self.cells_clash([a, b], [c, d], values)
                    || self.cells_clash([a, b], [d, c], values)
                    || self.cells_clash([b, a], [c, d], values)
                    || self.cells_clash([b, a], [d, c], values)
            }
            _ => false,
        }
    }

    /// Two cells of one person must agree if their items go together, and cannot both be yes if their items do not.
    fn cells_clash(&self, [who, item]: [Node; 2], [other_who, other_item]: [Node; 2], values: [usize; 2]) -> bool {
        if !self.board.does(who, other_who) {
            return false;
        }
        match self.board.mark(item, other_item) {
            Some(true) => values[0] != values[1],
            Some(false) => values == [Unknown::YES; 2],
            None => false,
        }
    }
}
