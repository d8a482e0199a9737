//! Tests fixes by applying them, and loading what comes of that.

use crate::base::budget::Budget;
use crate::base::problem::{Certainty, Problem};
use crate::file::{Source, apply_edits};
use crate::resolve::survey::{Additions, load, survey};

pub const CATEGORIES: &str = r#"
[categories]
name = ["Ann", "Bob", "Cy", "Marian"]
pet = ["Dog", "Fox", "Sea Lion", "In"]
weight = [20, 30, 40, 50]
team = { items = ["Home", "Away"], times = "any" }
"#;

pub const GUESSES: &str = "\n[guesses]\nAnn = 26\nBob = 24\n";

/// A row of four, with this clue.
pub fn in_row(clue: &str) -> String {
    with_clue("layout = \"row\"", clue, CATEGORIES)
}

/// A guess puzzle whose answer is bounded, with this clue.
pub fn in_guesses(clue: &str) -> String {
    with_clue("", &format!("{clue}\nBob off_by 1"), GUESSES)
}

/// A file in which the clue has a line to itself.
pub fn with_clue(top: &str, clue: &str, tables: &str) -> String {
    format!("{top}\nclues = \"\"\"\n{clue}\n\"\"\"\n{tables}")
}

/// The errors, and then the warnings.
pub fn problems(file: &str) -> Vec<Problem> {
    let mut source = Source::new("test.toml", file.to_owned());
    let survey = survey(&mut source, Additions::default(), &Budget::UNLIMITED).unwrap();
    survey.errors.into_iter().chain(survey.warnings).collect()
}

/// Checks that the first problem has one fix, which is certain and makes the file valid by writing this line.
#[track_caller]
pub fn assert_certain(file: &str, line: &str) {
    assert_eq!(fixed_lines(file), [(Certainty::Certain, line.to_owned())]);
}

/// Checks that the first problem has a possible fix for each of these lines, and that each makes the file valid.
#[track_caller]
pub fn assert_possible(file: &str, lines: &[&str]) {
    let expected: Vec<_> = lines.iter().map(|&line| (Certainty::Possible, line.to_owned())).collect();
    assert_eq!(fixed_lines(file), expected);
}

/// For a file that one fix is not enough to mend.
#[track_caller]
pub fn assert_none_certain(file: &str) {
    let problems = problems(file);
    assert!(!problems.is_empty(), "{file}");
    for fix in problems.iter().flat_map(|problem| &problem.fixes) {
        assert_eq!(fix.certainty, Certainty::Possible, "{fix:?}\n{file}");
    }
}

/// The first line that each fix of the first problem changes.
#[track_caller]
fn fixed_lines(file: &str) -> Vec<(Certainty, String)> {
    let mut lines = Vec::new();
    for fix in &problems(file)[0].fixes {
        let fixed = String::from_utf8(apply_edits(file.as_bytes(), &fix.edits).unwrap()).unwrap();
        if let Err(failure) = load(&fixed, &Budget::UNLIMITED) {
            panic!("{failure:?}\n{fixed}");
        }
        let (changed, _) = fixed.lines().zip(file.lines()).find(|(new, old)| new != old).unwrap();
        lines.push((fix.certainty, changed.to_owned()));
    }
    lines
}
