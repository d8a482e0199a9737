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
        let refusal = |message: String, help: &str| Problem::unplaced(Code::NotImportable, message).help(help);
        match fault {
            ImportFault::TooLong => Problem::unplaced(Code::Limit, "this is past a limit: a text of more than 64 KiB")
                .help("import one puzzle at a time"),
            ImportFault::NotText(problem) => Problem { labels: Vec::new(), ..*problem },
            ImportFault::AlreadyAPuzzle => refusal(
                "this is a puzzle file already".into(),
                "solve it with `puzzle run`; `puzzle check --fix` gives rules to clues that are in English",
            ),
            ImportFault::NoItems => {
                refusal("no lists of items were found, and none could be gathered from the clues".into(), ADD_LISTS)
            }
            ImportFault::TooManyLists { lists } => Problem::unplaced(
                Code::Limit,
                format!("this is past a limit: {lists} categories, and a puzzle has at most {}", limits::CATEGORIES),
            )
            .help("import one puzzle at a time"),
            ImportFault::BadLists { cause } => {
                refusal(format!("the lists that were found do not make a puzzle: {cause}"), ADD_LISTS)
            }
            ImportFault::NoRows => refusal(
                "this table has too few rows or columns".into(),
                "give it a row of two or more headings, and then a row for each of two or more people",
            ),
            ImportFault::TooManyRows { rows } => Problem::unplaced(
                Code::Limit,
                format!("this is past a limit: {rows} people, and a puzzle has at most {}", limits::PEOPLE),
            )
            .help("keep fewer rows"),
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
