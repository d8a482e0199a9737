//! Reads the values that have a short form and a long one: a layout, a category, a question and a solution's column.
//!
//! Each function puts what is wrong into `problems`, and gives `None` if that leaves nothing to go on with.

use super::document::{AnswerEntry, CategoryEntry, Items, LayoutEntry, QuestionEntry, Scalar, TimesEntry};
use super::fault::{Excess, KeyFault, WantedValue};
use super::keys::FixedTable;
use super::known::{KeyedTable, KnownEntries};
use super::text::Text;
use super::value::{ChoiceList, ListLimit, TomlValue};
use crate::base::limits;
use crate::base::number::{self, Number};
use crate::base::problem::Problems;

const ITEM_LIMIT: ListLimit = ListLimit { most: limits::ITEMS, excess: Excess::Items };

const LAYOUTS: ChoiceList<LayoutEntry> = ChoiceList {
    words: &[
        ("row", LayoutEntry::Row),
        ("circle", LayoutEntry::Circle),
        ("floors", LayoutEntry::Floors),
        ("none", LayoutEntry::None),
    ],
    otherwise: ", or `{ rows = 2, columns = 3 }` for a grid",
};

const TIMES: ChoiceList<TimesEntry> = ChoiceList {
    words: &[
        ("any", TimesEntry::Any),
        ("at most once", TimesEntry::AtMostOnce),
        ("at least once", TimesEntry::AtLeastOnce),
    ],
    otherwise: ", a number, or a list of numbers",
};

pub fn layout(value: TomlValue, problems: &mut Problems) -> Option<LayoutEntry> {
    let Some(table) = value.as_table() else { return problems.keep(value.choice(&LAYOUTS)) };
    let entries = KeyedTable::new(table, FixedTable::Grid).known_entries(problems);
    let size = |key: &'static str| match entries.value(key) {
        Some(size) => size.count(),
        None => Err(KeyFault::MissingGridSize { key, span: value.span() }),
    };
    let rows = problems.keep(size("rows"))?;
    let columns = problems.keep(size("columns"))?;
    Some(LayoutEntry::Grid { rows, columns })
}

pub fn items(value: TomlValue, problems: &mut Problems) -> Option<Vec<Scalar>> {
    value.list(ITEM_LIMIT, TomlValue::scalar, problems)
}

/// A list of items, or one item that stands for a list of one.
pub fn solution_column(value: TomlValue, problems: &mut Problems) -> Option<Vec<Scalar>> {
    match value.scalar() {
        Ok(item) => Some(vec![item]),
        Err(_) => items(value, problems),
    }
}

pub fn category(value: TomlValue, problems: &mut Problems) -> Option<CategoryEntry> {
    let Some(table) = value.as_table() else {
        let items = Items::Listed(items(value, problems)?);
        return Some(CategoryEntry { items, values: None, times: None, bare_list: Some(value.span()) });
    };
    let errors_before = problems.len();
    let entries = KeyedTable::new(table, FixedTable::Category).known_entries(problems);
    let has_bad_key = problems.len() > errors_before;
    let value_of = |key: &str| entries.value(key);
    let items = match (value_of("items"), value_of("from"), value_of("to"), value_of("step")) {
        (Some(list), None, None, None) => items(list, problems).map(Items::Listed),
        (None, Some(from), Some(to), step) => problems.keep(run(from, to, step)),
        // The key that is missing is most likely the misspelt one.
        _ if has_bad_key => None,
        _ => {
            problems.push(KeyFault::MissingItems { span: value.span() });
            None
        }
    };
    let values =
        value_of("values").and_then(|list| Some((list.list(ITEM_LIMIT, TomlValue::number, problems)?, list.span())));
    let times = value_of("times").and_then(|value| Some((times(value, problems)?, value.span())));
    if problems.len() > errors_before {
        return None;
    }
    Some(CategoryEntry { items: items?, values, times, bare_list: None })
}

fn run(from: TomlValue, to: TomlValue, step: Option<TomlValue>) -> Result<Items, KeyFault> {
    let step = match step {
        Some(step) => step.number()?,
        None => Number::ONE,
    };
    Ok(Items::Run { from: from.number()?, to: to.number()?, step })
}

fn times(value: TomlValue, problems: &mut Problems) -> Option<TimesEntry> {
    if value.as_list().is_some() {
        value.list(ITEM_LIMIT, TomlValue::count, problems).map(TimesEntry::Each)
    } else if value.number().is_ok() {
        problems.keep(value.count()).map(TimesEntry::All)
    } else {
        problems.keep(value.choice(&TIMES))
    }
}

pub fn question(value: TomlValue, problems: &mut Problems) -> Option<QuestionEntry> {
    let Some(table) = value.as_table() else {
        return Some(QuestionEntry { ask: problems.keep(value.text(WantedValue::Text))?, answer: None });
    };
    let errors_before = problems.len();
    let entries = KeyedTable::new(table, FixedTable::Question).known_entries(problems);
    let answer = stated_answer(&entries, problems);
    let Some(ask) = entries.value("ask") else {
        // If there was an error, the key that is missing is most likely the misspelt one.
        if problems.len() == errors_before {
            problems.push(KeyFault::MissingAsk { span: value.span() });
        }
        return None;
    };
    Some(QuestionEntry { ask: problems.keep(ask.text(WantedValue::Text))?, answer })
}

fn stated_answer(question: &KnownEntries, problems: &mut Problems) -> Option<AnswerEntry> {
    let value = question.value("answer")?;
    if value.as_list().is_some() {
        return Some(AnswerEntry::Several(items(value, problems)?, value.span()));
    }
    let Some(is_true) = value.as_bool() else { return problems.keep(value.scalar()).map(AnswerEntry::One) };
    let text = if is_true { "yes" } else { "no" };
    Some(AnswerEntry::One(Scalar { text: text.into(), number: None, span: value.span() }))
}

/// What a definition stands for. A number needs no quotes.
pub fn definition(value: TomlValue, problems: &mut Problems) -> Option<Text> {
    match value.scalar() {
        Ok(Scalar { text, number: Some(_), span }) if number::is_plain(&text) => {
            Some(Text::unquoted(&text, span.start))
        }
        _ => problems.keep(value.text(WantedValue::Text)),
    }
}
