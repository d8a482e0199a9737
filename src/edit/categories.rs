//! The rows of categories, each a name and a list.

use super::fault::EditFault;
use super::list_mends::{self, ListMend};
use super::long_form::{self, as_values, tidy_up};
use super::open_file::OpenFile;
use super::renaming::{NameChanges, renamed_items};
use super::{lists, tables};
use crate::base::problem::Span;
use crate::base::text::{loose, tidy};
use crate::file::write;
use crate::import::mixed_prices;
use serde::Serialize;
use toml_edit::{Item, TableLike, Value};

const CATEGORIES: &str = "categories";

#[derive(Clone, Debug, Serialize)]
pub struct CategoryView {
    name: String,
    /// As they would be typed.
    items: String,
    count: usize,
    /// Its `times`, if it has any, as text.
    sharing: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    mend: Option<ListMend>,
    #[serde(skip)]
    pub span: Option<Span>,
}

impl OpenFile<'_> {
    pub fn add_category(&mut self) -> Result<(), EditFault> {
        let first_number = self.keys_under(CATEGORIES).len() + 1;
        let categories = tables::heading(&mut self.toml, CATEGORIES)?;
        let mut names = (first_number..).map(|number| format!("List {number}"));
        let name = names.find(|name| tables::get(categories, name).is_none()).unwrap_or_default();
        tables::set(categories, &name, write::list([]));
        Ok(())
    }

    pub fn rename_category(&mut self, row: usize, typed: &str) -> Result<(), EditFault> {
        let (old, new) = (self.key_under(CATEGORIES, row)?, tidy(typed));
        self.check_name_is_free(CATEGORIES, row, &new)?;
        tables::rename(tables::heading(&mut self.toml, CATEGORIES)?, &old, &new)?;
        for heading in ["solution", "wording"] {
            if let Some(table) = self.table_about(&old, heading) {
                tables::rename(table, &old, &new)?;
            }
        }
        if !old.is_empty() && loose(&tables::text_at(self.toml.as_table(), "order")) == loose(&old) {
            tables::set(self.toml.as_table_mut(), "order", write::string(&new));
        }
        self.carry(&NameChanges::of_category(&old, &new, &self.survey))
    }

    pub fn remove_category(&mut self, row: usize) -> Result<(), EditFault> {
        let name = self.key_under(CATEGORIES, row)?;
        tables::remove(tables::heading(&mut self.toml, CATEGORIES)?, &name);
        for heading in ["solution", "wording"] {
            if let Some(table) = self.table_about(&name, heading) {
                tables::remove(table, &name);
            }
        }
        if loose(&tables::text_at(self.toml.as_table(), "order")) == loose(&name) {
            tables::remove(self.toml.as_table_mut(), "order");
        }
        Ok(())
    }

    /// The table under a heading, if it has an entry for the category.
    fn table_about(&mut self, category: &str, heading: &str) -> Option<&mut dyn TableLike> {
        let table = tables::child_mut(self.toml.as_table_mut(), heading)?;
        // A key such as `position` may be one of the general words, and not the category's phrases.
        let is_general = tables::get(table, category)?.as_str().is_some_and(|word| !word.contains('{'));
        (!is_general).then_some(table)
    }

    /// An item that is typed over gets its new name all through the file.
    pub fn set_items(&mut self, row: usize, typed: &str) -> Result<(), EditFault> {
        let name = self.key_under(CATEGORIES, row)?;
        let (old, new) = (self.items_of(&name), lists::split(typed));
        if old == new {
            return Ok(());
        }
        let renamed = renamed_items(&old, &new);
        let categories = tables::heading(&mut self.toml, CATEGORIES)?;
        match (tables::child_mut(categories, &name), mixed_prices(&new)) {
            (Some(long), _) => long_form::set_items(long, &old, &new, &renamed),
            // The language would not take "50p, £1" for numbers.
            (None, Some(prices)) => {
                let long = write::inline_table([("items", lists::as_toml(&new)), ("values", as_values(&prices))]);
                tables::set(categories, &name, long);
            }
            (None, None) => tables::set(categories, &name, lists::as_toml(&new)),
        }
        self.rename_in_stated(&name, &renamed);
        self.carry(&NameChanges::of_items(&renamed, row == 0, &self.survey))
    }

    /// `times` is one of the words that the key of that name takes, or is empty for one person each.
    pub fn set_sharing(&mut self, row: usize, times: &str) -> Result<(), EditFault> {
        let name = self.key_under(CATEGORIES, row)?;
        let categories = tables::heading(&mut self.toml, CATEGORIES)?;
        if let Some(Item::Value(list @ Value::Array(_))) = categories.get_mut(&name) {
            let long = write::inline_table([("items", tables::on_one_line(list))]);
            tables::replace(list, long);
        }
        let long = tables::child_mut(categories, &name).ok_or(EditFault::OddValue { key: CATEGORIES })?;
        if times.is_empty() {
            tables::remove(long, "times");
        } else {
            tables::set(long, "times", write::string(times));
        }
        tidy_up(categories.get_mut(&name));
        Ok(())
    }

    pub fn category_views(&self) -> Vec<CategoryView> {
        let names = self.keys_under(CATEGORIES);
        let all_items: Vec<Vec<String>> = names.iter().map(|name| self.items_of(name)).collect();
        let view = |(name, items): (String, &Vec<String>)| {
            let long = self.category(&name).and_then(Item::as_table_like);
            let sharing = long.map(|long| tables::text_at(long, "times")).unwrap_or_default();
            let span = self.span_under(CATEGORIES, &name);
            let has_values = long.is_some_and(|long| tables::get(long, "values").is_some());
            // A list of shared items may have any length, so nothing shows that it is one short.
            let parted = list_mends::parted(items, &all_items).filter(|_| sharing.is_empty());
            let mend = parted.or_else(|| list_mends::sorted(items).filter(|_| !has_values));
            CategoryView { name, items: lists::join(items), count: items.len(), sharing, mend, span }
        };
        names.into_iter().zip(&all_items).map(view).collect()
    }

    fn category(&self, name: &str) -> Option<&Item> {
        tables::child(self.toml.as_table(), CATEGORIES)?.get(name)
    }

    fn items_of(&self, name: &str) -> Vec<String> {
        let category = self.category(name);
        let listed = category.and_then(Item::as_table_like).map_or(category, |long| tables::get(long, "items"));
        if let Some(list) = listed.and_then(Item::as_array) {
            return lists::items_of(list);
        }
        // A run of numbers is spelled out.
        let of_run = self.survey.declarations().into_iter().filter(|item| item.category.as_deref() == Some(name));
        of_run.map(|item| item.name).collect()
    }
}
