//! Gathers facts into claims, which say in one go what several cells of a line show.
//!
//! A line can be told by its crosses or by what they leave. What they leave is read off the player's board as it is
//! then, so that no cell is offered which the player has crossed out.

use super::point::LineClaim;
use super::walk::{Desk, in_line, marks_in_line};
use crate::base::mask::{Mask, Wide};
use crate::deduce::{Board, BoardLine, Fact};

/// Up to so many new crosses in a line are named, however few cells they leave.
const MOST_CROSSES_NAMED: usize = 3;

pub struct Claimer<'a> {
    desk: &'a Desk<'a>,
    /// The player's board, which has no notes.
    board: &'a Board,
    /// The marks that the claims so far rest on.
    pub reasons: Vec<Fact>,
}

impl<'a> Claimer<'a> {
    pub fn new(desk: &'a Desk<'a>, board: &'a Board) -> Self {
        Claimer { desk, board, reasons: Vec::new() }
    }

    pub fn rest_on(&mut self, facts: &[Fact]) {
        self.reasons.extend(facts.iter().filter(|&&fact| self.desk.is_mark(fact)));
    }

    pub fn rest_on_line(&mut self, line: BoardLine) {
        self.rest_on(&marks_in_line(self.desk.parts, self.board, line));
    }

    /// Claims for what is known already. Where a fact lies in one of `lines`, it is told as part of that.
    pub fn seen(&mut self, lines: &[BoardLine], facts: &[Fact]) -> Vec<LineClaim> {
        self.by_line(lines, facts).into_iter().map(|(line, facts)| self.line(line, &facts, 1)).collect()
    }

    /// Claims for what has just been found.
    pub fn found(&mut self, lines: &[BoardLine], facts: &[Fact]) -> Vec<LineClaim> {
        let by_line = self.by_line(lines, facts);
        by_line.into_iter().map(|(line, facts)| self.line(line, &facts, MOST_CROSSES_NAMED)).collect()
    }

    /// Claims that name each fact as it is.
    pub fn named(&mut self, facts: &[Fact]) -> Vec<LineClaim> {
        self.by_line(&[], facts).into_iter().map(|(line, facts)| self.line(line, &facts, usize::MAX)).collect()
    }

    pub fn cell(&self, fact: Fact) -> LineClaim {
        let frame = self.desk.frame();
        LineClaim::of_cell(frame.attribute(fact.who), frame.attribute(fact.item), fact.holds)
    }

    pub fn one_of(&self, line: BoardLine, items: Wide, holds: bool) -> LineClaim {
        let frame = self.desk.frame();
        LineClaim {
            who: frame.attribute(line.who),
            axis: frame.band(line.band).axis,
            items: items.members().collect(),
            holds,
        }
    }

    /// The facts of each line, as seen from its person.
    fn by_line(&self, lines: &[BoardLine], facts: &[Fact]) -> Vec<(BoardLine, Vec<Fact>)> {
        let frame = self.desk.frame();
        let mut left = facts.to_vec();
        let mut groups = Vec::new();
        let mut given = lines.iter().copied();
        while let Some(&first) = left.first() {
            let line = given.next().unwrap_or_else(|| self.fuller_line(first, &left));
            let group: Vec<Fact> = left.iter().filter_map(|&fact| in_line(frame, line, fact)).collect();
            if !group.is_empty() {
                left.retain(|&fact| in_line(frame, line, fact).is_none());
                groups.push((line, group));
            }
        }
        groups
    }

    /// Of a fact's two lines, the one with more of some facts in it.
    fn fuller_line(&self, fact: Fact, facts: &[Fact]) -> BoardLine {
        let frame = self.desk.frame();
        let count = |line: BoardLine| facts.iter().filter(|&&other| in_line(frame, line, other).is_some()).count();
        let own = fact.line(frame);
        let other = frame.line_through(fact.item, fact.who);
        if frame.is_definite(fact.item) && count(other) > count(own) { other } else { own }
    }

    /// One claim for some facts of a line. More crosses than `most_named` give way to what is left, if that is less.
    fn line(&mut self, line: BoardLine, facts: &[Fact], most_named: usize) -> LineClaim {
        let frame = self.desk.frame();
        if let Some(&yes) = facts.iter().find(|fact| fact.holds) {
            return self.cell(yes);
        }
        let crossed = Wide::of(facts.iter().map(|cross| cross.item - frame.band(line.band).start));
        let left = self.board.wide_choices(frame, line) & !crossed;
        if crossed.len() <= most_named || crossed.len() < left.len() || left.is_empty() {
            return self.one_of(line, crossed, false);
        }
        self.rest_on_line(line);
        self.one_of(line, left, true)
    }
}
