//! Tries out each possible fix on the whole file, so that none is offered that would only lead to a new error.
//!
//! Where the new error has fixes of its own, they are added to the first. So `Ann over Bob`, on floors, is offered as
//! `directly above` and as `somewhere above`, and never as the bare `above` that both go by way of.

use crate::base::budget::Abortable;
use crate::base::code::Code;
use crate::base::problem::{Certainty, Edit, Fix, Problem, Span, edited};
use crate::base::text::{code, list};

/// The most fixes that are joined into one.
const MOST_STEPS: usize = 4;
/// The most fixes that one may branch into.
const MOST_BRANCHES: usize = 4;
/// How much may be read again for one file, in bytes and terms. Past that, fixes are offered untried.
const ALLOWANCE: u64 = 400_000;

/// What came of reading a changed file.
pub struct TrialReading {
    pub errors: Vec<Problem>,
    /// The place and the words of each clue.
    pub clues: Vec<(Span, String)>,
    pub terms: u64,
}

pub struct Trials<'a, R> {
    file: &'a str,
    read: R,
    /// The errors that the file has as it stands.
    errors: Vec<(Code, String)>,
    allowance: u64,
}

/// A fix that leaves no new error.
struct ProvenFix {
    fix: Fix,
    /// If it took several steps, the clue that they end in.
    outcome: Option<String>,
}

impl<'a, R: FnMut(&str) -> Abortable<TrialReading>> Trials<'a, R> {
    pub fn new(file: &'a str, errors: &[Problem], read: R) -> Self {
        let errors = errors.iter().map(|error| (error.code, error.message.clone())).collect();
        Trials { file, read, errors, allowance: ALLOWANCE }
    }

    /// Completes or drops each possible fix of a problem. A certain fix stays, since it is right whatever follows.
    pub fn try_fixes(&mut self, problem: &mut Problem) -> Abortable<()> {
        let mut outcomes = Vec::new();
        for fix in std::mem::take(&mut problem.fixes) {
            if fix.certainty == Certainty::Certain {
                problem.fixes.push(fix);
                continue;
            }
            for ProvenFix { fix, outcome } in self.remedies(problem, fix, 1)? {
                if problem.fixes.iter().all(|earlier| earlier.edits != fix.edits) {
                    problem.fixes.push(fix);
                    outcomes.extend(outcome.map(code));
                }
            }
        }
        if let Some(help) = &mut problem.help
            && !outcomes.is_empty()
        {
            let stop = if help.ends_with('?') { "" } else { "." };
            *help = format!("{help}{stop} So you may mean {}", list(&outcomes, "or"));
        }
        Ok(())
    }

    fn remedies(&mut self, problem: &Problem, fix: Fix, steps: usize) -> Abortable<Vec<ProvenFix>> {
        let Some(allowance) = self.allowance.checked_sub(self.file.len() as u64) else {
            return Ok(vec![ProvenFix { fix, outcome: None }]);
        };
        let changed = edited(self.file, &fix.edits);
        let rereading = (self.read)(&changed)?;
        self.allowance = allowance.saturating_sub(rereading.terms);
        let Some(error) = self.first_new_error(problem, &rereading.errors) else {
            let outcome = if steps > 1 { words_changed(&fix, rereading.clues) } else { None };
            return Ok(vec![ProvenFix { fix, outcome }]);
        };
        let mut remedies = Vec::new();
        for next in error.fixes.iter().filter(|_| steps < MOST_STEPS) {
            if remedies.len() < MOST_BRANCHES {
                remedies.extend(self.remedies(problem, joined(&fix, next, &changed), steps + 1)?);
            }
        }
        Ok(remedies)
    }

    /// `mended` is the problem that should have gone.
    fn first_new_error<'e>(&self, mended: &Problem, errors: &'e [Problem]) -> Option<&'e Problem> {
        let mut others: Vec<&(Code, String)> = self.errors.iter().collect();
        let mut take = |problem: &Problem| {
            let place = others.iter().position(|(code, message)| *code == problem.code && *message == problem.message);
            place.map(|place| others.swap_remove(place))
        };
        take(mended);
        errors.iter().find(|error| take(error).is_none())
    }
}

/// The clue that a fix has changed, or else what it has written. `None` if it makes changes far apart.
fn words_changed(fix: &Fix, clues: Vec<(Span, String)>) -> Option<String> {
    let start = fix.edits.first()?.span.start;
    match (clues.into_iter().find(|(span, _)| span.start <= start && start <= span.end), &fix.edits[..]) {
        (Some((_, words)), _) => Some(words),
        (None, [edit]) => Some(edit.replacement.clone()),
        (None, _) => None,
    }
}

/// One fix that does what two do. The second was made for `between`, which is the text after the first.
fn joined(first: &Fix, second: &Fix, between: &str) -> Fix {
    // Where each of the first edits lies in `between`, and how long it was before.
    let mut written: Vec<(Span, usize)> = Vec::new();
    let (mut added, mut removed) = (0, 0);
    for edit in &first.edits {
        let start = edit.span.start + added - removed;
        written.push((start..start + edit.replacement.len(), edit.span.len()));
        added += edit.replacement.len();
        removed += edit.span.len();
    }
    let changed = written.iter().map(|(span, _)| span).chain(second.edits.iter().map(|edit| &edit.span));
    let edits: Vec<Edit> = merged(changed.cloned().collect())
        .into_iter()
        .map(|stretch| {
            let original = |offset: usize, is_passed: &dyn Fn(&Span) -> bool| {
                let passed = written.iter().filter(|(span, _)| is_passed(span));
                let (new, old) = passed.fold((0, 0), |(new, old), (span, length)| (new + span.len(), old + length));
                offset + old - new
            };
            let start = original(stretch.start, &|span| span.end < stretch.start);
            let end = original(stretch.end, &|span| span.end <= stretch.end);
            Edit { span: start..end, replacement: edited_within(between, &stretch, &second.edits) }
        })
        .collect();
    let title = match &edits[..] {
        [edit] if !edit.replacement.trim().is_empty() => format!("write {}", code(edit.replacement.trim())),
        _ => format!("{}, and {}", first.title, second.title),
    };
    Fix { title, edits, certainty: Certainty::Possible }
}

/// The spans in order, with those that overlap or touch made one.
fn merged(mut spans: Vec<Span>) -> Vec<Span> {
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|later, earlier| {
        let touches = later.start <= earlier.end;
        if touches {
            earlier.end = earlier.end.max(later.end);
        }
        touches
    });
    spans
}

/// A stretch of a text, after such edits as lie within it.
fn edited_within(text: &str, stretch: &Span, edits: &[Edit]) -> String {
    let within = edits.iter().filter(|edit| stretch.start <= edit.span.start && edit.span.end <= stretch.end);
    let shifted = |edit: &Edit| Edit {
        span: edit.span.start - stretch.start..edit.span.end - stretch.start,
        replacement: edit.replacement.clone(),
    };
    edited(&text[stretch.clone()], &within.map(shifted).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;
    use crate::resolve::faults::testing::*;

    #[test]
    fn a_fix_that_leads_to_another_error_is_completed() {
        let file = with_clue("layout = \"floors\"", "Ann over Bob", CATEGORIES);
        assert_possible(&file, &["Ann directly above Bob", "Ann somewhere above Bob"]);
        assert!(problems(&file)[0].help.as_ref().unwrap().contains("`Ann directly above Bob` or"));
        assert_possible(&in_row("Ann does not have the Dog"), &["Ann != Dog"]);
    }

    #[test]
    fn a_fix_that_leads_nowhere_is_dropped() {
        assert_possible(&in_row("weight(Ann) => 30"), &["weight(Ann) >= 30"]);
        assert_possible(&in_row("left_of Ann"), &[]);
    }

    #[test]
    fn an_error_in_another_clue_does_not_count_against_a_fix() {
        let file = in_row("Ann near Bob\nCy near Bob");
        assert!(problems(&file).iter().all(|problem| problem.fixes.len() == 1));
    }

    fn random_fix(text: &str, random: &mut Random) -> Fix {
        let mut cuts: Vec<usize> = (0..2 * (1 + random.below(3))).map(|_| random.below(text.len() + 1)).collect();
        cuts.sort_unstable();
        let edit = |cut: &[usize]| Edit { span: cut[0]..cut[1], replacement: "XYZ"[..random.below(4)].to_owned() };
        Fix { title: String::new(), edits: cuts.chunks(2).map(edit).collect(), certainty: Certainty::Possible }
    }

    #[test]
    fn two_fixes_joined_do_what_one_does_after_the_other() {
        const TEXT: &str = "abcdefghijkl";
        for seed in 0..2_000 {
            let mut random = Random::new(seed, 0);
            let first = random_fix(TEXT, &mut random);
            let between = edited(TEXT, &first.edits);
            let second = random_fix(&between, &mut random);
            let both = joined(&first, &second, &between);
            assert_eq!(edited(TEXT, &both.edits), edited(&between, &second.edits), "{first:?} {second:?}");
        }
    }
}
