//! A review, as an author reads it.

use crate::cli::output::Output;
use crate::cli::show::{self, Headline};
use crate::cli::terminal::{BAD, BOLD, DIM, PLAIN, paint};
use puzzle::text::{capitalize, clue_list, counted, list, with_commas};
use puzzle::{CheckReport, Code, Diagnostic, Puzzle, Solution, Symmetry, Verdict};

/// Longer lists are cut short; `--json` has them whole.
const MOST_LISTED: usize = 30;

fn findings(report: &CheckReport, kind: Code) -> impl Iterator<Item = &Diagnostic> {
    report.findings().iter().filter(move |finding| finding.kind() == kind)
}

/// One line, for a file among many.
pub fn show_in_brief(output: &mut Output, puzzle: &Puzzle, report: &CheckReport) {
    let mut notes = Vec::new();
    if let Some(grade) = report.grade() {
        notes.push(grade.name().to_owned());
    }
    if let Some(count) = report.count() {
        notes.push(format!("{} of them", with_commas(count)));
    }
    if let Some(conflict) = report.conflict() {
        notes.push(format!("see {}", clue_list(conflict)));
    }
    if let Some(spare @ [_, ..]) = report.removable() {
        notes.push(format!("{} to spare", counted(spare.len(), "clue")));
    }
    if report.is_as_stated() == Some(false) {
        notes.push("not the stated solution".into());
    }
    if !report.warnings().is_empty() {
        notes.push(counted(report.warnings().len(), "warning"));
    }
    let notes: String = notes.iter().map(|note| format!(", {note}")).collect();
    Headline::of(puzzle, report.outcome().verdict()).show_listed(output, puzzle, &notes);
}

pub fn show_in_full(output: &mut Output, puzzle: &Puzzle, report: &CheckReport) {
    let outcome = report.outcome();
    let mut headline = Headline::of(puzzle, outcome.verdict());
    if let Some(count) = report.count() {
        headline.words = format!("{} solutions", with_commas(count));
    } else if let Some(grade) = report.grade() {
        headline.words += &format!(", graded {}", grade.name());
    }
    headline.show_alone(output, puzzle);
    show_why_unsound(output, puzzle, report);
    if outcome.verdict() == Verdict::Unique {
        show::answers(output, outcome);
        show_spare_clues(output, report);
    }
    show_stated(output, puzzle, report);
    if !outcome.is_complete() {
        output.gap();
        output.hang("", DIM, "Some of this review was cut short, by the time allowed or by its size.");
    }
}

/// Why a puzzle is not sound, and what to do about it.
pub fn show_why_unsound(output: &mut Output, puzzle: &Puzzle, report: &CheckReport) {
    match report.outcome().verdict() {
        Verdict::None => show_conflict(output, report),
        Verdict::Several => {
            show_what_is_open(output, report);
            show_suggestions(output, puzzle, report);
        }
        _ => {}
    }
    for reading in report.readings() {
        output.gap();
        output.hang("", BOLD, format!("It has exactly one solution if {}:", reading.description()));
        for edit in reading.edits().iter().take(MOST_LISTED) {
            output.hang(
                &format!("  clue {}: ", edit.clue()),
                PLAIN,
                format!("{}  →  {}", edit.old_rule(), edit.rule()),
            );
        }
    }
}

fn show_conflict(output: &mut Output, report: &CheckReport) {
    if report.conflict().is_some() {
        output.gap();
        output.diagnose(findings(report, Code::Conflict));
    }
    let Some(deletions) = report.deletions() else { return };
    output.say(match deletions {
        [] => "No single deletion restores a solution, so there is more than one slip. Mend this one, and check again.",
        [_] => "Deleting this clue restores a solution:",
        _ => "Deleting any one of these clues restores a solution:",
    });
    for deletion in deletions.iter().take(MOST_LISTED) {
        let note = if deletion.implies_row() { "  (then add `layout = \"row\"`, which this clue implies)" } else { "" };
        output.hang(&format!("  clue {}: ", deletion.clue()), PLAIN, format!("{}{note}", deletion.rule()));
    }
}

fn show_what_is_open(output: &mut Output, report: &CheckReport) {
    match report.symmetry() {
        Some(Symmetry::MirrorImages) => {
            output.say("They are mirror images of one another: no clue tells left from right.")
        }
        Some(Symmetry::OnlyPositions) => {
            output.say("They differ only in position: who has what is settled, but not where they are.")
        }
        _ => {}
    }
    if let Some(settled) = report.settled() {
        output.gap();
        output.say("What is settled, with ? where it is still open:");
        output.gap();
        show::table(output, settled);
    }
    let (solutions, are_all) = (report.sample(), report.is_sample_whole());
    let numbers: Vec<String> = solutions.iter().filter_map(Solution::number).collect();
    if !numbers.is_empty() {
        let others = if are_all { "" } else { ", among others" };
        output.say(format!("The answer could be {}{others}.", list(&numbers, "or")));
    }
    show::answers(output, report.outcome());
}

fn show_suggestions(output: &mut Output, puzzle: &Puzzle, report: &CheckReport) {
    let Some(suggestions) = report.suggestions() else { return };
    let aim = if puzzle.states_solution() {
        "the stated solution"
    } else if puzzle.only_answers_count() {
        "one answer to each question"
    } else {
        "one solution"
    };
    let these = if suggestions.len() == 1 { "this clue".into() } else { format!("these {} clues", suggestions.len()) };
    output.gap();
    output.hang("", BOLD, format!("Add {these} to leave only {aim}:"));
    for suggestion in suggestions {
        let comment = paint(DIM, format!("# {}", suggestion.sentence()));
        output.line(format!("  {},  {comment}", paint(PLAIN, suggestion.quoted_rule())));
    }
}

fn show_spare_clues(output: &mut Output, report: &CheckReport) {
    let Some(redundant) = report.redundant() else { return };
    let these = capitalize(&clue_list(redundant));
    output.gap();
    output.say(match (redundant, report.removable()) {
        ([], _) => "Every clue is needed.".to_owned(),
        ([_], _) => format!("{these} is spare: the puzzle is sound without it."),
        (_, Some(removable)) if removable == redundant => format!("{these} are spare, and can all be deleted."),
        (_, Some(only @ [_])) => {
            format!("{these} are each spare, but not together: with {} deleted, the rest are needed.", clue_list(only))
        }
        (_, Some(removable)) => {
            format!("{these} are each spare, but not all at once. You can delete {} together.", clue_list(removable))
        }
        (_, None) => format!("{these} are each spare."),
    });
    output.diagnose(findings(report, Code::SpareClues));
}

/// Whether the file's own `[solution]` and answers are right.
fn show_stated(output: &mut Output, puzzle: &Puzzle, report: &CheckReport) {
    if let Some(wrong_solution) = findings(report, Code::WrongSolution).next() {
        output.gap();
        output.hang("", BAD, "The clues do not allow the stated [solution].");
        for difference in report.differences().iter().take(MOST_LISTED) {
            output.hang("  ", PLAIN, difference);
        }
        output.diagnose([wrong_solution]);
    } else if puzzle.states_solution()
        && report.is_as_stated().is_some()
        && report.outcome().verdict() == Verdict::Unique
    {
        output.say("The stated [solution] is right.");
    }
    output.diagnose(findings(report, Code::WrongAnswer));
}
