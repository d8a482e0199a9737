//! What can be wrong with a phrase book, and the words for it.

use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::base::text::{code, list, shorten};

/// A warning names no more messages than this.
const MOST_NAMED: usize = 8;
/// A name from an author's file is cut to this length.
const LONGEST_NAME: usize = 60;

#[derive(Debug, PartialEq, Eq)]
pub enum PhraseFault {
    NotUtf8,
    TooLong {
        most_bytes: usize,
    },
    UnprintableCharacter {
        line: usize,
    },
    TooManyBraces {
        line: usize,
    },
    NotFluent {
        line: usize,
    },
    /// Of a message, or of one of its patterns.
    Repeated {
        name: String,
    },
    /// It has a term, a function or a reference to another message.
    TooRich {
        message: String,
    },
    UnknownMessage {
        message: String,
        meant: Option<String>,
    },
    UnknownVariable {
        message: String,
        variable: String,
    },
    /// A pattern leaves out something that its meaning depends on.
    MissingVariable {
        message: String,
        variable: &'static str,
    },
    MissingVariant {
        message: String,
        variable: &'static str,
        key: &'static str,
    },
}

impl PhraseFault {
    pub fn in_file(self, file: &str) -> Problem {
        const SEE_BOOK: &str = "`puzzle phrases LANGUAGE` prints a book with every message and its variables";
        let quoted = |name: &str| code(shorten(name, LONGEST_NAME));
        let (what, help) = match self {
            PhraseFault::NotUtf8 => ("it is not UTF-8 text".into(), "save it again as UTF-8".into()),
            PhraseFault::TooLong { most_bytes } => {
                (format!("it is longer than {} kB", most_bytes / 1000), SEE_BOOK.into())
            }
            PhraseFault::UnprintableCharacter { line } => {
                (format!("line {line} has a control character"), "type the line again".into())
            }
            PhraseFault::TooManyBraces { line } => {
                (format!("the message at line {line} has too many brackets"), "give it fewer patterns".into())
            }
            PhraseFault::NotFluent { line } => (
                format!("the message at line {line} is not valid Fluent"),
                "write `name = words`, indent its other lines with spaces, close each `{`, and put a `*` before one \
                 variant of each choice"
                    .into(),
            ),
            PhraseFault::Repeated { name } => (format!("it has {} twice", quoted(&name)), "delete one of them".into()),
            PhraseFault::TooRich { message } => (
                format!("{} has something in braces that is not a variable", quoted(&message)),
                "start a variable with `$`; terms and functions are not supported".into(),
            ),
            PhraseFault::UnknownMessage { message, meant } => (
                format!("there is no message called {}", quoted(&message)),
                meant.map_or(SEE_BOOK.into(), |meant| format!("did you mean {}?", code(meant))),
            ),
            PhraseFault::MissingVariable { message, variable } => (
                format!("a pattern of {} does not use `${variable}`, so it could be false", quoted(&message)),
                format!(
                    "put `{{ ${variable} }}` in it, braces and all, or the choice on `${variable}` that the template has"
                ),
            ),
            PhraseFault::MissingVariant { message, variable, key } => (
                format!("a choice on `${variable}` in {} has no `[{key}]`", quoted(&message)),
                "keep every word in square brackets as it is, and translate only what follows it".into(),
            ),
            PhraseFault::UnknownVariable { message, variable } => {
                (format!("{} has no variable {}", quoted(&message), quoted(&format!("${variable}"))), SEE_BOOK.into())
            }
        };
        let help: String = help;
        Problem::unplaced(Code::PhraseBook, format!("cannot use {file} as a phrase book: {what}")).help(help)
    }
}

/// Some of what a player reads will be in English.
pub enum EnglishLeft<'a> {
    /// An author's book is used for a puzzle that has no `language`.
    NoLanguage {
        file: &'a str,
    },
    NoBook {
        tag: String,
    },
    MissingMessages {
        file: &'a str,
        messages: Vec<&'a str>,
    },
}

impl From<EnglishLeft<'_>> for Problem {
    fn from(left: EnglishLeft) -> Self {
        match left {
            EnglishLeft::NoLanguage { file } => Problem::unplaced(
                Code::PhraseBook,
                format!("the puzzle has no `language`, so {file} is taken to be in English"),
            )
            .help("put a line such as `language = \"fr\"`, or `language = \"en\"`, at the top of the puzzle"),
            EnglishLeft::NoBook { tag } => Problem::unplaced(
                Code::PhraseBook,
                format!("there is no phrase book for {}, so headings, notes and buttons are in English", code(&tag)),
            )
            .help(format!("run `puzzle phrases {tag} > {tag}.ftl`, translate that, and add `--phrases {tag}.ftl`")),
            EnglishLeft::MissingMessages { file, messages } => {
                let mut names: Vec<String> = messages.iter().take(MOST_NAMED).map(code).collect();
                names.extend((messages.len() > MOST_NAMED).then(|| format!("{} more", messages.len() - MOST_NAMED)));
                let message =
                    format!("{file} lacks a translation of {}, so some words may be in English", list(&names, "and"));
                Problem::unplaced(Code::PhraseBook, message)
                    .help("copy what is missing from what `puzzle phrases LANGUAGE` prints, and translate it")
            }
        }
    }
}
