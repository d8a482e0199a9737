//! Gathers a proof's moves into steps: bookkeeping goes with the move that causes it.

use super::Step;
use super::phrasing::Phrasing;
use super::technique::Technique;
use crate::base::mask::Mask;
use crate::base::text::list;
use crate::deduce::{Board, Cause, CluePart, ClueParts, Fact, Finder, Grade, Inference, Proof};
use crate::english::{English, sentence};
use crate::model::Rule;
use crate::model::{Attribute, Person, Puzzle, Solution, Spot, Statement};
use rustc_hash::FxHashMap;

/// How many last cells one step takes along before they get a step of their own.
const MOST_FOLDED: usize = 3;

pub struct Narrator<'a> {
    puzzle: &'a Puzzle,
    readings: &'a ClueParts<'a>,
    proof: &'a Proof,
    phrasing: Phrasing<'a>,
}

/// Where a fact came from, for the steps that use it.
#[derive(Clone, Copy)]
enum Origin {
    Step(usize),
    Known(usize),
}

impl<'a> Narrator<'a> {
    pub fn new(puzzle: &'a Puzzle, readings: &'a ClueParts<'a>, proof: &'a Proof) -> Self {
        Narrator { puzzle, readings, proof, phrasing: Phrasing { puzzle, english: English::new(puzzle), readings } }
    }

    pub fn steps(&self) -> Vec<Step> {
        let (mut steps, mut origins) = (Vec::new(), FxHashMap::default());
        for group in self.groups(&self.proof.inferences) {
            let origin = match self.clues(&group[0])[..] {
                [Rule::Added(known)] => Origin::Known(known),
                _ => {
                    steps.push(self.step(group, &origins));
                    Origin::Step(steps.len() - 1)
                }
            };
            origins.extend(group.iter().flat_map(|inference| &inference.facts).map(|&fact| (fact, origin)));
        }
        steps
    }

    /// Splits inferences into runs: the readings of one clue, then the last cells that follow from them.
    fn groups<'l>(&self, inferences: &'l [Inference]) -> Vec<&'l [Inference]> {
        let mut groups: Vec<&[Inference]> = Vec::new();
        let mut start = 0;
        for (index, inference) in inferences.iter().enumerate().skip(1) {
            let group = &inferences[start..index];
            let is_silent = |inference: &Inference| {
                is_bookkeeping(inference)
                    && inference.facts.iter().all(|&fact| self.is_not_in_role(self.proof.facts[fact]))
            };
            let folded =
                group[1..].iter().filter(|inference| is_bookkeeping(inference) && !is_silent(inference)).count();
            let follows =
                inference.premises.iter().any(|premise| group.iter().any(|earlier| earlier.facts.contains(premise)));
            let is_players = self.clues(&group[0]).iter().any(|rule| matches!(rule, Rule::Added(_)));
            let same_clue = matches!((&group[0].cause, &inference.cause), (Cause::Clue(..), Cause::Clue(..)))
                && self.clues(&group[0]) == self.clues(inference);
            let is_more_of_same = same_clue
                && !group.iter().any(is_bookkeeping)
                && group.len() < 6
                && inference.premises == group[0].premises;
            let folds = (is_silent(inference) || (is_bookkeeping(inference) && follows && folded < MOST_FOLDED))
                && !is_players
                && !matches!(group[0].cause, Cause::Supposed);
            if inference.ending.is_some() || !(is_more_of_same || folds) {
                groups.push(group);
                start = index;
            }
        }
        groups.extend(Some(&inferences[start..]).filter(|rest| !rest.is_empty()));
        groups
    }

    fn clues(&self, inference: &Inference) -> Vec<Rule> {
        match inference.cause {
            Cause::Clue(part, _) => vec![self.readings.rule_of(part)],
            Cause::TwoClues(ends) => ends.map(|(part, _)| self.readings.rule_of(part)).into(),
            Cause::Search => self.puzzle.rules(),
            _ => Vec::new(),
        }
    }

    fn facts(&self, inferences: &[Inference]) -> Vec<Fact> {
        inferences.iter().flat_map(|inference| &inference.facts).map(|&fact| self.proof.facts[fact]).collect()
    }

    fn step(&self, group: &[Inference], origins: &FxHashMap<usize, Origin>) -> Step {
        let (frame, main) = (&self.readings.frame, &group[0]);
        let (technique, weight) = self.technique(main);
        let marks: Vec<(Attribute, Attribute, bool)> =
            self.facts(group).iter().map(|fact| (frame.item(fact.who), frame.item(fact.item), fact.holds)).collect();
        let mut facts: Vec<Statement> = marks.iter().map(|&mark| statement(self.puzzle, mark)).collect();
        facts.dedup();
        let mut step = Step {
            weight,
            marks: marks.iter().map(|&(who, item, holds)| super::CellMark { who, item, holds }).collect(),
            facts,
            ..Step::new(technique)
        };
        for origin in group.iter().flat_map(|inference| &inference.premises).filter_map(|premise| origins.get(premise))
        {
            match *origin {
                Origin::Step(earlier) => step.uses.push(earlier),
                Origin::Known(known) => step.known.push(known),
            }
        }
        let inner = self.groups(&main.inner).into_iter().filter(|group| !matches!(group[0].cause, Cause::Supposed));
        step.steps = inner.map(|group| self.step(group, origins)).collect();
        for inner in &step.steps {
            step.clues.extend(&inner.clues);
            step.uses.extend(&inner.uses);
            step.known.extend(&inner.known);
        }
        if let Cause::Search = main.cause {
            // In a circle, what search finds depends on who was seated first.
            step.uses.extend((self.puzzle.rotates() && !origins.is_empty()).then_some(0));
        }
        for rule in self.clues(main) {
            match rule {
                Rule::Clue(clue) => step.clues.push(clue),
                Rule::Added(known) => step.known.push(known),
            }
        }
        step.clues.sort_unstable();
        step.clues.dedup();
        for numbers in [&mut step.uses, &mut step.known] {
            numbers.sort_unstable();
            numbers.dedup();
        }
        if let (Cause::WhatIf(_), Some(denied)) = (&main.cause, step.facts.first()) {
            step.suppose = Some(denied.clone().negated());
        }

        (step.text, step.conclusion) = self.words(group);
        step
    }

    /// A group's text, and for a what-if the words that follow its own steps.
    fn words(&self, group: &[Inference]) -> (String, String) {
        let (frame, main) = (&self.readings.frame, &group[0]);
        let (moves, folded) =
            group.split_at(1 + group[1..].iter().take_while(|inference| !is_bookkeeping(inference)).count());
        let mut seen = self.readings.blank.clone();
        main.premises.iter().for_each(|&premise| seen.record(frame, self.proof.facts[premise]));
        // A last cell that the move leaves all by itself is its real conclusion, and says more than the crosses do.
        let (mut after, mut findings) = (seen.clone(), Vec::new());
        main.cause.find(self.readings, &mut Finder { frame, board: &seen, findings: &mut findings });
        let mut facts = self.facts(moves);
        findings.iter().for_each(|finding| _ = finding.contradicts(frame, &mut after));
        facts.iter().filter(|_| findings.is_empty()).for_each(|&fact| after.record(frame, fact));
        let is_left = |fact: &Fact| after.wide_line(frame, fact.who, frame.category(fact.item)).is_single();
        let worth_saying = self.facts(folded).into_iter().filter(|&fact| !self.is_not_in_role(fact));
        let (direct, eliminated): (Vec<Fact>, Vec<Fact>) =
            worth_saying.partition(|fact| !is_bookkeeping(main) && is_left(fact));
        let mut said = seen.clone();
        direct.iter().for_each(|&fact| said.record(frame, fact));
        let found = facts.clone();
        facts.retain(|&fact| !said.shows(fact));
        facts.extend(direct);

        let first_left = folded
            .iter()
            .find(|inference| inference.facts.iter().any(|&fact| eliminated.first() == Some(&self.proof.facts[fact])));
        let finish = |clause: &str| match first_left {
            Some(inference) => {
                format!("{} {}", sentence(clause), sentence(&self.phrasing.eliminations(&inference.cause, &eliminated)))
            }
            None => sentence(clause),
        };
        let conclusion = self.phrasing.conclusions(&facts);
        let is_what_if = matches!(main.cause, Cause::WhatIf(_));
        (
            finish(&self.phrasing.reasoning(main, &found, &conclusion, &seen)),
            if is_what_if { finish(&format!("so {conclusion}")) } else { String::new() },
        )
    }

    /// "Ann is one of those who are not the killer" only repeats a cross.
    fn is_not_in_role(&self, fact: Fact) -> bool {
        let item = self.readings.frame.item(fact.item);
        fact.holds && self.puzzle.logic_grid().is_role_denial(item)
    }

    fn technique(&self, inference: &Inference) -> (Technique, u32) {
        match inference.cause {
            Cause::Clue(..) if inference.premises.is_empty() && inference.ending.is_some() => (Technique::Direct, 1),
            Cause::Clue(_, Grade::Easy) if inference.premises.is_empty() => (Technique::Direct, 1),
            Cause::Clue(_, Grade::Easy) => (Technique::Placed, 2),
            Cause::Clue(part, Grade::Medium) => {
                (Technique::OpenCells, if let CluePart::Cases(_) = self.readings.parts[part] { 4 } else { 3 })
            }
            Cause::Clue(..) => (Technique::Cases, 8),
            Cause::LastCell(..) => (Technique::LastCell, 1),
            Cause::Quota(..) => (Technique::HeadCount, 1),
            Cause::Carry(..) => (Technique::Transitivity, 1),
            Cause::Cross(..) => (Technique::CrossElimination, 5),
            Cause::Subset(_, members) if members.len() == 2 => (Technique::Pair, 6),
            Cause::Subset(..) => (Technique::Triple, 8),
            Cause::TwoClues(_) => (Technique::TwoClues, 7),
            Cause::WhatIf(_) if inference.inner.iter().any(|inner| matches!(inner.cause, Cause::WhatIf(_))) => {
                (Technique::NestedWhatIf, 30)
            }
            Cause::WhatIf(_) | Cause::Supposed => (Technique::WhatIf, 10),
            Cause::Viewpoint => (Technique::Viewpoint, 0),
            Cause::Search => (Technique::Search, SEARCH_WEIGHT),
        }
    }

    /// What is still open on a board, for each person.
    pub fn open(&self, board: &Board) -> Vec<String> {
        let (frame, english) = (&self.readings.frame, &self.phrasing.english);
        let person = |who: usize| {
            let open = (0..frame.bands.len()).filter_map(|category| {
                let line = board.wide_line(frame, who, category);
                let label = |index: usize| {
                    frame.bands[category]
                        .axis
                        .at(index)
                        .item()
                        .map_or_else(|| (index + 1).to_string(), |item| self.puzzle.label(item).to_owned())
                };
                let choices = if line.len() > 8 {
                    format!("{} choices", line.len())
                } else {
                    list(&line.members().map(label).collect::<Vec<_>>(), "or")
                };
                (line.len() > 1).then(|| format!("{} ({choices})", english.category_noun(frame.bands[category].axis)))
            });
            Some(open.collect::<Vec<_>>())
                .filter(|open| !open.is_empty())
                .map(|open| sentence(&format!("{}: {}", english.landmark(frame.item(who)), open.join("; "))))
        };
        frame.nodes_of(frame.anchor).filter_map(person).collect()
    }
}

const SEARCH_WEIGHT: u32 = 100;

fn is_bookkeeping(inference: &Inference) -> bool {
    matches!(inference.cause, Cause::LastCell(..) | Cause::Quota(..))
}

/// A mark on the board as a statement.
fn statement(puzzle: &Puzzle, (who, item, holds): (Attribute, Attribute, bool)) -> Statement {
    let grid = puzzle.logic_grid();
    if grid.is_role_denial(item) {
        return statement(puzzle, (who, Attribute { index: 0, ..item }, !holds));
    }
    let positive = match (who.item(), item.item()) {
        (Some(who), Some(item)) => Statement::Same(Person::Item(who), grid.holder(item)),
        (None, Some(item)) => Statement::At(grid.holder(item), Spot::Position(who.index)),
        (Some(who), None) => Statement::At(grid.holder(who), Spot::Position(item.index)),
        (None, None) => unreachable!("no cell has a position on both of its sides"),
    };
    if holds { positive } else { positive.negated() }
}

/// The last step, where no technique gets there: to the answers, to the grid, or with no solution to a contradiction.
pub fn by_search(puzzle: &Puzzle, solution: Option<&Solution>, known: &[Statement]) -> Step {
    let english = English::new(puzzle);
    let facts: Vec<Statement> = match solution {
        Some(solution) if puzzle.only_answers_count => {
            puzzle.questions.iter().map(|question| question.ask.is(&puzzle.answer(&question.ask, solution))).collect()
        }
        Some(solution) => {
            let anchor = |position| {
                if puzzle.has_positions() {
                    english.seat(position)
                } else {
                    solution.grid().item_at(puzzle.logic_grid().naming(), position).into()
                }
            };
            let cells = (0..puzzle.people())
                .flat_map(|position| puzzle.category_ids().map(move |category| (position, category)));
            let marks = cells.map(|(position, category)| {
                (anchor(position), solution.grid().item_at(category, position).into(), true)
            });
            marks.filter(|(who, item, _)| who != item).map(|mark| statement(puzzle, mark)).collect()
        }
        None => Vec::new(),
    };
    let shown = match solution {
        Some(_) if puzzle.only_answers_count => format!(
            "in all that fit the clues, {}",
            list(&facts.iter().map(|fact| english.statement(fact)).collect::<Vec<_>>(), "and")
        ),
        Some(_) => "only the solution fits the clues".into(),
        None => "none fits the clues".into(),
    };
    let text = format!("No technique goes further. A search through the remaining cases shows that {shown}.");
    Step {
        weight: SEARCH_WEIGHT,
        clues: puzzle.constraining(),
        known: (0..known.len()).collect(),
        facts,
        text,
        ..Step::new(Technique::Search)
    }
}
