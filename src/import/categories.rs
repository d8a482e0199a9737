//! Makes categories of lists: names that differ, one item for each person, and values where the labels have an order.

use super::draft::{DraftCategory, Sharing};
use super::lists::ItemList;
use super::naming;
use crate::base::calendar::{Moment, Timeline};
use crate::base::number::{Number, is_currency, whole};
use crate::base::text::{counted, loose};
use crate::model::Scale;
use crate::reader::{placeholder, tokens};
use crate::resolve::scale_of;
use rustc_hash::FxHashSet;

/// `clues` is all of the text that may compare the items, in lower case.
pub fn of_list(list: &ItemList, people: usize, clues: &str, assumptions: &mut Vec<String>) -> DraftCategory {
    let mut category = DraftCategory {
        name: naming::name(list),
        items: list.items.clone(),
        heading: list.heading.clone(),
        ..DraftCategory::default()
    };
    if let Some(item) = list.overlong_item().filter(|item| clues.matches(&item.to_lowercase()).count() < 2) {
        assumptions.push(format!("“{item}” is all one item"));
    }
    let mut seen = FxHashSet::default();
    category.items.retain(|item| seen.insert(item.clone()));
    if category.items.len() > people {
        assumptions.push(format!("{} has more items than there are people, so some are not used", category.name));
        category.times = Some(Sharing::AtMostOnce);
    }
    let lists = |kind: &str| category.items.iter().any(|item| item.eq_ignore_ascii_case(kind));
    if people > 2 && category.items.len() == 2 && lists("knight") && lists("knave") {
        category.times = Some(Sharing::Any);
    } else if category.items.len() < people {
        let missing = people - category.items.len();
        assumptions.push(format!("{} lacks {}", category.name, counted(missing, "item")));
        fill_up(&mut category, people);
    } else {
        put_in_order(&mut category, clues);
        measure_words(&mut category, clues, assumptions);
    }
    category
}

/// Where clues speak of so many "letters longer", a list of words has their lengths for its values.
fn measure_words(category: &mut DraftCategory, clues: &str, assumptions: &mut Vec<String>) {
    let is_compared = ["letter longer", "letters longer", "letter shorter", "letters shorter"]
        .iter()
        .any(|words| clues.contains(words));
    if is_compared && category.name.to_lowercase().contains("word") && category.values.is_none() {
        category.values =
            Some(category.items.iter().map(|word| whole(word.chars().filter(|c| c.is_alphabetic()).count())).collect());
        category.heading += " letters";
        assumptions.push(format!("{} are compared by their numbers of letters", category.name));
    }
}

pub fn fill_up(category: &mut DraftCategory, people: usize) {
    let missing = people.saturating_sub(category.items.len());
    let unnamed = |number: usize| {
        placeholder(&if missing == 1 {
            format!("other {}", category.name)
        } else {
            format!("{} {number}", category.name)
        })
    };
    let unnamed: Vec<String> = (1..=missing).map(unnamed).collect();
    category.items.extend(unnamed);
}

/// Gives a number to each name that an earlier category has.
pub fn tell_apart(categories: &mut [DraftCategory]) {
    let mut taken = FxHashSet::default();
    for category in categories {
        let numbered = (2_usize..).map(|number| format!("{} {number}", category.name));
        let mut names = std::iter::once(category.name.clone()).chain(numbered);
        category.name = names
            .find(|name| !loose(name).is_empty() && taken.insert(loose(name)))
            .expect("only so many names are taken");
    }
}

/// Sorts times and numbers, and gives values to those that the language would not take for numbers.
pub fn put_in_order(category: &mut DraftCategory, clues: &str) {
    let moments: Option<Vec<Moment>> = category.items.iter().map(|label| Moment::read(label)).collect();
    if let Some(moments) = moments {
        if Timeline::of_moments(&moments).is_none() {
            sort_by(category, moments.iter().map(|&moment| place_in_year(moment)).collect());
        }
        category.values = months_of_dates(&category.items)
            .filter(|_| clues.contains(" month") && !clues.contains(" days ") && !clues.contains(" week"));
        return;
    }
    if let Some(values) = mixed_prices(&category.items) {
        category.values = Some(sort_by(category, values));
        return;
    }
    let Some(values) = category.items.iter().map(|label| number_in(label)).collect::<Option<Vec<Number>>>() else {
        return;
    };
    // `$900,000` beside `$1 million`, or `500 g` beside `1 kg`, is not ordered by its number alone.
    let units = |label: &String| -> Vec<String> {
        tokens(label)
            .into_iter()
            .filter(|word| word.is_word() && !word.is("ground") && word.value().is_none())
            .map(|word| word.stem)
            .collect()
    };
    let are_alike = category.items.iter().all(|label| units(label) == units(&category.items[0]));
    if !are_alike || values.iter().collect::<FxHashSet<_>>().len() < values.len() {
        return;
    }
    let values = sort_by(category, values);
    if scale_of(&category.items).0 != Scale::Numeric {
        category.values = Some(values);
    }
}

/// The labels in the order that `put_in_order` gives them.
pub fn in_rising_order(labels: &[String]) -> Vec<String> {
    let mut category = DraftCategory { items: labels.to_vec(), ..DraftCategory::default() };
    put_in_order(&mut category, "");
    category.items
}

fn sort_by<K: Ord + Copy>(category: &mut DraftCategory, keys: Vec<K>) -> Vec<K> {
    let mut keyed: Vec<(K, String)> = keys.into_iter().zip(std::mem::take(&mut category.items)).collect();
    keyed.sort_by_key(|(key, _)| *key);
    let keys;
    (keys, category.items) = keyed.into_iter().unzip();
    keys
}

fn place_in_year(moment: Moment) -> (i64, i64, i64) {
    match moment {
        Moment::Clock { minutes, .. } => (0, 0, minutes),
        Moment::Weekday(day) => (0, 0, day),
        Moment::Month { year, month } => (year.unwrap_or(0), month, 0),
        Moment::Date { year, month, day } => (year.unwrap_or(0), month, day),
    }
}

/// Among `April 13` and `May 18`, "a month later" counts only the months.
fn months_of_dates(labels: &[String]) -> Option<Vec<Number>> {
    let month_of = |label: &String| match Moment::read(label)? {
        Moment::Date { year: None, month, .. } => Some(Number::from_integer((month + 1).into())),
        _ => None,
    };
    labels.iter().map(month_of).collect::<Option<Vec<_>>>().filter(|months| months.is_sorted_by(|a, b| a < b))
}

/// The values of prices such as `75p` and `£1.25`, if there are some of each sort.
pub fn mixed_prices(labels: &[String]) -> Option<Vec<Number>> {
    let is_in_cents = |label: &String| {
        label.contains('¢') || tokens(label).iter().any(|word| matches!(&*word.text, "pence" | "cent" | "cents"))
    };
    let price = |label: &String| match number_in(label)? {
        cents if is_in_cents(label) => Some(cents / whole(100)),
        whole_units => label.contains(is_currency).then_some(whole_units),
    };
    let is_mixed = labels.iter().any(is_in_cents) && !labels.iter().all(is_in_cents);
    labels.iter().map(price).collect::<Option<_>>().filter(|_| is_mixed)
}

/// The one number in a label, in digits or in words.
fn number_in(label: &str) -> Option<Number> {
    let words = tokens(label);

    let mut numbers = words.iter().filter_map(|word| if word.is("ground") { Some(Number::ZERO) } else { word.value() });
    numbers.next().filter(|_| numbers.next().is_none())
}
