//! What the words of a sentence can show about a category: whether they are about it, and what it measures.

use super::kind::Kind;
use super::lexicon::{Dimension, WORDS, deed_of};
use super::words::{Token, tokens};
use crate::base::calendar::{Duration, Moment, TimeKind, Timeline};
use crate::base::number::{is_currency, whole};
use crate::model::{Category, CategoryId, Phrases, Puzzle};
use rustc_hash::FxHashSet;

pub struct Profile {
    /// The stems of the words in its name.
    pub name: Vec<String>,
    /// Those, and the stems of its unit and of other words that are used for it.
    pub cues: FxHashSet<String>,
    /// Absent if its items have no order.
    pub dimension: Option<Dimension>,
    /// Present if its items are times or dates.
    time_kind: Option<TimeKind>,
    /// Its items are people's names.
    pub names_people: bool,
    /// The words of comparison in its `more` and `less`, each with whether it is the first.
    pub comparisons: Vec<(String, bool)>,
}

impl Profile {
    /// `heading` is any other text that is about the category.
    pub fn of(puzzle: &Puzzle, id: CategoryId, heading: &str) -> Self {
        let category = puzzle.category(id);
        let no_phrases = Phrases::default();
        let phrases = puzzle.wording.categories.get(id.index()).unwrap_or(&no_phrases);
        let name = cues_in(&category.name);
        let mut cues: FxHashSet<String> = name.iter().cloned().chain(cues_in(heading)).collect();
        cues.extend(category.unit.iter().flat_map(|unit| cues_in(unit)));
        let units = phrases.unit.iter().flat_map(|(one, many)| [one, many]);
        let templates =
            [&phrases.who, &phrases.does, &phrases.place, &phrases.more, &phrases.less].into_iter().flatten();
        for template in templates.chain(units) {
            cues.extend(template.split(['{', '}']).step_by(2).flat_map(cues_in));
        }
        let mut comparisons = Vec::new();
        for (phrase, is_more) in [(&phrases.more, true), (&phrases.less, false)] {
            let words = phrase.iter().flat_map(|phrase| tokens(phrase));
            let comparing =
                words.filter(|word| matches!(WORDS.kind(&word.text), Some(Kind::Comparative | Kind::Direction)));
            comparisons.extend(comparing.map(|word| (word.text, is_more)));
        }
        if category.timeline.as_ref().is_some_and(|timeline| timeline.kind() == TimeKind::Clock) {
            cues.insert("clock".into());
        }
        let dimension = dimension_of(category, &name).or((!comparisons.is_empty()).then_some(Dimension::Amount));
        let time_kind = category.timeline.as_ref().map(Timeline::kind);
        Profile { name, cues, dimension, time_kind, names_people: names_people(category, phrases), comparisons }
    }

    /// Whether a word points to this category.
    pub fn is_cued_by(&self, word: &Token) -> bool {
        self.cues.contains(&word.stem) || deed_of(&word.text).is_some_and(|deed| self.cues.contains(&deed))
    }

    /// Whether a word is one for what this category measures, as "paid" is for prices.
    pub fn is_measured_by(&self, word: &Token) -> bool {
        use Dimension::*;
        let Some(own) = self.dimension else { return false };
        if let (Some(kind), Some(unit)) = (self.time_kind, Duration::of_unit(&word.text)) {
            return unit.on_timeline(kind).is_some();
        }
        WORDS.dimensions(&word.stem).iter().any(|&shown| {
            shown == own || matches!((shown, own), (Length, Height | Depth) | (Span, Moment) | (Year, Age))
        })
    }
}

/// The stems of the words that could be about one category and not another.
fn cues_in(text: &str) -> Vec<String> {
    let is_cue = |word: &Token| {
        let is_empty =
            WORDS.of_story("heading").contains(&word.text) || matches!(&*word.text, "has" | "have" | "with" | "for");
        let is_content = WORDS.kind(&word.text).is_none_or(Kind::is_content);
        (word.is_word() || word.is("%") || word.is("°"))
            && is_content
            && !is_empty
            && !matches!(&*word.text, "person" | "people")
    };
    let words = tokens(text);
    let cues: Vec<String> = words.iter().filter(|word| is_cue(word)).map(|word| word.stem.clone()).collect();
    if cues.is_empty() && words.len() == 1 { vec![words[0].stem.clone()] } else { cues }
}

fn dimension_of(category: &Category, name: &[String]) -> Option<Dimension> {
    let shown = |stems: &[String]| stems.iter().flat_map(|stem| WORDS.dimensions(stem)).copied().min();
    if let Some(timeline) = &category.timeline {
        // `3:45` may be a time of day, or how long something took.
        let is_a_length =
            timeline.kind() == TimeKind::Clock && name.iter().any(|stem| stem == "durat" || stem == "length");
        return Some(if is_a_length { Dimension::Span } else { Dimension::Moment });
    }
    let example = &category.labels[category.len() / 2];
    let first = tokens(example);
    let is_ordinal = |label: &String| tokens(label).iter().any(|word| WORDS.ordinal(&word.text).is_some());
    let by_name = shown(name);
    if category.labels.iter().all(|label| is_ordinal(label) || label.to_lowercase().starts_with("ground")) {
        let is_of_floors = by_name == Some(Dimension::Floor) || shown(&cues_in(example)) == Some(Dimension::Floor);
        return Some(if is_of_floors { Dimension::Floor } else { Dimension::Rank });
    }
    if !category.is_numeric() {
        return None;
    }
    let by_unit = shown(&cues_in(category.unit.as_deref().unwrap_or(example)));
    let are_years =
        category.values.iter().all(|value| value.is_integer() && (whole(1000)..whole(2200)).contains(value))
            && category.labels.iter().all(|label| !label.contains(','));
    let has_word_in_front = first.len() > 1 && first[0].number().is_none() && first[0].is_word();
    Some(match (by_name, by_unit) {
        _ if category.labels.iter().any(|label| label.contains(is_currency)) => Dimension::Money,
        _ if category.labels.iter().any(|label| matches!(Moment::read(label), Some(Moment::Clock { .. }))) => {
            Dimension::Moment
        }
        (None | Some(Dimension::Span | Dimension::Year | Dimension::Moment), None) if are_years => Dimension::Year,
        (Some(named @ (Dimension::Age | Dimension::Depth | Dimension::Height | Dimension::Floor)), _) => named,
        (_, Some(unit)) => unit,
        // A bare number of days may be a date, or how many there are.
        (Some(Dimension::Span), None)
            if name.iter().any(|stem| WORDS.dimensions(stem).contains(&Dimension::Moment)) =>
        {
            Dimension::Amount
        }
        (Some(named), None) => named,
        (None, None) if has_word_in_front => Dimension::Rank,
        (None, None) => Dimension::Amount,
    })
}

fn names_people(category: &Category, phrases: &Phrases) -> bool {
    let is_for_people =
        |word: &Token| word.stem == "name" || word.stem == "surnam" || WORDS.kind(&word.text) == Some(Kind::Person);
    let are_capitalized =
        category.labels.iter().all(|label| !label.starts_with(char::is_lowercase)) && !category.is_numeric();
    phrases.who.as_deref() == Some("{}") || (are_capitalized && tokens(&category.name).iter().any(is_for_people))
}
