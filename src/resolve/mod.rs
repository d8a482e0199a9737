//! A document and its syntax trees to the model, with every diagnostic about names and types; and back to clue text.
//!
//! `survey` is the way in, and `analysis` has the steps in their order. `expressions` gives meaning to one clue. The
//! logic only says which fault it has found: the words and the fixes are all in `faults`.

mod analysis;
mod bounds;
mod categories;
mod define;
mod definitions;
mod error_log;
mod expressions;
mod faults;
mod groups;
mod guesses;
mod label_readings;
mod layout;
mod lexicon;
mod list_order;
mod names;
mod notation;
mod operand;
mod outline;
mod phrasebook;
mod place_words;
mod resolved;
mod respelling;
mod scale;
mod stated;
mod stock_words;
mod survey;
mod trial;
mod upside_down;
mod wording;

pub use lexicon::{Lexicon, spell_name};
pub use names::{Entity, Names};
pub use notation::Notation;
pub use outline::{Declaration, NameKind, WrittenClue};
pub use resolved::Resolved;
pub use scale::{numbers_in_same_words, of_labels as scale_of};
pub use survey::{Additions, Failure, Survey, load, survey, survey_text};
