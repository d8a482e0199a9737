//! What a text shows about how its people stand, and about who tells the truth.

use super::draft::{Draft, DraftCategory, Sharing};
use super::outline::is_kind_of_speaker;
use super::ranking;
use crate::base::text::is_word_char;
use crate::model::{CategoryId, Layout, Puzzle};
use crate::reader::{Dimension, Kind, Reader, WORDS};

fn has_words(text: &str, words: &str) -> bool {
    text.match_indices(words).any(|(start, _)| {
        !text[..start].ends_with(is_word_char) && !text[start + words.len()..].starts_with(is_word_char)
    })
}

fn has_any(text: &str, list: &str) -> bool {
    WORDS.of_story(list).iter().any(|words| has_words(text, words))
}

/// The category of knights and knaves, or of truth-tellers and liars, if the text is about them. It is in lower case.
pub fn kinds_of_speaker(text: &str, people: usize, draft: &mut Draft) -> Option<DraftCategory> {
    let has = |word: &str| has_words(text, word) || has_words(text, &format!("{word}s"));
    if draft.categories.iter().flat_map(|category| &category.items).filter(|item| is_kind_of_speaker(item)).count() > 1
    {
        return None;
    }
    let mut items = if has("knight") && has("knave") {
        vec!["knight", "knave"]
    } else if has("liar") && ["truth-teller", "truth teller", "truthteller"].into_iter().any(has) {
        draft.truthful = Some("truth-teller".into());
        vec!["truth-teller", "liar"]
    } else {
        return None;
    };
    let third = ["spy", "normal", "joker"]
        .into_iter()
        .find(|&third| draft.truthful.is_none() && (has(third) || (third == "spy" && has("spies"))));
    items.extend(third);
    let is_one_of_each = third.is_some() && people == items.len();
    if is_one_of_each {
        draft.assumptions.push("there is one person of each kind".into());
    }
    let items = items.into_iter().map(String::from).collect();
    Some(DraftCategory {
        name: "kind".into(),
        items,
        times: (!is_one_of_each).then_some(Sharing::Any),
        ..DraftCategory::default()
    })
}

/// What a text says, as far as it bears on the layout.
pub struct LayoutWords {
    /// In lower case.
    pub story: String,
    /// The kind and the text of each word of each clue.
    pub clues: Vec<Vec<(Kind, String)>>,
}

impl LayoutWords {
    fn has_kind(&self, kinds: &[Kind]) -> bool {
        self.clues.iter().flatten().any(|(kind, _)| kinds.contains(kind))
    }

    fn has_word(&self, words: &[&str]) -> bool {
        self.clues
            .iter()
            .flatten()
            .any(|(kind, word)| *kind != Kind::Item && words.contains(&word.trim_end_matches('s')))
    }

    fn comparing(&self) -> impl Iterator<Item = &str> {
        self.clues.iter().flat_map(|clue| ranking::comparing(clue))
    }

    fn is_sideways(&self) -> bool {
        self.has_kind(&[Kind::Left, Kind::Right, Kind::Leftmost, Kind::Rightmost])
    }

    fn has_neighbors(&self) -> bool {
        self.is_sideways() || self.has_kind(&[Kind::NextTo, Kind::Neighbors, Kind::Between, Kind::Separated])
    }

    /// Whether someone is said to be on a higher floor, or a lower one.
    fn compares_floors(&self) -> bool {
        let mut pairs = self.clues.iter().flat_map(|clue| clue.windows(2));
        pairs.any(|pair| pair[0].0 == Kind::Comparative && pair[1].1 == "floor")
    }

    fn has_succession(&self) -> bool {
        self.clues
            .iter()
            .flat_map(|clue| clue.windows(2))
            .any(|pair| (pair[0].0, pair[1].0) == (Kind::Directly, Kind::Direction))
    }

    /// Whether the clues have words that need some order, such as "before", "third" and "house 2".
    fn has_sequence(&self) -> bool {
        let is_about_places =
            |word: &str| WORDS.meanings(word).iter().any(|meaning| meaning.dimension == Dimension::Place);
        let is_numbered =
            self.has_kind(&[Kind::Number, Kind::One]) && (self.has_kind(&[Kind::Slot]) || has_any(&self.story, "row"));
        let kinds = [
            Kind::Direction,
            Kind::Ordinal,
            Kind::Last,
            Kind::End,
            Kind::Middle,
            Kind::Apart,
            Kind::Parity,
            Kind::Top,
            Kind::Bottom,
        ];
        self.has_kind(&kinds)
            || self.has_word(&["parity", "winner"])
            || is_numbered
            || self.comparing().any(is_about_places)
    }
}

/// Gives the draft a layout, and the category whose items are its positions, if there is one.
pub fn lay_out(draft: &mut Draft, wording: &LayoutWords, reader: &Reader, puzzle: &Puzzle) {
    let story = &wording.story;
    let measuring = |wanted: &[Dimension]| -> Vec<String> {
        let fits = |id: &CategoryId| {
            puzzle.category(*id).is_ordinary && reader.dimension(*id).is_some_and(|own| wanted.contains(&own))
        };
        puzzle.category_ids().filter(fits).map(|id| puzzle.category(id).name.clone()).collect()
    };
    let has_order = puzzle.category_ids().any(|id| reader.dimension(id).is_some());
    // A list such as `500 g, 1 kg` has no values, but it is still what the clues compare.
    let has_amounts = puzzle
        .categories()
        .iter()
        .any(|category| category.labels.iter().all(|label| label.contains(|c: char| c.is_ascii_digit())));
    let rankings = if has_order || has_amounts {
        Vec::new()
    } else {
        ranking::categories(wording.comparing(), story, puzzle.people())
    };
    let is_upright = wording.has_kind(&[Kind::Top, Kind::Bottom])
        || wording.has_word(&["above", "below"])
        || wording.compares_floors();
    let speaks_of_floors = (has_any(story, "floors") || wording.has_word(&["floor"])) && (is_upright || !has_order);
    let is_placed = wording.has_neighbors() || wording.has_sequence();
    let (layout, orders) = if has_any(story, "circle")
        && !has_any(story, "row")
        && (wording.has_neighbors() || wording.has_kind(&[Kind::Opposite]))
    {
        (Layout::Circle, measuring(&[Dimension::Rank]))
    } else if !wording.is_sideways() && (speaks_of_floors || !measuring(&[Dimension::Floor]).is_empty()) {
        (Layout::Floors, measuring(&[Dimension::Floor]))
    } else if let [only] = &rankings[..]
        && (!is_placed || story.contains(&only.items[0]))
    {
        (Layout::Row, vec![only.name.clone()])
    } else if wording.is_sideways() || (is_placed && (!has_order || has_any(story, "row"))) {
        (Layout::Row, measuring(&[Dimension::Rank]))
    } else if wording.has_neighbors() || wording.has_succession() || wording.has_kind(&[Kind::Last, Kind::Ordinal]) {
        // "Between", "just after" and "last" are then about whichever category is a sequence.
        let orders = [measuring(&[Dimension::Rank]), measuring(&[Dimension::Moment, Dimension::Year])]
            .into_iter()
            .find(|orders| !orders.is_empty());
        let is_row = orders.is_some() || wording.has_kind(&[Kind::NextTo, Kind::Neighbors]);
        (if is_row { Layout::Row } else { Layout::None }, orders.unwrap_or_default())
    } else {
        (Layout::None, Vec::new())
    };
    if let [first, _, ..] = &orders[..] {
        draft.assumptions.push(format!("the people are in order of {first}"));
    }
    if wording.is_sideways() && has_any(story, "turned") {
        let whose = if layout == Layout::Circle { "those of someone who faces the middle" } else { "the reader's" };
        draft
            .assumptions
            .push(format!("left and right are {whose}, so the solution may be the mirror image of the right one"));
    }
    // With one list and no positions there would be nothing to work out.
    draft.layout =
        if layout == Layout::None && draft.categories.len() + rankings.len() == 1 { Layout::Row } else { layout };
    draft.order = orders.into_iter().next();
    draft.categories.extend(rankings);
    if layout == Layout::Floors && draft.order.is_none() {
        count_from_ground(draft, wording, puzzle.people());
    }
}

/// The first floor is the ground floor in some countries, and above it in others.
fn count_from_ground(draft: &mut Draft, wording: &LayoutWords, people: usize) {
    let story = &wording.story;
    if !has_words(story, "ground floor") && !wording.has_word(&["ground floor"]) {
        return;
    }
    let has_first_floor = has_words(story, "first floor") || wording.has_word(&["first", "1st"]);
    if has_first_floor && !has_words(story, "1") {
        let floors = ranking::floors_from_ground(people);
        draft.assumptions.push("the first floor is the one above the ground floor".into());
        draft.order = Some(floors.name.clone());
        draft.categories.push(floors);
    } else if wording.has_kind(&[Kind::Ordinal]) {
        draft.assumptions.push("the second floor is the one above the ground floor".into());
    }
}
