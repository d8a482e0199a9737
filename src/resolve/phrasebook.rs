//! English phrases that the clue language says in another way, such as `is greater than` and `unless`.
//!
//! The parser takes such words for parts of names, so the error that they cause can be anywhere and say anything. When
//! a clue that has one fails, the phrase is reported in place of that error.

use super::faults::snippet::Snippet;
use super::faults::words::WordFault;
use super::names::Names;
use crate::base::problem::Span;
use crate::base::text::{is_space, is_word_char};

/// What the language has for a phrase.
#[derive(Clone, Copy)]
pub enum Translation {
    Words(&'static str),
    /// A sign of comparison, and the sign for its denial. It takes the place of an `is` or an `is not` in front, too.
    Sign(&'static str, &'static str),
    /// `if P then Q`, for a phrase that stands between P and Q.
    Condition,
    /// Words that may also start or end a clue.
    Anywhere(&'static str),
    /// `not (…)`, round the rest of the clue.
    NotBoth,
    /// `count(…)` of the statements in the brackets that follow, with this comparison.
    Count(&'static str),
}

/// A `/` divides phrases that mean the same. A phrase comes before any that is a part of it.
const PHRASES: [(&str, Translation); 26] = [
    ("not both", Translation::NotBoth),
    ("at either end/at one end/at an end", Translation::Anywhere("at end")),
    ("twice/double", Translation::Anywhere("2 *")),
    ("half of/half", Translation::Anywhere("0.5 *")),
    ("at least one of", Translation::Count(">= 1")),
    ("at most one of", Translation::Count("<= 1")),
    ("at least two of", Translation::Count(">= 2")),
    ("exactly one of/only one of/just one of", Translation::Count("= 1")),
    ("exactly two of", Translation::Count("= 2")),
    ("none of", Translation::Count("= 0")),
    ("if and only if/exactly when", Translation::Words("iff")),
    ("only if/implies", Translation::Condition),
    ("unless", Translation::Words("or")),
    ("but/while/whereas", Translation::Words("and")),
    ("otherwise", Translation::Words("else")),
    ("says that/said that/claims that/states that/said/claims/states", Translation::Words("says")),
    ("at least/no less than/no fewer than/greater than or equal to", Translation::Sign(">=", "<")),
    ("at most/no more than/no greater than/less than or equal to", Translation::Sign("<=", ">")),
    ("greater than/more than", Translation::Sign(">", "<=")),
    ("less than/fewer than", Translation::Sign("<", ">=")),
    ("equal to/the same as", Translation::Sign("=", "!=")),
    ("different from/different to", Translation::Sign("!=", "=")),
    ("plus", Translation::Words("+")),
    ("minus", Translation::Words("-")),
    ("times/multiplied by", Translation::Words("*")),
    ("divided by", Translation::Words("/")),
];

/// The first phrase that stands inside a clue, and is not part of a declared name.
pub fn phrase_in<'a>(clue: &'a str, names: &Names) -> Option<WordFault<'a>> {
    let lower = clue.split('#').next().unwrap_or(clue).to_ascii_lowercase();
    let mut phrases =
        PHRASES.iter().flat_map(|&(phrases, meant)| phrases.split('/').map(move |phrase| (phrase, meant)));
    phrases.find_map(|(phrase, translation)| {
        let may_be_at_an_end =
            matches!(translation, Translation::Anywhere(_) | Translation::NotBoth | Translation::Count(_));
        let span = find(&lower, phrase, may_be_at_an_end).filter(|_| !is_in_a_name(phrase, names))?;
        let words = Snippet::new(clue, &span);
        Some(match translation {
            Translation::NotBoth => {
                let rest = Snippet::new(clue, &(span.end..lower.len())).trimmed();
                let is_enclosed = lower[..span.start].matches('(').count() > lower[..span.start].matches(')').count();
                let way = format!("not ({})", rest.text().trim_end_matches('.'));
                return (!is_enclosed).then(|| WordFault::English { words: words.through(rest), way });
            }
            Translation::Count(comparison) => {
                let rest = Snippet::new(clue, &(span.end..lower.len())).trimmed();
                let statements = rest.text().strip_prefix(['(', '{'])?.strip_suffix([')', '}'])?;
                WordFault::English { words: words.through(rest), way: format!("count({statements}) {comparison}") }
            }
            // "Twice as old as" is not a factor.
            Translation::Anywhere(_) if lower[span.end..].trim_start().starts_with("as ") => return None,
            Translation::Words(meant) | Translation::Anywhere(meant) => {
                WordFault::Phrase { words, replaced: words, meant }
            }
            Translation::Condition => WordFault::Implication { words, premise: Snippet::new(clue, &(0..span.start)) },
            Translation::Sign(sign, denial) => {
                if is_after_amount(&lower[..span.start]) {
                    return None;
                }
                let (start, is_denied) = start_of_verb(&lower[..span.start]);
                let replaced = Snippet::new(clue, &(start..span.end));
                WordFault::Phrase { words, replaced, meant: if is_denied { denial } else { sign } }
            }
        })
    })
}

/// Where a phrase first stands as whole words. Most must have something on each side.
fn find(text: &str, phrase: &str, may_be_at_an_end: bool) -> Option<Span> {
    text.match_indices(phrase).map(|(start, _)| start..start + phrase.len()).find(|span| {
        let (before, after) = (&text[..span.start], &text[span.end..]);
        !before.ends_with(is_word_char)
            && !after.starts_with(is_word_char)
            && (may_be_at_an_end || [before, after].iter().all(|side| side.contains(is_word_char)))
    })
}

fn is_in_a_name(phrase: &str, names: &Names) -> bool {
    let phrase = format!(" {phrase} ");
    let mut declared =
        names.all().chain(names.of_categories()).chain(names.definitions.iter().map(|defined| &*defined.name));
    declared.any(|name| format!(" {} ", name.to_ascii_lowercase()).contains(&phrase))
}

/// Whether what follows is the end of `is 2 more than`, which no one sign says.
fn is_after_amount(before: &str) -> bool {
    let mut last_words = before.split(is_space).filter(|word| !word.is_empty()).rev().take(3);
    let mut amount =
        last_words.by_ref().take_while(|word| !matches!(*word, "is" | "=" | "not") && !word.ends_with(')'));
    amount.any(|word| word.contains(|c: char| c.is_ascii_digit())) && last_words.next().is_some()
}

/// Where the `is`, `not` or `is not` that some text ends with starts, and whether it has the `not`.
fn start_of_verb(text: &str) -> (usize, bool) {
    let start_of_last = |text: &str, word: &str| {
        text.trim_end().strip_suffix(word).filter(|rest| !rest.ends_with(is_word_char)).map(str::len)
    };
    let not = start_of_last(text, "not");
    let start = not.unwrap_or(text.len());
    (start_of_last(&text[..start], "is").unwrap_or(start), not.is_some())
}

#[cfg(test)]
mod tests {
    use crate::resolve::faults::testing::*;

    #[test]
    fn a_phrase_gets_the_words_of_the_language() {
        for (clue, expected) in [
            ("Ann = Dog unless Bob = Fox", "Ann = Dog or Bob = Fox"),
            ("Ann = Dog but not next_to Bob", "Ann = Dog and Ann not next_to Bob"),
            ("Ann = Dog if and only if Bob = Fox", "Ann = Dog iff Bob = Fox"),
            ("Ann = Dog only if Bob = Fox", "if Ann = Dog then Bob = Fox"),
            ("weight(Ann) is greater than weight(Bob)", "weight(Ann) > weight(Bob)"),
            ("weight(Ann) is not more than 30", "weight(Ann) <= 30"),
            ("not both Ann = Dog and Bob = Fox", "not (Ann = Dog and Bob = Fox)"),
            ("exactly one of (Ann = Dog, Bob = Fox)", "count(Ann = Dog, Bob = Fox) = 1"),
            ("Ann at either end", "Ann at end"),
            ("weight(Ann) = twice weight(Bob)", "weight(Ann) = 2 * weight(Bob)"),
            ("count(Home) is at least 2", "count(Home) >= 2"),
            ("weight(Ann) = weight(Bob) Plus 10", "weight(Ann) = weight(Bob) + 10"),
        ] {
            assert_possible(&in_row(clue), &[expected]);
        }
    }

    #[test]
    fn a_difference_is_not_taken_for_a_comparison() {
        assert_possible(&in_row("weight(Ann) is 10 more than weight(Bob)"), &[]);
    }

    #[test]
    fn a_phrase_in_a_name_is_not_blamed() {
        let tables = "[categories]\nname = [\"Ann\", \"Bob\"]\npaper = [\"Sunday Times\", \"Herald\"]";
        assert_certain(&with_clue("", "Sunday Times = Bbo", tables), "Sunday Times = Bob");
    }
}
