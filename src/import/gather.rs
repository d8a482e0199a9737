//! Makes categories of the items that the clues name, for a puzzle that has no lists.

use super::categories::fill_up;
use super::draft::DraftCategory;
use super::grouping::Affinities;
use super::sightings::{Backdrop, Sighting, Sign, sightings};
use crate::base::number::{self, Number};
use crate::reader::{Kind, Token, WORDS, placeholder, stem, tokens};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

/// With more than this, the text is no puzzle of this kind. The bound also keeps the sorting quick.
const MOST_ITEMS: usize = 80;
const MOST_GROUPINGS: usize = 8;

/// All the sightings of one item.
#[derive(Clone, Debug)]
struct Gathered {
    label: String,
    /// As "Ice skating" for `Ice`, if the same word always follows it and follows no other.
    longer: Option<String>,
    key: String,
    value: Option<Number>,
    signs: BTreeSet<Sign>,
    is_faint: bool,
    portraits: Vec<usize>,
}

/// The names of those who speak in a puzzle about knights and knaves.
pub fn speakers(sentences: &[&str]) -> Option<DraftCategory> {
    let mut items: Vec<String> = Vec::new();
    for sentence in sentences {
        let words = tokens(sentence);
        let is_kind = |stem: &str| matches!(stem, "knight" | "knave" | "liar");
        for pair in words.windows(2) {
            let is_name = pair[0].is_capitalized
                && (WORDS.kind(&pair[0].text).is_none() || pair[0].is("a"))
                && !is_kind(&pair[0].stem);
            let name = &sentence[pair[0].span.clone()];
            if is_name
                && (pair[1].is(":") || pair[1].is("is") || WORDS.kind(&pair[1].text) == Some(Kind::Says))
                && items.len() < MOST_ITEMS
                && !items.iter().any(|known| known == name)
            {
                items.push(name.to_owned());
            }
        }
    }
    (!items.is_empty()).then(|| DraftCategory { name: "name".into(), items, ..DraftCategory::default() })
}

/// Ways to sort the items that are not `listed` into categories, from the likeliest.
pub fn categories(
    story: &[&str],
    clues: &[&str],
    people: Option<usize>,
    listed: &[DraftCategory],
) -> Vec<Vec<DraftCategory>> {
    let mut found = sightings(clues, &backdrop(story));
    let listed_words: BTreeSet<String> = listed
        .iter()
        .flat_map(|category| &category.items)
        .flat_map(|item| tokens(item))
        .map(|word| word.stem)
        .collect();
    found.retain(|sighting| !tokens(&sighting.label).iter().any(|word| listed_words.contains(&word.stem)));
    let (numbers, mut names): (Vec<Gathered>, Vec<Gathered>) =
        one_for_each_item(found).into_iter().partition(|item| item.value.is_some());
    let count = |sign: &Sign| names.iter().chain(&numbers).filter(|item| item.signs.contains(sign)).count();
    let surest = names.iter().chain(&numbers).flat_map(|item| &item.signs).filter(|sign| **sign <= Sign::Name);
    let people = people.or_else(|| surest.map(count).max()).unwrap_or(0);
    // A word with no capital is an item only if enough others are used as it is.
    let faint: Vec<Gathered> = names.iter().filter(|item| item.is_faint).cloned().collect();
    let has_company =
        |item: &Gathered| faint.iter().filter(|other| !other.signs.is_disjoint(&item.signs)).count() + 1 >= people;
    let is_noun = |sign: &&Sign| matches!(sign, Sign::Unit(_) | Sign::Noun(_));
    let nouns: BTreeSet<Sign> =
        names.iter().chain(&numbers).flat_map(|item| &item.signs).filter(is_noun).cloned().collect();
    let is_a_noun = |item: &Gathered| {
        nouns.contains(&Sign::Noun(item.key.clone())) || nouns.contains(&Sign::Unit(item.key.clone()))
    };
    names.retain(|item| !item.is_faint || (has_company(item) && !is_a_noun(item)));
    if people < 2 || names.len() + numbers.len() > MOST_ITEMS {
        return Vec::new();
    }
    let affinities = Affinities(names.iter().map(|a| names.iter().map(|b| a.affinity(b)).collect()).collect());
    let words: Vec<Token> = clues.iter().flat_map(|clue| tokens(clue)).collect();
    let has_superlative = words.iter().any(|word| WORDS.kind(&word.text) == Some(Kind::Superlative));
    let sides: &[bool] = if has_superlative && !numbers.is_empty() { &[true, false] } else { &[true] };
    // Where there is a list, stray words must not become categories.
    let fewest = if listed.is_empty() { 2.min(people - 1) } else { (people - 1).max(2) };
    let mut ways = Vec::new();
    for grouping in affinities.groupings(people, MOST_GROUPINGS) {
        let mut groups: Vec<Vec<&Gathered>> =
            grouping.iter().map(|group| group.iter().map(|&index| &names[index]).collect()).collect();
        groups.extend(by_unit(&numbers, people));
        groups.retain(|group| group.len() >= fewest);
        let names_people = |sign: &Sign| *sign == Sign::Name || *sign == Sign::Class("nationality".into());
        groups.sort_by_key(|group| {
            commonest_signs(group).first().map(|&sign| (!names_people(sign), *sign != Sign::Name))
        });
        for &is_high in sides.iter().filter(|_| !groups.is_empty()) {
            ways.push(groups.iter().map(|group| category(group, people, is_high, &words)).collect());
        }
    }
    ways
}

fn backdrop(story: &[&str]) -> Backdrop {
    let mut backdrop = Backdrop::default();
    for words in story.iter().map(|sentence| tokens(sentence)) {
        // A task such as "find out who has the zebra" may name an item.
        if words.first().is_some_and(|first| !WORDS.of_story("task").contains(&first.text)) {
            backdrop.words.extend(words.iter().map(|word| word.stem.clone()));
        }
        for (index, word) in words.iter().enumerate() {
            let mut later = words[index + 1..].iter().take(3);
            let noun = match word.number() {
                Some(_) => later.find(|noun| noun.text.ends_with('s') && !noun.text.ends_with("ous")),
                None => later.next().filter(|_| word.is("each")),
            };
            let nouns = noun.filter(|noun| WORDS.kind(&noun.text).is_none());
            backdrop
                .people
                .extend(nouns.into_iter().flat_map(|noun| [noun.stem.clone(), stem(noun.text.trim_end_matches('s'))]));
        }
    }
    backdrop
}

/// A label that comes before two nouns, as in "Orange juice" and "the Orange shirt", is two items.
fn one_for_each_item(found: Vec<Sighting>) -> Vec<Gathered> {
    let mut keys_of_noun: FxHashMap<Sign, BTreeSet<String>> = FxHashMap::default();
    for sighting in &found {
        for noun in sighting.signs.iter().filter(|sign| matches!(sign, Sign::Noun(_))) {
            keys_of_noun.entry(noun.clone()).or_default().insert(sighting.key.clone());
        }
    }
    let mut items: Vec<Gathered> = Vec::new();
    for Sighting { label, mut key, value, signs, longer, is_faint, portrait } in found {
        // A noun that follows just one label says nothing.
        let mut signs: BTreeSet<Sign> =
            signs.into_iter().filter(|sign| keys_of_noun.get(sign).is_none_or(|keys| keys.len() > 1)).collect();
        let is_one_term = longer.as_ref().is_some_and(|longer| WORDS.class(&longer.to_lowercase()).is_some());
        let is_one_term = is_one_term && !signs.iter().any(|sign| matches!(sign, Sign::Noun(_)));
        if is_one_term {
            key.push('+');
            signs.retain(|sign| !matches!(sign, Sign::Class(_)));
        }
        let longer = longer.filter(|_| !signs.iter().any(|sign| matches!(sign, Sign::Noun(_) | Sign::Class(_))));
        let new = Gathered { label, longer, key, value, signs, is_faint, portraits: Vec::from_iter(portrait) };
        let is_full = items.len() > 2 * MOST_ITEMS;
        match items.iter_mut().find(|item| item.key == new.key && !differ(item.noun(), new.noun())) {
            Some(item) => {
                item.signs.extend(new.signs);
                item.portraits.extend(new.portraits);
                item.is_faint &= new.is_faint;
                item.longer.take_if(|longer| Some(&*longer) != new.longer.as_ref());
            }
            None if is_full => break,
            None => items.push(new),
        }
    }
    for item in &mut items {
        if let Some(longer) = item.longer.take() {
            item.signs.extend(longer.ends_with("ing").then_some(Sign::Activity));
            item.label = longer;
        }
        // A thing can start a sentence too.
        if item.signs.iter().any(|sign| matches!(sign, Sign::Verb(_))) {
            item.signs.remove(&Sign::Name);
        }
    }
    items
}

fn differ(a: Option<&Sign>, b: Option<&Sign>) -> bool {
    a.is_some() && b.is_some() && a != b
}

impl Gathered {
    fn noun(&self) -> Option<&Sign> {
        self.signs.iter().find(|sign| matches!(sign, Sign::Noun(_)))
    }

    fn class(&self) -> Option<&Sign> {
        self.signs.iter().find(|sign| matches!(sign, Sign::Class(_)))
    }

    /// How much speaks for two items being of one category.
    fn affinity(&self, other: &Gathered) -> i32 {
        const RULED_OUT: i32 = -1_000;
        if self.key == other.key || self.portraits.iter().any(|portrait| other.portraits.contains(portrait)) {
            return RULED_OUT;
        }
        let weight = |sign: &Sign| match sign {
            Sign::Unit(_) | Sign::Noun(_) => 12,
            Sign::Class(_) => 8,
            Sign::Name => 6,
            Sign::Verb(_) | Sign::Activity => 4,
            Sign::Title => 2,
        };
        let is_name = |item: &Gathered| item.signs.contains(&Sign::Name) && item.noun().is_none();
        let against = [
            (differ(self.noun(), other.noun()), 30),
            (differ(self.class(), other.class()) && self.noun().is_none_or(|_| self.noun() != other.noun()), 6),
            (is_name(self) != is_name(other), 3),
            (self.noun().is_some() != other.noun().is_some(), 1),
        ];
        let against: i32 = against.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum();
        self.signs.intersection(&other.signs).map(weight).sum::<i32>() - against
    }
}

/// A number with no unit goes with the others, if they leave room for it.
fn by_unit(numbers: &[Gathered], people: usize) -> Vec<Vec<&Gathered>> {
    let mut by_unit: BTreeMap<Option<&Sign>, Vec<&Gathered>> = BTreeMap::new();
    for number in numbers {
        by_unit.entry(number.signs.first()).or_default().push(number);
    }
    let (strays, mut groups): (Vec<_>, Vec<_>) =
        by_unit.into_values().partition(|group| group.len() == 1 && people > 2);
    for stray in strays.into_iter().flatten() {
        let is_among = |group: &&mut Vec<&Gathered>| {
            let is_as_long = group.iter().any(|number| number.label.len() == stray.label.len());
            group.len() < people && is_as_long && group.iter().all(|number| number.value != stray.value)
        };
        if let Some(group) = groups.iter_mut().find(is_among) {
            group.push(stray);
        }
    }
    groups.retain(|group| group.len() <= people);
    groups
}

/// Those that half of a group share come first, each lot from the surest.
fn commonest_signs<'g>(group: &[&'g Gathered]) -> Vec<&'g Sign> {
    let mut signs: Vec<&Sign> =
        group.iter().flat_map(|item| &item.signs).collect::<BTreeSet<_>>().into_iter().collect();
    signs.sort_by_key(|sign| 2 * group.iter().filter(|item| item.signs.contains(sign)).count() < group.len());
    signs
}

/// `is_high` if a single number that is never named lies above the others. `words` are those of the clues.
fn category(group: &[&Gathered], people: usize, is_high: bool, words: &[Token]) -> DraftCategory {
    let written = |sign: &Sign| match sign {
        Sign::Unit(stem) | Sign::Noun(stem) | Sign::Verb(stem) => {
            let forms = words.iter().filter(|word| word.stem == *stem).map(|word| &word.text);
            forms.min_by_key(|form| form.len()).unwrap_or(stem).clone()
        }
        Sign::Class(class) => class.clone(),
        Sign::Name => "name".into(),
        Sign::Title => "title".into(),
        Sign::Activity => "activity".into(),
    };
    let signs: Vec<String> = commonest_signs(group).into_iter().map(written).collect();
    let name = signs.first().map_or("item", String::as_str);
    let mut category = DraftCategory { name: name.to_owned(), heading: signs.join(" "), ..DraftCategory::default() };
    let mut numbers: Vec<(Number, String)> =
        group.iter().filter_map(|item| Some((item.value?, item.label.clone()))).collect();
    if numbers.is_empty() {
        category.items = group.iter().map(|item| item.label.clone()).collect();
        fill_up(&mut category, people);
    } else {
        add_unnamed_numbers(&mut numbers, people, is_high, name);
        let (values, labels) = numbers.into_iter().unzip();
        (category.values, category.items) = (Some(values), labels);
    }
    category
}

/// Fills the gaps in an even run of numbers, and then goes on from each end in turn.
fn add_unnamed_numbers(numbers: &mut Vec<(Number, String)>, people: usize, mut is_high: bool, name: &str) {
    numbers.sort();
    let ends = |numbers: &[(Number, String)]| (numbers[0].0, numbers[numbers.len() - 1].0);
    let gaps = |numbers: &[(Number, String)]| numbers.windows(2).map(|pair| pair[1].0 - pair[0].0).collect::<Vec<_>>();
    let step = gaps(numbers).into_iter().filter(|gap| *gap > Number::ZERO).min().unwrap_or(Number::ONE);
    let (lowest, highest) = ends(numbers);
    let is_even_run =
        (highest - lowest) / step < number::whole(people) && gaps(numbers).iter().all(|gap| (gap / step).is_integer());
    while numbers.len() < people {
        let gap = gaps(numbers).iter().position(|gap| *gap > step).filter(|_| is_even_run);
        let (lowest, highest) = ends(numbers);
        let (place, value) = match gap {
            Some(gap) => (gap + 1, numbers[gap].0 + step),
            None if is_high => (numbers.len(), highest + step),
            None => (0, lowest - step),
        };
        is_high ^= gap.is_none();
        numbers.insert(place, (value, placeholder(&format!("{name} {}", number::show(value)))));
    }
}
