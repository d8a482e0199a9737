//! What can be wrong with a clue's syntax, with the words and the fix for each.

use crate::base::code::Code;
use crate::base::limits;
use crate::base::problem::{Certainty, Edit, Fix, Problem, Span};
use crate::base::text::{code, is_apostrophe};

#[derive(Debug)]
pub enum ClueFault {
    TooLong {
        length: usize,
    },
    TooDeep {
        span: Span,
    },
    ControlCharacter {
        character: char,
        offset: usize,
    },
    /// `name_end` is where the name most likely ends.
    UnclosedQuote {
        quote: char,
        offset: usize,
        name_end: usize,
    },
    /// A quote ends the clue, perhaps with a comma after it, as in a list of clues that each have their own quotes.
    LeftoverQuote {
        span: Span,
    },
    /// `gap` is where the closing bracket most likely belongs. It covers one of the wrong kind, if that stands there.
    UnclosedBracket {
        bracket: Bracket,
        offset: usize,
        gap: Span,
    },
    UnopenedBracket {
        bracket: Bracket,
        offset: usize,
    },
    Incomplete {
        last_token: Span,
        remedy: Box<Remedy>,
    },
    Unexpected {
        token: String,
        span: Span,
        remedy: Box<Remedy>,
    },
    /// An `if` inside another statement has no brackets.
    NestedIf {
        span: Span,
    },
    /// `either` follows `<` or its like.
    OrderedEither {
        span: Span,
    },
}

/// What to do about a clue on which the grammar got stuck.
#[derive(Debug)]
pub struct Remedy {
    pub help: String,
    pub fixes: Vec<Fix>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Curly,
}

impl Bracket {
    fn closing(self) -> &'static str {
        match self {
            Bracket::Round => ")",
            Bracket::Curly => "}",
        }
    }
}

impl From<ClueFault> for Problem {
    fn from(fault: ClueFault) -> Self {
        const SPLIT: &str = "split it into several clues";
        match fault {
            ClueFault::TooLong { length } => Problem::limit("a clue of more than 64 KiB", 0..length).help(SPLIT),
            ClueFault::TooDeep { span } => {
                Problem::limit(format!("brackets and operators nested more than {} deep", limits::NESTING), span)
                    .help(SPLIT)
            }
            ClueFault::ControlCharacter { character, offset } => {
                let name = format!("U+{:04X}", u32::from(character));
                let span = offset..offset + character.len_utf8();
                // It may have taken the place of a letter, as `\b` does in "\bob".
                let fix = deletion(span.clone(), &name, Certainty::Possible);
                Problem::new(Code::Syntax, format!("the clue holds a control character, {name}"), span)
                    .help("delete it, or type the clue again")
                    .with_fixes([fix])
            }
            ClueFault::UnclosedQuote { quote, offset, name_end } => {
                let closing = if is_apostrophe(quote) { "'" } else { "\"" };
                Problem::new(Code::Syntax, "this quote is never closed", offset..offset + quote.len_utf8())
                    .help("end the name with a matching quote")
                    .with_fixes([Fix::replace(name_end..name_end, closing, Certainty::Possible)])
            }
            ClueFault::LeftoverQuote { span } => Problem::new(Code::Syntax, "this quote closes nothing", span.clone())
                .help("delete it; between `\"\"\"` and `\"\"\"`, clues need no quotes or commas of their own")
                .with_fixes([deletion(span, "the quote", Certainty::Possible)]),
            ClueFault::UnclosedBracket { bracket, offset, gap } => {
                Problem::new(Code::Syntax, "this bracket is never closed", offset..offset + 1)
                    .help(format!("add the missing {}", code(bracket.closing())))
                    .with_fixes([Fix::replace(gap, bracket.closing(), Certainty::Possible)])
            }
            ClueFault::UnopenedBracket { bracket, offset } => {
                let shown = code(bracket.closing());
                Problem::new(Code::Syntax, format!("this {shown} closes no bracket"), offset..offset + 1)
                    .help("delete it, or add the opening bracket")
                    .with_fixes([deletion(offset..offset + 1, &shown, Certainty::Possible)])
            }
            ClueFault::Incomplete { last_token, remedy } => {
                Problem::new(Code::Syntax, "this clue is incomplete", last_token)
                    .note("something must follow this")
                    .help(remedy.help)
                    .with_fixes(remedy.fixes)
            }
            ClueFault::Unexpected { token, span, remedy } => {
                Problem::new(Code::Syntax, format!("{} cannot stand here", code(token)), span)
                    .help(remedy.help)
                    .with_fixes(remedy.fixes)
            }
            ClueFault::NestedIf { span } => {
                Problem::new(Code::NestedIf, "an `if` inside another statement needs brackets", span.clone())
                    .help("put brackets round it to show where it ends: `(if … then …)`; or make it a clue of its own")
                    .with_fixes([bracket_if(span)])
            }
            ClueFault::OrderedEither { span } => Problem::new(Code::Syntax, "`either` goes only with `=`", span)
                .help("write both comparisons, joined by `or`"),
        }
    }
}

pub fn deletion(span: Span, what: &str, certainty: Certainty) -> Fix {
    Fix { title: format!("delete {what}"), edits: vec![Edit { span, replacement: String::new() }], certainty }
}

/// The grammar lets the `if` run as far as it can, but the author may have meant it to end sooner.
fn bracket_if(span: Span) -> Fix {
    let insert = |offset: usize, bracket: &str| Edit { span: offset..offset, replacement: bracket.into() };
    let edits = vec![insert(span.start, "("), insert(span.end, ")")];
    Fix { title: "put brackets round the `if`".into(), edits, certainty: Certainty::Possible }
}
