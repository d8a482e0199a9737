//! Applying the fixes that have only one possible meaning.
//!
//! One fault often hides the next: no clue is read until the TOML is right. So fixing goes in rounds, and each round
//! reads the file as the last one left it.

use super::analysis::Analysis;
use super::diagnostic;
use super::error::Error;
use super::input::Input;
use crate::base::problem::{Certainty, Edit, Fix, Problem, Span};
use crate::file::{self, Source};
use serde::Serialize;

/// A round mends at most the 50 errors that are reported at once. The cap bounds the work on a huge file full of slips.
const MOST_ROUNDS: usize = 100;
/// How much of a long line is shown on each side of a change, in bytes.
const CONTEXT: usize = 60;

/// A file after [`Input::fix`]. It serialises as `fixed`, the list of changes.
#[derive(Clone, Debug, Serialize)]
pub struct FixReport {
    #[serde(rename = "fixed")]
    changes: Vec<Change>,
    #[serde(skip)]
    bytes: Vec<u8>,
}

/// What a fix did to one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    line: usize,
    message: String,
    before: String,
    after: String,
}

impl Input {
    /// Applies every [certain](crate::Fix::is_certain) fix to the file. All else stays as it was: comments, layout,
    /// encoding and line ends. Errors that have no certain fix are left for the author.
    ///
    /// ```
    /// let file = "clues = ['Ann = Dgo && Bob = Fox'] # mine\r\n[categories]\r\nname = ['Ann', 'Bob']\r\npet = ['Dog', 'Fox']";
    /// let fixed = puzzle::Input::new(file).fix()?;
    /// assert_eq!(fixed.changes().len(), 2);
    /// assert!(fixed.bytes().starts_with(b"clues = ['Ann = Dog and Bob = Fox'] # mine\r\n"));
    /// # Ok::<(), puzzle::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only that the budget ran out.
    pub fn fix(self) -> Result<FixReport, Error> {
        let analyze = |bytes: &[u8]| Input::new(bytes).named(&self.name).with_budget(self.budget.clone()).analyze();
        let mut report = FixReport { changes: Vec::new(), bytes: self.bytes.clone() };
        for _ in 0..MOST_ROUNDS {
            let analysis = analyze(&report.bytes)?;
            let fixes = certain_fixes(&analysis);
            let mut edits: Vec<Edit> = fixes.iter().flat_map(|(_, fix)| fix.edits.iter().cloned()).collect();
            edits.sort_by_key(|edit| edit.span.start);
            match file::apply_edits(&report.bytes, &edits) {
                Some(bytes) if bytes != report.bytes => report.bytes = bytes,
                _ => break,
            }
            let mut made: Vec<&Edit> = Vec::new();
            for (problem, fix) in fixes {
                report.changes.extend(changes_of(problem, fix, &made, &analysis.source));
                made.extend(&fix.edits);
            }
        }
        Ok(report)
    }

    /// The file's bytes after one fix from its own diagnostics, certain or not. The encoding and the line ends are
    /// kept. `None` if the fix does not fit the file, as when it is about an added clue.
    ///
    /// ```
    /// let input = puzzle::Input::new("[categories]\r\nname = ['Ann', 'Bob']\r\n[questions]\r\nq = 'name(Rob)'");
    /// let errors = input.clone().analyze()?.errors();
    /// let fix = &errors[0].fixes()[0];
    /// assert!(!fix.is_certain());
    /// assert!(input.apply(fix).unwrap().ends_with(b"\r\nq = 'name(Bob)'"));
    /// # Ok::<(), puzzle::Error>(())
    /// ```
    pub fn apply(&self, fix: &diagnostic::Fix) -> Option<Vec<u8>> {
        let edit =
            |edit: &diagnostic::Edit| Edit { span: edit.place().bytes(), replacement: edit.replacement().to_owned() };
        let edits: Vec<Edit> = fix.edits().iter().map(edit).collect();
        if fix.is_in_file { file::apply_edits(&self.bytes, &edits) } else { None }
    }
}

/// The certain fixes that can be made together. One that touches an earlier one waits for the next round.
fn certain_fixes(analysis: &Analysis) -> Vec<(&Problem, &Fix)> {
    let touches = |a: &Span, b: &Span| a.start <= b.end && b.start <= a.end;
    let warnings = analysis.survey.iter().flat_map(|survey| &survey.warnings);
    let mut chosen: Vec<(&Problem, &Fix)> = Vec::new();
    for problem in analysis.errors.iter().chain(warnings) {
        let Some(fix) = problem.fixes.iter().find(|fix| fix.certainty == Certainty::Certain) else { continue };
        let mut earlier_edits = chosen.iter().flat_map(|(_, earlier)| &earlier.edits);
        if !earlier_edits.any(|earlier| fix.edits.iter().any(|edit| touches(&earlier.span, &edit.span))) {
            chosen.push((problem, fix));
        }
    }
    chosen
}

/// A change for each line on which one of the fix's edits starts. Each is shown as coming after the `earlier` edits.
fn changes_of(problem: &Problem, fix: &Fix, earlier: &[&Edit], source: &Source) -> Vec<Change> {
    let text = source.file().text;
    let mut edits: Vec<&Edit> = fix.edits.iter().collect();
    edits.sort_by_key(|edit| edit.span.start);
    let on_one_line = |a: &&Edit, b: &&Edit| !text[a.span.start..b.span.start].contains('\n');
    let change = |edits: &[&Edit]| {
        let shown = surroundings(text, edits[0].span.start..edits[edits.len() - 1].span.end);
        Change {
            line: source.locate(shown.start).0,
            message: problem.message.clone(),
            before: edited_part(text, &shown, earlier.to_vec()),
            after: edited_part(text, &shown, [earlier, edits].concat()),
        }
    };
    edits.chunk_by(on_one_line).map(change).collect()
}

/// A part of the text, trimmed, after those of the edits that lie within it.
fn edited_part(text: &str, part: &Span, mut edits: Vec<&Edit>) -> String {
    edits.retain(|edit| part.start <= edit.span.start && edit.span.end <= part.end);
    edits.sort_by_key(|edit| edit.span.start);
    let mut edited = String::new();
    let mut copied_to = part.start;
    for edit in edits {
        edited.push_str(&text[copied_to..edit.span.start]);
        edited.push_str(&edit.replacement);
        copied_to = edit.span.end;
    }
    edited.push_str(&text[copied_to..part.end]);
    edited.trim().to_owned()
}

/// A span, widened to whole lines as far as those are short.
fn surroundings(text: &str, span: Span) -> Span {
    let line_start = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
    let line_end = if text[span.clone()].ends_with('\n') {
        span.end
    } else {
        text[span.end..].find('\n').map_or(text.len(), |newline| span.end + newline)
    };
    let start = text.floor_char_boundary(span.start.saturating_sub(CONTEXT));
    let end = text.ceil_char_boundary(span.end + CONTEXT);
    start.max(line_start)..end.min(line_end)
}

impl FixReport {
    /// What was changed, in the order of changing. If it is empty, the bytes are those that were given.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// The file as it should be saved.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl Change {
    /// The line, from 1, as the file stood when the change was made.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What was wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line as it was, or the part of a long line that is near the change.
    pub fn before(&self) -> &str {
        &self.before
    }

    /// The same text after the change.
    pub fn after(&self) -> &str {
        &self.after
    }
}
