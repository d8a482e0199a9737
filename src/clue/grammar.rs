//! The parser that pest makes from `grammar/clue.pest`.

use pest::Parser as _;
use pest::error::InputLocation;
use pest::iterators::Pair;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/clue.pest"]
struct Grammar;

/// The `statement` that a masked clue is, or else the offset at which the parser could not go on.
pub fn statement(masked: &str) -> Result<Pair<'_, Rule>, usize> {
    match Grammar::parse(Rule::clue, masked) {
        Ok(mut pairs) => Ok(pairs.next().expect("a clue starts with a statement")),
        Err(error) => match error.location {
            InputLocation::Pos(offset) | InputLocation::Span((offset, _)) => Err(offset),
        },
    }
}
