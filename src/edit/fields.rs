//! The settings that a file has one each of, as text to type.

use super::fault::EditFault;
use super::open_file::OpenFile;
use super::{lists, tables};
use crate::file::write;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use toml_edit::{Item, Value};

/// A setting of a puzzle file, for [`Editor::set`](crate::Editor::set). In JSON it is its name in small letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Field {
    /// The `title`.
    Title,
    /// The `story`.
    Story,
    /// The `author`.
    Author,
    /// The `language`, such as `es`.
    Language,
    /// The `layout`: its word, or rows and columns such as `2x3`.
    Layout,
    /// The `order`: the name of a category.
    Order,
    /// The `roles`, as a list: `captain, cook`.
    Roles,
    /// The `[guesses]`, as a list: `Ann 26, Bob 24`.
    Guesses,
    /// The `person` of `[wording]`.
    Person,
    /// The `people` of `[wording]`.
    People,
    /// The `position` of `[wording]`.
    Position,
    /// The `verb` of `[wording]`.
    Verb,
}

impl Field {
    const ALL: [Field; 12] = {
        use Field::*;
        [Title, Story, Author, Language, Layout, Order, Roles, Guesses, Person, People, Position, Verb]
    };

    fn key(self) -> &'static str {
        match self {
            Field::Title => "title",
            Field::Story => "story",
            Field::Author => "author",
            Field::Language => "language",
            Field::Layout => "layout",
            Field::Order => "order",
            Field::Roles => "roles",
            Field::Guesses => "guesses",
            Field::Person => "person",
            Field::People => "people",
            Field::Position => "position",
            Field::Verb => "verb",
        }
    }

    fn is_in_wording(self) -> bool {
        matches!(self, Field::Person | Field::People | Field::Position | Field::Verb)
    }
}

impl OpenFile<'_> {
    pub fn set_field(&mut self, field: Field, typed: &str) -> Result<(), EditFault> {
        let typed = typed.trim();
        if typed == self.field(field) {
            return Ok(());
        }
        let value = match field {
            Field::Guesses => return self.set_guesses(typed),
            // An empty title or story means none, and keeps its place in the file.
            Field::Title | Field::Story => Some(write::string(typed)),
            _ if typed.is_empty() => None,
            Field::Layout => Some(floor_plan(typed).unwrap_or_else(|| write::string(typed))),
            Field::Roles => Some(write::strings(lists::split(typed))),
            _ => Some(write::string(typed)),
        };
        let table =
            if field.is_in_wording() { tables::heading(&mut self.toml, "wording")? } else { self.toml.as_table_mut() };
        match value {
            Some(value) => tables::set(table, field.key(), value),
            None => drop(tables::remove(table, field.key())),
        }
        Ok(())
    }

    fn set_guesses(&mut self, typed: &str) -> Result<(), EditFault> {
        let old_names = self.keys_under("guesses");
        let guesses = tables::heading(&mut self.toml, "guesses")?;
        for name in old_names {
            guesses.remove(&name);
        }
        for entry in lists::split(typed) {
            let (name, number) = entry.rsplit_once(' ').unwrap_or((&entry, ""));
            let name = name.trim_end_matches([':', '=', ' ']);
            if tables::get(guesses, name).is_some() {
                return Err(EditFault::NameTaken { name: name.to_owned() });
            }
            tables::set(guesses, name, lists::number(number).unwrap_or_else(|| write::string(number)));
        }
        Ok(())
    }

    /// Only a guess puzzle has guesses. Any other field is there even if it is empty.
    pub fn fields(&self) -> BTreeMap<Field, String> {
        let has_guesses = tables::get(self.toml.as_table(), "guesses").is_some();
        let fields = Field::ALL.into_iter().filter(|&field| field != Field::Guesses || has_guesses);
        fields.map(|field| (field, self.field(field))).collect()
    }

    fn field(&self, field: Field) -> String {
        let file = self.toml.as_table();
        let table = if field.is_in_wording() { tables::child(file, "wording") } else { Some(file as _) };
        let Some(item) = table.and_then(|table| tables::get(table, field.key())) else { return String::new() };
        match (field, item.as_table_like(), item) {
            (Field::Layout, Some(plan), _) => ["rows", "columns"].map(|key| tables::text_at(plan, key)).join("x"),
            (Field::Layout, None, Item::Value(word)) => tables::text_of(word).to_lowercase(),
            (Field::Guesses, Some(guesses), _) => {
                let entry = |name: String| format!("{name} {}", tables::text_at(guesses, &name));
                lists::join(&self.keys_under("guesses").into_iter().map(entry).collect::<Vec<_>>())
            }
            (_, _, Item::Value(Value::Array(list))) => lists::join(&lists::items_of(list)),
            (_, None, Item::Value(value)) => tables::text_of(value).trim().to_owned(),
            _ => String::new(),
        }
    }
}

fn floor_plan(typed: &str) -> Option<Value> {
    let (rows, columns) = typed.split_once('x')?;
    Some(write::inline_table([("rows", lists::number(rows)?), ("columns", lists::number(columns)?)]))
}
