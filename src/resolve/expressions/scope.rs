//! What is known while one clue or question is being resolved.

use crate::base::code::Code;
use crate::base::limits;
use crate::base::problem::Span;
use crate::base::text::loose;
use crate::clue::{Expression, Link, Syntax};
use crate::model::{LogicGrid, Member, Puzzle, PuzzleKind, Set, Speaks};
use crate::resolve::faults::limits::LimitFault;
use crate::resolve::faults::mention::Mention;
use crate::resolve::faults::names::NameFault;
use crate::resolve::faults::remark::{FaultOrigin, InClue, Remark};
use crate::resolve::faults::snippet::{Snippet, WholeClue, WrittenRelation};
use crate::resolve::lexicon::{Lexicon, LookupFailure};
use crate::resolve::list_order::Reliance;
use crate::resolve::names::Names;
use crate::resolve::phrasebook::phrase_in;

/// The error has been recorded in the scope.
pub struct Reported;

pub type Resolution<T> = Result<T, Reported>;

/// What resolving one clue brought to light.
#[derive(Default)]
pub struct Remarks {
    pub errors: Vec<Remark>,
    pub warnings: Vec<Remark>,
    pub speaks: Speaks,
    /// The lists whose order it depends on, each with the first words that do.
    pub reliances: Vec<(Reliance, Span)>,
}

/// One scope serves all the clues and questions of a file in turn, since the limit on terms is for the whole file.
pub struct Scope<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) names: &'a Names,
    /// Where the file gives the value of `layout`, for fixes that change it.
    pub(super) stated_layout: Option<Span>,
    /// Something has named a position by its number, so that the rotations of a circle differ.
    pub names_a_seat: bool,
    /// The terms that quantifiers have expanded to so far.
    pub file_terms: u64,

    text: &'a str,
    pub(super) remarks: Remarks,
    /// The loose name of each variable in force, from the outermost.
    pub(super) variables: Vec<String>,
    /// Who says what is being resolved, if anyone does.
    pub(super) speaker: Option<Snippet<'a>>,
    /// The innermost relation that what is being resolved is part of.
    pub(super) relation: Option<WrittenRelation<'a>>,
    /// Absent in a question or a definition.
    pub(super) whole_clue: Option<WholeClue<'a>>,
    /// How many times the compiler will write out what is being resolved.
    copies: u64,
    pub(super) clue_terms: u64,
    /// How many statements and numbers enclose what is being resolved, and the most that have in this clue.
    pub(super) depth: usize,
    pub(super) deepest: usize,
}

impl<'a> Scope<'a> {
    pub fn new(Lexicon { puzzle, names }: Lexicon<'a>, stated_layout: Option<Span>) -> Self {
        Scope {
            puzzle,
            names,
            stated_layout,
            names_a_seat: false,
            file_terms: 0,
            text: "",
            remarks: Remarks::default(),
            variables: Vec::new(),
            speaker: None,
            relation: None,
            whole_clue: None,
            copies: 1,
            clue_terms: 0,
            depth: 0,
            deepest: 0,
        }
    }

    /// Resolves one clue or question, whose text this is.
    pub fn within<T>(
        &mut self,
        text: &'a str,
        resolve: impl FnOnce(&mut Self) -> Resolution<T>,
    ) -> (Option<T>, Remarks) {
        self.text = text;
        self.clue_terms = 0;
        self.deepest = 0;
        self.whole_clue = None;
        let resolved = resolve(self).ok();
        let is_of_words =
            |error: &Remark| error.cause == FaultOrigin::UnknownName || error.problem.code == Code::NoChain;
        if self.remarks.errors.iter().any(is_of_words)
            && let Some(phrase) = phrase_in(text, self.names)
        {
            self.remarks.errors = vec![Remark::new(phrase)];
        }
        (resolved, std::mem::take(&mut self.remarks))
    }

    /// A scope at the same place in the same clue, in which something can be tried without leaving a trace here.
    pub(super) fn trial(&self) -> Self {
        Scope { text: self.text, variables: self.variables.clone(), ..Scope::new(self.lexicon(), None) }
    }

    pub fn lexicon(&self) -> Lexicon<'a> {
        Lexicon { puzzle: self.puzzle, names: self.names }
    }

    /// `None` in a guess puzzle.
    pub(super) fn grid(&self) -> Option<&'a LogicGrid> {
        match &self.puzzle.kind {
            PuzzleKind::Grid(grid) => Some(grid),
            PuzzleKind::Guess(_) => None,
        }
    }

    /// Whether the node is a name or a bare number that could stand for a person. Guessers have no numbers.
    pub(super) fn could_be_person(&self, node: &Expression) -> bool {
        match &node.syntax {
            Syntax::Name { text, .. } => !self.is_answer(node) && !self.names.definitions.has_bare(text),
            Syntax::Number { .. } => self.grid().is_some(),
            Syntax::Qualified { .. } => true,
            _ => false,
        }
    }

    /// Whether the node is the `answer` of a guess puzzle.
    pub(super) fn is_answer(&self, node: &Expression) -> bool {
        match (&self.puzzle.kind, &node.syntax) {
            (PuzzleKind::Guess(_), Syntax::Name { text, quoted: false }) => text.eq_ignore_ascii_case("answer"),
            _ => false,
        }
    }

    /// How many quantifiers lie outside the one that declares this variable.
    pub(super) fn variable(&self, name: &str) -> Option<usize> {
        if self.variables.is_empty() {
            return None;
        }
        let name = loose(name);
        self.variables.iter().position(|variable| *variable == name)
    }

    /// Whether a new variable cannot have this name here.
    pub(super) fn is_taken(&self, name: &str) -> bool {
        self.variable(name).is_some() || self.names.is_taken(name)
    }

    /// A name that a fix can give to a new variable here.
    pub(super) fn free_variable(&self) -> String {
        let usual = ["x", "y", "who"].map(String::from);
        let mut candidates = usual.into_iter().chain((2_usize..).map(|number| format!("x{number}")));
        candidates.find(|name| !self.is_taken(name)).expect("only so many names are taken")
    }

    pub(super) fn snippet(&self, span: &Span) -> Snippet<'a> {
        Snippet::new(self.text, span)
    }

    pub(super) fn written(&self, node: &Expression) -> Snippet<'a> {
        self.snippet(&node.span)
    }

    pub(super) fn written_each<'n>(&self, nodes: impl IntoIterator<Item = &'n Expression>) -> Vec<Snippet<'a>> {
        nodes.into_iter().map(|node| self.written(node)).collect()
    }

    pub(super) fn written_relation(&self, subject: &Expression, link: &Link) -> WrittenRelation<'a> {
        WrittenRelation {
            subject: self.written(subject),
            words: self.snippet(&link.words),
            whole: self.snippet(&(subject.span.start..link.span.end)),
            is_negated: link.negated,
        }
    }

    pub(super) fn fail<T>(&mut self, fault: impl InClue) -> Resolution<T> {
        if !self.is_flooded() {
            self.remarks.errors.push(Remark::new(fault));
        }
        Err(Reported)
    }

    pub(super) fn fail_lookup<T>(&mut self, failure: LookupFailure, mention: Mention) -> Resolution<T> {
        let mention = mention.with_rivals(self.variables.iter().map(String::as_str));
        self.fail(NameFault { failure, mention, lexicon: self.lexicon() })
    }

    pub(super) fn warn(&mut self, fault: impl InClue) {
        let mut warning = Remark::new(fault);
        // Moving a fix to the file takes time in proportion to the whole clue, and there is no limit on warnings.
        if self.remarks.warnings.len() > limits::ERRORS {
            warning.problem.fixes.clear();
        }
        self.remarks.warnings.push(warning);
    }

    fn is_flooded(&self) -> bool {
        self.remarks.errors.len() > limits::ERRORS
    }

    /// Resolves every node, so that all their errors are found, though one is enough to fail.
    pub(super) fn each<'n, T>(
        &mut self,
        nodes: impl IntoIterator<Item = &'n Expression>,
        mut resolve: impl FnMut(&mut Self, &'n Expression) -> Resolution<T>,
    ) -> Resolution<Vec<T>> {
        let mut resolved = Vec::new();
        let mut has_failed = false;
        for node in nodes {
            match resolve(self, node) {
                Ok(value) => resolved.push(value),
                Err(Reported) if self.is_flooded() => return Err(Reported),
                Err(Reported) => has_failed = true,
            }
        }
        if has_failed { Err(Reported) } else { Ok(resolved) }
    }

    /// Counts terms against the limit. Those outside any quantifier count only towards their own clue, so that a file
    /// may have any number of plain clues.
    pub(super) fn spend(&mut self, terms: usize, span: &Span) -> Resolution<()> {
        if self.variables.is_empty() {
            self.spend_in_clue(terms as u64, span)
        } else {
            self.spend_in_file(terms as u64, span)
        }
    }

    pub(super) fn spend_in_file(&mut self, terms: u64, span: &Span) -> Resolution<()> {
        self.file_terms = self.file_terms.saturating_add(self.copies.saturating_mul(terms));
        self.spend_in_clue(terms, span)
    }

    fn spend_in_clue(&mut self, terms: u64, span: &Span) -> Resolution<()> {
        self.clue_terms = self.clue_terms.saturating_add(self.copies.saturating_mul(terms));
        if self.file_terms.max(self.clue_terms) > limits::TERMS {
            return self.fail(LimitFault::Terms { span: span.clone() });
        }
        Ok(())
    }

    /// Resolves something that lies one level further inside the clue.
    pub(super) fn nested<T>(&mut self, resolve: impl FnOnce(&mut Self) -> T) -> T {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        let resolved = resolve(self);
        self.depth -= 1;
        resolved
    }

    /// Notes that some words depend on the order in which a category's items are listed. Numbers have their own order.
    pub(super) fn rely_on(&mut self, reliance: Reliance, words: &Span) {
        let is_noted = self.remarks.reliances.iter().any(|(noted, _)| *noted == reliance);
        if !is_noted && !self.puzzle.category(reliance.category).is_numeric() {
            self.remarks.reliances.push((reliance, words.clone()));
        }
    }

    /// Resolves something that the compiler will write out several times.
    pub(super) fn repeated<T>(&mut self, times: usize, resolve: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.copies;
        self.copies = outer.saturating_mul(times as u64);
        let resolved = resolve(self);
        self.copies = outer;
        resolved
    }

    /// How many people the compiler must try for a set. Anyone at all might hold a shared item.
    pub(super) fn candidates_in(&self, set: &Set) -> usize {
        let candidates = |member: &Member| match member {
            Member::One(_) => 1,
            Member::Holders(_) => self.puzzle.people(),
        };
        set.members.iter().map(candidates).sum()
    }
}
