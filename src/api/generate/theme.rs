//! What generated puzzles are about.

use crate::api::diagnostic::Diagnostic;
use crate::api::puzzle::Puzzle;
use crate::base::code::Code;
use crate::generate::{self, Arrangement, BuiltInTheme, OwnTheme, SceneKind};
use crate::model;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// The categories, wording and story to make puzzles from.
#[derive(Clone)]
pub struct Theme {
    /// What stands after `--theme` in the command that each puzzle records.
    pub(super) recorded: String,
    pub(super) source: generate::Theme,
    /// About its `[wording]`.
    pub(super) warnings: Vec<Diagnostic>,
}

impl Theme {
    /// The names of the built-in themes.
    pub fn built_in_names() -> Vec<&'static str> {
        BuiltInTheme::all().iter().map(|theme| theme.name).collect()
    }

    /// The built-in theme of this name, in any case.
    pub fn built_in(name: &str) -> Option<Theme> {
        let theme = BuiltInTheme::named(name)?;
        Some(Theme { recorded: name.to_owned(), source: generate::Theme::BuiltIn(theme), warnings: Vec::new() })
    }

    /// A puzzle's own title, story, categories, layout, questions and wording, and its `[solution]` if it has one.
    ///
    /// Each puzzle's command names the theme by the puzzle's [name](Puzzle::name), which should be its path.
    pub fn of(puzzle: &Puzzle) -> Theme {
        let path = puzzle.name();
        let name = Path::new(path).file_name().map_or(path.into(), |name| name.to_string_lossy());
        let theme = OwnTheme::new(name.into_owned(), puzzle.loaded.model().clone());
        Theme {
            recorded: path.to_owned(),
            source: generate::Theme::Own(Arc::new(theme)),
            warnings: puzzle.warnings_with(&[Code::Wording]).collect(),
        }
    }

    /// Sets the path by which each puzzle's command names the theme.
    #[must_use]
    pub fn recorded_as(self, path: impl Into<String>) -> Self {
        Theme { recorded: path.into(), ..self }
    }

    /// The most people and categories that it has.
    pub fn size(&self) -> (usize, usize) {
        (self.model().people(), self.model().categories().len())
    }

    /// The code of its language, such as `en`.
    pub fn language(&self) -> String {
        self.model().wording.language.tag().to_string()
    }

    pub(super) fn model(&self) -> &model::Puzzle {
        match &self.source {
            generate::Theme::BuiltIn(theme) => theme.puzzle(),
            generate::Theme::Own(theme) => &theme.puzzle,
        }
    }

    /// Whether it can be used with a layout. An author's own theme can be used with any.
    pub fn suits(&self, layout: Arrangement) -> bool {
        self.has_scene(SceneKind::Arranged(layout))
    }

    /// Whether it can be used for knights and knaves.
    pub fn suits_liars(&self) -> bool {
        self.has_scene(SceneKind::Liars)
    }

    /// Whether it can be used for a mystery.
    pub fn suits_mystery(&self) -> bool {
        self.has_scene(SceneKind::Mystery)
    }

    /// Whether it is among those that are drawn for children.
    pub fn is_for_children(&self) -> bool {
        matches!(self.source, generate::Theme::BuiltIn(theme) if theme.lore().for_children)
    }

    fn has_scene(&self, kind: SceneKind) -> bool {
        match self.source {
            generate::Theme::BuiltIn(theme) => theme.scene(kind).is_some(),
            generate::Theme::Own(_) => true,
        }
    }
}

impl fmt::Debug for Theme {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Theme").field("name", &self.recorded).finish_non_exhaustive()
    }
}
