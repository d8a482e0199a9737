//! Makes a step of each group of a proof's inferences: its technique, its facts, and what it rests on.

use super::board_words::BoardWords;
use super::grouping::{Grouper, StepGroup};
use super::marks::CellMark;
use super::phrasing;
use super::step::Step;
use super::technique::Technique;
use crate::base::budget::{Abortable, Budget};
use crate::base::mask::Mask;
use crate::deduce::{Cause, CluePart, FactNumber, Grade, Inference, Proof};
use crate::model::Rule;
use rustc_hash::FxHashMap;

/// In a circle that turns, the first step seats someone.
const VIEWPOINT_STEP: usize = 0;

/// Where a fact came from, for the steps that use it.
#[derive(Clone, Copy)]
enum FactSource {
    /// A step, by its place in the explanation.
    Step(usize),
    /// One of the player's facts, by its place among them.
    Known(usize),
}

pub struct Narrator<'a> {
    words: &'a BoardWords<'a>,
    grouper: Grouper<'a>,
    /// The source of each fact that has been told so far, outside what-ifs.
    sources: FxHashMap<FactNumber, FactSource>,
}

impl<'a> Narrator<'a> {
    pub fn new(words: &'a BoardWords<'a>, proof: &'a Proof) -> Self {
        let grouper = Grouper { grid: words.grid, parts: words.parts, proof };
        Narrator { words, grouper, sources: FxHashMap::default() }
    }

    /// The steps of the whole proof. What one of the player's facts shows by itself gets no step.
    pub fn steps(mut self, budget: &Budget) -> Abortable<Vec<Step>> {
        let mut steps = Vec::new();
        for group in self.grouper.groups(&self.grouper.proof.inferences) {
            budget.check()?;
            let source = if let Some(Rule::Added(known)) = self.grouper.sole_rule(group.main()) {
                FactSource::Known(known)
            } else {
                steps.push(self.step(group));
                FactSource::Step(steps.len() - 1)
            };
            for &fact in group.inferences.iter().flat_map(|inference| &inference.facts) {
                self.sources.insert(fact, source);
            }
        }
        Ok(steps)
    }

    fn step(&self, group: StepGroup<'a>) -> Step {
        let main = group.main();
        let mut step = Step::new(technique_of(main));
        if self.tries_a_few_cases(main) {
            step.weight += 1;
        }
        let facts = self.grouper.facts_of(group.inferences);
        step.marks = facts.into_iter().map(|fact| CellMark::from_fact(&self.words.parts.frame, fact)).collect();
        step.facts = step.marks.iter().map(|mark| mark.to_statement(self.words.grid)).collect();
        step.facts.dedup();

        let gist = self.grouper.gist(group);
        step.text = phrasing::step_text(self.words, &gist);
        if let Cause::WhatIf(_) = main.cause {
            step.suppose = step.facts.first().map(|denial| denial.clone().negated());
            step.steps = self.steps_inside(main);
            step.conclusion = phrasing::what_if_conclusion(self.words, &gist);
        }
        self.cite(group, &mut step);
        step
    }

    /// The steps of a what-if that follow its supposition.
    fn steps_inside(&self, what_if: &'a Inference) -> Vec<Step> {
        let groups = self.grouper.groups(&what_if.inner).into_iter();
        groups.filter(|group| !matches!(group.main().cause, Cause::Supposed)).map(|group| self.step(group)).collect()
    }

    /// Fills in the clues, the earlier steps and the player's facts that a step rests on, with those of its own steps.
    fn cite(&self, group: StepGroup, step: &mut Step) {
        for premise in group.inferences.iter().flat_map(|inference| &inference.premises) {
            match self.sources.get(premise) {
                Some(&FactSource::Step(earlier)) => step.uses.push(earlier),
                Some(&FactSource::Known(known)) => step.known.push(known),
                // It was found in this same step, or inside a what-if that this step is part of.
                None => {}
            }
        }
        for rule in self.grouper.rules_read(group.main()) {
            match rule {
                Rule::Clue(clue) => step.clues.push(clue),
                Rule::Added(known) => step.known.push(known),
            }
        }
        if let Cause::Search = group.main().cause {
            step.clues.extend(self.words.puzzle.constraining());
            // What search finds in a circle depends on who was seated first.
            if self.words.grid.rotates && !self.sources.is_empty() {
                step.uses.push(VIEWPOINT_STEP);
            }
        }
        for inner in &step.steps {
            step.clues.extend(&inner.clues);
            step.uses.extend(&inner.uses);
            step.known.extend(&inner.known);
        }
        sort_without_repeats(&mut step.clues);
        sort_without_repeats(&mut step.uses);
        sort_without_repeats(&mut step.known);
    }

    /// Whether it is a medium move that tries cases, which takes a little more thought than others of its technique.
    fn tries_a_few_cases(&self, inference: &Inference) -> bool {
        let Cause::Clue { part, grade: Grade::Medium } = inference.cause else { return false };
        matches!(self.words.parts.part(part), CluePart::Cases(_)) && !is_clue_impossible_by_itself(inference)
    }
}

fn sort_without_repeats<T: Ord>(list: &mut Vec<T>) {
    list.sort_unstable();
    list.dedup();
}

fn is_clue_impossible_by_itself(inference: &Inference) -> bool {
    inference.premises.is_empty() && inference.ending.is_some()
}

fn technique_of(inference: &Inference) -> Technique {
    let is_what_if = |inner: &Inference| matches!(inner.cause, Cause::WhatIf(_));
    match inference.cause {
        Cause::Clue { .. } if is_clue_impossible_by_itself(inference) => Technique::Direct,
        Cause::Clue { grade: Grade::Easy, .. } if inference.premises.is_empty() => Technique::Direct,
        Cause::Clue { grade: Grade::Easy, .. } => Technique::Placed,
        Cause::Clue { grade: Grade::Medium, .. } => Technique::OpenCells,
        Cause::Clue { .. } => Technique::Cases,
        Cause::LastCell(_) => Technique::LastCell,
        Cause::HeadCount { .. } => Technique::HeadCount,
        Cause::Transitivity { .. } => Technique::Transitivity,
        Cause::CrossElimination(_) => Technique::CrossElimination,
        Cause::Subset(subset) if subset.members.len() == 2 => Technique::Pair,
        Cause::Subset(_) => Technique::Triple,
        Cause::TwoClues(_) => Technique::TwoClues,
        Cause::WhatIf(_) if inference.inner.iter().any(is_what_if) => Technique::NestedWhatIf,
        Cause::WhatIf(_) | Cause::Supposed => Technique::WhatIf,
        Cause::Viewpoint => Technique::Viewpoint,
        Cause::Search => Technique::Search,
    }
}
