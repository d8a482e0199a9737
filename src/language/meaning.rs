//! Finds the slips in an author's pattern that would make it say something false, such as "left" for "right".

use super::book::SentencePattern;
use super::built_in::{TEMPLATE, patterns_in_any_book};
use super::fault::PhraseFault;
use super::outline::choices_on;

/// The variables that carry a clue's meaning. `$b-does` counts as `$b`.
const TELLING: [&str; 17] = [
    "a", "b", "c", "d", "side", "kind", "other", "way", "unit", "seat", "exceeds", "amount", "miss", "said", "parts",
    "first", "second",
];
/// Those of them whose values are fixed words, which are the keys of a choice.
const CHOOSING: [&str; 5] = ["side", "kind", "other", "way", "unit"];

pub fn check(message: &str, pattern: &SentencePattern) -> Result<(), PhraseFault> {
    let uses = |pattern: &SentencePattern, wanted: &str| {
        pattern.variables.iter().any(|variable| variable.split('-').any(|part| part == wanted))
    };
    let is_needed = |variable: &&str| {
        let mut built_in = patterns_in_any_book(message).peekable();
        built_in.peek().is_some() && built_in.all(|own| uses(own, variable))
    };
    if let Some(variable) = TELLING.into_iter().filter(is_needed).find(|variable| !uses(pattern, variable)) {
        return Err(PhraseFault::MissingVariable { message: message.to_owned(), variable });
    }
    for variable in CHOOSING {
        let in_template = TEMPLATE.book().patterns(message).iter().flat_map(|own| choices_on(&own.parts, variable));
        let choices = choices_on(&pattern.parts, variable);
        if let Some(key) = in_template.flatten().find(|key| choices.iter().any(|keys| !keys.contains(key))) {
            return Err(PhraseFault::MissingVariant { message: message.to_owned(), variable, key });
        }
    }
    Ok(())
}
