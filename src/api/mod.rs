//! The public library. Everything here is promised for good, so it keeps its fields private.
//!
//! Each file holds one job: its options, its report, and the method that leads from one to the other. A report derives
//! `Serialize`, and that is the JSON of its command. A public type may have the name of the private one that it stands
//! for, such as `Puzzle` or `Step`. It has labels and numbers from 1 where the private one has ids.

mod analysis;
#[cfg(feature = "pdf")]
mod book;
mod check;
mod count;
mod diagnostic;
mod editor;
mod error;
mod explain;
mod export;
mod fix;
mod form;
mod generate;
mod handout;
mod import;
mod input;
mod loaded;
mod phrase_book;
mod place;
mod puzzle;
mod run;
mod score;
mod solution;
mod table;
mod verdict;
mod words;

pub use analysis::{Analysis, Clue, Name};
#[cfg(feature = "pdf")]
pub use book::Book;
pub use check::{
    CheckOptions, CheckReport, ClueEdit, Deletion, Effect, Paraphrase, Plan, ReadBack, Reading, Suggestion,
};
pub use count::{Count, CountReport};
pub use diagnostic::{Diagnostic, Edit, Fix, Label, Severity};
pub use editor::Editor;
pub use error::{Error, ErrorKind, ParseError};
pub use explain::{ExplainOptions, ExplainReport, Step};
pub use export::ExportReport;
pub use fix::{Change, FixReport};
pub use form::Form;
pub use generate::{Generated, Generator, Recipe, Series, Theme};
pub use handout::{Handout, HandoutOptions};
pub use import::{Imported, ImportedClue};
pub use input::Input;
pub use phrase_book::PhraseBook;
pub use place::Place;
pub use puzzle::Puzzle;
pub use run::{Answer, Report};
pub use score::{Accuracy, Mark, ScoreProblem, ScoreReport, Scorer};
pub use solution::Solution;
pub use table::{Cell, CellKind, Table};
pub use verdict::Verdict;
