//! Tells a slip of the fingers from a spelling that the author meant.
//!
//! An unknown name that is written twice was written on purpose. Then it is the list of items that is misspelt, or that
//! lacks an item, and putting the listed name in its place would spread the mistake.

use super::outline::ClueSource;
use crate::base::code::Code;
use crate::base::problem::{Certainty, Problem};
use crate::base::text::{is_word_char, loose};
use crate::file::Source;

/// Makes no fix of an unknown name certain if another error is about the same name, or if its clue's `text` has it.
pub fn doubt_deliberate_spellings(errors: &mut [Problem], clues: &[ClueSource], source: &Source) {
    let names: Vec<Option<String>> = errors.iter().map(|error| unknown_name(error, source)).collect();
    for (error, name) in errors.iter_mut().zip(&names) {
        let Some(name) = name else { continue };
        let is_repeated = names.iter().flatten().filter(|&other| other == name).count() > 1;
        let own_clue = clues.iter().find(|clue| clue.span().contains(&error.start()));
        let own_text = own_clue.and_then(|clue| clue.text.as_ref());
        if is_repeated || own_text.is_some_and(|text| words(&text.value).contains(name)) {
            for fix in &mut error.fixes {
                fix.certainty = Certainty::Possible;
            }
        }
    }
}

/// The name that an error finds unknown, in the form that `words` gives.
fn unknown_name(error: &Problem, source: &Source) -> Option<String> {
    let label = error.labels.first().filter(|_| error.code == Code::UnknownItem)?;
    let part = source.part(label.span.start);
    Some(words(part.text.get(label.span.start - part.start..label.span.end - part.start)?))
}

/// The words of a text, loosely spelt, with a space on each side of each. One such string contains another only if
/// whole words match.
fn words(text: &str) -> String {
    let words: Vec<String> = text.split(|c| !is_word_char(c)).filter(|word| !word.is_empty()).map(loose).collect();
    format!(" {} ", words.join(" "))
}
