//! All that marking needs of one puzzle. Every label in it is folded.

use super::fault::ScoreFault;
use super::records::{AnswerRecord, PuzzleRecord, Sought};
use super::tokens::fold;
use super::words::is_title;
use crate::base::text::code;
use serde_json::Value;

#[derive(PartialEq)]
pub struct AnswerKey {
    pub sought: Sought,
    pub order: RowOrder,
    /// A guess puzzle has none.
    pub columns: Box<[KeyColumn]>,
    pub questions: Box<[KeyQuestion]>,
}

/// Which orders of the rows are right.
#[derive(Clone, Copy, PartialEq)]
pub enum RowOrder {
    Fixed,
    AnyRotation,
    /// The first category says whose row each is.
    Any,
}

#[derive(PartialEq)]
pub struct KeyColumn {
    pub name: Box<str>,
    pub items: Box<[Box<str>]>,
    /// The index of the item in each row of the solution.
    pub solution: Box<[usize]>,
}

#[derive(PartialEq)]
pub struct KeyQuestion {
    pub text: Box<str>,
    pub expected: Expected,
}

#[derive(PartialEq)]
pub enum Expected {
    /// Indexes in rising order. There is exactly one, unless the question is about everyone who fits.
    Items {
        column: usize,
        items: Vec<usize>,
        is_list: bool,
    },
    YesOrNo(bool),
    Number {
        digits: String,
        unit: String,
    },
    /// Anything else, such as "1 hour 15 minutes".
    Phrase(String),
}

fn bad(reason: String) -> ScoreFault {
    ScoreFault::BadPuzzle { reason }
}

impl AnswerKey {
    pub fn of(record: &PuzzleRecord) -> Result<AnswerKey, ScoreFault> {
        let columns = record.categories.iter().map(|(name, items)| KeyColumn::of(name, items, record));
        let columns: Box<[KeyColumn]> = columns.collect::<Result<_, _>>()?;
        if columns.iter().any(|column| column.solution.len() != columns[0].solution.len()) {
            return Err(bad("the lists in its `solution` differ in length".into()));
        }
        let order = match record.layout.as_str() {
            "none" => RowOrder::Any,
            "circle" if !record.fixed_seats => RowOrder::AnyRotation,
            "row" | "floors" | "grid" | "circle" => RowOrder::Fixed,
            other => return Err(bad(format!("there is no layout called {}", code(other)))),
        };
        // A guess puzzle's grid is its answer.
        let sought = if columns.is_empty() { Sought::Question } else { record.ask };
        let questions = match sought {
            Sought::Question => record.answers.iter().map(|answer| KeyQuestion::of(answer, record, &columns)).collect(),
            Sought::Grid => Ok(Box::default()),
        };
        let key = AnswerKey { sought, order, questions: questions?, columns };
        if key.cells() == 0 { Err(bad("it asks for nothing".into())) } else { Ok(key) }
    }

    pub fn people(&self) -> usize {
        self.columns.first().map_or(0, |column| column.solution.len())
    }

    /// The index of the first category whose cells are marked.
    pub fn first_marked_column(&self) -> usize {
        usize::from(self.order == RowOrder::Any)
    }

    pub fn grid_cells(&self) -> usize {
        self.people() * self.columns.len().saturating_sub(self.first_marked_column())
    }

    /// How many cells the prompt asks for.
    pub fn cells(&self) -> usize {
        match self.sought {
            Sought::Question => self.questions.len(),
            Sought::Grid => self.grid_cells(),
        }
    }
}

impl KeyColumn {
    fn of(name: &str, items: &Value, record: &PuzzleRecord) -> Result<KeyColumn, ScoreFault> {
        let lacking = |field: &str| bad(format!("its `{field}` has no list of strings for {}", code(name)));
        let listed = strings(items).ok_or_else(|| lacking("categories"))?;
        let solved = record.solution.get(name).and_then(strings).ok_or_else(|| lacking("solution"))?;
        let mut labels: Vec<&str> = Vec::new();
        let mut items: Vec<Box<str>> = Vec::new();
        for label in listed {
            if labels.contains(&label) {
                continue;
            }
            let folded = fold(label).into_boxed_str();
            if folded.is_empty() || items.contains(&folded) {
                return Err(bad(format!("{} differs from other text only in signs, accents or case", code(label))));
            }
            labels.push(label);
            items.push(folded);
        }
        let index_of = |label: &str| {
            let index = labels.iter().position(|&listed| listed == label);
            index.ok_or_else(|| bad(format!("its `solution` has {}, which is not in `categories`", code(label))))
        };
        let solution = solved.into_iter().map(index_of).collect::<Result<_, _>>()?;
        Ok(KeyColumn { name: fold(name).into(), items: items.into(), solution })
    }

    pub fn index_of(&self, label: &str) -> Option<usize> {
        self.items.iter().position(|item| **item == *label)
    }

    /// The item's label without its title or its unit, such as "heron" or "12", if no other item has that in it.
    pub fn short_form(&self, item: usize) -> Option<&str> {
        let label = &*self.items[item];
        let short = match label.split_once(' ') {
            Some((title, rest)) if is_title(title) => rest,
            _ => number_in_front(label)?,
        };
        let is_like = |other: &str| other.split(' ').any(|word| word == short) || number_in_front(other) == Some(short);
        let is_shared = self.items.iter().any(|other| **other != *label && (**other == *short || is_like(other)));
        (short != label && !is_shared).then_some(short)
    }
}

/// The number of a label that has one number, at its start.
fn number_in_front(label: &str) -> Option<&str> {
    let (digits, unit) =
        label.split_at(label.find(|c| !matches!(c, '0'..='9' | '.' | ':' | '-')).unwrap_or(label.len()));
    let is_digit = |c: char| c.is_ascii_digit();
    (digits.contains(is_digit) && !unit.contains(is_digit)).then_some(digits)
}

fn strings(list: &Value) -> Option<Vec<&str>> {
    list.as_array()?.iter().map(Value::as_str).collect()
}

impl KeyQuestion {
    fn of(answer: &AnswerRecord, record: &PuzzleRecord, columns: &[KeyColumn]) -> Result<KeyQuestion, ScoreFault> {
        let unusable = || bad(format!("it lacks one clear answer to {}", code(&answer.question)));
        let [value] = answer.values.as_slice() else { return Err(unusable()) };
        let expected = match &answer.category {
            Some(category) => {
                let column = record.categories.keys().position(|name| name == category).ok_or_else(unusable)?;
                let items = listed_items(&fold(value), &columns[column]).ok_or_else(unusable)?;
                Expected::Items { column, is_list: answer.several || items.len() != 1, items }
            }
            None => Expected::of_value(fold(value)),
        };
        Ok(KeyQuestion { text: fold(&answer.question).into(), expected })
    }
}

/// The items of an answer such as "ann", "ann,cy" or "no one". A label may have commas of its own.
fn listed_items(answer: &str, column: &KeyColumn) -> Option<Vec<usize>> {
    if answer == "no one" && column.index_of(answer).is_none() {
        return Some(Vec::new());
    }
    let mut items = Vec::new();
    let mut rest = answer;
    while !rest.is_empty() {
        let after = |label: &str| {
            let after = rest.strip_prefix(label)?.trim_start_matches('.');
            if after.is_empty() { Some(after) } else { after.strip_prefix(',') }
        };
        let fitting = column.items.iter().enumerate().filter_map(|(item, label)| Some((item, after(label)?)));
        let (item, after) = fitting.min_by_key(|(_, after)| after.len())?;
        items.push(item);
        rest = after;
    }
    items.sort_unstable();
    items.dedup();
    Some(items)
}

impl Expected {
    fn of_value(value: String) -> Expected {
        match (value.as_str(), number_in_front(&value)) {
            ("yes" | "no", _) => Expected::YesOrNo(value == "yes"),
            (_, Some(digits)) => Expected::Number { digits: digits.into(), unit: value[digits.len()..].into() },
            _ => Expected::Phrase(value),
        }
    }
}
