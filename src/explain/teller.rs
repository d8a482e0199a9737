//! What is at hand while one argument is told.

use super::point::Citation;
use super::walk::Desk;
use crate::deduce::{BandId, Board, Node};
use crate::model::{Attribute, Axis, Puzzle, Rule, Shorthand, Statement};

pub struct Teller<'a> {
    pub puzzle: &'a Puzzle,
    pub desk: &'a Desk<'a>,
    pub known: &'a [Statement],
    /// The player's board before the argument.
    pub board: &'a Board,
}

impl Teller<'_> {
    /// Whether a clue names people who must differ without saying so, as "either … or …" does.
    pub fn tells_people_apart(&self, rule: Rule) -> bool {
        let Rule::Clue(clue) = rule else { return false };
        let statement = &self.puzzle.clues[clue].statement;
        matches!(statement, Some(Statement::Shorthand(Shorthand::Either(..) | Shorthand::Pairing(..))))
    }

    pub fn sources(&self, rules: impl IntoIterator<Item = Rule>) -> Vec<Citation> {
        let source = |rule| match rule {
            Rule::Clue(clue) => Citation::Clue(clue),
            Rule::Added(known) => Citation::Known(self.known[known].clone()),
        };
        rules.into_iter().map(source).collect()
    }

    pub fn attributes(&self, nodes: impl IntoIterator<Item = Node>) -> Vec<Attribute> {
        nodes.into_iter().map(|node| self.desk.frame().attribute(node)).collect()
    }

    pub fn axis(&self, band: BandId) -> Axis {
        self.desk.frame().band(band).axis
    }
}
