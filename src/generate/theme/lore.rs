//! What a built-in theme has in its `[meta]`. `themes/README.md` describes it for those who write one.

use crate::generate::arrangement::Arrangement;
use rustc_hash::FxHashMap;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lore {
    pub titles: Vec<String>,
    /// Ways to open the story. `{count}` stands for the number of people.
    pub stories: Vec<String>,
    /// What a guess puzzle could count, and where those things are.
    pub counted: Vec<(String, String)>,
    #[serde(default)]
    pub for_children: bool,
    /// By the name of their kind.
    pub scenes: FxHashMap<String, Scene>,
}

/// A use that a theme can be put to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneKind {
    Arranged(Arrangement),
    Liars,
    Mystery,
}

/// What a theme needs for one use.
#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct Scene {
    /// These three are as in `[wording]`.
    pub position: Option<String>,
    pub preposition: Option<String>,
    pub verb: Option<String>,
    /// A sentence that says how the people come to be arranged.
    pub setting: Option<String>,
    /// Categories that could be taken for the positions.
    pub omit: Vec<String>,
    /// Categories that are drawn before any others.
    pub required: Vec<String>,
    /// If there are any, they take the place of the theme's.
    pub titles: Vec<String>,
    pub stories: Vec<String>,
    /// What a mystery asks.
    pub question: Option<String>,
}

impl SceneKind {
    pub fn name(self) -> &'static str {
        match self {
            SceneKind::Arranged(arrangement) => arrangement.name(),
            SceneKind::Liars => "liars",
            SceneKind::Mystery => "mystery",
        }
    }

    /// The flag that asks for it.
    pub fn flag(self) -> String {
        match self {
            SceneKind::Arranged(_) => format!("--layout {}", self.name()),
            SceneKind::Liars | SceneKind::Mystery => format!("--kind {}", self.name()),
        }
    }

    pub fn all() -> impl Iterator<Item = SceneKind> {
        let arranged = Arrangement::ALL.iter().copied().map(SceneKind::Arranged);
        arranged.chain([SceneKind::Liars, SceneKind::Mystery])
    }
}
