//! A logic grid's edits, and what they come to. Every clue here is true of one solution, the target.

use crate::base::budget::Abortable;
use crate::base::random::Random;
use crate::check::grading::{Grading, Hardness};
use crate::check::manuscript::{Manuscript, Revision};
use crate::check::pool::CluePool;
use crate::check::rivalry::Rivalry;
use crate::check::sieve::Sieve;
use crate::check::subsets::without;
use crate::deduce::Grade;
use crate::model::{ClueId, Rule, Solution};
use crate::solve::Solver;

/// Added clues are known by their places in the pool.
#[derive(Clone, PartialEq, Eq)]
pub struct Edits {
    /// In file order.
    pub deleted: Vec<ClueId>,
    pub added: Vec<usize>,
}

impl Edits {
    pub fn size(&self) -> usize {
        self.deleted.len() + self.added.len()
    }

    pub fn adding(&self, clue: usize) -> Edits {
        Edits { deleted: self.deleted.clone(), added: [&self.added[..], &[clue]].concat() }
    }

    /// The same edits with one clue less in the puzzle, whether it is the file's own or an added one.
    pub fn dropping(&self, clue: Rule) -> Edits {
        let mut edits = self.clone();
        match clue {
            Rule::Clue(clue) => edits.deleted.insert(self.deleted.partition_point(|&other| other < clue), clue),
            Rule::Added(clue) => edits.added = without(&self.added, clue),
        }
        edits
    }

    fn restoring(&self, clue: ClueId) -> Edits {
        Edits { deleted: without(&self.deleted, clue), added: self.added.clone() }
    }
}

/// How far one attempt looks.
#[derive(Clone, Copy)]
pub struct AttemptRange {
    /// It uses the clues before this place in the pool.
    pub end: usize,
    /// How many clues it compares for each that it adds.
    pub options: usize,
}

pub struct Workshop<'a> {
    pub manuscript: &'a Manuscript<'a>,
    pub target: &'a Solution,
    pub pool: &'a CluePool,
    pub sieve: &'a Sieve<'a>,
    pub grading: Grading<'a>,
    pub wanted: Grade,
    /// The clues that are false of the target, and so cannot come back.
    pub false_clues: &'a [ClueId],
    pub random: Random,
    /// The best edits so far that give the wanted grade.
    pub best: Option<Edits>,
}

impl<'a> Workshop<'a> {
    pub fn kept(&self, edits: &Edits) -> Vec<ClueId> {
        self.manuscript.all_but(&edits.deleted)
    }

    pub fn rivalry(&self, solver: &mut Solver, edits: &Edits) -> Rivalry<'a> {
        Rivalry::new(solver, &self.kept(edits), self.target, self.pool, self.sieve)
    }

    /// `None` if the edited puzzle is unsound, or is harder than is wanted.
    pub fn hardness(&mut self, solver: &mut Solver, edits: &Edits) -> Abortable<Option<Hardness>> {
        // Up to hard, deduction is quick to tell. What-ifs are slow to fail, and a search for a rival is not.
        if self.wanted >= Grade::Expert && !self.rivalry(solver, edits).is_enough_alone(solver, &edits.added)? {
            return Ok(None);
        }
        self.hardness_if_sound(solver, edits)
    }

    /// The same, for edits that are known to leave one solution.
    pub fn hardness_if_sound(&mut self, solver: &Solver, edits: &Edits) -> Abortable<Option<Hardness>> {
        solver.budget.spend(1 + self.manuscript.clues.len() as u64 / 100)?;
        self.grading.hardness(&self.kept(edits), &edits.added, self.wanted, &solver.budget)
    }

    pub fn is_wanted(&self, hardness: Option<Hardness>) -> bool {
        hardness.is_some_and(|hardness| hardness.grade == self.wanted)
    }

    /// Takes note of edits that give the wanted grade, and then undoes each of them that is not needed for it.
    pub fn offer(&mut self, solver: &mut Solver, mut edits: Edits) -> Abortable<()> {
        self.keep_if_better(&edits);
        while self.undo_needless(solver, &mut edits)? {}
        Ok(())
    }

    /// Tries to do without each edit, and then without each deletion and addition together. It says whether any went.
    fn undo_needless(&mut self, solver: &mut Solver, edits: &mut Edits) -> Abortable<bool> {
        const MOST_UNDONE_IN_PAIRS: usize = 12;
        let Edits { mut deleted, added } = edits.clone();
        deleted.retain(|clue| !self.false_clues.contains(clue));
        let size = edits.size();
        for &clue in &deleted {
            self.adopt_if_wanted(solver, edits.restoring(clue), edits)?;
        }
        for &clue in &added {
            self.adopt_if_wanted(solver, edits.dropping(Rule::Added(clue)), edits)?;
        }
        if edits.size() == size && size <= MOST_UNDONE_IN_PAIRS {
            for (&own, &new) in deleted.iter().flat_map(|own| added.iter().map(move |new| (own, new))) {
                self.adopt_if_wanted(solver, edits.restoring(own).dropping(Rule::Added(new)), edits)?;
            }
        }
        Ok(edits.size() < size)
    }

    fn adopt_if_wanted(&mut self, solver: &mut Solver, fewer: Edits, edits: &mut Edits) -> Abortable<()> {
        let hardness = self.hardness(solver, &fewer)?;
        if self.is_wanted(hardness) {
            self.keep_if_better(&fewer);
            *edits = fewer;
        }
        Ok(())
    }

    fn keep_if_better(&mut self, edits: &Edits) {
        let demerits = |edits: &Edits| {
            let count_from = |start: usize| edits.added.iter().filter(|&&clue| clue >= start).count();
            (count_from(self.pool.discreet), edits.size(), count_from(self.pool.familiar))
        };
        if self.best.as_ref().is_none_or(|best| demerits(edits) < demerits(best)) {
            self.best = Some(edits.clone());
        }
    }

    /// Whether the best edits are no more than this many, and add only the author's kinds of clue.
    pub fn has_plan_within(&self, size: usize) -> bool {
        let is_familiar = |&clue: &usize| clue < self.pool.familiar;
        self.best.as_ref().is_some_and(|best| best.size() <= size && best.added.iter().all(is_familiar))
    }

    pub fn into_revision(self) -> Option<Revision> {
        self.best.map(|Edits { deleted, added }| Revision { deleted, added: self.pool.statements(&added) })
    }
}
