//! A document and its syntax trees to the model: names, types, and every diagnostic about them.

mod analysis;
mod bounds;
mod categories;
mod comparison;
mod error_log;
mod guesses;
mod layout;
mod names;
mod notation;
mod outline;
mod people;
mod placing;
mod quantity;
mod resolved;
mod scale;
mod scope;
mod stated;
mod statement;
mod survey;
mod wording;

pub use names::{Entity, Names};
pub use notation::Notation;
pub use outline::{Declaration, NameKind};
pub use resolved::Resolved;
pub use scale::of_labels as scale_of;
pub use survey::{Additions, Failure, Survey, load, survey};
