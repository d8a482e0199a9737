//! What can be wrong with a guess puzzle, and with the words that say how a guess missed.

use super::remark::InClue;
use super::snippet::{Snippet, WrittenRelation};
use crate::base::code::Code;
use crate::base::problem::{Problem, Span};
use crate::base::text::code;

/// A fault of the puzzle as a whole.
pub enum GuessGameFault<'a> {
    /// A key that only a logic grid has.
    GridKey {
        key: &'static str,
        span: Span,
    },
    GuessesTwice {
        name: &'a str,
        span: Span,
    },
    TooManyCounted {
        counted: usize,
        guesses: usize,
        clue: Span,
    },
    Unbounded {
        span: Span,
    },
}

impl From<GuessGameFault<'_>> for Problem {
    fn from(fault: GuessGameFault) -> Self {
        match fault {
            GuessGameFault::GridKey { key, span } => {
                Problem::new(Code::GuessKey, format!("a guess puzzle has no `{key}`"), span).help("delete this line")
            }
            GuessGameFault::GuessesTwice { name, span } => {
                Problem::new(Code::DuplicateKey, format!("{} guesses twice", code(name)), span)
                    .help("give each guesser a different name")
            }
            GuessGameFault::TooManyCounted { counted, guesses, clue } => {
                let message = format!("the counted clues describe {counted} guesses, but there are only {guesses}");
                let help = "each counted clue describes guesses of its own; to count the same guess twice, write \
                            `count(x: x too_high) = 2`";
                Problem::new(Code::TooManyCounted, message, clue).help(help)
            }
            GuessGameFault::Unbounded { span } => Problem::new(Code::Unbounded, "nothing bounds the answer", span)
                .help("add a clue of its own that is `exact` or gives an amount, such as `1 off_by 2`"),
        }
    }
}

/// A fault in a relation such as `2 off_by 3`. `link` is all of it after the subject, and `variable` is a name that is
/// free for a fix to use.
pub enum MissFault<'a> {
    NotAGuessPuzzle { words: Snippet<'a> },
    CountOrGuesser { count: Snippet<'a>, text: &'a str },
    BadCount { count: Snippet<'a>, link: Snippet<'a>, is_zero: bool, variable: String },
    CountedInLogic { relation: WrittenRelation<'a>, count: &'a str, link: Snippet<'a>, variable: String },
    NegativeAmount { words: Snippet<'a>, amount: Snippet<'a>, size: String },
    ExactWithAmount { words: Snippet<'a>, amount: Snippet<'a> },
    MissingAmount { relation: WrittenRelation<'a> },
}

impl InClue for MissFault<'_> {}

impl From<MissFault<'_>> for Problem {
    fn from(fault: MissFault) -> Self {
        match fault {
            MissFault::NotAGuessPuzzle { words } => words
                .problem(Code::NotAGuessPuzzle, format!("{} is for guess puzzles", code(words.text())))
                .help("list the guesses under `[guesses]`, in place of `[categories]`"),
            MissFault::CountOrGuesser { count, text } => count
                .problem(Code::AmbiguousNumber, format!("{text} could be a count or a guesser"))
                .help(format!("for the guesser write `'{text}'` in quotes; to count guesses, give the guessers names"))
                .with_fixes([count.offer(format!("'{text}'"))]),
            MissFault::BadCount { count, link, is_zero, variable } => {
                let problem = count
                    .problem(Code::BadCount, "a count is a whole number, and starts at 1")
                    .help(format!("if no guess fits, write `count(x: x {}) = 0`", link.text()));
                if !is_zero {
                    return problem;
                }
                problem.with_fixes([count.through(link).offer(format!("{} = 0", count_of(&variable, link)))])
            }
            MissFault::CountedInLogic { relation, count, link, variable } => {
                let miss = relation.words.through(link).text();
                relation
                    .whole
                    .problem(Code::CountedInLogic, "a counted clue stands alone")
                    .help(format!("make it a clue of its own; inside logic, write `count(x: x {miss}) >= {count}`"))
                    .with_fixes([relation.whole.offer(format!("{} >= {count}", count_of(&variable, link)))])
            }
            MissFault::NegativeAmount { words, amount, size } => amount
                .problem(Code::BadAmount, "an amount is not negative")
                .help("say which way with `too_high` or `too_low`")
                .with_fixes(["too_high", "too_low"].map(|side| words.through(amount).offer(format!("{side} {size}")))),
            MissFault::ExactWithAmount { words, amount } => amount
                .problem(Code::BadAmount, "`exact` takes no amount")
                .help("write `off_by` for a guess that missed")
                .with_fixes([words.offer("off_by")]),
            MissFault::MissingAmount { relation } => {
                let opposite = if relation.is_negated { "exact" } else { "not exact" };
                relation
                    .words
                    .problem(Code::BadAmount, format!("{} needs an amount", code(relation.words.text())))
                    .help("write `off_by 2`, or `not exact` for any miss")
                    .with_fixes([relation.whole.offer(format!("{} {opposite}", relation.subject.text()))])
            }
        }
    }
}

fn count_of(variable: &str, link: Snippet) -> String {
    format!("count({variable}: {variable} {})", link.text())
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn a_count_that_cannot_stand_is_offered_as_a_function() {
        assert_possible(&in_guesses("0 too_high"), &["count(x: x too_high) = 0"]);
        assert_possible(&in_guesses("1.5 too_high"), &[]);
        assert_possible(&in_guesses("any(x: 2 not exact)"), &["any(x: count(y: y not exact) >= 2)"]);
    }

    #[test]
    fn a_guesser_with_a_number_for_a_name_may_be_quoted() {
        assert_possible(&with_clue("", "7 exact", "[guesses]\n7 = 20"), &["'7' exact"]);
    }

    #[test]
    fn a_wrong_amount_has_its_other_wordings_offered() {
        assert_possible(&in_guesses("Ann off_by -2"), &["Ann too_high 2", "Ann too_low 2"]);
        assert_possible(&in_guesses("Ann exact 2"), &["Ann off_by 2"]);
        assert_possible(&in_guesses("Ann off_by"), &["Ann not exact"]);
        assert_possible(&in_guesses("Ann is not off_by"), &["Ann exact"]);
    }
}
