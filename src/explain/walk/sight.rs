//! The marks that an inference looks at. They include all that it needs, and usually more.

use super::cells::{cell_of, without_denials};
use super::ground::{Clash, Ground};
use super::lines::lines_read_by;
use super::repeats::drop_repeats;
use crate::base::mask::{Mask, Wide};
use crate::deduce::{Board, BoardLine, Cases, Cause, CluePart, ClueParts, Fact, Goal, Node, Unknown};

/// With more unknowns open than this, a clue has too many cases for any of them to be tried whole.
const MOST_OPEN_UNKNOWNS: usize = 11;

/// A line's yes if it has one, and otherwise its crosses. What a blank board shows is left out.
pub fn marks_in_line(parts: &ClueParts, board: &Board, line: BoardLine) -> Vec<Fact> {
    let mut marks = Vec::new();
    for_each_mark_in_line(parts, board, line, |mark| marks.push(mark));
    marks
}

fn for_each_mark_in_line(parts: &ClueParts, board: &Board, line: BoardLine, mut visit: impl FnMut(Fact)) {
    let frame = &parts.frame;
    let mut see = |fact: Fact| {
        if let Some(mark) = without_denials(frame, fact).filter(|_| !parts.blank.shows(fact)) {
            visit(mark);
        }
    };
    if let Some(item) = board.yes_in(frame, line) {
        return see(Fact::yes(line.who, item));
    }
    for item in parts.blank.open_but_crossed_for(frame, line, line.who, board) {
        see(Fact::no(line.who, item));
    }
}

/// A mark, and the number of its group. An inference is likely to need all of a group or none.
#[derive(Clone, Copy)]
pub struct SeenMark {
    pub fact: Fact,
    pub group: usize,
}

/// Gathers marks, one group after another. No mark is in two.
pub struct Sight<'a> {
    parts: &'a ClueParts<'a>,
    board: &'a Board,
    marks: Vec<SeenMark>,
}

impl<'a> Sight<'a> {
    pub fn new(parts: &'a ClueParts<'a>, board: &'a Board) -> Self {
        Sight { parts, board, marks: Vec::with_capacity(2 * parts.frame.people) }
    }

    /// What a ground looks at to find these facts, or this clash.
    pub fn of(mut self, goal: &Goal, ground: &Ground, facts: &[Fact], clash: Option<Clash>) -> Vec<SeenMark> {
        let clashing = clash.and_then(Clash::fact);
        let found = if clash.is_some() { clashing.as_slice() } else { facts };
        for line in ground.lines_read(self.parts) {
            self.line(line);
        }
        match ground {
            Ground::Rule(cause) => self.cause(cause, found),
            &Ground::Carry { from, to } => {
                self.cells([[from.who, to]]);
                self.cells(self.other_ends(to, found).into_iter().map(|item| [from.who, item]));
            }
            Ground::Answers => self.answers(goal),
            Ground::Stated(_) | Ground::Supposed | Ground::WhatIf(_) | Ground::Viewpoint | Ground::Search => {}
        }
        self.cells(clashing.iter().map(|fact| [fact.who, fact.item]));
        drop_repeats(&mut self.marks, |mark| cell_of(mark.fact));
        self.marks
    }

    fn cause(&mut self, cause: &Cause, found: &[Fact]) {
        let parts = self.parts;
        let frame = &parts.frame;
        match cause {
            &Cause::Clue { part, .. } => match parts.part(part) {
                CluePart::Related(related) => self.cells([related.people()]),
                CluePart::Among { who, options } => self.among(*who, options, found),
                CluePart::Cases(cases) => self.cases(cases),
                CluePart::Cell(_) | CluePart::Line { .. } | CluePart::Between { .. } => {}
            },
            Cause::LastCell(_) | Cause::Subset(_) => {}
            &Cause::HeadCount { item, everyone } => {
                let board = self.board;
                self.cells(frame.nodes_of(everyone).filter(|&who| board.does(who, item)).map(|who| [who, item]));
                self.cells(frame.nodes_of(everyone).map(|who| [who, item]));
            }
            &Cause::Transitivity { who, item } => {
                self.cells([[who, item]]);
                self.cells(self.other_ends(who, found).into_iter().map(|other| [other, item]));
            }
            &Cause::CrossElimination(line) => {
                let board = self.board;
                for item in self.other_ends(line.who, found) {
                    self.cells(board.open_items(frame, line).map(|choice| [item, choice]));
                }
            }
            Cause::TwoClues(_) | Cause::Chain(_) | Cause::Blocks(_) => {
                let lines = lines_read_by(parts, cause);
                let people: Vec<Node> = lines.iter().map(|line| line.who).collect();
                self.pairs(&people, &people);
                if matches!(cause, Cause::Chain(_)) {
                    let board = self.board;
                    self.cells(people.iter().flat_map(|&who| board.known_of(who).map(move |item| [who, item])));
                }
            }
            Cause::TwoStatements(hearing) => self.cases(&hearing.cases(parts, None)),
            Cause::Liars(count) => {
                for who in count.known_members(parts, self.board) {
                    self.cells(count.camp.iter().map(|&item| [who, item]));
                }
                for hearing in &count.clashes {
                    self.cases(&hearing.cases(parts, Some(&count.camp)));
                }
            }
        }
    }

    fn among(&mut self, who: Node, options: &[Node], found: &[Fact]) {
        for &option in options {
            self.cells([[who, option]]);
        }
        let left: Vec<Node> = options.iter().copied().filter(|&option| self.board.may(who, option)).collect();
        self.pairs(&left[..left.len().min(1)], &left);
        for item in self.other_ends(who, found) {
            self.cells(left.iter().map(|&option| [option, item]));
        }
    }

    /// A case may also be ruled out because two of its items are known to be one person, or two.
    fn cases(&mut self, cases: &Cases) {
        self.unknowns(cases);
        let is_open = |unknown: &&Unknown| !unknown.domain::<Wide>(&self.parts.frame, self.board).is_single();
        let open: Vec<&Unknown> = cases.unknowns.iter().filter(is_open).collect();
        if (2..=MOST_OPEN_UNKNOWNS).contains(&open.len()) {
            let nodes: Vec<Node> = open.into_iter().flat_map(|unknown| unknown.nodes()).collect();
            self.pairs(&nodes, &cases.nodes());
        }
    }

    fn unknowns(&mut self, cases: &Cases) {
        for &unknown in &cases.unknowns {
            match unknown {
                Unknown::Cell(a, b) => self.cells([[a, b]]),
                Unknown::Line(line) => self.line(line),
            }
        }
    }

    fn answers(&mut self, goal: &Goal) {
        let Goal::Answers(questions) = goal else { return };
        for ways in questions {
            if let Some(way) = ways.iter().find(|way| way.is_shown(&self.parts.frame, self.board)) {
                self.unknowns(way);
            }
        }
    }

    /// The items that some facts set against one person. A yes in a line of two stands for a cross beside it as well.
    fn other_ends(&self, who: Node, facts: &[Fact]) -> Vec<Node> {
        let frame = &self.parts.frame;
        let mut ends = Vec::new();
        for fact in facts {
            let end = if fact.who == who { fact.item } else { fact.who };
            let band = frame.band_of(end);
            if frame.band(band).size == 2 && !frame.band(band).is_ordinary {
                ends.extend(frame.nodes_of(band));
            } else {
                ends.push(end);
            }
        }
        ends
    }

    fn pairs(&mut self, some: &[Node], others: &[Node]) {
        self.cells(some.iter().flat_map(|&a| others.iter().map(move |&b| [a, b])));
    }

    fn line(&mut self, line: BoardLine) {
        let group = self.marks.len();
        for_each_mark_in_line(self.parts, self.board, line, |fact| self.marks.push(SeenMark { fact, group }));
    }

    fn cells(&mut self, cells: impl IntoIterator<Item = [Node; 2]>) {
        let frame = &self.parts.frame;
        let mark = |[a, b]: [Node; 2]| {
            let [who, item] = if frame.is_definite(a) { [a, b] } else { [b, a] };
            if !frame.is_definite(who) || self.parts.blank.mark(who, item).is_some() {
                return None;
            }
            without_denials(frame, Fact { who, item, holds: self.board.mark(who, item)? })
        };
        let group = self.marks.len();
        cells.into_iter().filter_map(mark).for_each(|fact| self.marks.push(SeenMark { fact, group }));
    }
}
