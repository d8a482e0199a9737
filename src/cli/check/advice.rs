//! A review, as an author reads it.

use super::edits::{self, MOST_LISTED};
use crate::cli::output::Output;
use crate::cli::show::{self, Headline};
use crate::cli::terminal::{BAD, DIM, PLAIN};
use puzzle::text::{clue_list, counted, list, with_commas};
use puzzle::{CheckReport, Code, Diagnostic, Puzzle, Solution, Symmetry, Verdict};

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
    if let Some(spare @ [_, ..]) = report.safely_removable() {
        notes.push(format!("{} to spare", counted(spare.len(), "clue")));
    }
    if report.is_as_stated() == Some(false) {
        notes.push("not the stated solution".into());
    }
    notes.extend(report.plan().and_then(edits::plan_in_brief));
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
    show_diagnosis(output, report);
    // A plan takes the place of the other advice, since following both would undo it.
    let plan = report.plan();
    let has_plan = plan.is_some_and(|plan| plan.is_found());
    let is_wrongly_stated = report.is_as_stated() == Some(false);
    if is_wrongly_stated {
        show_stated(output, puzzle, report);
    }
    if let Some(plan) = plan {
        edits::show_plan(output, plan);
    }
    if !has_plan {
        show_remedies(output, puzzle, report);
        // Clues that are spare beside the wrong solution may be needed for the right one.
        if outcome.verdict() == Verdict::Unique && !is_wrongly_stated {
            edits::show_spare_clues(output, report);
            output.diagnose(findings(report, Code::SpareClues));
        }
    }
    if !is_wrongly_stated {
        show_stated(output, puzzle, report);
    }
    if report.is_hurried() {
        output.gap();
        output.hang(
            "",
            DIM,
            "Some of this review was left out to keep it quick. `--thorough` takes as long as it needs.",
        );
    } else if !outcome.is_complete() {
        output.gap();
        output.hang("", DIM, "Some of this review was cut short, by the time allowed or by its size.");
    }
}

/// Why a puzzle is not sound, and what to do about it.
pub fn show_why_unsound(output: &mut Output, puzzle: &Puzzle, report: &CheckReport) {
    show_diagnosis(output, report);
    show_remedies(output, puzzle, report);
}

fn show_diagnosis(output: &mut Output, report: &CheckReport) {
    match report.outcome().verdict() {
        Verdict::None if report.conflict().is_some() => {
            output.gap();
            output.diagnose(findings(report, Code::Conflict));
        }
        Verdict::Several => show_what_is_open(output, report),
        Verdict::Unique => show::answers(output, report.outcome()),
        _ => {}
    }
}

fn show_remedies(output: &mut Output, puzzle: &Puzzle, report: &CheckReport) {
    match report.outcome().verdict() {
        Verdict::None => edits::show_restoring_deletions(output, report),
        Verdict::Several => edits::show_suggestions(output, puzzle, report),
        _ => {}
    }
    edits::show_readings(output, puzzle, report);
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
