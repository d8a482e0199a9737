//! What a puzzle is about: categories, wording and stories, from a built-in data file or from an author's own puzzle.

mod built_in;
mod deck;
mod lore;
mod own;
#[cfg(test)]
mod tests;

pub use built_in::BuiltInTheme;
pub use deck::ThemeTurn;
pub use lore::{Scene, SceneKind};
pub use own::OwnTheme;

use std::sync::Arc;

#[derive(Clone)]
pub enum Theme {
    BuiltIn(&'static BuiltInTheme),
    Own(Arc<OwnTheme>),
}
