//! Cuts an argument down to what is needed for the facts that are wanted of it.
//!
//! A premise is dropped if the same rule still finds those facts on a board that has only the other premises.

use super::cells::{both_ways, is_same_fact, write};
use super::desk::Desk;
use super::ground::{Ground, Upshot};
use super::inference::{Argument, Inference};
use super::notebook::Notebook;
use super::sight::Sight;
use crate::base::budget::{Abortable, Budget};
use crate::deduce::{BlockPiece, Board, Cause, Fact};
use std::collections::BTreeMap;

/// Each try at dropping something runs the rule again, so longer lists than this are left as they are.
const MOST_TRIED: usize = 40;

#[derive(Default)]
struct WantedNotes {
    /// The facts that are wanted of each inference in a notebook.
    by_number: BTreeMap<usize, Vec<Fact>>,
    /// Inferences that are in no notebook, and rest only on marks.
    read_off: Vec<Inference>,
}

impl Desk<'_> {
    /// The argument for some of an inference's facts, with the notes that it needs from a notebook. It keeps any other
    /// of its facts that need no more premises.
    pub(super) fn argument(
        &self,
        main: &Inference,
        wanted: &[Fact],
        notebook: &Notebook,
        budget: &Budget,
    ) -> Abortable<Argument> {
        let main = self.tighten(main, wanted, budget)?;
        let mut notes = Vec::new();
        let mut wanted_notes = WantedNotes::default();
        self.want_notes(&main, notebook, &mut wanted_notes);
        while let Some((number, wanted)) = wanted_notes.by_number.pop_last() {
            let mut note = self.tighten(notebook.inference(number), &wanted, budget)?;
            note.facts.retain(|fact| wanted.contains(fact));
            self.want_notes(&note, notebook, &mut wanted_notes);
            notes.push(note);
        }
        notes.extend(wanted_notes.read_off);
        notes.reverse();
        Ok(Argument { notes, main })
    }

    /// The same, for an inference that has its notes with it.
    pub(super) fn narrowed(&self, argument: Argument, wanted: &[Fact], budget: &Budget) -> Abortable<Argument> {
        let mut notebook = Notebook::after(&self.stated);
        for note in argument.notes {
            notebook.add(self.frame(), note);
        }
        self.argument(&argument.main, wanted, &notebook, budget)
    }

    fn want_notes(&self, inference: &Inference, notebook: &Notebook, wanted: &mut WantedNotes) {
        for &note in inference.premises.iter().filter(|&&premise| !self.is_mark(premise)) {
            let Some(entry) = notebook.source(self.frame(), note) else { continue };
            match self.read_off(note, notebook.inference(entry.writer)) {
                Some(_) if wanted.read_off.iter().any(|earlier| is_same_fact(earlier.facts[0], note)) => {}
                Some(inference) => wanted.read_off.push(inference),
                None => wanted.by_number.entry(entry.writer).or_default().push(entry.fact),
            }
        }
    }

    /// If Bob and the dog are both in house 1, there is no need to say that Bob has the dog in order to say that Ann does
    /// not. This gives the shorter inference for such a cross, from the one for the yes.
    fn read_off(&self, cross: Fact, source: &Inference) -> Option<Inference> {
        let frame = self.frame();
        let (Ground::Carry { from, .. }, &[yes]) = (&source.ground, &source.facts[..]) else { return None };
        if cross.holds || !yes.holds || !self.is_read_off(source) {
            return None;
        }
        let cross = both_ways(frame, cross).find(|cross| [yes.who, yes.item].contains(&cross.who))?;
        let place = from.who;
        let ground = Ground::Carry { from: frame.line_through(place, cross.item), to: cross.who };
        let premises = vec![Fact::yes(place, cross.who), Fact::no(place, cross.item)];
        Some(Inference { ground, premises, facts: vec![cross], clash: None })
    }

    fn tighten(&self, inference: &Inference, wanted: &[Fact], budget: &Budget) -> Abortable<Inference> {
        let has_choice = match inference.ground {
            Ground::Rule(Cause::LastCell(_)) => false,
            Ground::Rule(_) | Ground::Carry { .. } | Ground::Answers => true,
            Ground::Stated(_) | Ground::Supposed | Ground::WhatIf(_) | Ground::Viewpoint | Ground::Search => false,
        };
        if !has_choice {
            return Ok(inference.clone());
        }
        let probe = &mut *self.probe.borrow_mut();
        let mut trial = Trial { desk: self, probe, wanted, wants_clash: inference.clash.is_some(), budget };
        let ground = trial.with_fewest_clues(inference)?;
        trial.lay_out(&inference.premises);
        let groups = Sight::new(self.parts, trial.probe).of(self.goal, &ground, wanted, inference.clash);
        let groups = trial.fewest(&ground, groups)?;
        let singly = groups.concat().into_iter().map(|premise| vec![premise]).collect();
        let premises = if groups.iter().any(|group| group.len() > 1) { trial.fewest(&ground, singly)? } else { groups };
        let premises = premises.concat();

        let Some(upshot) = trial.upshot(&ground, &premises)? else { return Ok(inference.clone()) };
        let mut facts = inference.facts.clone();
        facts.retain(|&fact| upshot.facts.iter().any(|&found| is_same_fact(found, fact)));
        Ok(Inference { ground, premises, facts, clash: upshot.clash })
    }
}

struct Trial<'a> {
    desk: &'a Desk<'a>,
    probe: &'a mut Board,
    wanted: &'a [Fact],
    wants_clash: bool,
    budget: &'a Budget,
}

impl Trial<'_> {
    fn lay_out(&mut self, premises: &[Fact]) {
        self.probe.reset_touched(&self.desk.parts.blank);
        for &premise in premises {
            write(self.desk.frame(), self.probe, premise);
        }
    }

    /// What a ground concludes from some premises alone, if that has all that is wanted.
    fn upshot(&mut self, ground: &Ground, premises: &[Fact]) -> Abortable<Option<Upshot>> {
        self.lay_out(premises);
        let upshot = self.desk.conclude(ground, self.probe, self.budget)?;
        let is_enough = if matches!(ground, Ground::Answers) {
            self.desk.goal.is_reached(self.desk.parts, self.probe)
        } else {
            let is_found = |&fact: &Fact| upshot.facts.iter().any(|&found| is_same_fact(found, fact));
            upshot.clash.is_some() == self.wants_clash && self.wanted.iter().all(is_found)
        };
        Ok(is_enough.then_some(upshot))
    }

    /// Drops the groups of premises that are not needed. Notes are tried first, since each has to be argued for, and
    /// yeses last, since they are the easiest to see.
    fn fewest(&mut self, ground: &Ground, mut groups: Vec<Vec<Fact>>) -> Abortable<Vec<Vec<Fact>>> {
        let mut order: Vec<usize> = (0..groups.len()).rev().collect();
        order.sort_by_key(|&index| {
            let group = &groups[index];
            (group.iter().all(|&premise| self.desk.is_mark(premise)), group.iter().all(|premise| premise.holds))
        });
        if order.len() > MOST_TRIED {
            return Ok(groups);
        }
        for index in order {
            let group = std::mem::take(&mut groups[index]);
            if self.upshot(ground, &groups.concat())?.is_none() {
                groups[index] = group;
            }
        }
        Ok(groups)
    }

    /// A chain or a block without the relations that add nothing.
    fn with_fewest_clues(&mut self, inference: &Inference) -> Abortable<Ground> {
        let Ground::Rule(cause @ (Cause::Chain(_) | Cause::Blocks(_))) = &inference.ground else {
            return Ok(inference.ground.clone());
        };
        let mut shortest = cause.clone();
        for dropped in cause.clue_parts().into_iter().rev().take(MOST_TRIED) {
            let mut shorter = shortest.clone();
            match &mut shorter {
                Cause::Chain(chain) => chain.links.retain(|&link| link != dropped),
                Cause::Blocks(pieces) => pieces.retain_mut(|piece| match piece {
                    BlockPiece::Tied(relations) => {
                        relations.retain(|&relation| relation != dropped);
                        !relations.is_empty()
                    }
                    BlockPiece::Alone(_) => true,
                }),
                _ => {}
            }
            let has_clues = !shorter.clue_parts().is_empty();
            if has_clues && self.upshot(&Ground::Rule(shorter.clone()), &inference.premises)?.is_some() {
                shortest = shorter;
            }
        }
        Ok(Ground::Rule(shortest))
    }
}
