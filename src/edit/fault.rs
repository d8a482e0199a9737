//! Why a file cannot be shown in forms, or changed as was asked.

use crate::base::budget::Abort;
use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::base::text::code;

pub enum EditFailure {
    Refused(EditFault),
    Aborted(Abort),
}

pub enum EditFault {
    NotToml,
    TooBig {
        most_rows: usize,
        most_bytes: usize,
    },
    /// A key has a value of a kind that no form could show, such as `categories = 5`.
    OddValue {
        key: &'static str,
    },
    NoSuchRow,
    NameTaken {
        name: String,
    },
}

impl From<EditFault> for Problem {
    fn from(fault: EditFault) -> Self {
        const USE_SOURCE: &str = "mend that in the file's source";
        match fault {
            EditFault::NotToml => Problem::unplaced(Code::TomlSyntax, "the file is not valid TOML").help(USE_SOURCE),
            EditFault::TooBig { most_rows, most_bytes } => {
                let message =
                    format!("the forms hold up to {most_rows} clues, questions or lists, and {} KiB", most_bytes >> 10);
                Problem::unplaced(Code::Limit, message).help("edit the file's source instead")
            }
            EditFault::OddValue { key } => {
                Problem::unplaced(Code::UnmetRequest, format!("`{key}` has the wrong kind of value")).help(USE_SOURCE)
            }
            EditFault::NoSuchRow => Problem::unplaced(Code::UnmetRequest, "what was to be changed is no longer there")
                .help("look at the puzzle as it is now, and try again"),
            EditFault::NameTaken { name } => {
                let message = if name.is_empty() {
                    "another of these is blank already".to_owned()
                } else {
                    format!("there is already one called {}", code(name))
                };
                Problem::unplaced(Code::DuplicateKey, message).help("make the two differ")
            }
        }
    }
}

impl From<EditFault> for EditFailure {
    fn from(fault: EditFault) -> Self {
        EditFailure::Refused(fault)
    }
}

impl From<Abort> for EditFailure {
    fn from(abort: Abort) -> Self {
        EditFailure::Aborted(abort)
    }
}
