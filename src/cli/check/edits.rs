//! Clues to add and clues to delete, as an author reads them.

use super::effect;
use crate::cli::output::Output;
use crate::cli::terminal::{BOLD, DIM, PLAIN, paint};
use puzzle::text::{clue_list, counted, list};
use puzzle::{CheckReport, Deletion, Effect, Grade, Plan, Puzzle, Suggestion, Verdict};

/// Longer lists are cut short; `--json` has them whole.
pub const MOST_LISTED: usize = 30;

fn show_clue(output: &mut Output, number: usize, words: &str) {
    output.hang(&format!("  clue {number}: "), PLAIN, words);
}

fn show_deletions(output: &mut Output, deletions: &[&Deletion], describe: impl Fn(&Effect) -> String) {
    for deletion in deletions.iter().take(MOST_LISTED) {
        let note = effect::aside(&describe(deletion.effect()));
        show_clue(output, deletion.clue(), &format!("{}{note}", deletion.rule()));
    }
    if deletions.len() > MOST_LISTED {
        output.hang("  ", DIM, format!("and {} more", deletions.len() - MOST_LISTED));
    }
}

/// They are ready to paste into the list of clues.
fn show_additions(output: &mut Output, additions: &[Suggestion]) {
    for addition in additions {
        let comment = paint(DIM, format!("# {}", addition.sentence()));
        output.line(format!("  {},  {comment}", paint(PLAIN, addition.quoted_rule())));
    }
}

/// "this clue" or "these 3 clues".
fn these(count: usize) -> String {
    if count == 1 { "this clue".into() } else { format!("these {count} clues") }
}

/// Those that may be offered, and those that would leave a speaker with nothing to say.
fn sort_out_speeches(deletions: &[Deletion]) -> (Vec<&Deletion>, Vec<&Deletion>) {
    deletions.iter().partition(|deletion| deletion.effect().silenced().is_empty())
}

fn numbers(deletions: &[&Deletion]) -> Vec<usize> {
    deletions.iter().map(|deletion| deletion.clue()).collect()
}

/// "Hugo and Nell would have nothing to say".
fn silence(speeches: &[&Deletion]) -> String {
    let speakers: Vec<&String> = speeches.iter().flat_map(|speech| speech.effect().silenced()).collect();
    format!("{} would have nothing to say", list(&speakers, "and"))
}

/// With no solution. Those that leave a sound puzzle, as the file states it, come first.
pub fn show_restoring_deletions(output: &mut Output, report: &CheckReport) {
    let Some(deletions) = report.deletions() else { return };
    let (mut offered, speeches) = sort_out_speeches(deletions);
    offered.sort_by_key(|deletion| {
        let effect = deletion.effect();
        (effect.is_as_stated() == Some(false), effect.layout_change().is_some(), effect.verdict() != Verdict::Unique)
    });
    match offered[..] {
        [] if speeches.is_empty() => {
            output.say("No single deletion restores a solution. Mend this clash, and check again.")
        }
        [] => {}
        [_] => output.say("Deleting this clue restores a solution:"),
        _ => output.say("Deleting any one of these clues restores a solution:"),
    }
    show_deletions(output, &offered, effect::outcome);
    if !speeches.is_empty() {
        let clues = clue_list(&numbers(&speeches));
        let also = if offered.is_empty() { "" } else { " also" };
        let which = if speeches.len() == 1 { clues } else { format!("one of {clues}") };
        output.say(format!(
            "The slip may{also} be in {which}. Reword it rather than delete it, or {}.",
            silence(&speeches)
        ));
    }
}

pub fn show_suggestions(output: &mut Output, puzzle: &Puzzle, report: &CheckReport) {
    let Some(suggestions) = report.suggestions() else { return };
    let aim = if puzzle.states_solution() {
        "the stated solution"
    } else if puzzle.only_answers_count() {
        "one answer to each question"
    } else {
        "one solution"
    };
    let grade = report.after_suggestions().and_then(Effect::grade);
    let graded = grade.map_or_else(String::new, |grade| format!(", graded {}", grade.name()));
    output.gap();
    output.hang("", BOLD, format!("Add {} to leave only {aim}{graded}:", these(suggestions.len())));
    show_additions(output, suggestions);
}

pub fn show_readings(output: &mut Output, puzzle: &Puzzle, report: &CheckReport) {
    for reading in report.readings() {
        let (effect, meaning) = (reading.effect(), reading.description());
        let graded = effect.grade().map_or_else(String::new, |grade| format!(", graded {},", grade.name()));
        let claim = match (effect.verdict(), effect.is_as_stated()) {
            (Verdict::Unique, Some(true)) if puzzle.states_solution() => {
                format!("It has only the stated solution{graded}")
            }
            (Verdict::Unique, Some(false)) => {
                format!(
                    "It has exactly one solution{}, though not with the stated answers,",
                    graded.trim_end_matches(',')
                )
            }
            (Verdict::Unique, _) => format!("It has exactly one solution{graded}"),
            _ if puzzle.states_solution() => "The stated solution fits, though it is not the only one,".to_owned(),
            _ => "The stated answers fit, though there are several solutions,".to_owned(),
        };
        output.gap();
        output.hang("", BOLD, format!("{claim} if {meaning}:"));
        for edit in reading.edits().iter().take(MOST_LISTED) {
            show_clue(output, edit.clue(), &format!("{}  →  {}", edit.old_rule(), edit.rule()));
        }
    }
}

/// With one solution. What can go at no cost comes first.
pub fn show_spare_clues(output: &mut Output, report: &CheckReport) {
    let Some(spare) = report.deletions() else { return };
    output.gap();
    if spare.is_empty() {
        return output.say("Every clue is needed.");
    }
    let grade = report.grade();
    let safe = report.safely_removable().unwrap_or_default();
    if let (Some(grade), [_, ..]) = (grade, safe) {
        let together = if safe.len() == 1 { "" } else { " together" };
        output.hang("", BOLD, format!("You can delete {}{together}, and it stays {}.", clue_list(safe), grade.name()));
    }
    let (mut others, speeches) = sort_out_speeches(spare);
    others.retain(|deletion| safe.binary_search(&deletion.clue()).is_err());
    others.sort_by_key(|deletion| {
        let effect = deletion.effect();
        (effect.layout_change().is_some(), effect.grade().is_none(), effect.grade())
    });
    if !others.is_empty() {
        let which = if others.len() == 1 { "this clue" } else { "any one of these clues" };
        output.say(if safe.is_empty() {
            format!("You can delete {which}:")
        } else {
            format!("Or delete {which} instead:")
        });
        show_deletions(output, &others, |effect| effect::change(effect, grade));
    }
    show_removable(output, report, grade);
    if !speeches.is_empty() {
        let clues = clue_list(&numbers(&speeches));
        let (which, them) = if speeches.len() == 1 { (clues, "it") } else { (format!("any one of {clues}"), "them") };
        output.say(format!("The puzzle can be solved without {which}, but keep {them}, or {}.", silence(&speeches)));
    }
}

/// The set that leaves no clue to spare, unless it has been shown already or would silence a speaker.
fn show_removable(output: &mut Output, report: &CheckReport, grade: Option<Grade>) {
    if let (Some(removable @ [_, _, ..]), Some(effect)) = (report.removable(), report.after_removable())
        && report.safely_removable() != Some(removable)
        && effect.silenced().is_empty()
    {
        let change = effect::change(effect, grade);
        let change = if change.is_empty() { change } else { format!(", and {change}") };
        output.say(format!(
            "If you delete {} together, every clue that is left is needed{change}.",
            clue_list(removable)
        ));
    }
}

pub fn show_plan(output: &mut Output, plan: &Plan) {
    let grade = plan.grade().name();
    let (deleted, added) = (plan.deleted().len(), plan.added().len());
    output.gap();
    if !plan.is_found() {
        output.hang("", BOLD, format!("No way was found to make it {grade} by adding or deleting clues."));
        return output
            .say("There may be none, since not every puzzle can have every grade. `--thorough` looks for longer.");
    }
    if deleted + added == 0 {
        return output.hang("", BOLD, format!("It is {grade} already, so there is nothing to change."));
    }
    let aim = format!("To make it {grade},");
    if deleted > 0 {
        output.hang("", BOLD, format!("{aim} delete {}:", these(deleted)));
        for (number, rule) in plan.deleted() {
            show_clue(output, number, rule);
        }
    }
    if added > 0 {
        let lead = if deleted > 0 { "and" } else { &aim };
        output.hang("", BOLD, format!("{lead} add {}:", these(added)));
        show_additions(output, plan.added());
    }
}

/// "2 edits from hard", for a file among many.
pub fn plan_in_brief(plan: &Plan) -> Option<String> {
    let grade = plan.grade().name();
    match plan.deleted().len() + plan.added().len() {
        _ if !plan.is_found() => Some(format!("no way found to make it {grade}")),
        0 => None,
        edits => Some(format!("{} from {grade}", counted(edits, "edit"))),
    }
}
