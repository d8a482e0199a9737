//! Finds a mark that one easy or medium inference gives, with no notes but those that clues state.

use super::chores::Chore;
use super::desk::Desk;
use super::ground::{Ground, Upshot};
use super::inference::Inference;
use super::paper::WorkingPaper;
use crate::base::budget::{Abortable, Budget};
use crate::deduce::{Cause, Grade, PartId};

/// So many clues that give crosses are passed over in the hope of one that gives a yes.
const MOST_PASSED_OVER: usize = 6;

pub struct Glance<'a> {
    pub desk: &'a Desk<'a>,
    pub paper: &'a mut WorkingPaper,
    pub budget: &'a Budget,
}

impl Glance<'_> {
    /// The easiest such inference, up to a grade.
    pub fn easiest(&mut self, hardest: Grade) -> Abortable<Option<Inference>> {
        type Look = fn(&mut Glance) -> Abortable<Option<Inference>>;
        let easy: [Look; 6] = [
            |glance| glance.chore(Chore::Leftovers),
            |glance| glance.next_stated(glance.desk.rules.len()),
            |glance| glance.chore(Chore::CarryYeses),
            |glance| glance.clue(Grade::Easy),
            |glance| glance.chore(Chore::CarryCrosses),
            |glance| glance.chore(Chore::CarryOtherCrosses),
        ];
        for look in easy {
            if let Some(inference) = look(self)? {
                return Ok(Some(inference));
            }
        }
        if hardest >= Grade::Medium { self.clue(Grade::Medium) } else { Ok(None) }
    }

    pub fn chore(&mut self, chore: Chore) -> Abortable<Option<Inference>> {
        loop {
            let Some(row) = self.paper.changed_rows(chore).next() else { return Ok(None) };
            for ground in chore.grounds(self.desk, &self.paper.board, row, true) {
                let (marks, _) = self.marks_and_notes(&ground)?;
                if !marks.is_empty() {
                    return Ok(Some(self.desk.inference(ground, &self.paper.board, marks)));
                }
            }
            self.paper.note_done(chore, row);
        }
    }

    /// What the next rule states, among the first `rules` of them.
    pub fn next_stated(&mut self, rules: usize) -> Abortable<Option<Inference>> {
        while self.paper.rules_stated < rules {
            let ground = Ground::Stated(self.desk.rules[self.paper.rules_stated]);
            let (marks, _) = self.marks_and_notes(&ground)?;
            if !marks.is_empty() {
                // It is read again afterwards, which shows a clash between two of its own facts.
                return Ok(Some(self.desk.inference(ground, &self.paper.board, marks)));
            }
            self.paper.rules_stated += 1;
        }
        Ok(None)
    }

    fn clue(&mut self, grade: Grade) -> Abortable<Option<Inference>> {
        let mut with_crosses: Vec<(Ground, Upshot)> = Vec::new();
        let mut from = PartId::new(0);
        while let Some(part) = self.paper.for_marks.next_unread(from, grade) {
            from = PartId::new(part.index() + 1);
            let ground = Ground::Rule(Cause::Clue { part, grade });
            let (marks, notes) = self.marks_and_notes(&ground)?;
            if marks.is_empty() {
                self.paper.for_marks.note_read(part, grade);
                if notes.is_empty() {
                    self.paper.for_notes.note_read(part, grade);
                }
            } else if marks.facts.first().is_none_or(|fact| fact.holds) {
                return Ok(Some(self.desk.inference(ground, &self.paper.board, marks)));
            } else {
                with_crosses.push((ground, marks));
                if with_crosses.len() > MOST_PASSED_OVER {
                    break;
                }
            }
        }
        let first = with_crosses.into_iter().next();
        Ok(first.map(|(ground, marks)| self.desk.inference(ground, &self.paper.board, marks)))
    }

    fn marks_and_notes(&self, ground: &Ground) -> Abortable<(Upshot, Upshot)> {
        Ok(self.desk.marks_and_notes(self.desk.conclude(ground, &self.paper.board, self.budget)?))
    }
}
