//! What can be wrong with a file's questions, and with the answers and the solution that it states.

use super::mention::Mention;
use super::names::respelt;
use super::remark::InClue;
use crate::base::code::Code;
use crate::base::problem::{Certainty, Problem, Span};
use crate::base::text::{code, counted};
use crate::file::{Named, Scalar};

type StatedColumn = Named<Vec<Scalar>>;

pub enum StatedFault<'a> {
    /// `unique = "answers"`, with no questions.
    NoQuestions {
        span: Span,
    },
    NotYesOrNo {
        answer: &'a Scalar,
    },
    /// A list is the answer to a question that has one thing for its answer.
    ListForOne {
        span: Span,
    },
    NotANumber {
        answer: &'a Scalar,
    },
    /// An entry of a guess puzzle's `[solution]` that is not `answer` with one value.
    NotTheAnswer {
        entry: &'a StatedColumn,
    },
    ColumnTwice {
        again: &'a StatedColumn,
    },
    ColumnSize {
        column: &'a StatedColumn,
        people: usize,
        is_role: bool,
    },
    /// A column lists an item more or less often than people hold it.
    ItemCount {
        column: &'a StatedColumn,
        label: &'a str,
        listed: usize,
    },
}

impl From<StatedFault<'_>> for Problem {
    fn from(fault: StatedFault) -> Self {
        match fault {
            StatedFault::NoQuestions { span } => {
                Problem::new(Code::NoQuestions, "`unique = \"answers\"` needs at least one question", span)
                    .help("add `[questions]` with a line such as `\"Who has the dog?\" = \"name(Dog)\"`")
            }
            StatedFault::NotYesOrNo { answer } => {
                let offer = |word| Mention::value(answer).fix(respelt(word), Certainty::Possible);
                Problem::new(Code::BadAnswer, "this question's answer is yes or no", answer.span.clone())
                    .help("write \"yes\" or \"no\"")
                    .with_fixes(["yes", "no"].into_iter().filter_map(offer))
            }
            StatedFault::ListForOne { span } => {
                Problem::new(Code::BadAnswer, "this question has one answer, not a list", span)
                    .help("write one answer; to ask for everyone who fits, write `who(x: …)`")
            }
            StatedFault::NotANumber { answer } => {
                Problem::new(Code::BadAnswer, format!("{} is not a number", code(&answer.text)), answer.span.clone())
                    .help("write a number, such as 25, 2.5 or \"7/3\"")
            }
            StatedFault::NotTheAnswer { entry } => {
                Problem::new(Code::BadSolution, "a guess puzzle's solution is one number", entry.span.clone())
                    .help("write `answer = 25`")
            }
            StatedFault::ColumnTwice { again } => {
                Problem::new(Code::DuplicateKey, format!("{} is given twice", code(&again.name)), again.span.clone())
                    .help("keep one of the two")
            }
            StatedFault::ColumnSize { column, people, is_role } => {
                let items = counted(column.value.len(), "item");
                let message = format!("{} lists {items} for {people} people", code(&column.name));
                let help = if is_role {
                    "list \"yes\" or \"no\" for each person"
                } else {
                    "list one item for each person, in row order"
                };
                Problem::new(Code::BadSolution, message, column.span.clone()).help(help)
            }
            StatedFault::ItemCount { column, label, listed } => {
                let times = counted(listed, "time");
                let message = format!("{} is listed {times}, which its category does not allow", code(label));
                Problem::new(Code::BadSolution, message, column.span.clone())
                    .help("list each item as often as people hold it")
            }
        }
    }
}

/// Text that is empty or only a comment, where something must be said.
pub enum BlankFault {
    Question,
    Definition,
    Statement,
}

impl InClue for BlankFault {}

impl From<BlankFault> for Problem {
    fn from(fault: BlankFault) -> Self {
        match fault {
            BlankFault::Question => Problem::new(Code::EmptyQuestion, "this question asks nothing", 0..0)
                .help("write what to ask, such as `pet(Ann)`"),
            BlankFault::Definition => Problem::new(Code::BadDefinition, "this definition says nothing", 0..0)
                .help("write a statement, such as `Ann = Dog`, or a number"),
            BlankFault::Statement => {
                Problem::new(Code::Syntax, "this says nothing", 0..0).help("write a clue, such as `Ann = Dog`")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn yes_and_no_are_offered() {
        let file = format!("{CATEGORIES}[questions.q]\nask = 'Ann = Dog'\nanswer = 'maybe'");
        assert_possible(&file, &["answer = \"yes\"", "answer = \"no\""]);
    }
}
