//! English in a puzzle file, where rules belong. It stays an error, but the error shows the rule.

use crate::base::budget::{Abortable, Budget};
use crate::base::code::Code;
use crate::base::problem::{Certainty, Fix, Problem};
use crate::base::text::code;
use crate::file::Text;
use crate::reader::{Choices, Doubt, Reader};
use crate::resolve::{Resolved, Survey};

/// The most rules that are offered for one sentence.
const MOST_OFFERED: usize = 4;

/// Whether a file that is not TOML is a puzzle in English, or a table.
pub fn is_for_import(text: &str) -> bool {
    const FEWEST_WORDS: usize = 8;
    let is_toml = |line: &str| line.contains('=') || line.trim_start().starts_with('[');
    !text.lines().any(is_toml) && text.split([' ', ',', ';', '\t', '\n']).nth(FEWEST_WORDS).is_some()
}

pub fn pointer_to_import() -> Problem {
    Problem::unplaced(Code::TomlSyntax, "this is not a puzzle file: it looks like English, or a table")
        .help("`puzzle import FILE` makes a puzzle file of it, and solves it")
}

/// Puts one error, with its rule, in place of the errors of each clue that can be read as English.
pub fn show_rules(survey: &mut Survey, file: &str, budget: &Budget) -> Abortable<()> {
    let mut sentences: Vec<Text> =
        survey.invalid_rules().filter(|rule| !rule.value.contains(['=', '_', '{', '<', '>'])).cloned().collect();
    // What the language can parse, with all its names known, is a rule with a fault. Its own error says more.
    let has_strange_words =
        |error: &Problem| matches!(error.code, Code::Syntax | Code::UnknownItem | Code::UnknownWord);
    sentences.retain(|rule| survey.errors.iter().any(|error| is_within(error, rule) && has_strange_words(error)));
    let Some(resolved) = survey.resolved.as_mut().filter(|_| !sentences.is_empty()) else { return Ok(()) };
    let mut found = Vec::new();
    let mut read_what_is_left = |resolved: &Resolved| -> Abortable<()> {
        let Some(reader) = Reader::new(resolved, &[]) else { return Ok(()) };
        for sentence in std::mem::take(&mut sentences) {
            budget.check()?;
            match error_with_rule(&reader, &sentence, file) {
                Some(error) => found.push((sentence, error)),
                None => sentences.push(sentence),
            }
        }
        Ok(())
    };
    read_what_is_left(resolved)?;
    if resolved.may_become_row() {
        resolved.as_if_in_row(read_what_is_left).transpose()?;
    }
    for (sentence, error) in found {
        // A slip in what is nearly a rule is better mended as a rule.
        let is_a_sentence = sentence.value.trim_end().ends_with(['.', '!']);
        let has_no_fix =
            survey.errors.iter().filter(|error| is_within(error, &sentence)).all(|error| error.fixes.is_empty());
        let is_sure = error.fixes.first().is_some_and(|fix| fix.certainty == Certainty::Certain);
        if is_a_sentence || (has_no_fix && is_sure) {
            survey.errors.retain(|error| !is_within(error, &sentence));
            survey.errors.push(error);
        }
    }
    survey.errors.sort_by_key(Problem::start);
    Ok(())
}

fn is_within(error: &Problem, rule: &Text) -> bool {
    (rule.span.start..=rule.span.end).contains(&error.start()) && error.code != Code::TooManyErrors
}

fn error_with_rule(reader: &Reader, sentence: &Text, file: &str) -> Option<Problem> {
    let parsed = reader.parse(&sentence.value);
    let likeliest = reader.interpret(&parsed, &Choices::default());
    let mut rules = vec![likeliest.rule.as_ref()?.0.clone()];
    let guesses: Vec<&Doubt> = likeliest.doubts.iter().filter(|doubt| doubt.is_guess()).collect();
    rules.extend(
        Choices::others(&guesses, MOST_OFFERED - 1)
            .iter()
            .filter_map(|choices| Some(reader.interpret(&parsed, choices).rule?.0)),
    );
    rules.dedup();
    let is_certain = likeliest.is_sure() && reader.is_plain(&parsed);
    let shown: Vec<String> = rules.iter().map(code).collect();
    let help = match guesses.first() {
        _ if is_certain => {
            format!("its rule is {}; `{{ rule = \"…\", text = \"…\" }}` keeps the sentence for players", shown[0])
        }
        Some(doubt) if rules.len() == 1 => {
            format!("if {}, its rule is {}", doubt.assumption().replace(" is taken to ", " is to "), shown[0])
        }
        _ => format!("its rule may be {}", shown.join(", or ")),
    };
    let certainty = if is_certain { Certainty::Certain } else { Certainty::Possible };
    let fix = |rule: &String| {
        Some(Fix {
            title: format!("give it the rule {}", code(rule)),
            edits: vec![sentence.with_rule(rule, file)?],
            certainty,
        })
    };
    Some(
        Problem::new(Code::EnglishClue, "this clue is in English, and needs a rule", sentence.span.clone())
            .help(help)
            .with_fixes(rules.iter().filter_map(fix)),
    )
}
