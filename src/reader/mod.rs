//! Reads clues in English. It uses no model of the language but word lists and a grammar, so it is quick, and gives the
//! same result each time.
//!
//! | file | job |
//! | --- | --- |
//! | `lexicon`, `kind` | the word lists |
//! | `words` | text to sentences and words |
//! | `profile`, `mentions`, `cast` | what the puzzle's categories measure, where its items are mentioned, and its own words |
//! | `symbols`, with `symbol`, `marks`, `senses` and `hazards` | words to the symbols of the grammar |
//! | `rewrites`, `echoes`, `sides`, `speech`, `thresholds` | turns of phrase to the forms that the grammar has |
//! | `grammar`, `build`, `tree` | symbols to the sentence's structure |
//! | `claims`, `predicates`, `relations`, `scales`, `people`, `owned` | that structure to a rule, by the methods of `Context` |
//! | `stretches`, `sentence` | one sentence to a rule, with guesses if it makes no sense as it stands |
//! | `clue`, `questions` | the ways in |
//!
//! The rule is text in the clue language, which `resolve` then checks. Wherever words have more than one reading, the
//! reader records a `Doubt` and takes the option that it is told to. It never settles one by solving.

mod build;
mod cast;
mod claims;
mod clue;
mod context;
mod doubts;
mod echoes;
mod grammar;
mod hazards;
mod kind;
mod lexicon;
mod marks;
mod mentions;
mod owned;
mod people;
mod predicates;
mod profile;
mod questions;
mod relations;
mod rewrites;
mod rule;
mod scales;
mod senses;
mod sentence;
mod sides;
mod speech;
mod stretches;
mod symbol;
mod symbols;
mod thresholds;
mod tree;
mod words;

pub use clue::{Interpretation, ParsedClue, Reader};
pub use doubts::{Choices, Doubt};
pub use kind::Kind;
pub use lexicon::{Dimension, Meaning, Sureness, WORDS, deed_of, stem};
pub use mentions::placeholder;
pub use words::{Token, sentences, tokens};
