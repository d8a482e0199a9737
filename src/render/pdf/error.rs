//! Why text could not be laid out.

use crate::base::budget::Abort;
use crate::render::refusal::{RenderRefusal, Unrenderable};

#[derive(Debug, PartialEq, Eq)]
pub enum TypesetError {
    /// No font has this character.
    MissingCharacter(char),
    Aborted(Abort),
}

pub type TypesetResult<T> = Result<T, TypesetError>;

impl TypesetError {
    /// The error for the whole book, given what was being laid out: the name of a puzzle, or "the title".
    pub fn within(self, source: &str) -> Unrenderable {
        match self {
            TypesetError::MissingCharacter(character) => {
                RenderRefusal::MissingCharacter { character, source: source.to_owned() }.into()
            }
            TypesetError::Aborted(abort) => abort.into(),
        }
    }
}

impl From<Abort> for TypesetError {
    fn from(abort: Abort) -> Self {
        TypesetError::Aborted(abort)
    }
}
