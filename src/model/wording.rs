//! An author's choice of English for a puzzle. It never changes what the puzzle means.

#[derive(Clone, Debug, Default)]
pub struct Wording {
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
}
