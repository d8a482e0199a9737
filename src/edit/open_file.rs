//! A file that is being changed: its TOML, its clues as rows, and what it meant when it was opened.

use super::clue_rows::{ClueRows, is_ours};
use super::fault::{EditFailure, EditFault};
use super::tables;
use crate::base::budget::Budget;
use crate::base::problem::Span;
use crate::base::text::tidy;
use crate::file::{comments, write};
use crate::resolve::{Survey, survey_text};
use rustc_hash::FxHashMap;
use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

/// Each change reads the whole file, and forms have a field for each row.
pub const MOST_ROWS: usize = 500;
const MOST_BYTES: usize = 256 << 10;

pub struct OpenFile<'a> {
    text: &'a str,
    pub(super) toml: DocumentMut,
    pub(super) clues: ClueRows,
    pub(super) survey: Survey,
    pub(super) budget: &'a Budget,
    /// The keys that lead to the list of clues. It is empty if there is none.
    clues_path: Vec<String>,
    /// The list is written out again only if it comes to differ from this.
    clues_as_opened: String,
    /// The same TOML with its places, which `toml` has lost.
    placed: Document<&'a str>,
}

fn too_big() -> EditFault {
    EditFault::TooBig { most_rows: MOST_ROWS, most_bytes: MOST_BYTES }
}

impl<'a> OpenFile<'a> {
    pub fn open(text: &'a str, budget: &'a Budget) -> Result<Self, EditFailure> {
        if text.len() > MOST_BYTES {
            return Err(too_big().into());
        }
        let survey = survey_text(text, budget)?;
        let parsed = survey.is_toml().then(|| Document::parse(text).ok().zip(text.parse::<DocumentMut>().ok()));
        let (placed, mut toml) = parsed.flatten().ok_or(EditFault::NotToml)?;
        let odd_clues = || EditFault::OddValue { key: "clues" };
        let (mut clues, mut clues_path) = (ClueRows::default(), Vec::new());
        if let Some(key) = survey.clues_key() {
            clues_path = path_to(placed.as_table(), &key).ok_or_else(odd_clues)?;
            clues = item_at(&mut toml, &clues_path).and_then(|list| ClueRows::read(list)).ok_or_else(odd_clues)?;
        }
        let clues_as_opened = clues.to_string();
        let file = OpenFile { text, toml, clues, survey, budget, clues_path, clues_as_opened, placed };
        file.check_size()?;
        Ok(file)
    }

    fn check_size(&self) -> Result<(), EditFault> {
        let rows = [self.clues.rows.len(), self.keys_under("categories").len(), self.keys_under("questions").len()];
        if rows.iter().any(|&count| count > MOST_ROWS) { Err(too_big()) } else { Ok(()) }
    }

    /// The keys below a heading, but for that of the clues.
    pub(super) fn keys_under(&self, heading: &str) -> Vec<String> {
        let is_clues = |key: &str| matches!(&self.clues_path[..], [table, own] if table.eq_ignore_ascii_case(heading) && own == key);
        let entries = tables::child(self.toml.as_table(), heading).into_iter().flat_map(TableLike::iter);
        entries.map(|(key, _)| key.to_owned()).filter(|key| !is_clues(key)).collect()
    }

    pub(super) fn key_under(&self, heading: &str, row: usize) -> Result<String, EditFault> {
        self.keys_under(heading).into_iter().nth(row).ok_or(EditFault::NoSuchRow)
    }

    /// Refuses a name that another row below the heading has, or that would make its row the list of clues.
    pub(super) fn check_name_is_free(&self, heading: &str, row: usize, name: &str) -> Result<(), EditFault> {
        let keys = self.keys_under(heading);
        let is_alike = |key: &str| tidy(key).eq_ignore_ascii_case(name);
        let is_own = keys.get(row).is_some_and(|own| is_alike(own));
        if !is_own && (is_alike("clues") || keys.iter().any(|key| is_alike(key))) {
            return Err(EditFault::NameTaken { name: name.to_owned() });
        }
        Ok(())
    }

    /// Where an entry below a heading was when the file was opened.
    pub(super) fn span_under(&self, heading: &str, key: &str) -> Option<Span> {
        let (key, item) = tables::child(self.placed.as_table(), heading)?.get_key_value(key)?;
        let inner = item.as_table_like().into_iter().flat_map(TableLike::iter).map(|(_, item)| item.span());
        let spans = [key.span(), item.span()].into_iter().chain(inner).flatten();
        spans.reduce(|all, one| all.start.min(one.start)..all.end.max(one.end))
    }

    /// The file's new text.
    pub fn finish(mut self) -> Result<String, EditFault> {
        self.check_size()?;
        let clues = self.clues.to_string();
        if clues != self.clues_as_opened {
            self.write_clues(clues.parse().map_err(|_| EditFault::OddValue { key: "clues" })?);
        }
        let changed = with_every_comment_of(self.text, self.toml.to_string());
        if changed.len() > MOST_BYTES { Err(too_big()) } else { Ok(changed) }
    }

    fn write_clues(&mut self, list: Value) {
        if let ([_], Some(Item::Value(old))) = (&self.clues_path[..], item_at(&mut self.toml, &self.clues_path)) {
            return tables::replace(old, list);
        }
        // Any other list gives way to a plain one, above the first heading. Below a heading, a list is taken for the clues
        // only while most of it looks like clues.
        if let Some((key, headings)) = self.clues_path.split_last()
            && let Some(table) = item_at(&mut self.toml, headings).and_then(Item::as_table_like_mut)
        {
            table.remove(key);
        }
        let mut key = write::key("clues");
        key.leaf_decor_mut().set_prefix("\n");
        self.toml.insert_formatted(&key, Item::Value(list));
    }
}

fn path_to(table: &dyn TableLike, wanted: &Span) -> Option<Vec<String>> {
    table.iter().find_map(|(key, item)| {
        let is_wanted = table.key(key)?.span().as_ref() == Some(wanted);
        let mut path = if is_wanted { Vec::new() } else { path_to(item.as_table_like()?, wanted)? };
        path.insert(0, key.to_owned());
        Some(path)
    })
}

fn item_at<'t>(toml: &'t mut DocumentMut, path: &[String]) -> Option<&'t mut Item> {
    path.iter().try_fold(toml.as_item_mut(), |item, key| item.as_table_like_mut()?.get_mut(key))
}

/// A comment on something that has been deleted, or has changed its shape, goes to the end of the file.
fn with_every_comment_of(old: &str, mut new: String) -> String {
    let mut kept: FxHashMap<&str, usize> = FxHashMap::default();
    for comment in comments(&new) {
        *kept.entry(comment).or_default() += 1;
    }
    let mut lost = String::new();
    for comment in comments(old).into_iter().filter(|comment| !is_ours(comment)) {
        match kept.get_mut(comment) {
            Some(count @ 1..) => *count -= 1,
            _ => lost += &format!("\n{comment}"),
        }
    }
    if !lost.is_empty() {
        new += &(lost + "\n");
    }
    new
}
