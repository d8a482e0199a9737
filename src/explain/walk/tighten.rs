//! Cuts an argument down to what is needed for the facts that are wanted of it.
//!
//! A premise is dropped if the same rule still finds those facts on a board that has only the other premises.

use super::cells::{both_ways, is_same_fact, write};
use super::desk::Desk;
use super::ground::{Ground, Upshot};
use super::inference::{Argument, Inference};
use super::notebook::Notebook;
use super::sight::{SeenMark, Sight};
use crate::base::budget::{Abortable, Budget};
use crate::deduce::{BlockPiece, Board, Cause, Fact};
use std::cmp::Reverse;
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
        self.argument_while(main, wanted, notebook, budget, |_| true)
    }

    /// The same, but it is left unfinished as soon as the effort that it takes is no longer `acceptable`.
    pub(super) fn argument_while(
        &self,
        main: &Inference,
        wanted: &[Fact],
        notebook: &Notebook,
        budget: &Budget,
        acceptable: impl Fn(u32) -> bool,
    ) -> Abortable<Argument> {
        let mut argument = Argument::of(self.tighten(main, wanted, budget)?);
        let mut effort = argument.main.weight(self.parts);
        let mut wanted_notes = WantedNotes::default();
        self.want_notes(&argument.main, notebook, &mut wanted_notes);
        while acceptable(effort)
            && let Some((number, wanted)) = wanted_notes.by_number.pop_last()
        {
            let mut note = self.tighten(notebook.inference(number), &wanted, budget)?;
            note.facts.retain(|fact| wanted.contains(fact));
            self.want_notes(&note, notebook, &mut wanted_notes);
            effort += note.effort_as_note(self.parts);
            argument.notes.push(note);
        }
        argument.notes.extend(wanted_notes.read_off);
        argument.notes.reverse();
        Ok(argument)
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
        trial.lay_out(inference.premises.iter().copied());
        let mut seen = Sight::new(self.parts, trial.probe).of(self.goal, &ground, wanted, inference.clash);
        trial.drop_spare_groups(&ground, &mut seen)?;
        if seen.windows(2).any(|pair| pair[0].group == pair[1].group) {
            for (index, mark) in seen.iter_mut().enumerate() {
                mark.group = index;
            }
            trial.drop_spare_groups(&ground, &mut seen)?;
        }
        let premises: Vec<Fact> = seen.iter().map(|mark| mark.fact).collect();

        let Some(upshot) = trial.upshot(&ground, premises.iter().copied())? else { return Ok(inference.clone()) };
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
    fn lay_out(&mut self, premises: impl Iterator<Item = Fact>) {
        self.probe.reset_touched(&self.desk.parts.blank);
        for premise in premises {
            write(self.desk.frame(), self.probe, premise);
        }
    }

    /// What a ground concludes from some premises alone, if that has all that is wanted.
    fn upshot(&mut self, ground: &Ground, premises: impl Iterator<Item = Fact>) -> Abortable<Option<Upshot>> {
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
    fn drop_spare_groups(&mut self, ground: &Ground, seen: &mut Vec<SeenMark>) -> Abortable<()> {
        let rank = |group: &[SeenMark]| {
            let are_marks = group.iter().all(|mark| self.desk.is_mark(mark.fact));
            let are_yeses = group.iter().all(|mark| mark.fact.holds);
            (are_marks, are_yeses, Reverse(group[0].group))
        };
        let mut order: Vec<_> = seen.chunk_by(|a, b| a.group == b.group).map(rank).collect();
        if order.len() > MOST_TRIED {
            return Ok(());
        }
        order.sort_unstable();
        for (_, _, Reverse(group)) in order {
            let others = seen.iter().filter(|mark| mark.group != group).map(|mark| mark.fact);
            if self.upshot(ground, others)?.is_some() {
                seen.retain(|mark| mark.group != group);
            }
        }
        Ok(())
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
            if has_clues && self.upshot(&Ground::Rule(shorter.clone()), inference.premises.iter().copied())?.is_some() {
                shortest = shorter;
            }
        }
        Ok(Ground::Rule(shortest))
    }
}
