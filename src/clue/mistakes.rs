//! Puts a parse failure into an author's words.

use super::Rule;
use super::mask::KEYWORDS;
use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::base::spelling::nearest;
use crate::base::text::{code, is_word_char};
use pest::error::{Error, InputLocation};

/// The words that relate people or guesses, for "did you mean".
pub const RELATION_WORDS: [&str; 13] = [
    "left_of", "right_of", "next_to", "before", "after", "between", "opposite", "above", "below", "exact", "off_by",
    "too_high", "too_low",
];

const EXAMPLES: &str = "a clue reads like `Ann = Dog`, `Ann next_to Bob` or `age(Ann) > age(Bob)`";

pub fn explain(text: &str, masked: &str, error: &Error<Rule>) -> Problem {
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    let at = masked.len() - masked[at..].trim_ascii_start().len();
    let (before, rest) = (masked[..at].trim_ascii_end(), masked[at..].trim_ascii_end());
    let words: Vec<String> = text.split(|c| !is_word_char(c)).map(str::to_ascii_lowercase).collect();
    let has = |word: &str| masked.split(|c| !is_word_char(c)).any(|other| other == word);
    let unfinished =
        [("if", "then", "if P then Q"), ("between", "and", "A between B and C"), ("either", "or", "A = either B or C")]
            .into_iter()
            .find(|(first, second, _)| has(first) && !has(second))
            .map(|(first, second, form)| format!("`{first}` needs `{second}`: write `{form}`"));

    if rest.is_empty() || rest == "." {
        let last = before.rfind(' ').map_or(0, |space| space + 1)..before.len();
        let help =
            unfinished.unwrap_or_else(|| keyword_as_name(&text[last.clone()]).unwrap_or_else(|| EXAMPLES.into()));
        return Problem::new(Code::Syntax, "this clue is incomplete", last)
            .note("something must follow this")
            .help(help);
    }
    let is_symbol = |c: char| c.is_ascii_punctuation() && !"(){}".contains(c);
    let length = match rest.chars().next() {
        Some(c) if is_word_char(c) => rest.find(|c| !is_word_char(c)),
        Some(c) if is_symbol(c) => rest.find(|c| !is_symbol(c)),
        Some(c) if c.is_control() => rest.find(|c: char| !c.is_control()),
        other => other.map(char::len_utf8),
    };
    let span = at..at + length.unwrap_or(rest.len());
    let token = &text[span.clone()];
    let help = instead(&token.to_ascii_lowercase(), before)
        .map(str::to_owned)
        .or(unfinished)
        .or_else(|| misspelt_relation(&words))
        .or_else(|| keyword_as_name(token))
        .unwrap_or_else(|| EXAMPLES.into());
    Problem::new(Code::Syntax, format!("{} cannot stand here", code(token)), span).help(help)
}

/// What to write for something that other languages, or English, would allow.
fn instead(token: &str, before: &str) -> Option<&'static str> {
    let previous = before.rsplit(' ').next().unwrap_or_default().to_ascii_lowercase();
    Some(match (previous.as_str(), token) {
        (_, "&" | "&&" | "∧") => "write `and`",
        (_, "|" | "||" | "∨") => "write `or`",
        (_, "!" | "~" | "¬") => "write `not`, or `!=` for \"is not\"",
        ("=" | "-", ">") | (_, "->" | "=>" | "→") => "write `if P then Q`; for \"at least\", write `>=`",
        ("=", "<") => "write `<=`",
        (_, "%") => "write `mod`",
        (_, "^") => "multiply with `*`; for \"one but not both\", write `xor`",
        (_, "[" | "]") => "a set has curly brackets: `{Ann, Bob}`",
        (_, "," | ";") => "join statements with `and`, or make each a clue of its own; a set is `{Ann, Bob}`",
        (_, "–" | "—") => "write a plain `-`",
        (_, "either") => "write `A = either B or C`; for two statements, `P xor Q` (not both) or `P or Q`",
        ("=" | "==", "not") => "write `!=` or `is not`",
        ("not", "=") => "write `!=`",
        (_, "by") => "`by` follows a direct relation: `A left_of B by 2`",
        (_, ")" | "}") => "something is missing before this bracket",
        _ => return None,
    })
}

fn misspelt_relation(words: &[String]) -> Option<String> {
    let candidates = words.iter().filter(|word| word.len() > 3 && !RELATION_WORDS.contains(&word.as_str()));
    let meant = candidates.take(20).find_map(|word| nearest(word, RELATION_WORDS))?;
    Some(format!("did you mean `{meant}`?"))
}

fn keyword_as_name(token: &str) -> Option<String> {
    let is_keyword = KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(token));
    is_keyword.then(|| format!("`{token}` is a keyword; if it is an item, put it in quotes: `'{token}'`"))
}
