//! An author's own phrase book. It is checked as it is read, so that every message in it can be said.

use super::book::PhraseFile;
use super::built_in::{STAND_IN, all_books, patterns_in_any_book};
use super::fault::PhraseFault;
use super::meaning;
use crate::base::spelling::correction;
use crate::base::text::{fingerprint, is_unsafe};
use std::collections::BTreeSet;
use std::sync::Arc;

const MOST_BYTES: usize = 500_000;
/// Fluent's parser goes one call deeper for each bracket that is open, and stops at 100 gaps in a pattern.
const MOST_BRACKETS: usize = 99;
/// A message that starts with this names someone in a form of the author's choosing, such as a case.
const FORM_OF_HOLDER: &str = "default-who-";

#[derive(Clone)]
pub struct OwnPhrases {
    pub name: String,
    /// It stands for the book in a generator's draw.
    pub fingerprint: u64,
    pub(super) file: Arc<PhraseFile>,
}

impl OwnPhrases {
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, PhraseFault> {
        if bytes.len() > MOST_BYTES {
            return Err(PhraseFault::TooLong { most_bytes: MOST_BYTES });
        }
        let source = std::str::from_utf8(bytes).map_err(|_| PhraseFault::NotUtf8)?;
        let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        check_lines(&source)?;
        let file = PhraseFile::parse(&source)?;
        check_messages(&file)?;
        Ok(OwnPhrases { name: name.to_owned(), fingerprint: fingerprint(&source), file: Arc::new(file) })
    }
}

fn check_lines(source: &str) -> Result<(), PhraseFault> {
    let (mut message_line, mut brackets) = (1, 0);
    for (line, text) in (1..).zip(source.lines()) {
        if text.contains(|c| c != '\t' && is_unsafe(c)) {
            return Err(PhraseFault::UnprintableCharacter { line });
        }
        if starts_message(text) {
            (message_line, brackets) = (line, 0);
        }
        brackets += text.matches(['{', '(']).count();
        if brackets > MOST_BRACKETS {
            return Err(PhraseFault::TooManyBraces { line: message_line });
        }
    }
    Ok(())
}

/// Such a line cannot be within any bracket.
fn starts_message(line: &str) -> bool {
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    line.starts_with(|c: char| c.is_ascii_alphabetic())
        && line.split_once('=').is_some_and(|(name, _)| is_name(name.trim_end()))
}

/// The variables that any built-in book uses in a message.
fn variables_of(message: &str) -> impl Iterator<Item = &'static String> {
    patterns_in_any_book(message).flat_map(|pattern| &pattern.variables)
}

fn check_messages(file: &PhraseFile) -> Result<(), PhraseFault> {
    let known: BTreeSet<&str> = all_books().flat_map(|book| book.messages()).collect();
    let labels = STAND_IN.book().messages();
    let of_clues: BTreeSet<&String> = known.difference(&labels).flat_map(|message| variables_of(message)).collect();
    let is_of_person = |variable: &str| matches!(variable.split('-').next(), Some("a" | "b" | "c" | "d"));

    for message in file.messages.keys().collect::<BTreeSet<_>>() {
        if !known.contains(message.as_str()) && !message.starts_with(FORM_OF_HOLDER) {
            let meant = correction(message, known.iter().copied()).map(|correction| correction.meant.to_owned());
            return Err(PhraseFault::UnknownMessage { message: message.clone(), meant });
        }
        // A clue's pattern is only passed over if it lacks a variable. Any other must be filled every time.
        let is_given = |variable: &String| match labels.contains(message.as_str()) {
            true => variables_of(message).any(|given| given == variable),
            false => of_clues.contains(variable) || is_of_person(variable),
        };
        let mut variables = file.messages[message].iter().flat_map(|pattern| &pattern.variables);
        if let Some(variable) = variables.find(|variable| !is_given(variable)) {
            return Err(PhraseFault::UnknownVariable { message: message.clone(), variable: variable.clone() });
        }
        file.messages[message].iter().try_for_each(|pattern| meaning::check(message, pattern))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(source: &str) -> Option<PhraseFault> {
        OwnPhrases::read("own.ftl", source.as_bytes()).err()
    }

    #[test]
    fn a_slip_is_named() {
        let undo = || "page-undo".to_owned();
        let cases = [
            ("page-undo = a\npage-redo = { $a", PhraseFault::NotFluent { line: 2 }),
            ("page-undo = a\npage-undo = b", PhraseFault::Repeated { name: undo() }),
            ("same =\n .a = x\n .a = y", PhraseFault::Repeated { name: "same.a".into() }),
            ("page-undo = { count }", PhraseFault::TooRich { message: undo() }),
            ("page-undo = { NUMBER(1) }", PhraseFault::TooRich { message: undo() }),
            ("page-unddo = a", PhraseFault::UnknownMessage { message: "page-unddo".into(), meant: Some(undo()) }),
            ("page-undo = { $a }", PhraseFault::UnknownVariable { message: undo(), variable: "a".into() }),
            ("same = { $e }", PhraseFault::UnknownVariable { message: "same".into(), variable: "e".into() }),
            ("\npage-undo = \u{1b}[2J", PhraseFault::UnprintableCharacter { line: 2 }),
        ];
        for (source, expected) in cases {
            assert_eq!(fault(source), Some(expected), "{source}");
        }
    }

    #[test]
    fn a_pattern_that_would_say_something_false_is_refused() {
        let lacks = |message: &str, variable| Some(PhraseFault::MissingVariable { message: message.into(), variable });
        assert_eq!(fault("stacked = { $a } est sur { $b }"), lacks("stacked", "side"));
        assert_eq!(fault("differ = { $a } n'est pas $b"), lacks("differ", "b"));
        assert_eq!(
            fault("stacked = { $a } est { $side ->\n [dessus] sur\n *[dessous] sous\n } { $b }"),
            Some(PhraseFault::MissingVariant { message: "stacked".into(), variable: "side", key: "above" })
        );
    }

    #[test]
    fn deep_brackets_are_refused_before_they_are_parsed() {
        for opening in ["{", "{\n", "F(\n", "{ $a ->\n*[a] {\"}}\"} "] {
            let source = format!("same = {{ {}", opening.repeat(20_000));
            assert_eq!(fault(&source), Some(PhraseFault::TooManyBraces { line: 1 }));
        }
    }

    #[test]
    fn a_byte_order_mark_and_any_line_ends_are_accepted() {
        assert_eq!(fault("\u{feff}page-undo = a\r\npage-redo = b\rsame = { $a } { $b-genitive }"), None);
    }
}
