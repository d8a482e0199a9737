//! A category that is written as a table, with `values` or `times` beside its `items`.

use super::{lists, tables};
use crate::base::number::{self, Number};
use crate::base::text::loose;
use crate::file::write;
use crate::import::mixed_prices;
use crate::resolve::numbers_in_same_words;
use toml_edit::{Item, TableLike, Value};

/// Each item's entry in `values` and `times` goes with it. A value does not outlast the number in its item.
pub fn set_items(long: &mut dyn TableLike, old: &[String], new: &[String], renamed: &[(String, String)]) {
    for key in ["from", "to", "step"] {
        tables::remove(long, key);
    }
    tables::set(long, "items", lists::as_toml(new));
    let old_place = |item: &String| {
        let old_name = renamed.iter().find(|(_, new)| new == item).map_or(item, |(old, _)| old);
        old.iter().position(|own| loose(own) == loose(old_name))
    };
    let old_entries = |key: &str| -> Option<Vec<Value>> {
        let list = tables::get(long, key)?.as_array().filter(|list| list.len() == old.len())?;
        Some(list.iter().map(tables::on_one_line).collect())
    };
    let (values, times) = (old_entries("values"), old_entries("times"));
    if let Some(times) = times {
        let entry = |item| old_place(item).map_or_else(|| write::count(1), |place| times[place].clone());
        tables::set(long, "times", write::list(new.iter().map(entry)));
    }
    let Some(values) = values else {
        if let Some(prices) = mixed_prices(new).filter(|_| tables::get(long, "values").is_none()) {
            tables::set(long, "values", as_values(&prices));
        }
        return;
    };
    let in_labels = |items: &[String]| mixed_prices(items).or_else(|| numbers_in_same_words(items));
    let old_numbers: Option<Vec<Number>> = values.iter().map(|value| number::parse(&tables::text_of(value))).collect();
    if old_numbers.is_some() && old_numbers == in_labels(old) {
        match in_labels(new) {
            Some(numbers) => tables::set(long, "values", as_values(&numbers)),
            None => drop(tables::remove(long, "values")),
        }
        return;
    }
    let digits = |item: &str| item.replace(|c: char| !c.is_ascii_digit(), "");
    let entry = |item: &String| {
        let is_same_amount = |&place: &usize| digits(&old[place]).is_empty() || digits(&old[place]) == digits(item);
        // No value can be guessed for any other. An empty one is an error, which tells the author so.
        old_place(item).filter(is_same_amount).map_or_else(|| write::string(""), |place| values[place].clone())
    };
    tables::set(long, "values", write::list(new.iter().map(entry)));
}

pub fn as_values(numbers: &[Number]) -> Value {
    lists::as_toml(&numbers.iter().map(|&value| number::show(value)).collect::<Vec<_>>())
}

/// Evens out the spaces of a long form in braces, or makes it a plain list again if that says it all.
pub fn tidy_up(category: Option<&mut Item>) {
    let Some(Item::Value(value)) = category else { return };
    let only_items = value.as_inline_table().filter(|long| long.len() == 1).and_then(|long| long.get("items"));
    let tidied = tables::on_one_line(only_items.unwrap_or(value));
    tables::replace(value, tidied);
}
