//! What following a piece of advice would do.

use crate::api::loaded::Loaded;
use crate::api::verdict::Verdict;
use crate::check::{Aftermath, LayoutChange};
use crate::deduce::Grade;
use crate::model::{Person, Set};
use serde::Serialize;

/// What the puzzle would be once its file had been edited as a piece of advice says.
///
/// ```
/// let loose = puzzle::Input::new(std::fs::read("puzzles/flawed/several.toml")?).load()?.check()?;
/// let effect = loose.readings()[0].effect();
/// assert_eq!((effect.verdict(), effect.grade()), (puzzle::Verdict::Unique, Some(puzzle::Grade::Hard)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Effect {
    verdict: Verdict,
    #[serde(rename = "difficulty", skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(rename = "as_stated", skip_serializing_if = "Option::is_none")]
    is_as_stated: Option<bool>,
    #[serde(rename = "layout_change", skip_serializing_if = "Option::is_none")]
    layout: Option<LayoutChange>,
    #[serde(rename = "silences", skip_serializing_if = "Vec::is_empty")]
    silenced: Vec<String>,
}

impl Effect {
    pub(super) fn new(aftermath: &Aftermath, loaded: &Loaded) -> Self {
        Effect {
            verdict: Verdict::of(aftermath.verdict),
            grade: aftermath.grade,
            is_as_stated: aftermath.is_as_stated,
            layout: aftermath.layout,
            silenced: aftermath.silenced.iter().map(|speaker| name_of(speaker, loaded)).collect(),
        }
    }

    /// It is [`Verdict::Unknown`] if finding it would have taken too long.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// With one solution: how hard it would be, unless finding that would have taken too long.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// Whether the clues would allow the `[solution]` and the answers that the file states, if it states any.
    pub fn is_as_stated(&self) -> Option<bool> {
        self.is_as_stated
    }

    /// What would become of the layout. If the file would need `layout = "row"`, the rest is true once it has that.
    pub fn layout_change(&self) -> Option<LayoutChange> {
        self.layout
    }

    /// The people who speak in the clues now, and would be left with nothing to say.
    pub fn silenced(&self) -> &[String] {
        &self.silenced
    }
}

fn name_of(speaker: &Person, loaded: &Loaded) -> String {
    let puzzle = loaded.model();
    match *speaker {
        Person::Item(item) if puzzle.category(item.category).is_role => {
            format!("the {}", puzzle.category(item.category).name)
        }
        Person::Item(item) => puzzle.label(item).to_owned(),
        Person::Guesser(guesser) => puzzle.guess(guesser).name.clone(),
        Person::Seat(position) => format!("whoever is at {}", position + 1),
        Person::Someone(Set { name: Some(ref group), .. }) => format!("someone in {group}"),
        Person::Variable(_) | Person::Someone(_) => "someone".to_owned(),
    }
}
