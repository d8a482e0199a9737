//! Checks a fix by making it and reading the file again.

use super::read::read;
use super::text::edited;
use crate::base::code::Code;
use crate::base::problem::{Certainty, Fix, Problem, Problems};

/// What is wrong with a file, as far as can be told without its clues. That it has no categories does not count, so
/// that a test can be one line.
pub fn errors(text: &str) -> Vec<Problem> {
    let mut problems = Problems::default();
    read(text, &mut problems);
    problems.into_sorted().into_iter().filter(|problem| problem.code != Code::NoCategories).collect()
}

pub fn fixed(text: &str, fix: &Fix) -> String {
    edited(text, &fix.edits).expect("the edits are in order")
}

fn fixes(text: &str) -> Vec<Fix> {
    errors(text).into_iter().flat_map(|problem| problem.fixes).collect()
}

fn certain_fix(text: &str) -> Option<Fix> {
    fixes(text).into_iter().find(|fix| fix.certainty == Certainty::Certain)
}

/// The text after its certain fixes, made one after another. Every other fix on the way must fit the text too.
pub fn mended(original: &str) -> String {
    const MOST_ROUNDS: usize = 20;
    let mut text = original.to_owned();
    for _ in 0..MOST_ROUNDS {
        for fix in fixes(&text) {
            assert_ne!(fixed(&text, &fix), text);
        }
        let Some(fix) = certain_fix(&text) else { return text };
        text = fixed(&text, &fix);
    }
    panic!("the fixes never end for {original}");
}

/// The certain fixes give this text, and nothing in it is left to fix.
#[track_caller]
pub fn assert_mended(text: &str, expected: &str) {
    let text = mended(text);
    assert_eq!(text, expected);
    assert!(text.parse::<toml::Table>().is_ok(), "{text}");
    assert_eq!(fixes(&text), []);
}

/// The text has an error, but no certain fix.
#[track_caller]
pub fn assert_untouched(text: &str) {
    assert!(!errors(text).is_empty(), "{text}");
    assert_eq!(certain_fix(text), None, "{text}");
}

/// No fix is certain, and the first gives this text.
#[track_caller]
pub fn assert_offered(text: &str, expected: &str) {
    assert_untouched(text);
    assert_eq!(fixes(text).first().map(|fix| fixed(text, fix)).as_deref(), Some(expected));
    assert!(expected.parse::<toml::Table>().is_ok(), "{expected}");
}
