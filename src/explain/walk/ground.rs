//! The grounds for an inference, and what each concludes from a board.

use super::cells::{CellKey, cell_of, in_line, without_denials};
use super::inference::Argument;
use super::lines::lines_read_by;
use super::repeats::drop_repeats;
use crate::base::mask::{Mask, Wide};
use crate::deduce::{Board, BoardLine, Cause, CluePart, ClueParts, Fact, Finding, Grade, Node, PartId};
use crate::model::Rule;
use rustc_hash::FxHashSet;

#[derive(Clone, Debug)]
pub enum Ground {
    /// What the plain parts of a clue say outright.
    Stated(Rule),
    Rule(Cause),
    /// Two items are one person, so what a line shows of the first is true of the second.
    Carry {
        from: BoardLine,
        to: Node,
    },
    /// The start of a what-if.
    Supposed,
    WhatIf(Box<Refutation>),
    /// The free choice of a seat in a circle that turns.
    Viewpoint,
    Search,
    /// The answers can be read off. It has no facts of its own.
    Answers,
}

/// A supposition, and the arguments from it to a contradiction.
#[derive(Clone, Debug)]
pub struct Refutation {
    pub supposed: Fact,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Copy, Debug)]
pub enum Clash {
    /// The board cannot be completed.
    Impossible,
    /// This fact follows, but the board shows its opposite.
    Against(Fact),
}

impl Clash {
    /// The fact that follows against the board, if there is one.
    pub fn fact(self) -> Option<Fact> {
        match self {
            Clash::Against(fact) => Some(fact),
            Clash::Impossible => None,
        }
    }
}

/// Either some facts that the board does not show yet, with each yes first, or a clash.
#[derive(Clone, Debug, Default)]
pub struct Upshot {
    pub facts: Vec<Fact>,
    pub clash: Option<Clash>,
    /// The toil of trying cases that it took to find.
    pub toil: usize,
}

impl Upshot {
    pub fn is_empty(&self) -> bool {
        self.facts.is_empty() && self.clash.is_none()
    }
}

/// Whether a part says something of one cell or one line, whatever else is marked.
pub fn is_plain(part: &CluePart) -> bool {
    match part {
        CluePart::Cell(_) | CluePart::Line { .. } => true,
        CluePart::Cases(cases) => cases.unknowns.len() <= 1,
        CluePart::Related(_) | CluePart::Between { .. } | CluePart::Among { .. } => false,
    }
}

impl Ground {
    /// The grounds that are not rules of the board conclude nothing by themselves.
    pub fn conclude(&self, parts: &ClueParts, board: &Board) -> Upshot {
        let mut toil = 0;
        let found = match self {
            &Ground::Stated(rule) => stated_by(parts, rule),
            Ground::Rule(cause) => {
                let mut findings = Vec::new();
                toil = cause.find(parts, board, &mut findings);
                as_facts(parts, board, &findings, || lines_read_by(parts, cause))
            }
            &Ground::Carry { from, to } => Some(carried(parts, board, from, to)),
            Ground::Supposed | Ground::WhatIf(_) | Ground::Viewpoint | Ground::Search | Ground::Answers => {
                Some(Vec::new())
            }
        };
        let Some(mut facts) = found else { return Upshot { facts: Vec::new(), clash: Some(Clash::Impossible), toil } };
        if parts.frame.has_shared || parts.frame.has_roles {
            facts = facts.into_iter().filter_map(|fact| as_written(parts, fact)).collect();
        }
        if let Some(&fact) = facts.iter().find(|fact| board.shows(fact.negated())) {
            return Upshot { facts: Vec::new(), clash: Some(Clash::Against(fact)), toil };
        }
        facts.retain(|&fact| !board.shows(fact));
        if facts.len() > 1 {
            drop_repeats(&mut facts, cell_of);
            facts.sort_by_key(|fact| !fact.holds);
        }
        Upshot { facts, clash: None, toil }
    }

    /// The lines that it reads whole, each once.
    pub fn lines_read(&self, parts: &ClueParts) -> Vec<BoardLine> {
        match self {
            Ground::Rule(cause) => lines_read_by(parts, cause),
            _ => Vec::new(),
        }
    }

    /// The clues that it reads, each once.
    pub fn rules(&self, parts: &ClueParts) -> Vec<Rule> {
        let mut rules = Vec::new();
        match self {
            Ground::Stated(rule) => rules.push(*rule),
            Ground::Rule(cause) => {
                for rule in cause.clue_parts().into_iter().map(|part| parts.rule_of(part)) {
                    if !rules.contains(&rule) {
                        rules.push(rule);
                    }
                }
            }
            _ => {}
        }
        rules
    }
}

/// A fact as a player would write it. Someone who is not a knight is a knave, if there is no third kind.
pub fn as_written(parts: &ClueParts, fact: Fact) -> Option<Fact> {
    let frame = &parts.frame;
    let fact = without_denials(frame, fact)?;
    let band = frame.band(frame.band_of(fact.item));
    let other = band.other_of_two(fact.item);
    if !fact.holds && band.size == 2 && !band.is_ordinary && !band.is_role && parts.blank.may(fact.who, other) {
        return Some(Fact::yes(fact.who, other));
    }
    Some(fact)
}

/// `None` if no board could agree with the clue.
fn stated_by(parts: &ClueParts, rule: Rule) -> Option<Vec<Fact>> {
    let mut facts = Vec::new();
    for part in parts.parts_of(rule).filter(|&part| is_plain(parts.part(part))) {
        facts.extend(stated_by_part(parts, part)?);
    }
    if facts.len() <= 1 {
        return Some(facts);
    }
    let stated: FxHashSet<(CellKey, bool)> = facts.iter().map(|&fact| (cell_of(fact), fact.holds)).collect();
    facts.iter().all(|&fact| !stated.contains(&(cell_of(fact), !fact.holds))).then_some(facts)
}

fn stated_by_part(parts: &ClueParts, part: PartId) -> Option<Vec<Fact>> {
    let mut findings = Vec::new();
    let cause = Cause::Clue { part, grade: Grade::Easy };
    cause.find(parts, &parts.blank, &mut findings);
    as_facts(parts, &parts.blank, &findings, || lines_read_by(parts, &cause))
}

/// Some findings, cell by cell. Crosses that leave one cell in a line that the rule reads become a yes there. `None` if
/// they leave none, or find the board impossible in some other way.
fn as_facts(
    parts: &ClueParts,
    board: &Board,
    findings: &[Finding],
    lines: impl FnOnce() -> Vec<BoardLine>,
) -> Option<Vec<Fact>> {
    let frame = &parts.frame;
    if findings.is_empty() {
        return Some(Vec::new());
    }
    if findings.iter().any(|finding| matches!(finding, Finding::Impossible)) {
        return None;
    }
    let mut facts = Vec::with_capacity(frame.people + findings.len());
    for finding in findings {
        facts.extend(finding.facts());
    }
    for line in lines() {
        let start = frame.band(line.band).start;
        let cross_in_line = |fact: Fact| in_line(frame, line, fact).filter(|fact| !fact.holds);
        let crossed = Wide::of(facts.iter().filter_map(|&fact| cross_in_line(fact)).map(|cross| cross.item - start));
        let mut left = board.open_items(frame, line).filter(|item| !crossed.has(item - start));
        let first = left.next()?;
        if left.next().is_none() && !crossed.is_empty() {
            facts.retain(|&fact| cross_in_line(fact).is_none());
            facts.push(Fact::yes(line.who, first));
        }
    }
    Some(facts)
}

fn carried(parts: &ClueParts, board: &Board, from: BoardLine, to: Node) -> Vec<Fact> {
    let frame = &parts.frame;
    if !board.does(from.who, to) {
        return Vec::new();
    }
    if let Some(item) = board.yes_in(frame, from) {
        return vec![Fact::yes(to, item)];
    }
    let target = BoardLine { who: to, band: from.band };
    board.open_but_crossed_for(frame, target, from.who, board).map(|item| Fact::no(to, item)).collect()
}
