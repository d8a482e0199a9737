//! Reads the top-level keys of a puzzle file into a document.

use super::clue_lists::{self, ClueLists};
use super::document::{Document, Named};
use super::fault::{Excess, KeyFault, WantedValue};
use super::keys::{FixedTable, TOP_KEYS};
use super::known::{KeyedTable, KnownEntries};
use super::strays::Strays;
use super::value::{ChoiceList, ListLimit, TomlTable, TomlValue};
use super::{clues, entries, syntax, wording};
use crate::base::limits;
use crate::base::problem::Problems;
use crate::language::LanguageTag;

const ROLE_LIMIT: ListLimit = ListLimit { most: limits::CATEGORIES, excess: Excess::Roles };

/// What must have only one solution.
#[derive(Clone, Copy, PartialEq, Eq)]
enum UniqueEntry {
    Grid,
    Answers,
}

const UNIQUE: ChoiceList<UniqueEntry> =
    ChoiceList { words: &[("grid", UniqueEntry::Grid), ("answers", UniqueEntry::Answers)], otherwise: "" };

/// `None` if the text is not TOML. Otherwise whatever could be read, with the errors in `problems`.
pub fn read(file: &str, problems: &mut Problems) -> Option<Document> {
    let mut toml = syntax::parse(file, problems)?;
    let ClueLists { lists: clue_lists, warnings } = clue_lists::take(&mut toml);
    let mut table = KeyedTable::new(TomlTable::new(file, &toml), FixedTable::File);
    if !clue_lists.is_empty() {
        table = table.with_taken_out("clues");
    }
    let top = table.known_entries(problems);

    let mut reader = DocumentReader { top: &top, document: Document::default(), problems };
    reader.plain_keys();
    reader.tables();
    reader.check_kind();
    let mut document = reader.document;
    document.warnings.extend(warnings);

    let mut strays = Strays::default();
    for key in TOP_KEYS {
        if let Some(table) = top.value(key).and_then(TomlValue::as_table) {
            strays.find_in_table(key, table);
        }
    }
    document.clues_key = clue_lists.first().map(|list| list.key.clone());
    document.clues = clues::read(file, &clue_lists, &mut strays, problems);
    let unread = document
        .clues
        .iter()
        .filter(|clue| clue.is_unread && clue.rule.is_none())
        .filter_map(|clue| clue.text.as_ref());
    document.warnings.extend(unread.map(|text| KeyFault::Unread { span: text.span.clone() }.into()));
    strays.record(file, &top, &mut document);
    Some(document)
}

struct DocumentReader<'a> {
    top: &'a KnownEntries<'a>,
    document: Document,
    problems: &'a mut Problems,
}

/// Reads the value of one entry of a table.
type ReadEntry<T> = fn(TomlValue, &mut Problems) -> Option<T>;

impl DocumentReader<'_> {
    fn plain_keys(&mut self) {
        self.document.title = self.prose("title");
        self.document.story = self.prose("story");
        self.document.author = self.prose("author");
        self.document.source = self.prose("source");
        if let Some(value) = self.top.value("language") {
            let tag = value.as_str().and_then(LanguageTag::parse).ok_or(KeyFault::NotALanguage { span: value.span() });
            self.document.language = self.problems.keep(tag);
        }
        if let Some(value) = self.top.value("layout") {
            self.document.layout_is_inline = value.is_inline();
            match entries::layout(value, self.problems) {
                Some(layout) => self.document.layout = Some((layout, value.span())),
                None => self.document.has_gaps = true,
            }
        }
        if let Some(value) = self.top.value("order") {
            self.document.order = self.problems.keep(value.scalar());
        }
        if let Some(value) = self.top.value("roles") {
            match value.list(ROLE_LIMIT, TomlValue::scalar, self.problems) {
                Some(roles) => self.document.roles = roles,
                None => self.document.has_gaps = true,
            }
        }
        if let Some(value) = self.top.value("unique") {
            let unique = self.problems.keep(value.choice(&UNIQUE));
            if unique == Some(UniqueEntry::Answers) {
                self.document.unique_answers = Some(value.span());
            }
        }
    }

    fn prose(&mut self, key: &str) -> Option<String> {
        let text = self.problems.keep(self.top.value(key)?.text(WantedValue::Prose))?;
        let trimmed = text.value.trim();
        if trimmed.is_empty() { None } else { Some(trimmed.to_owned()) }
    }

    fn tables(&mut self) {
        // These four declare the names that clues use.
        let errors_before = self.problems.len();
        self.document.categories = self.table("categories", limits::CATEGORIES, entries::category);
        self.document.guesses = self.table("guesses", limits::ENTRIES, |value, problems| problems.keep(value.number()));
        self.document.groups = self.table("groups", limits::ENTRIES, entries::items);
        self.document.definitions = self.table("definitions", limits::ENTRIES, entries::definition);
        if self.problems.len() > errors_before {
            self.document.has_gaps = true;
        }

        self.document.questions = self.table("questions", limits::ENTRIES, entries::question);
        if let Some(entry) = self.top.entry("solution") {
            let columns = self.table("solution", limits::CATEGORIES, entries::solution_column);
            self.document.solution = Some((columns, entry.span.clone()));
        }
        if let Some(value) = self.top.value("wording") {
            self.document.wording =
                wording::read(value, self.document.language.as_ref(), &mut self.document.warnings, self.problems);
        }
    }

    /// The entries that can be read, of a table whose keys are the author's own names.
    fn table<T>(&mut self, key: &'static str, most: usize, read: ReadEntry<T>) -> Vec<Named<T>> {
        let mut named = Vec::new();
        let Some(value) = self.top.value(key) else { return named };
        let Some(table) = self.problems.keep(value.table(WantedValue::Table(key))) else { return named };
        for (index, entry) in table.entries().enumerate() {
            if index == most {
                self.problems
                    .push(KeyFault::TooMany { excess: Excess::Entries { table: key, most }, span: entry.span });
                break;
            } else if entry.name.is_empty() {
                self.problems.push(KeyFault::EmptyKey { span: entry.span });
            } else if let Some(value) = read(entry.value, self.problems) {
                named.push(Named { name: entry.name.into_owned(), span: entry.span, value });
            }
        }
        named
    }

    /// A puzzle has categories or guesses, and not both.
    fn check_kind(&mut self) {
        let categories = self.top.entry("categories").map(|entry| entry.span.clone());
        let guesses = self.top.entry("guesses").map(|entry| entry.span.clone());
        let has_neither = self.document.categories.is_empty() && self.document.guesses.is_empty();
        let fault = match (categories, guesses) {
            (Some(categories), Some(guesses)) => KeyFault::TwoKinds { categories, guesses },
            _ if !has_neither || self.document.has_gaps => return,
            (Some(span), None) | (None, Some(span)) => KeyFault::NoCategories { span },
            (None, None) => KeyFault::NoCategories { span: 0..0 },
        };
        self.document.has_gaps = true;
        self.problems.push(fault);
    }
}
