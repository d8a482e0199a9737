//! Gathers a proof's inferences into the groups that are told as steps, and picks out what each has to say.
//!
//! Last cells and head counts are *bookkeeping*: a player fills them in without thinking of them as moves. So they are
//! *folded* into the step of the move that causes them.

use crate::base::mask::Mask;
use crate::deduce::{Board, Cause, ClueParts, Fact, Inference, Proof};
use crate::model::{LogicGrid, Rule};

/// How many parts of one clue are read in one step.
const MOST_PARTS: usize = 6;
/// How many pieces of bookkeeping one step speaks of before they get a step of their own.
const MOST_FOLDED: usize = 3;

/// The inferences of one step, of which there is at least one: the main one, then any more from the same clue, and then
/// the bookkeeping that is folded in.
#[derive(Clone, Copy)]
pub struct StepGroup<'a> {
    pub inferences: &'a [Inference],
}

impl<'a> StepGroup<'a> {
    pub fn main(self) -> &'a Inference {
        &self.inferences[0]
    }

    /// The main inference with those like it, and the bookkeeping that is folded in after them.
    fn split_at_folded(self) -> (&'a [Inference], &'a [Inference]) {
        let more_of_the_same = self.inferences[1..].iter().take_while(|inference| !is_bookkeeping(inference)).count();
        self.inferences.split_at(1 + more_of_the_same)
    }
}

fn is_bookkeeping(inference: &Inference) -> bool {
    matches!(inference.cause, Cause::LastCell(_) | Cause::HeadCount { .. })
}

/// What there is to say of one group.
pub struct Gist<'a> {
    pub main: &'a Inference,
    /// A board with the main inference's premises, and nothing else.
    pub premises: Board,
    /// The facts that the move itself finds.
    pub found: Vec<Fact>,
    /// What the move is said to show. A last cell that it leaves all by itself says more than its crosses do, and takes
    /// their place.
    pub conclusions: Vec<Fact>,
    /// The rest of the bookkeeping, if there is any to tell.
    pub follow_up: Option<FollowUp<'a>>,
}

/// Bookkeeping that needs earlier marks as well as a step's own move, and so gets a sentence of its own.
pub struct FollowUp<'a> {
    /// The cause of the first of the facts.
    pub cause: &'a Cause,
    pub facts: Vec<Fact>,
}

pub struct Grouper<'a> {
    pub grid: &'a LogicGrid,
    pub parts: &'a ClueParts<'a>,
    pub proof: &'a Proof,
}

impl<'a> Grouper<'a> {
    /// Cuts a line of inferences into groups, keeping their order.
    pub fn groups(&self, inferences: &'a [Inference]) -> Vec<StepGroup<'a>> {
        let mut groups = Vec::new();
        let mut rest = inferences;
        while !rest.is_empty() {
            let mut length = 1;
            while length < rest.len() && self.can_join(StepGroup { inferences: &rest[..length] }, &rest[length]) {
                length += 1;
            }
            groups.push(StepGroup { inferences: &rest[..length] });
            rest = &rest[length..];
        }
        groups
    }

    /// A contradiction always gets a step of its own.
    fn can_join(&self, group: StepGroup, next: &Inference) -> bool {
        next.ending.is_none() && (self.is_more_of_the_same(group, next) || self.can_fold(group, next))
    }

    /// Whether an inference reads more of the group's clue, against the same premises.
    fn is_more_of_the_same(&self, group: StepGroup, next: &Inference) -> bool {
        let Some(clue) = self.sole_rule(group.main()) else { return false };
        self.sole_rule(next) == Some(clue)
            && next.premises == group.main().premises
            && group.inferences.len() < MOST_PARTS
            && !group.inferences.iter().any(is_bookkeeping)
    }

    /// Whether an inference is bookkeeping that the group can take along.
    fn can_fold(&self, group: StepGroup, next: &Inference) -> bool {
        // Suppositions and the player's own facts get no step, so whatever was folded into them would go untold.
        let main = group.main();
        let is_from_player = self.rules_read(main).iter().any(|rule| matches!(rule, Rule::Added(_)));
        if !is_bookkeeping(next) || is_from_player || matches!(main.cause, Cause::Supposed) {
            return false;
        }
        if self.goes_without_saying(next) {
            return true;
        }
        let is_from_group = |premise| group.inferences.iter().any(|earlier| earlier.facts.contains(premise));
        let (_, folded) = group.split_at_folded();
        let spoken_of = folded.iter().filter(|inference| !self.goes_without_saying(inference)).count();
        spoken_of < MOST_FOLDED && next.premises.iter().any(is_from_group)
    }

    fn goes_without_saying(&self, bookkeeping: &Inference) -> bool {
        bookkeeping.facts.iter().all(|&fact| self.only_repeats_a_cross(self.proof.facts[fact]))
    }

    /// "Ann is one of those who are not the killer" says no more than "Ann is not the killer".
    fn only_repeats_a_cross(&self, fact: Fact) -> bool {
        fact.holds && self.grid.is_role_denial(self.parts.frame.attribute(fact.item))
    }

    /// The clue, or the player's fact, if an inference reads one by itself.
    pub fn sole_rule(&self, inference: &Inference) -> Option<Rule> {
        match inference.cause {
            Cause::Clue { part, .. } => Some(self.parts.rule_of(part)),
            _ => None,
        }
    }

    /// The clues and the player's facts that an inference reads.
    pub fn rules_read(&self, inference: &Inference) -> Vec<Rule> {
        inference.cause.clue_parts().into_iter().map(|part| self.parts.rule_of(part)).collect()
    }

    pub fn facts_of(&self, inferences: &[Inference]) -> Vec<Fact> {
        inferences.iter().flat_map(|inference| &inference.facts).map(|&fact| self.proof.facts[fact]).collect()
    }

    pub fn gist(&self, group: StepGroup<'a>) -> Gist<'a> {
        let frame = &self.parts.frame;
        let main = group.main();
        let (moves, folded) = group.split_at_folded();
        let found = self.facts_of(moves);
        let premises = self.with_facts(&self.parts.blank, main.premises.iter().map(|&fact| self.proof.facts[fact]));

        let after = self.after_move(main, &premises, &found);
        let is_left_by_move =
            |fact: &Fact| !is_bookkeeping(main) && after.wide_choices(frame, fact.line(frame)).is_single();
        let worth_saying = self.facts_of(folded).into_iter().filter(|&fact| !self.only_repeats_a_cross(fact));
        let (left_by_move, later): (Vec<Fact>, Vec<Fact>) = worth_saying.partition(is_left_by_move);

        let said = self.with_facts(&premises, left_by_move.iter().copied());
        let conclusions = found.iter().copied().filter(|&fact| !said.shows(fact)).chain(left_by_move).collect();
        Gist { main, premises, found, conclusions, follow_up: self.follow_up(folded, later) }
    }

    /// The board of a move's premises with all that the move shows there, whether or not the proof needs it.
    fn after_move(&self, main: &Inference, premises: &Board, found: &[Fact]) -> Board {
        let mut findings = Vec::new();
        main.cause.find(self.parts, premises, &mut findings);
        if findings.is_empty() {
            // A what-if, a viewpoint or a search has no rule to apply again.
            return self.with_facts(premises, found.iter().copied());
        }
        let mut after = premises.clone();
        for finding in findings {
            // A move may end in a contradiction, which is told apart from its marks.
            let _ = finding.mark_on(&self.parts.frame, &mut after);
        }
        after
    }

    fn follow_up(&self, folded: &'a [Inference], facts: Vec<Fact>) -> Option<FollowUp<'a>> {
        let &first = facts.first()?;
        let finds_first = |inference: &&Inference| inference.facts.iter().any(|&fact| self.proof.facts[fact] == first);
        let source = folded.iter().find(finds_first).expect("the facts are those of the folded inferences");
        Some(FollowUp { cause: &source.cause, facts })
    }

    fn with_facts(&self, board: &Board, facts: impl Iterator<Item = Fact>) -> Board {
        let mut board = board.clone();
        for fact in facts {
            board.record(&self.parts.frame, fact);
        }
        board
    }
}
