//! Clue text to a syntax tree. It knows a file's labels only as text, and nothing of what they mean.

mod build;
mod mask;
mod mistakes;
mod tree;

pub use mask::{Labels, is_plain_name};
pub use mistakes::RELATION_WORDS;
pub use tree::{Connective, Expression, Link, LinkKind, Manner, Operator, Syntax, Word};

use crate::base::limits;
use crate::base::problem::Problem;
use pest::Parser as _;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/clue.pest"]
struct Grammar;

/// Parses one clue or question; `None` if it is blank or only a comment. Spans are offsets into `text`.
pub fn parse(text: &str, labels: &Labels) -> Result<Option<Expression>, Problem> {
    if text.len() > limits::CLUE_BYTES {
        return Err(Problem::limit("a clue of more than 64 KiB", 0..text.len()).help("split it into several clues"));
    }
    let masked = labels.mask(text)?;
    if masked.trim_ascii().is_empty() {
        return Ok(None);
    }
    match Grammar::parse(Rule::clue, &masked) {
        Ok(mut pairs) => pairs.next().map(|pair| build::Builder::new(text).statement(pair)).transpose(),
        Err(error) => Err(mistakes::explain(text, &masked, &error)),
    }
}
