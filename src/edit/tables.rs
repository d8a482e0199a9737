//! Reads and changes TOML tables of any shape. Keys ignore case, and what is changed keeps its place and its comments.

use super::fault::EditFault;
use crate::base::text::tidy;
use crate::file::write;
use toml_edit::{Item, Key, Table, TableLike, Value};

/// The key as the table spells it. An exact match comes first.
fn spelled(table: &dyn TableLike, name: &str) -> Option<String> {
    let keys = || table.iter().map(|(key, _)| key);
    keys()
        .find(|key| *key == name)
        .or_else(|| keys().find(|key| tidy(key).eq_ignore_ascii_case(name)))
        .map(String::from)
}

pub fn get<'t>(table: &'t dyn TableLike, name: &str) -> Option<&'t Item> {
    table.get(&spelled(table, name)?)
}

pub fn get_mut<'t>(table: &'t mut dyn TableLike, name: &str) -> Option<&'t mut Item> {
    let key = spelled(table, name)?;
    table.get_mut(&key)
}

pub fn child<'t>(table: &'t dyn TableLike, name: &str) -> Option<&'t dyn TableLike> {
    get(table, name)?.as_table_like()
}

pub fn child_mut<'t>(table: &'t mut dyn TableLike, name: &str) -> Option<&'t mut dyn TableLike> {
    get_mut(table, name)?.as_table_like_mut()
}

/// The table under a heading, which is added if it is missing.
pub fn heading<'t>(file: &'t mut Table, key: &'static str) -> Result<&'t mut dyn TableLike, EditFault> {
    if get(file, key).is_none() {
        file.insert(key, Item::Table(Table::new()));
    }
    child_mut(file, key).ok_or(EditFault::OddValue { key })
}

pub fn set(table: &mut dyn TableLike, name: &str, value: Value) {
    match get_mut(table, name) {
        Some(Item::Value(old)) => replace(old, value),
        _ => {
            remove(table, name);
            table.entry_format(&write::key(name)).or_insert(Item::Value(value));
        }
    }
}

/// The spaces and comments around the old value stay.
pub fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

pub fn remove(table: &mut dyn TableLike, name: &str) -> Option<Item> {
    let key = spelled(table, name)?;
    table.remove(&key)
}

pub fn rename(table: &mut dyn TableLike, old: &str, new: &str) -> Result<(), EditFault> {
    let Some(old) = spelled(table, old).filter(|old| old != new) else { return Ok(()) };
    if table.contains_key(new) {
        return Err(EditFault::NameTaken { name: new.to_owned() });
    }
    let entries = table.iter().filter_map(|(key, _)| table.get_key_value(key));
    let entries: Vec<(Key, Item)> = entries.map(|(key, item)| (key.clone(), item.clone())).collect();
    table.clear();
    for (key, item) in entries {
        let key = if key.get() == old { write::key(new).with_leaf_decor(key.leaf_decor().clone()) } else { key };
        table.entry_format(&key).or_insert(item);
    }
    Ok(())
}

/// A string's own text, or any other value as it is written.
pub fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), String::from)
}

/// The text of a table's entry. It is empty if there is none.
pub fn text_at(table: &dyn TableLike, name: &str) -> String {
    get(table, name).and_then(Item::as_value).map(text_of).unwrap_or_default()
}

/// The same value with no line ends and no comments in it.
pub fn on_one_line(value: &Value) -> Value {
    match value {
        Value::String(text) => write::string(text.value()),
        Value::Array(entries) => write::list(entries.iter().map(on_one_line)),
        Value::InlineTable(table) => write::inline_table(table.iter().map(|(key, value)| (key, on_one_line(value)))),
        other => {
            let mut plain = other.clone();
            plain.decor_mut().clear();
            plain
        }
    }
}
