//! An author's choice of words for a puzzle. It never changes what the puzzle means.

use crate::language::Language;

#[derive(Clone, Debug, Default)]
pub struct Wording {
    pub language: Language,
    /// What one of the people is called: "neighbor".
    pub person: Option<String>,
    pub people: Option<String>,
    /// What a position is called: "house".
    pub position: Option<String>,
    /// How one is at a position: "in", "on" or "at".
    pub preposition: Option<String>,
    /// What people do there: "lives".
    pub verb: Option<String>,
    /// What a guess puzzle counts: "pumpkins".
    pub things: Option<String>,
    /// One entry for each category.
    pub categories: Vec<Phrases>,
}

/// Phrases for one category, in which `{}` stands for an item.
#[derive(Clone, Debug, Default)]
pub struct Phrases {
    /// "the {} owner"
    pub who: Option<String>,
    /// "owns the {}"
    pub does: Option<String>,
    /// "does not own the {}"
    pub not: Option<String>,
    /// For items that describe the place and not the person: "the {} house".
    pub place: Option<String>,
    /// "is {} older than", where `{}` is an amount.
    pub more: Option<String>,
    pub less: Option<String>,
    /// An amount of one, and any other amount: "{} year", "{} years".
    pub unit: Option<(String, String)>,
    /// Words to use instead of some items' labels, each with the item's place in the list.
    pub words: Vec<(usize, String)>,
    /// Other forms of `who`, each after its name: `dative`, "dem Kind mit {dative}". English has no use for them.
    pub forms: Vec<(String, String)>,
    /// What fills a gap such as `{dative}`, for each item that has such forms.
    pub item_forms: Vec<(usize, Vec<(String, String)>)>,
}

impl Phrases {
    /// One of an item's forms, such as "keine Katze".
    pub fn item_form(&self, item: usize, form: &str) -> Option<&str> {
        let (_, forms) = self.item_forms.iter().find(|(own, _)| *own == item)?;
        forms.iter().find(|(name, _)| name.eq_ignore_ascii_case(form)).map(|(_, word)| word.as_str())
    }

    /// Whether the items are people's names.
    pub fn are_for_names(&self) -> bool {
        self.who.as_deref() == Some("{}")
    }
}
