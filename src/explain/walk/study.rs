//! Finds an argument when no mark can be seen at a glance: one that needs notes, or a hard move.
//!
//! Notes are worked out on scrap paper, a round at a time, so that those with the shortest arguments come first. Each
//! mark that turns up is a candidate, and the one that takes the least effort is chosen.

use super::cells::is_role_denial;
use super::chores::Chore;
use super::desk::{Desk, Gain};
use super::ground::{Ground, Upshot};
use super::inference::Argument;
use super::notebook::Notebook;
use super::paper::WorkingPaper;
use crate::base::budget::{Abortable, Budget};
use crate::deduce::{Cause, Goal, Grade, Node, PartId, Pattern};

/// How many candidates of one kind are weighed in a round.
const MOST_WEIGHED: usize = 8;
/// No hard move takes less effort than this.
const LEAST_HARD_EFFORT: u32 = 5;

/// Unless it `compares`, the first candidates will do.
pub fn study(
    desk: &Desk,
    paper: &WorkingPaper,
    goal: &Goal,
    hardest: Grade,
    compares: bool,
    budget: &Budget,
) -> Abortable<Option<Argument>> {
    let mut study = Study { desk, scrap: paper.clone(), notebook: Notebook::after(&desk.stated), best: None, budget };
    for round in 0.. {
        budget.check()?;
        if matches!(goal, Goal::Answers(_)) && goal.is_reached(desk.parts, &study.scrap.board) {
            let answers = desk.inference(Ground::Answers, &study.scrap.board, Upshot::default());
            return desk.argument(&answers, &[], &study.notebook, budget).map(Some);
        }
        let grounds = study.easy_and_medium_grounds(round == 0, hardest);
        let mut notes = study.weigh(grounds)?;
        let could_do_better =
            study.best.as_ref().is_none_or(|best| compares && best.effort > LEAST_HARD_EFFORT + round);
        if hardest >= Grade::Hard && could_do_better && (notes.is_empty() || compares) {
            let hard_notes = study.weigh_hard_moves(compares)?;
            if notes.is_empty() && study.best.is_none() {
                notes = hard_notes;
            }
        }
        // Whatever a later round finds rests on one more note, and each note adds at least 2 to the effort.
        let is_settled = study.best.as_ref().is_some_and(|best| !compares || best.effort <= 2 * (round + 1) + 1);
        if is_settled || notes.is_empty() {
            break;
        }
        study.write(notes);
    }
    Ok(study.best.map(|best| best.argument))
}

struct Candidate {
    argument: Argument,
    effort: u32,
}

/// Notes that a ground gives. Most are never written, so their premises are not gathered until they are.
type FoundNotes = (Ground, Upshot);

struct Study<'a> {
    desk: &'a Desk<'a>,
    scrap: WorkingPaper,
    notebook: Notebook<'a>,
    best: Option<Candidate>,
    budget: &'a Budget,
}

impl Study<'_> {
    /// The easiest come first. The paper keeps track of chores only for marks, so at the start every row is looked at.
    fn easy_and_medium_grounds(&mut self, is_start: bool, hardest: Grade) -> Vec<Ground> {
        let mut grounds = Vec::with_capacity(4 * self.desk.frame().len());
        for chore in Chore::ALL {
            let rows: Vec<Node> = if is_start {
                (0..self.desk.frame().len()).collect()
            } else {
                self.scrap.changed_rows(chore).collect()
            };
            for row in rows {
                chore.add_grounds(self.desk, &self.scrap.board, row, false, &mut grounds);
                self.scrap.note_done(chore, row);
            }
        }
        grounds.extend(self.unread_clues(Grade::Easy));
        if hardest >= Grade::Medium {
            grounds.extend(self.unread_clues(Grade::Medium));
        }
        grounds
    }

    fn unread_clues(&mut self, grade: Grade) -> Vec<Ground> {
        let mut grounds = Vec::new();
        let mut from = PartId::new(0);
        while let Some(part) = self.scrap.for_notes.next_unread(from, grade) {
            self.scrap.for_notes.note_read(part, grade);
            grounds.push(Ground::Rule(Cause::Clue { part, grade }));
            from = part;
        }
        grounds
    }

    /// Returns the notes of the first kind of hard move that gives any.
    fn weigh_hard_moves(&mut self, compares: bool) -> Abortable<Vec<FoundNotes>> {
        let mut first_notes = Vec::new();
        for pattern in Pattern::ALL.map(Some).into_iter().chain([None]) {
            // Looking over the board for a pattern takes about as long as an inference for each item.
            self.budget.spend(self.desk.frame().len() as u64)?;
            let grounds = match pattern {
                Some(pattern) => self.grounds_of(pattern),
                None => self.with_many_cases()?,
            };
            let notes = self.weigh(grounds)?;
            if first_notes.is_empty() {
                first_notes = notes;
            }
            if self.best.as_ref().is_some_and(|best| !compares || best.effort <= LEAST_HARD_EFFORT) {
                break;
            }
        }
        Ok(first_notes)
    }

    /// A clue that shows nothing is not tried again until its rows change.
    fn with_many_cases(&mut self) -> Abortable<Vec<Ground>> {
        let mut grounds = Vec::new();
        let mut from = PartId::new(0);
        while let Some(part) = self.scrap.for_notes.next_unread(from, Grade::Hard) {
            let ground = Ground::Rule(Cause::Clue { part, grade: Grade::Hard });
            if self.desk.conclude(&ground, &self.scrap.board, self.budget)?.is_empty() {
                self.scrap.for_notes.note_read(part, Grade::Hard);
            } else {
                grounds.push(ground);
            }
            from = PartId::new(part.index() + 1);
        }
        Ok(grounds)
    }

    fn grounds_of(&self, pattern: Pattern) -> Vec<Ground> {
        let parts = self.desk.parts;
        let moves = pattern.moves(parts, &self.scrap.board, &self.scrap.for_notes);
        let mut grounds: Vec<Ground> = moves.into_iter().map(Ground::Rule).collect();
        // No one thinks of people as those who are not the killer.
        let is_denial = |node: Node| is_role_denial(&parts.frame, node);
        grounds.retain(|ground| match ground {
            &Ground::Rule(Cause::HeadCount { item, .. }) => !is_denial(item),
            // Only with two people can a role's "no" have lines.
            _ => parts.frame.people != 2 || !ground.lines_read(parts).iter().any(|line| is_denial(line.who)),
        });
        grounds
    }

    /// Weighs the marks that some grounds give against the best so far, and returns the notes that they give.
    fn weigh(&mut self, grounds: Vec<Ground>) -> Abortable<Vec<FoundNotes>> {
        let desk = self.desk;
        let board = &self.scrap.board;
        let mut with_marks = Vec::new();
        let mut with_notes = Vec::with_capacity(grounds.len());
        for ground in grounds {
            match desk.gain(&ground, board, self.budget)? {
                Gain::Marks(marks) => with_marks.push(desk.inference(ground, board, marks)),
                Gain::Notes(notes) => with_notes.push((ground, notes)),
                Gain::Nothing => {}
            }
        }
        with_marks.sort_by_cached_key(|inference| {
            let has_notes = inference.premises.iter().any(|&premise| !desk.is_mark(premise));
            (inference.clash.is_none(), !inference.has_yes(), has_notes)
        });
        for main in with_marks.iter().take(MOST_WEIGHED) {
            let reward = if main.clash.is_some() { 4 } else { 2 * u32::from(main.has_yes()) };
            let is_better =
                |effort: u32| self.best.as_ref().is_none_or(|best| effort.saturating_sub(reward) < best.effort);
            let wanted = &main.facts[..main.facts.len().min(1)];
            let argument = desk.argument_while(main, wanted, &self.notebook, self.budget, is_better)?;
            let effort = argument.effort(desk.parts);
            if is_better(effort) {
                self.best = Some(Candidate { argument, effort: effort.saturating_sub(reward) });
            }
        }
        Ok(with_notes)
    }

    fn write(&mut self, notes: Vec<FoundNotes>) {
        let before = self.scrap.board.clone();
        for (ground, upshot) in notes {
            if upshot.facts.iter().any(|fact| self.scrap.board.mark(fact.who, fact.item).is_none()) {
                let mut note = self.desk.inference(ground, &before, upshot);
                self.scrap.write(self.desk, &mut note.facts);
                self.notebook.add(self.desk.frame(), note);
            }
        }
    }
}
