//! Each step of an explanation is held against the solver and against a player, and the grade against shuffling.

use super::draft::Draft;
use super::player::PencilPlayer;
use super::{load, rounds, solver};
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::deduce::Grade;
use crate::english::English;
use crate::explain::{CellMark, Extent, Step, StepWords, Technique, Wish, account, explain, grade, score};
use crate::model::{Puzzle, Solution, Statement};
use crate::resolve::Resolved;
use crate::solve::{Outcome, Solver, Verdict};
use std::collections::BTreeSet;

struct Judge<'a> {
    resolved: &'a Resolved,
    /// For the puzzle with its seats fixed, since the steps take one person's seat as their viewpoint.
    solver: Solver<'a>,
    steps: &'a [Step],
    text: &'a str,
}

impl Judge<'_> {
    /// A step's facts as a script would get them: written as clues and read back.
    fn facts(&self, step: &Step) -> Statement {
        let read_back = |fact: &Statement| self.resolved.statement(&self.resolved.notation().clue(fact)).unwrap();
        Statement::And(step.facts.iter().map(read_back).collect())
    }

    fn statements(&self, marks: &[CellMark]) -> Vec<Statement> {
        marks.iter().map(|mark| mark.to_statement(self.solver.puzzle.logic_grid())).collect()
    }

    /// No grid may fit a step's clues and its reasons on the board, and yet break its notes or its facts.
    fn assert_reasons_are_enough(&mut self, step: &Step) {
        if step.technique != Technique::Viewpoint {
            let mut given = self.statements(&step.reasons);
            if !step.facts.is_empty() {
                let shown = [self.statements(&step.notes), vec![self.facts(step)]].concat();
                given.push(Statement::And(shown).negated());
            }
            let counterexample = self.solver.find_with(&step.clues, Statement::And(given)).unwrap();
            assert!(counterexample.is_none(), "{step:#?}\n{}", self.text);
        }
        step.steps.iter().for_each(|inner| self.assert_reasons_are_enough(inner));
    }

    /// No grid may fit what the step cites and yet break its facts. A step with no facts is a contradiction.
    fn assert_follows(&mut self, step: &Step, supposed: &[Statement]) {
        if step.technique != Technique::Viewpoint {
            let mut given = supposed.to_vec();
            given.extend(step.uses.iter().map(|&earlier| self.facts(&self.steps[earlier])));
            if !step.facts.is_empty() {
                given.push(self.facts(step).negated());
            }
            let counterexample = self.solver.find_with(&step.clues, Statement::And(given)).unwrap();
            assert!(counterexample.is_none(), "{step:#?}\n{}", self.text);
        }
        let mut supposed = [supposed, &self.statements(step.suppose.as_slice())].concat();
        for inner in &step.steps {
            self.assert_follows(inner, &supposed);
            supposed.push(self.facts(inner));
        }
        assert!(step.steps.last().is_none_or(|last| last.facts.is_empty()), "{}", self.text);
    }

    fn assert_steps_are_sound(&mut self, outcome: &Outcome) {
        for (index, step) in self.steps.iter().enumerate() {
            assert!(step.uses.iter().all(|&earlier| earlier < index), "{}", self.text);
            if let Some(solution) = outcome.solutions.first() {
                assert!(self.solver.puzzle.holds(&self.facts(step), solution), "{}", self.text);
            }
            self.assert_follows(step, &[]);
            self.assert_reasons_are_enough(step);
        }
    }

    fn assert_steps_reach_the_end(&mut self, outcome: &Outcome) {
        match outcome.verdict {
            Verdict::Unique => {
                let all_facts = Statement::And(self.steps.iter().map(|step| self.facts(step)).collect());
                let rule = self.solver.add(all_facts);
                assert!(self.solver.rival(&[rule], &outcome.solutions[0]).unwrap().is_none(), "{}", self.text);
            }
            Verdict::None => assert!(self.steps.last().unwrap().facts.is_empty(), "{}", self.text),
            Verdict::Several | Verdict::Unknown => {}
        }
    }
}

/// Most are sound. The rest have a clue too many or too few, or need only their answer to be unique.
fn random_draft(random: &mut Random) -> Draft {
    let blank = if random.one_in(2) { Draft::small(random) } else { Draft::large(random) };
    let mut draft = blank.tightened(60, random);
    match random.below(5) {
        0 => draft.clues.push(draft.random_clue(random)),
        1 => draft.clues.truncate(draft.clues.len() - 1),
        2 => {
            draft.head += "unique = 'answers'\n";
            draft.add_questions(&[format!("{}(Bob)", draft.categories[1].name)]);
        }
        _ => {}
    }
    draft
}

#[test]
fn each_step_follows_from_what_it_cites() {
    let mut techniques = BTreeSet::new();
    let rounds: Vec<Random> = rounds(6, 20).collect();
    let meets_rare_techniques = rounds.len() >= 200;
    for mut random in rounds {
        let text = random_draft(&mut random).text();
        let resolved = load(&text);
        let puzzle = &resolved.puzzle;
        let outcome = solver(puzzle).outcome(&puzzle.rules(), 2).unwrap();
        let explanation = explain(puzzle, &outcome, &[], Extent::EveryStep, &Budget::UNLIMITED).unwrap();
        let steps = &explanation.steps;

        let seated = puzzle.with_fixed_seats();
        let mut judge = Judge { resolved: &resolved, solver: solver(&seated), steps, text: &text };
        judge.assert_steps_are_sound(&outcome);
        judge.assert_steps_reach_the_end(&outcome);
        if explanation.grade.is_some_and(|grade| grade != Grade::Extreme) {
            assert!(steps.iter().all(|step| step.technique != Technique::Search), "{text}");
        }
        techniques.extend(steps.iter().map(|step| step.technique));
    }
    use Technique::{CrossElimination, OpenCells, Placed, Transitivity, Viewpoint, WhatIf};
    assert!(techniques.is_superset(&[Placed, OpenCells, Transitivity].into()), "{techniques:?}");
    if meets_rare_techniques {
        assert!(techniques.is_superset(&[CrossElimination, WhatIf, Viewpoint].into()), "{techniques:?}");
    }
}

#[test]
fn a_player_who_makes_only_the_marks_of_each_step_sees_the_reasons_of_the_next_and_finishes() {
    let mut finished = 0;
    for mut random in rounds(61, 20) {
        let text = random_draft(&mut random).text();
        let puzzle = load(&text).puzzle;
        let outcome = solver(&puzzle).outcome(&puzzle.rules(), 2).unwrap();
        let steps = explain(&puzzle, &outcome, &[], Extent::EveryStep, &Budget::UNLIMITED).unwrap().steps;
        let english = English::new(&puzzle);
        let mut player = PencilPlayer::new(puzzle.logic_grid());
        for (index, step) in steps.iter().enumerate() {
            let words = StepWords::new(&english).lines(step);
            assert_eq!(player.follow(step), Ok(()), "{words:#?}\n{text}");
            // Only a last step can do without marks: it is a contradiction, or gives answers that are not cells.
            let may_mark_nothing = outcome.verdict == Verdict::None || puzzle.only_answers_count;
            assert!(!step.marks.is_empty() || (may_mark_nothing && index + 1 == steps.len()), "{words:#?}\n{text}");
        }
        if outcome.verdict == Verdict::Unique && !puzzle.only_answers_count {
            assert!(player.has_finished(), "{text}");
            finished += 1;
        }
    }
    assert!(finished >= 5);
}

/// The score must be that of the explanation in whichever rotation the solution is given.
fn assert_score_is_that_of_the_steps(puzzle: &Puzzle, text: &str) {
    let account = account(puzzle, &[], Wish::default(), &Budget::UNLIMITED).unwrap();
    if account.outcome.verdict != Verdict::Unique {
        return;
    }
    let mut solution = account.outcome.solutions[0].clone();
    if puzzle.rotates() {
        solution = Solution::Grid(solution.grid().rearranged(|seat| (seat + 1) % puzzle.logic_grid().people));
    }
    assert_eq!(score(puzzle, &solution, &Budget::UNLIMITED), Ok(account.explanation.unwrap().score()), "{text}");
}

#[test]
fn the_score_alone_is_that_of_the_steps() {
    for mut random in rounds(63, 20) {
        let text = random_draft(&mut random).text();
        assert_score_is_that_of_the_steps(&load(&text).puzzle, &text);
    }
}

#[test]
fn hints_lead_a_player_to_the_end() {
    for mut random in rounds(62, 5) {
        let text = Draft::small(&mut random).tightened(60, &mut random).text();
        let puzzle = load(&text).puzzle;
        let grid = puzzle.logic_grid();
        let outcome = solver(&puzzle).outcome(&puzzle.rules(), 2).unwrap();
        let mut player = PencilPlayer::new(grid);
        let mut known = Vec::new();
        while let [hint] = &explain(&puzzle, &outcome, &known, Extent::NextStep, &Budget::UNLIMITED).unwrap().steps[..]
        {
            assert!(player.follow(hint).is_ok() && !hint.marks.is_empty(), "{hint:#?}\n{text}");
            known.extend(hint.facts.iter().cloned());
        }
        assert_eq!(player.has_finished(), outcome.verdict == Verdict::Unique, "{text}");
    }
}

fn grade_of(draft: &Draft) -> Option<Grade> {
    let puzzle = load(&draft.text()).puzzle;
    match solver(&puzzle).verdict(&puzzle.rules()).unwrap() {
        (Verdict::Unique, Some(solution)) => Some(grade(&puzzle, &solution, &Budget::UNLIMITED).unwrap()),
        _ => None,
    }
}

/// The same puzzle, with its clues, categories and items in another order.
fn shuffled(draft: &Draft, random: &mut Random) -> Draft {
    let text = draft.text();
    // Where a clue uses places in a list, or the list is the layout's order, its order is part of the meaning.
    let is_ordered = |name: &str| text.contains(&format!("{name}(")) || text.contains(&format!("order = '{name}'"));
    let mut shuffled = draft.clone();
    random.shuffle(&mut shuffled.clues);
    random.shuffle(&mut shuffled.categories);
    for category in &mut shuffled.categories {
        // The `times` of `kind` go with its items by their places in the list.
        if !is_ordered(category.name) && category.name != "kind" {
            random.shuffle(&mut category.items);
        }
    }
    shuffled
}

#[test]
fn the_grade_does_not_depend_on_the_order_of_anything() {
    let mut grades = BTreeSet::new();
    for mut random in rounds(7, 10) {
        let draft = Draft::large(&mut random).tightened(80, &mut random);
        let expected = grade_of(&draft);
        for _ in 0..3 {
            let shuffled = shuffled(&draft, &mut random);
            assert_eq!(grade_of(&shuffled), expected, "{}\n{}", draft.text(), shuffled.text());
        }
        grades.extend(expected);
    }
    assert!(grades.len() >= 3, "{grades:?}");
}
