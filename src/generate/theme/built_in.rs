//! The themes in the folder `themes`. Each is read only when it is first needed, and only as far as is needed.

use super::lore::{Lore, Scene, SceneKind};
use crate::base::budget::Budget;
use crate::generate::arrangement::Arrangement;
use crate::generate::request::Dimensions;
use crate::model::Puzzle;
use crate::resolve;
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

macro_rules! themes {
    ($($name:literal)*) => {
        [$(BuiltInTheme::new($name, include_str!(concat!("../../../themes/", $name, ".toml")))),*]
    };
}

static THEMES: [BuiltInTheme; 52] = themes![
    "academy" "auction" "backstage" "bake-off" "balloon-race" "big-sale" "birthday" "book-club" "campout" "conference"
    "cook-off" "coronation" "cruise" "dig" "excursion" "field-day" "film-festival" "fishing-derby" "gallery" "game-night"
    "garden-tour" "harvest-fair" "manor" "marathon" "market" "missing-cake" "moving-day" "museum" "night-train"
    "office-move" "opera" "pet-show" "quilting-bee" "quiz-show" "regatta" "restaurant" "robot-contest" "school"
    "schulfest"
    "science-fair" "seaside" "ski-lodge" "sled-race" "sleepover" "snow-day" "starship" "street" "talent-show"
    "treasure" "wedding" "yard-sale" "zoo-trip"
];

/// Its file is a logic grid with no clues. Its first category is the names, and all its categories are ordinary.
pub struct BuiltInTheme {
    pub name: &'static str,
    text: &'static str,
    contents: OnceLock<ThemeContents>,
    puzzle: OnceLock<Puzzle>,
}

/// As much of a theme's file as it takes to know which requests it suits.
#[derive(Deserialize)]
struct ThemeContents {
    /// Absent if it is English.
    language: Option<IgnoredAny>,
    categories: BTreeMap<String, Vec<IgnoredAny>>,
    meta: Lore,
}

impl BuiltInTheme {
    const fn new(name: &'static str, text: &'static str) -> Self {
        BuiltInTheme { name, text, contents: OnceLock::new(), puzzle: OnceLock::new() }
    }

    /// In the order of their names.
    pub fn all() -> &'static [BuiltInTheme] {
        &THEMES
    }

    /// Those that are drawn from when no theme is named.
    pub fn in_english() -> impl Iterator<Item = &'static BuiltInTheme> {
        THEMES.iter().filter(|theme| theme.contents().language.is_none())
    }

    /// The theme of this name, in any case.
    pub fn named(name: &str) -> Option<&'static BuiltInTheme> {
        THEMES.iter().find(|theme| theme.name.eq_ignore_ascii_case(name))
    }

    fn contents(&self) -> &ThemeContents {
        self.contents.get_or_init(|| toml::from_str(self.text).expect("a built-in theme has its lore in `[meta]`"))
    }

    pub fn lore(&self) -> &Lore {
        &self.contents().meta
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.puzzle.get_or_init(|| {
            let resolved =
                resolve::load(self.text, &Budget::UNLIMITED).expect("a built-in theme is a valid puzzle file");
            Arc::unwrap_or_clone(resolved.puzzle)
        })
    }

    /// `None` if that use would make no sense of the theme.
    pub fn scene(&self, kind: SceneKind) -> Option<&Scene> {
        self.lore().scenes.get(kind.name())
    }

    /// A row, if it has one.
    pub fn usual_arrangement(&self) -> Arrangement {
        let has_scene = |arrangement: &Arrangement| self.scene(SceneKind::Arranged(*arrangement)).is_some();
        [Arrangement::Row, Arrangement::Floors].into_iter().find(has_scene).unwrap_or(Arrangement::None)
    }

    pub fn people(&self) -> usize {
        self.contents().categories.values().next().map_or(0, Vec::len)
    }

    /// The largest grid that one of its scenes can have.
    pub fn size_in(&self, scene: &Scene) -> Dimensions {
        Dimensions { people: self.people(), categories: self.contents().categories.len() - scene.omit.len() }
    }
}
