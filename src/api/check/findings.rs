//! What a review finds, as diagnostics that point at the clues.

use crate::api::diagnostic::{Diagnostic, Severity};
use crate::api::loaded::Loaded;
use crate::api::run::Answer;
use crate::base::code::Code;
use crate::base::number;
use crate::base::problem::Problem;
use crate::base::text::{MOST_CLUES_LISTED, clue_list};
use crate::check::{Findings, Intent, Review};
use crate::english::English;
use crate::model::{ClueId, Intended, Puzzle, Solution, Stated, Statement};

/// `answers` are those that the clues give to each question.
pub fn as_diagnostics(findings: &Findings, answers: &[Answer], loaded: &Loaded) -> Vec<Diagnostic> {
    let puzzle = loaded.model();
    let mut diagnostics = Vec::new();
    let mut report = |problem, severity| diagnostics.push(Diagnostic::new(problem, severity, &loaded.source));
    if let Some(clues) = &findings.conflict {
        report(conflict(puzzle, clues), Severity::Error);
    }
    if let Some(clues @ [_, ..]) = findings.safely_removable.as_deref() {
        report(underline(Code::SpareClues, format!("{} can go", named(clues)), clues, puzzle), Severity::Advice);
    }
    let Some(intent) = &findings.intent else { return diagnostics };
    if let Some(intended) = &puzzle.intended
        && !intent.is_possible
    {
        report(wrong_solution(puzzle, intended, intent), Severity::Error);
    }
    for (index, question) in puzzle.questions.iter().enumerate() {
        if let Some(stated) = &question.stated
            && intent.wrong_answers.contains(&index)
        {
            let stated = loaded.english().answer(&question.ask, stated);
            let message = format!(
                "the file's answer to “{}” is {stated}, but the clues give {}",
                question.wording, answers[index]
            );
            let problem = Problem::new(Code::WrongAnswer, message, question.span.clone());
            report(problem.help("correct the clues, or the answer"), Severity::Error);
        }
    }
    diagnostics
}

/// "clues 3 and 7".
fn named(clues: &[ClueId]) -> String {
    let numbers: Vec<usize> = clues.iter().map(|clue| clue.number()).collect();
    clue_list(&numbers)
}

/// A problem that points at several clues together.
fn underline(code: Code, message: String, clues: &[ClueId], puzzle: &Puzzle) -> Problem {
    let mut problem = Problem::unplaced(code, message);
    for &clue in clues.iter().take(MOST_CLUES_LISTED) {
        problem = problem.also(puzzle.clues[clue].span.clone(), format!("clue {}", clue.number()));
    }
    problem
}

fn conflict(puzzle: &Puzzle, clues: &[ClueId]) -> Problem {
    // Without the only clue that bounds a guess puzzle's answer, no one can tell whether the rest agree.
    let bounding =
        clues.iter().filter(|&&clue| puzzle.clues[clue].statement.as_ref().is_some_and(Statement::bounds_answer));
    let (claim, help) = match clues {
        [_] => ("can never be true", "check its names and numbers"),
        [_, _] => ("cannot both be true", "look for the slip in one of them"),
        _ if bounding.count() == 1 => ("cannot all be true", "look for the slip among them"),
        _ => (
            "cannot all be true",
            "leave out any one of these and the rest of them agree, so look for the slip among them",
        ),
    };
    underline(Code::Conflict, format!("{} {claim}", named(clues)), clues, puzzle).help(help)
}

fn wrong_solution(puzzle: &Puzzle, intended: &Intended, intent: &Intent) -> Problem {
    let problem = match intent.violated.as_deref() {
        Some(violated @ [_, ..]) => {
            underline(Code::WrongSolution, format!("the stated solution breaks {}", named(violated)), violated, puzzle)
        }
        _ => {
            let message = "the stated solution fits each clue alone, but not all of them together";
            Problem::new(Code::WrongSolution, message, intended.span.clone())
        }
    };
    problem.help("correct the clues, or the [solution]")
}

/// A sentence for each way in which a wrong `[solution]` differs from the one that the clues give.
pub fn differences(review: &Review, english: &English) -> Vec<String> {
    let puzzle = english.puzzle();
    let (Some(intended), Some(intent)) = (&puzzle.intended, &review.findings.intent) else { return Vec::new() };
    if intent.is_possible {
        return Vec::new();
    }
    let contrast = |stated: &str, actual: &str| format!("the file states {stated}, but the clues give {actual}");
    if let (Stated::Number(stated), [Solution::Number(actual)]) = (&intended.stated, &review.outcome.solutions[..]) {
        return vec![contrast(&number::show(*stated), &number::show(*actual))];
    }
    let mut sentences = Vec::new();
    for difference in &intent.differences {
        let grid = puzzle.logic_grid();
        let row = if grid.has_positions() {
            english.landmark(grid.seat(difference.row))
        } else {
            grid.label(grid.naming().item(difference.row)).to_owned()
        };
        let category = &grid.categories[difference.stated.category].name;
        let contrast = contrast(grid.label(difference.stated), grid.label(difference.actual));
        sentences.push(format!("{row}, {category}: {contrast}"));
    }
    sentences
}
