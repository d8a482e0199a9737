//! Why a page or a book was not made, and the words for that.

use crate::base::budget::Abort;
use crate::base::code::Code;
use crate::base::number::with_commas;
use crate::base::problem::Problem;
use crate::sentences::UnwordedClue;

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

impl From<UnwordedClue> for Unrenderable {
    fn from(clue: UnwordedClue) -> Self {
        Unrenderable::Refused(clue.into())
    }
}
