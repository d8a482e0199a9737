//! What the review can warn of, and its words for each.

use crate::base::code::Code;
use crate::base::problem::{Problem, Span};
use crate::base::text::code;
use crate::model::ClueId;

#[derive(Debug)]
pub enum ReviewWarning {
    /// A clue says what an earlier one does.
    Repeat { clue: ClueId, span: Span, first: ClueId, first_span: Span },
    /// A clue is true in every solution that there could be, or in none.
    /// `is_of_two_people` if it says only that two are the same person, or are not.
    FixedTruth { clue: ClueId, span: Span, truth: bool, is_of_two_people: bool },
    /// A clue's text says `rule`, which is not its rule. The `example` fits just one of the two.
    TextMismatch { clue: ClueId, text_span: Span, rule_span: Span, rule: String, example: Vec<String>, fits_text: bool },
    /// A clue's text says `rule`, and it has none.
    TextWithoutRule { clue: ClueId, text_span: Span, rule: String },
}

impl From<ReviewWarning> for Problem {
    fn from(warning: ReviewWarning) -> Self {
        match warning {
            ReviewWarning::Repeat { clue, span, first, first_span } => {
                let message = format!("clue {} repeats clue {}", clue.number(), first.number());
                Problem::new(Code::DuplicateClue, message, span)
                    .note("again")
                    .also(first_span, "first")
                    .help("delete one of the two, or correct it")
            }
            ReviewWarning::FixedTruth { clue, span, truth, is_of_two_people } => {
                let reminder =
                    if is_of_two_people { "; two items of one category are never the same person" } else { "" };
                let message = format!("clue {} is always {truth}, whatever the other clues say", clue.number());
                Problem::new(if truth { Code::AlwaysTrue } else { Code::AlwaysFalse }, message, span)
                    .help(format!("check its names and numbers{reminder}"))
            }
            ReviewWarning::TextMismatch { clue, text_span, rule_span, rule, example, fits_text } => {
                let (fits, breaks) = if fits_text { ("text", "rule") } else { ("rule", "text") };
                Problem::new(
                    Code::TextMismatch,
                    format!("the text of clue {} does not say what its rule does", clue.number()),
                    text_span,
                )
                .also(rule_span, "the rule")
                .help(format!(
                    "the text is read as {}. An example that fits the {fits} and not the {breaks}: {}",
                    code(rule),
                    example.join("; ")
                ))
            }
            ReviewWarning::TextWithoutRule { clue, text_span, rule } => Problem::new(
                Code::TextWithoutRule,
                format!("clue {} tells players a fact, but has no rule", clue.number()),
                text_span,
            )
            .help(format!("the solver knows nothing of it; if it is true, give the clue the rule {}", code(rule))),
        }
    }
}
