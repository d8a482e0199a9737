//! A function that does not exist, or is not used as it must be.

use super::mention::Mention;
use super::names::{respelt, suggestion};
use super::remark::{FaultOrigin, InClue};
use super::snippet::{Snippet, join_texts};
use crate::base::code::Code;
use crate::base::problem::{Certainty, Problem};
use crate::base::spelling::Correction;
use crate::base::text::code;
use crate::model::PuzzleKind;
use crate::resolve::lexicon::Lexicon;

/// `head` is the text of a call before its bracket, and `name` is the function as it was written.
pub enum FunctionFault<'a> {
    Unknown {
        head: Snippet<'a>,
        mention: Mention<'a>,
        built_in: Vec<&'static str>,
        lexicon: Lexicon<'a>,
    },
    /// `binding` are the functions that do take a variable.
    TakesNoVariable {
        mention: Mention<'a>,
        binding: Vec<&'static str>,
    },
    /// `examples` show how it is used.
    Misused {
        head: Snippet<'a>,
        name: &'a str,
        examples: Vec<String>,
    },
    /// `sum(a, b)`, where the terms are all values of functions.
    SumOfList {
        head: Snippet<'a>,
        name: &'a str,
        examples: Vec<String>,
        call: Snippet<'a>,
        terms: Vec<Snippet<'a>>,
    },
    NeedsOneNumber {
        call: Snippet<'a>,
        name: &'a str,
    },
    TooFewToDiffer {
        call: Snippet<'a>,
    },
    /// `min(x in set: …)` or `max(x in set: …)`.
    ExtremeOfSet {
        set: Snippet<'a>,
        name: &'a str,
    },
    /// `who(x: …)` or `pet(x: …)`, anywhere but as the whole of a question.
    ListInClue {
        call: Snippet<'a>,
    },
    /// `name(not Dog)`, with the `way` to ask that.
    Description {
        call: Snippet<'a>,
        way: String,
    },
    /// `who(x, y: …)`
    ListOfPairs {
        second: Snippet<'a>,
    },
    /// `all(x: …)` or `any(x: …)` where a number belongs.
    QuantifierAsNumber {
        call: Snippet<'a>,
        name: &'a str,
    },
}

impl InClue for FunctionFault<'_> {
    fn cause(&self) -> FaultOrigin {
        match self {
            FunctionFault::Unknown { .. } | FunctionFault::TakesNoVariable { .. } => FaultOrigin::UnknownName,
            _ => FaultOrigin::Own,
        }
    }
}

impl From<FunctionFault<'_>> for Problem {
    fn from(fault: FunctionFault) -> Self {
        match fault {
            FunctionFault::Unknown { head, mention, built_in, lexicon } => unknown(head, mention, &built_in, lexicon),
            FunctionFault::TakesNoVariable { mention, binding } => {
                let correction = mention.correction(binding.iter().copied());
                let message = format!("{} does not take a variable", code(mention.name));
                Problem::new(Code::UnknownFunction, message, mention.span.clone())
                    .help(suggestion(correction, "the functions with a variable", binding.into_iter()))
                    .with_fixes(correction.and_then(|found| mention.fix(respelt(found.meant), found.certainty)))
            }
            FunctionFault::Misused { head, name, examples } => misused(head, name, &examples),
            FunctionFault::SumOfList { head, name, examples, call, terms } => misused(head, name, &examples)
                .with_fixes([call.fix(format!("({})", join_texts(&terms, " + ")), Certainty::Certain)]),
            FunctionFault::NeedsOneNumber { call, name } => call
                .problem(Code::Arguments, format!("{} takes one number", code(name)))
                .help("write `odd(position(Ann))`"),
            FunctionFault::TooFewToDiffer { call } => call
                .problem(Code::Arguments, "`distinct` needs two or more people or values")
                .help("write `distinct(Ann, Dog, Red)`"),
            FunctionFault::ExtremeOfSet { set, name } => set
                .problem(Code::Arguments, format!("`{name}` does not take `in`, since a set may have no one in it"))
                .help(format!("list the values, `{name}(age(Ann), age(Bob))`, or say it with `all(x in …: …)`")),
            FunctionFault::ListInClue { call } => call
                .problem(Code::OnlyInQuestions, "this lists everyone who fits, which only a whole question can do")
                .help("in a clue, say it of someone with `any(x: …)`, or of everyone with `all(x: …)`; or count them with `count(x: …)`"),
            FunctionFault::Description { call, way } => call
                .problem(Code::NotAPerson, "a description of someone needs a variable")
                .help(format!("write {}", code(&way)))
                .with_fixes([call.offer(way)]),
            FunctionFault::ListOfPairs { second } => second
                .problem(Code::Arguments, "a question lists people, and so has one variable")
                .help("for a second person, write `who(x: any(y: …))`"),
FunctionFault::QuantifierAsNumber { call, name } => call
                .problem(Code::NotANumber, "a statement is not a number")
                .help("to count people, write `count(x: …)`")
                .with_fixes(call.find_name(name).map(|name| name.offer("count"))),
        }
    }
}

fn misused(head: Snippet, name: &str, examples: &[String]) -> Problem {
    head.problem(Code::Arguments, format!("{} is not used like this", code(name)))
        .help(format!("write it as in `{}`", examples.join("` or `")))
}

fn unknown(head: Snippet, mention: Mention, built_in: &[&'static str], lexicon: Lexicon) -> Problem {
    let names_someone = !lexicon.names.find(mention.name).is_empty();
    let mention = mention.doubted_if(lexicon.names.may_be_incomplete || names_someone);
    let categories = lexicon.puzzle.categories().iter().map(|category| category.name.as_str());
    let defined = lexicon
        .names
        .definitions
        .iter()
        .filter(|defined| !defined.variables.is_empty())
        .map(|defined| defined.name.as_str());
    let correction = mention.correction(categories.clone().chain(defined).chain(built_in.iter().copied()));
    let help = match (correction, &lexicon.puzzle.kind) {
        (None, PuzzleKind::Guess(_)) => "someone's guess is `guess(Ann)`".into(),
        _ => suggestion(correction, "the categories", categories),
    };
    // A logic grid has no `guess`, which is then its own nearest name.
    let is_another_name = |correction: &Correction| !correction.meant.eq_ignore_ascii_case(mention.name);
    let fix = correction.filter(is_another_name).and_then(|found| mention.fix(respelt(found.meant), found.certainty));
    head.problem(Code::UnknownCategory, format!("there is no category or function called {}", code(mention.name)))
        .help(help)
        .with_fixes(fix)
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn a_misspelt_function_is_mended() {
        assert_certain(&in_row("pte(Ann) = Dog"), "pet(Ann) = Dog");
        assert_certain(&in_row("(postion(Ann)) = 2"), "(position(Ann)) = 2");
        assert_certain(&in_row("cuont(x: x = Home) = 2"), "count(x: x = Home) = 2");
    }

    #[test]
    fn a_category_that_was_never_declared_is_not_taken_for_another() {
        assert_possible(&in_row("height(Ann) = 20"), &["weight(Ann) = 20"]);
        assert_possible(&in_row("guess(Ann) = 20"), &[]);
    }

    #[test]
    fn the_sum_of_a_list_is_written_out() {
        assert_certain(&in_row("2 * sum(weight(Ann), weight(Cy)) > 9"), "2 * (weight(Ann) + weight(Cy)) > 9");
        assert_possible(&in_row("sum(Ann = Dog, Cy = Fox) = 1"), &[]);
    }

    #[test]
    fn a_quantifier_among_numbers_may_be_a_count() {
        assert_possible(&in_row("all(x: x = Home) > 2"), &["count(x: x = Home) > 2"]);
    }
}
