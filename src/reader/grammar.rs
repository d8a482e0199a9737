//! The parser that pest makes of `grammar/english.pest`.

use pest::Parser;
use pest::iterators::Pairs;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/english.pest"]
struct EnglishParser;

/// `symbols` has one character for each symbol of a sentence.
pub fn sentence(symbols: &str) -> Option<Pairs<'_, Rule>> {
    EnglishParser::parse(Rule::sentence, symbols).ok()
}
