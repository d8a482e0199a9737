//! Why a text cannot be imported, with the words for each.

use crate::base::budget::Abort;
use crate::base::code::Code;
use crate::base::limits;
use crate::base::problem::Problem;
use crate::base::text::code;

#[derive(Debug)]
pub enum ImportFault {
    TooLong,
    NotText(Box<Problem>),
    AlreadyAPuzzle,
    NoItems,
    TooManyLists { lists: usize },
    BadLists { cause: String },
    NoRows,
    TooManyRows { rows: usize },
    NoHeading { column: usize, line: u64 },
    EmptyCell { heading: String, line: u64 },
    NoColumnOfNames,
}

#[derive(Debug)]
pub enum ImportFailure {
    Refused(ImportFault),
    Aborted(Abort),
}

impl From<ImportFault> for ImportFailure {
    fn from(fault: ImportFault) -> Self {
        ImportFailure::Refused(fault)
    }
}

impl From<Abort> for ImportFailure {
    fn from(abort: Abort) -> Self {
        ImportFailure::Aborted(abort)
    }
}

impl From<ImportFault> for Problem {
    fn from(fault: ImportFault) -> Self {
        const ADD_LISTS: &str = "put a line for each category above the clues, such as `Pets: dog, fox, owl`";
        const ONE_AT_A_TIME: &str = "import one puzzle at a time";
        let refusal = |message: String, help: &str| Problem::unplaced(Code::NotImportable, message).help(help);
        let past_limit = |excess: String, help: &str| Problem::unplaced_limit(excess).help(help);
        match fault {
            ImportFault::TooLong => past_limit("a text of more than 64 KiB".into(), ONE_AT_A_TIME),
            ImportFault::NotText(problem) => Problem { labels: Vec::new(), ..*problem },
            ImportFault::AlreadyAPuzzle => refusal(
                "this is a puzzle file already".into(),
                "solve it with `puzzle run`; `puzzle check --fix` gives rules to clues that are in English",
            ),
            ImportFault::NoItems => {
                refusal("no lists of items were found, and none could be gathered from the clues".into(), ADD_LISTS)
            }
            ImportFault::TooManyLists { lists } => past_limit(
                format!("{lists} categories, and a puzzle has at most {}", limits::CATEGORIES),
                ONE_AT_A_TIME,
            ),
            ImportFault::BadLists { cause } => {
                refusal(format!("the lists that were found do not make a puzzle: {cause}"), ADD_LISTS)
            }
            ImportFault::NoRows => refusal(
                "this table has too few rows or columns".into(),
                "give it a row of two or more headings, and then a row for each of two or more people",
            ),
            ImportFault::TooManyRows { rows } => {
                past_limit(format!("{rows} people, and a puzzle has at most {}", limits::PEOPLE), "keep fewer rows")
            }
            ImportFault::NoHeading { column, line } => refusal(
                format!("column {column} has an entry on line {line}, but no heading"),
                "give the column a heading, or delete it",
            ),
            ImportFault::EmptyCell { heading, line } => refusal(
                format!("line {line} has nothing under {}", code(heading)),
                "fill in that cell, or delete the row or the column",
            ),
            ImportFault::NoColumnOfNames => refusal(
                "every column has an entry twice, so none tells the people apart".into(),
                "add a column of names that all differ",
            ),
        }
    }
}
