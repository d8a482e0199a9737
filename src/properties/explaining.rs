use super::inventor::Draft;
use super::{load, rounds};
use crate::base::budget::Budget;
use crate::deduce::Grade;
use crate::explain::{Explanation, Step, explain, grade};
use crate::model::{Puzzle, Statement};
use crate::resolve::Resolved;
use crate::solve::{Outcome, Solver, Verdict};

fn explained(puzzle: &Puzzle) -> (Outcome, Explanation) {
    let outcome = Solver::new(puzzle, &Budget::UNLIMITED).outcome(&puzzle.rules(), 2).unwrap();
    let explanation = explain(puzzle, &outcome, &[], &Budget::UNLIMITED).unwrap();
    (outcome, explanation)
}

struct Judge<'a> {
    resolved: &'a Resolved,
    solver: Solver<'a>,
    steps: &'a [Step],
    text: &'a str,
}

impl Judge<'_> {
    /// A step's facts as a script would get them: written as clues and read back.
    fn facts(&self, step: &Step) -> Statement {
        Statement::And(
            step.facts
                .iter()
                .map(|fact| self.resolved.statement(&self.resolved.notation().clue(fact)).unwrap())
                .collect(),
        )
    }

    /// A step with no facts is a contradiction.
    fn judge(&mut self, step: &Step, supposed: &[Statement]) {
        let mut given: Vec<Statement> =
            step.uses.iter().map(|&earlier| self.facts(&self.steps[earlier])).chain(supposed.iter().cloned()).collect();
        given.extend((!step.facts.is_empty()).then(|| self.facts(step).negated()));
        assert!(
            step.technique == crate::explain::Technique::Viewpoint
                || self.solver.find_with(&step.clues, Statement::And(given)).unwrap().is_none(),
            "{step:#?}\n{}",
            self.text
        );
        let mut supposed: Vec<Statement> = supposed.iter().chain(&step.suppose).cloned().collect();
        for inner in &step.steps {
            self.judge(inner, &supposed);
            supposed.push(self.facts(inner));
        }
        assert!(step.steps.last().is_none_or(|last| last.facts.is_empty()), "{}", self.text);
    }
}

#[test]
fn each_step_follows_from_what_it_cites() {
    let mut techniques = std::collections::BTreeSet::new();
    for mut random in rounds(6, 160) {
        let is_small = random.one_in(2);
        let mut draft = Draft::blank(&mut random, is_small).tightened(60, &mut random);
        match random.below(5) {
            0 => draft.clues.push(draft.clue(&mut random)),
            1 => _ = draft.clues.pop(),
            2 => {
                (draft.head, draft.tail) = (
                    draft.head + "unique = \"answers\"\n",
                    draft.tail + &format!("[questions]\nq = \"{}(Bob)\"\n", draft.categories[1].0),
                )
            }
            _ => {}
        }
        let (text, resolved) = (draft.text(), load(&draft.text()));
        let (outcome, Explanation { steps, grade, .. }) = explained(&resolved.puzzle);
        let seated = super::with_fixed_seats(&resolved.puzzle);
        let mut judge =
            Judge { resolved: &resolved, solver: Solver::new(&seated, &Budget::UNLIMITED), steps: &steps, text: &text };
        for (index, step) in steps.iter().enumerate() {
            assert!(step.uses.iter().all(|&earlier| earlier < index), "{text}");
            assert!(
                outcome.solutions.iter().take(1).all(|solution| seated.holds(&judge.facts(step), solution)),
                "{text}"
            );
            judge.judge(step, &[]);
            techniques.insert(step.technique.name());
        }
        assert!(
            grade.is_none_or(|grade| grade == Grade::Extreme)
                || steps.iter().all(|step| step.technique != crate::explain::Technique::Search),
            "{text}"
        );
        let all = Statement::And(steps.iter().map(|step| judge.facts(step)).collect());
        match (outcome.verdict, outcome.solutions.first()) {
            (Verdict::Unique, Some(solution)) => {
                let facts = judge.solver.add(all);
                assert!(judge.solver.rival(&[facts], solution).unwrap().is_none(), "the steps stop short\n{text}");
            }
            (Verdict::None, _) => assert!(steps.last().unwrap().facts.is_empty(), "{text}"),
            _ => {}
        }
    }
    assert!(
        ["placed", "open cells", "cross-elimination", "what-if", "viewpoint"]
            .iter()
            .all(|name| techniques.contains(name)),
        "{techniques:?}"
    );
}

#[test]
fn the_grade_does_not_depend_on_the_order_of_anything() {
    let mut grades = std::collections::BTreeSet::new();
    for mut random in rounds(7, 80) {
        let mut draft = Draft::blank(&mut random, false).tightened(80, &mut random);
        // Where a clue uses places in a list, or the list is the order, its order is part of the meaning.
        let text = draft.text();
        let is_ordered = |name: &str| {
            text.contains(&format!("{name}(")) || text.contains(&format!("order = \"{name}\"")) || name == "kind"
        };
        let graded = |draft: &Draft| {
            let puzzle = load(&draft.text()).puzzle;
            let (verdict, solution) = Solver::new(&puzzle, &Budget::UNLIMITED).verdict(&puzzle.rules()).unwrap();
            (verdict == Verdict::Unique).then(|| grade(&puzzle, &solution.unwrap(), &Budget::UNLIMITED).unwrap())
        };
        let expected = graded(&draft);
        for _ in 0..3 {
            random.shuffle(&mut draft.clues);
            random.shuffle(&mut draft.categories);
            draft
                .categories
                .iter_mut()
                .filter(|(name, ..)| !is_ordered(name))
                .for_each(|(_, items, _)| random.shuffle(items));
            assert_eq!(graded(&draft), expected, "{text}\n{}", draft.text());
        }
        grades.extend(expected);
    }
    assert!(grades.len() >= 3, "{grades:?}");
}
