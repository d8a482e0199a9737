//! Finds a mark that one easy or medium inference gives, with no notes but those that clues state.

use super::chores::Chore;
use super::desk::{Desk, Gain};
use super::ground::Ground;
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
        let mut grounds = Vec::new();
        loop {
            let Some(row) = self.paper.changed_rows(chore).next() else { return Ok(None) };
            chore.add_grounds(self.desk, &self.paper.board, row, true, &mut grounds);
            for ground in grounds.drain(..) {
                if let Gain::Marks(marks) = self.gain(&ground)? {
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
            if let Gain::Marks(marks) = self.gain(&ground)? {
                // It is read again afterwards, which shows a clash between two of its own facts.
                return Ok(Some(self.desk.inference(ground, &self.paper.board, marks)));
            }
            self.paper.rules_stated += 1;
        }
        Ok(None)
    }

    fn clue(&mut self, grade: Grade) -> Abortable<Option<Inference>> {
        let mut first_with_crosses = None;
        let mut passed_over = 0;
        let mut from = PartId::new(0);
        while let Some(part) = self.paper.for_marks.next_unread(from, grade) {
            from = PartId::new(part.index() + 1);
            let ground = Ground::Rule(Cause::Clue { part, grade });
            match self.gain(&ground)? {
                Gain::Nothing => {
                    self.paper.for_marks.note_read(part, grade);
                    self.paper.for_notes.note_read(part, grade);
                }
                Gain::Notes(_) => self.paper.for_marks.note_read(part, grade),
                Gain::Marks(marks) if marks.facts.first().is_none_or(|fact| fact.holds) => {
                    return Ok(Some(self.desk.inference(ground, &self.paper.board, marks)));
                }
                Gain::Marks(marks) => {
                    first_with_crosses.get_or_insert((ground, marks));
                    passed_over += 1;
                    if passed_over > MOST_PASSED_OVER {
                        break;
                    }
                }
            }
        }
        Ok(first_with_crosses.map(|(ground, marks)| self.desk.inference(ground, &self.paper.board, marks)))
    }

    fn gain(&self, ground: &Ground) -> Abortable<Gain> {
        self.desk.gain(ground, &self.paper.board, self.budget)
    }
}
