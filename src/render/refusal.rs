//! Why a page or a book was not made, and the words for that.

use crate::base::budget::Abort;
use crate::base::code::Code;
use crate::base::number::with_commas;
use crate::base::problem::Problem;
#[cfg(feature = "pdf")]
use crate::base::{spelling::suggest, text::code};
use crate::sentences::UnwordedClues;

#[derive(Debug)]
pub enum Unrenderable {
    /// It cannot be made, however long that may take.
    Refused(Problem),
    Aborted(Abort),
}

#[derive(Debug)]
pub enum RenderRefusal {
    BoardTooBig {
        most_cells: usize,
    },
    #[cfg(feature = "pdf")]
    MissingCharacter {
        character: char,
        /// What the character is in: the name of a puzzle, or "the title".
        source: String,
    },
    #[cfg(feature = "pdf")]
    FontNotEmbeddable,
    #[cfg(feature = "pdf")]
    UnknownPaper {
        text: String,
    },
    /// The limits are in millimetres.
    #[cfg(feature = "pdf")]
    PaperOutOfRange {
        text: String,
        least: u32,
        most: u32,
    },
    #[cfg(feature = "pdf")]
    FrontMatter {
        file: String,
        fault: FrontMatterFault,
    },
}

#[cfg(feature = "pdf")]
#[derive(Debug)]
pub enum FrontMatterFault {
    NotToml { line: usize, reason: String },
    UnknownKey { key: String, known: &'static [&'static str] },
    NotText { key: String },
}

impl From<RenderRefusal> for Problem {
    fn from(refusal: RenderRefusal) -> Self {
        let problem = |message: String| Problem::unplaced(Code::Unrenderable, message);
        match refusal {
            RenderRefusal::BoardTooBig { most_cells } => {
                problem(format!("this puzzle's board would have more than {} cells", with_commas(most_cells)))
                    .help("make it smaller, or render it as a PDF")
            }
            #[cfg(feature = "pdf")]
            RenderRefusal::MissingCharacter { character, source } => {
                let code_point = u32::from(character);
                problem(format!("the font has no “{character}” (U+{code_point:04X}), which is in {source}"))
                    .help("name a TrueType or OpenType font that has it with `--font FILE`")
            }
            #[cfg(feature = "pdf")]
            RenderRefusal::FontNotEmbeddable => {
                problem("a font could not be embedded in the PDF".into()).help("try another `--font`")
            }
            #[cfg(feature = "pdf")]
            RenderRefusal::UnknownPaper { text } => problem(format!("{} is not a size of paper", code(text)))
                .help("use a4, a5 or letter, or a width and a height such as 6x9 in inches or 148x210mm"),
            #[cfg(feature = "pdf")]
            RenderRefusal::PaperOutOfRange { text, least, most } => {
                problem(format!("a page cannot be {}: each side must be from {least} to {most} mm", code(text)))
                    .help("a size such as 6x9 is in inches, from 4 to 24; for millimetres, write 148x210mm")
            }
            #[cfg(feature = "pdf")]
            RenderRefusal::FrontMatter { file, fault } => match fault {
                FrontMatterFault::NotToml { line, reason } => {
                    problem(format!("line {line} of {file} is not TOML: {reason}"))
                        .help(r#"write `key = "text"`, and put text of several lines between `"""` and `"""`"#)
                }
                FrontMatterFault::UnknownKey { key, known } => problem(format!(
                    "{} in {file} is not a part of the front matter",
                    code(&key)
                ))
                .help(suggest(&key, "the keys", known.iter().copied())),
                FrontMatterFault::NotText { key } => {
                    problem(format!("{} in {file} must be text", code(key))).help("put it in double quotes")
                }
            },
        }
    }
}

impl From<RenderRefusal> for Unrenderable {
    fn from(refusal: RenderRefusal) -> Self {
        Unrenderable::Refused(refusal.into())
    }
}

impl From<Abort> for Unrenderable {
    fn from(abort: Abort) -> Self {
        Unrenderable::Aborted(abort)
    }
}

impl From<UnwordedClues> for Unrenderable {
    fn from(clues: UnwordedClues) -> Self {
        Unrenderable::Refused(clues.into())
    }
}
