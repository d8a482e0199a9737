//! Inferences, and the arguments that are made of them.

use super::ground::{Clash, Ground};
use crate::base::mask::Mask;
use crate::deduce::{Cause, CluePart, ClueParts, Fact, Grade, Surface};
use crate::explain::technique::Technique;

/// Some facts, or else a clash, and what that follows from. Its facts are all marks, or all notes.
#[derive(Clone, Debug)]
pub struct Inference {
    pub ground: Ground,
    pub premises: Vec<Fact>,
    pub facts: Vec<Fact>,
    pub clash: Option<Clash>,
}

/// An inference that makes marks or ends the walk, after those that work out the notes that it needs.
#[derive(Clone, Debug)]
pub struct Argument {
    pub notes: Vec<Inference>,
    pub main: Inference,
}

impl Inference {
    /// One that rests on nothing.
    pub fn free(ground: Ground, facts: Vec<Fact>) -> Self {
        Inference { ground, premises: Vec::new(), facts, clash: None }
    }

    /// Whether a clue says it outright.
    pub fn is_stated(&self) -> bool {
        matches!(self.ground, Ground::Stated(_))
    }

    pub fn has_yes(&self) -> bool {
        self.facts.first().is_some_and(|fact| fact.holds)
    }

    /// Whether it only fills in what a line or a head count leaves.
    pub fn is_leftover(&self) -> bool {
        matches!(self.ground, Ground::Rule(Cause::LastCell(_) | Cause::HeadCount { .. })) && self.clash.is_none()
    }

    pub fn technique(&self, parts: &ClueParts) -> Technique {
        let frame = &parts.frame;
        let is_table = frame.in_view == Surface::Table;
        let cause = match &self.ground {
            Ground::Rule(cause) => cause,
            Ground::Stated(_) if self.premises.is_empty() => return Technique::Direct,
            Ground::Stated(_) => return Technique::Placed,
            Ground::Carry { .. } | Ground::Answers => return Technique::Carry,
            Ground::WhatIf(refutation) if refutation.arguments.iter().any(Argument::is_what_if) => {
                return Technique::NestedWhatIf;
            }
            Ground::WhatIf(_) | Ground::Supposed => return Technique::WhatIf,
            Ground::Viewpoint => return Technique::Viewpoint,
            Ground::Search => return Technique::Search,
        };
        match cause {
            Cause::Clue { .. } if self.premises.is_empty() && self.clash.is_some() => Technique::Direct,
            Cause::Clue { grade: Grade::Easy, .. } if self.premises.is_empty() => Technique::Direct,
            Cause::Clue { grade: Grade::Easy, .. } => Technique::Placed,
            Cause::Clue { grade: Grade::Medium, .. } => Technique::OpenCells,
            Cause::Clue { .. } => Technique::Cases,
            &Cause::LastCell(line) if is_table && !frame.in_view.has_line(frame, line) => Technique::LastOption,
            &Cause::HeadCount { everyone, .. } if is_table && everyone != frame.anchor => Technique::LastOption,
            Cause::LastCell(_) => Technique::LastCell,
            Cause::HeadCount { .. } => Technique::HeadCount,
            Cause::Transitivity { .. } => Technique::Transitivity,
            Cause::CrossElimination(_) => Technique::CrossElimination,
            Cause::Subset(subset) if subset.members.len() == 2 => Technique::Pair,
            Cause::Subset(_) => Technique::Triple,
            Cause::TwoClues(_) => Technique::TwoClues,
            Cause::Chain(_) => Technique::Chain,
            Cause::Blocks(_) => Technique::Blocks,
            Cause::TwoStatements(_) => Technique::TwoStatements,
            Cause::Liars(_) => Technique::CountingLiars,
        }
    }

    /// How much thought it takes, without the arguments inside it. Trying a few cases takes a little more than other
    /// medium moves.
    pub fn weight(&self, parts: &ClueParts) -> u32 {
        let technique = self.technique(parts);
        let tries_cases = match self.ground {
            Ground::Rule(Cause::Clue { part, .. }) => matches!(parts.part(part), CluePart::Cases(_)),
            _ => false,
        };
        technique.weight() + u32::from(tries_cases && technique == Technique::OpenCells)
    }

    /// A note that has to be worked out counts for more than a mark that takes the same thought, since it has to be kept
    /// in mind.
    pub fn effort_as_note(&self, parts: &ClueParts) -> u32 {
        self.weight(parts) + u32::from(!self.is_stated())
    }
}

impl Argument {
    /// One whose notes, if it needs any, are stated by clues.
    pub fn of(main: Inference) -> Self {
        Argument { notes: Vec::new(), main }
    }

    pub fn inferences(&self) -> impl Iterator<Item = &Inference> {
        self.notes.iter().chain([&self.main])
    }

    /// The notes that no clue states outright.
    pub fn worked_out_notes(&self) -> impl Iterator<Item = &Inference> {
        self.notes.iter().filter(|note| !note.is_stated())
    }

    pub fn is_what_if(&self) -> bool {
        matches!(self.main.ground, Ground::WhatIf(_))
    }

    /// How much there is to take in, with the arguments inside it.
    pub fn effort(&self, parts: &ClueParts) -> u32 {
        let inside = match &self.main.ground {
            Ground::WhatIf(refutation) => refutation.arguments.iter().map(|inner| inner.effort(parts)).sum(),
            _ => 0,
        };
        inside + self.main.weight(parts) + self.notes.iter().map(|note| note.effort_as_note(parts)).sum::<u32>()
    }
}
