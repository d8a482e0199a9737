//! From a puzzle in English, or a spreadsheet, to a puzzle file.
//!
//! | file | job |
//! | --- | --- |
//! | `markers`, `lines`, `items`, `lists`, `inline_lists`, `outline` | the parts of a text: its title, lists, story, clues and questions |
//! | `categories`, `naming` | lists to categories |
//! | `sightings`, `grouping`, `gather` | categories for a text that has no lists |
//! | `setting`, `ranking` | the layout, who tells the truth, and an order that has no list |
//! | `choose` | which reading of the clues to take |
//! | `prose`, `sheet` | the steps for each kind of input, to a `Draft` |
//! | `rewrite` | English clues inside a puzzle file |

mod categories;
mod choose;
mod draft;
mod fault;
mod gather;
mod grouping;
mod inline_lists;
mod items;
mod lines;
mod lists;
mod markers;
mod naming;
mod outline;
mod prose;
mod ranking;
pub mod rewrite;
mod setting;
mod sheet;
mod sightings;
mod source;

pub use categories::{in_rising_order, mixed_prices};
pub use draft::{Draft, DraftClue, Understanding};
pub use fault::ImportFailure;
pub use source::import;
