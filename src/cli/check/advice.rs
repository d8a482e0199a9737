//! A review, as an author reads it.

use crate::base::code::Code;
use crate::base::number::with_commas;
use crate::base::problem::Problem;
use crate::base::text::{capitalize, counted, numbered};
use crate::check::{self, Findings, Intent, Review, Symmetry};
use crate::cli::console::{BAD, BOLD, DIM, DOUBTFUL, PLAIN, Page, paint};
use crate::cli::diagnostic::Severity;
use crate::cli::load::Loaded;
use crate::cli::show;
use crate::english::{English, sentence};
use crate::file::Writer;
use crate::model::{Puzzle, Solution};
use crate::solve::Verdict;

/// Longer lists of clues are cut short; `--json` has them whole.
const MOST_LISTED: usize = 30;

fn clues(indices: &[crate::model::ClueId]) -> String {
    if indices.len() <= MOST_LISTED {
        return numbered("clue", &indices.iter().map(|clue| clue.index()).collect::<Vec<_>>());
    }
    let first: Vec<String> = indices[..MOST_LISTED].iter().map(|index| index.number().to_string()).collect();
    format!("clues {} and {} more", first.join(", "), with_commas(indices.len() - MOST_LISTED))
}

/// A diagnostic that underlines some clues together.
fn underline(puzzle: &Puzzle, message: String, indices: &[crate::model::ClueId]) -> Problem {
    let problem = Problem::unplaced(Code::Conflict, message);
    indices.iter().take(MOST_LISTED).fold(problem, |problem, &clue| {
        problem.also(puzzle.clues[clue].span.clone(), format!("clue {}", clue.number()))
    })
}

/// What follows the verdict on a file's one line.
pub fn in_brief(findings: &Findings) -> String {
    let notes = [
        findings.grade.map(|grade| grade.name().to_owned()),
        findings.count.as_ref().map(|count| format!("{} of them", with_commas(count))),
        findings.conflict.as_deref().map(|conflict| format!("see {}", clues(conflict))),
        findings
            .removable
            .as_ref()
            .filter(|spare| !spare.is_empty())
            .map(|spare| format!("{} to spare", counted(spare.len(), "clue"))),
        findings.intent.as_ref().filter(|intent| !intent.is_met()).map(|_| "not the stated solution".into()),
        Some(findings.warnings.len()).filter(|&count| count > 0).map(|count| counted(count, "warning")),
    ];
    notes.into_iter().flatten().map(|note| format!(", {note}")).collect()
}

/// Why a puzzle is not sound, and what to do about it.
pub fn reason(page: &mut Page, loaded: &Loaded, review: &Review) {
    let Review { outcome, findings, .. } = review;
    match outcome.verdict {
        Verdict::None => conflict(page, loaded, findings),
        Verdict::Several => several(page, loaded, review),
        Verdict::Unique | Verdict::Unknown => {}
    }
    for reading in &findings.readings {
        page.gap();
        page.hang("", BOLD, format!("It has exactly one solution if {}:", reading.description));
        for (clue, rule) in reading.edits.iter().take(MOST_LISTED) {
            page.hang(
                &format!("  clue {}: ", clue.number()),
                PLAIN,
                format!("{}  →  {rule}", loaded.resolved.puzzle.clues[*clue].rule),
            );
        }
    }
}

pub fn show(page: &mut Page, loaded: &Loaded, review: &Review) {
    let (puzzle, Review { outcome, findings, .. }) = (&loaded.resolved.puzzle, review);
    let (style, words) = show::verdict(puzzle, outcome.verdict);
    let words = match (&findings.count, findings.grade) {
        (Some(count), _) => format!("{} solutions", with_commas(count)),
        (_, Some(grade)) => format!("{words}, graded {}", grade.name()),
        _ => words.to_owned(),
    };
    show::headline(page, loaded, (style, &words));
    reason(page, loaded, review);
    if outcome.verdict == Verdict::Unique {
        show::answers(page, puzzle, outcome);
        spare(page, loaded, findings);
    }
    if let Some(intent) = &findings.intent {
        stated(page, loaded, review, intent);
    }
    if !review.is_complete {
        page.gap();
        page.hang("", DIM, "Some of this review was cut short, by the time allowed or by its size.");
    }
}

fn conflict(page: &mut Page, loaded: &Loaded, findings: &Findings) {
    let puzzle = &loaded.resolved.puzzle;
    let Some(conflict) = &findings.conflict else { return };
    page.gap();
    let (message, help) = match conflict.len() {
        1 => (format!("{} can never be true", clues(conflict)), "check its names and numbers"),
        _ => (
            format!("{} cannot all be true", clues(conflict)),
            "leave out any one of these and the rest of them agree, so look for the slip among them",
        ),
    };
    page.diagnose(Severity::Error, &underline(puzzle, message, conflict).help(help), Some(&loaded.source));
    let Some(fixes) = &findings.fixes else { return };
    match fixes.len() {
        0 => page.say(
            "No single deletion restores a solution, so there is more than one slip. Mend this one, and check again.",
        ),
        1 => page.say("Deleting this clue restores a solution:"),
        _ => page.say("Deleting any one of these clues restores a solution:"),
    }
    for &fix in fixes.iter().take(MOST_LISTED) {
        let others: Vec<_> = loaded.rules.iter().copied().filter(|&rule| rule != fix).collect();
        let note = if check::survives(puzzle, &others) {
            ""
        } else {
            "  (then add `layout = \"row\"`, which this clue implies)"
        };
        page.hang(&format!("  clue {}: ", fix.number()), PLAIN, format!("{}{note}", puzzle.clues[fix].rule));
    }
}

fn several(page: &mut Page, loaded: &Loaded, Review { outcome, findings, .. }: &Review) {
    let (puzzle, english) = (&loaded.resolved.puzzle, English::new(&loaded.resolved.puzzle));
    match findings.symmetry {
        Some(Symmetry::MirrorImages) => {
            page.say("They are mirror images of one another: no clue tells left from right.")
        }
        Some(Symmetry::OnlyPositions) => {
            page.say("They differ only in position: who has what is settled, but not where they are.")
        }
        None => {}
    }
    if let Some((settled, first)) = findings.settled.as_ref().zip(outcome.solutions.first()) {
        page.gap();
        page.say("What is settled, with ? where it is still open:");
        page.gap();
        show::grid(page, &english, |category, row| {
            if settled[category][row] {
                (puzzle.label(first.grid().item_at(category, row)).to_owned(), PLAIN)
            } else {
                ("?".into(), DOUBTFUL)
            }
        });
    } else if puzzle.is_guess() {
        let answers: Vec<String> =
            outcome.solutions.iter().flat_map(|solution| puzzle.show_solution(solution).remove(0).1).collect();
        page.say(format!(
            "The answer could be {}{}.",
            crate::base::text::list(&answers, "or"),
            if outcome.has_all { "" } else { ", among others" }
        ));
    }
    show::answers(page, puzzle, outcome);
    let Some(suggestions) = &findings.suggestions else { return };
    page.gap();
    let aim = if puzzle.intended.is_some() {
        "the stated solution"
    } else if puzzle.only_answers_count {
        "one answer to each question"
    } else {
        "one solution"
    };
    page.hang(
        "",
        BOLD,
        format!(
            "Add {} to leave only {aim}:",
            if suggestions.len() == 1 { "this clue".into() } else { format!("these {} clues", suggestions.len()) }
        ),
    );
    for suggestion in suggestions {
        let rule = Writer::quoted(&loaded.resolved.notation().clue(suggestion));
        page.line(format!(
            "  {},  {}",
            paint(PLAIN, rule),
            paint(DIM, format!("# {}", sentence(&english.statement(suggestion))))
        ));
    }
}

fn spare(page: &mut Page, loaded: &Loaded, findings: &Findings) {
    let Some(redundant) = &findings.redundant else { return };
    page.gap();
    match (&redundant[..], findings.removable.as_deref()) {
        ([], _) => return page.say("Every clue is needed."),
        ([_], _) => page.say(format!("{} is spare: the puzzle is sound without it.", capitalize(&clues(redundant)))),
        (_, Some(removable)) if removable == redundant => {
            page.say(format!("{} are spare, and can all be deleted.", capitalize(&clues(redundant))))
        }
        (_, Some([only])) => page.say(format!(
            "{} are each spare, but not together: with {} deleted, the rest are needed.",
            capitalize(&clues(redundant)),
            clues(&[*only])
        )),
        (_, Some(removable)) => page.say(format!(
            "{} are each spare, but not all at once. You can delete {} together.",
            capitalize(&clues(redundant)),
            clues(removable)
        )),
        (_, None) => page.say(format!("{} are each spare.", capitalize(&clues(redundant)))),
    }
    let shown = findings.removable.as_ref().unwrap_or(redundant);
    page.diagnose(
        Severity::Advice,
        &underline(&loaded.resolved.puzzle, format!("{} can go", clues(shown)), shown),
        Some(&loaded.source),
    );
}

fn stated(page: &mut Page, loaded: &Loaded, review: &Review, intent: &Intent) {
    let (puzzle, english) = (&loaded.resolved.puzzle, English::new(&loaded.resolved.puzzle));
    if let Some(intended) = puzzle.intended.as_ref().filter(|_| !intent.is_possible) {
        page.gap();
        page.hang("", BAD, "The clues do not allow the stated [solution].");
        for difference in intent.differences.iter().take(MOST_LISTED) {
            let row = if puzzle.has_positions() {
                english.landmark(english.seat(difference.row))
            } else {
                puzzle.categories()[puzzle.logic_grid().naming()].labels[difference.row].clone()
            };
            let (category, stated, actual) = (
                &puzzle.categories()[difference.stated.category].name,
                puzzle.label(difference.stated),
                puzzle.label(difference.actual),
            );
            page.hang("  ", PLAIN, format!("{row}, {category}: the file states {stated}, but the clues give {actual}"));
        }
        if let ([Solution::Number(actual)], crate::model::Stated::Number(stated)) =
            (&review.outcome.solutions[..], intended.stated.clone())
        {
            page.hang(
                "  ",
                PLAIN,
                format!(
                    "the file states {}, but the clues give {}",
                    crate::base::number::show(stated),
                    crate::base::number::show(*actual)
                ),
            );
        }
        let problem = match intent.violated.as_deref() {
            Some(violated @ [_, ..]) => {
                underline(puzzle, format!("the stated solution breaks {}", clues(violated)), violated)
            }
            _ => Problem::new(
                Code::WrongSolution,
                "the stated solution fits each clue alone, but not all of them together",
                intended.span.clone(),
            ),
        };
        page.diagnose(Severity::Error, &problem.help("correct the clues, or the [solution]"), Some(&loaded.source));
    } else if puzzle.intended.is_some() && review.outcome.verdict == Verdict::Unique {
        page.say("The stated [solution] is right.");
    }
    for &index in &intent.wrong_answers {
        let question = &puzzle.questions[index];
        let stated = question.stated.map(|stated| puzzle.show_answer(&stated)).unwrap_or_default();
        let message = format!(
            "the file's answer to “{}” is {stated}, but the clues give {}",
            question.wording,
            show::values(puzzle, &review.outcome.answers[index])
        );
        page.diagnose(
            Severity::Error,
            &Problem::new(Code::WrongAnswer, message, question.span.clone()).help("correct the clues, or the answer"),
            Some(&loaded.source),
        );
    }
}
