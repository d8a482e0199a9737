//! A spreadsheet, with a heading row and a row for each person, as categories and their solution.

use super::categories::{put_in_order, tell_apart};
use super::draft::{Draft, DraftCategory, Sharing};
use super::fault::ImportFault;
use crate::base::limits;
use crate::base::text::{is_double_quote, loose, tidy};
use rustc_hash::FxHashMap;

const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];

struct Row {
    line: u64,
    cells: Vec<String>,
}

fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| Row {
        line: record.position().map_or(0, csv::Position::line),
        cells: record.iter().map(|cell| tidy(cell).into_owned()).collect(),
    };
    reader.records().flatten().map(row).filter(|row| row.filled() > 0).collect()
}

impl Row {
    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// The rows by the delimiter that splits the most of them alike.
fn split(text: &str) -> Vec<Row> {
    // Excel may name the delimiter in a line of its own.
    if let Some(&[delimiter, b'\n', ..]) = text.strip_prefix("sep=").map(str::as_bytes) {
        return rows(text, delimiter).into_iter().skip(1).collect();
    }
    let evenness = |rows: &Vec<Row>| {
        rows.windows(2).filter(|pair| pair[0].cells.len() > 1 && pair[0].cells.len() == pair[1].cells.len()).count()
    };
    DELIMITERS.into_iter().rev().map(|delimiter| rows(text, delimiter)).max_by_key(evenness).unwrap_or_default()
}

/// Whether text with no name to go by is a table: its lines have as many short cells, and no sentences.
pub fn looks_like_one(text: &str) -> bool {
    let rows = split(text);
    let is_short = |cell: &String| {
        let words = cell.split(' ').count();
        let is_a_sentence = words > 2 && cell.trim_end_matches(is_double_quote).ends_with(['.', '?']);
        words <= 5 && !cell.contains(": ") && !is_a_sentence
    };
    rows.len() > 2
        && rows[0].cells.len() > 1
        && rows.iter().all(|row| row.cells.len() == rows[0].cells.len() && row.cells.iter().all(is_short))
}

pub fn import(text: &str) -> Result<Draft, ImportFault> {
    let rows = split(text);
    // A title or a note has a row to itself.
    let headings = rows.iter().position(|row| row.filled() > 1).ok_or(ImportFault::NoRows)?;
    let mut draft = Draft {
        title: rows[..headings].first().and_then(|row| row.cells.iter().find(|cell| !cell.is_empty()).cloned()),
        ..Draft::default()
    };
    let (headings, people) = (&rows[headings], &rows[headings + 1..]);
    if people.len() < 2 {
        return Err(ImportFault::NoRows);
    }
    if people.len() > limits::PEOPLE {
        return Err(ImportFault::TooManyRows { rows: people.len() });
    }
    let cell = |row: &'_ Row, column: usize| row.cells.get(column).filter(|cell| !cell.is_empty()).cloned();
    if headings.filled() > limits::CATEGORIES {
        return Err(ImportFault::TooManyLists { lists: headings.filled() });
    }
    for column in 0..rows.iter().map(|row| row.cells.len()).max().unwrap_or(0) {
        let Some(first) = people.iter().find(|row| cell(row, column).is_some()) else { continue };
        let is_row_number = || {
            people.iter().enumerate().all(|(index, row)| {
                [index, index + 1].iter().any(|number| cell(row, column) == Some(number.to_string()))
            })
        };
        let name = match cell(headings, column) {
            Some(name) => name,
            None if is_row_number() => continue,
            None => return Err(ImportFault::NoHeading { column: column + 1, line: first.line }),
        };
        let items = people.iter().map(|row| {
            cell(row, column).ok_or_else(|| ImportFault::EmptyCell { heading: name.clone(), line: row.line })
        });
        let items = spelt_alike(items.collect::<Result<_, _>>()?);
        draft.categories.push(category(name, &items));
        draft.solution.push(items);
    }
    tell_apart(&mut draft.categories);
    if draft.categories.iter().all(|category| category.times.is_some()) {
        return Err(ImportFault::NoColumnOfNames);
    }
    Ok(draft)
}

/// `Dog` and `dog` in one column are one item, spelt as it first is.
fn spelt_alike(cells: Vec<String>) -> Vec<String> {
    let mut first: FxHashMap<String, String> = FxHashMap::default();
    cells.into_iter().map(|cell| first.entry(loose(&cell)).or_insert(cell).clone()).collect()
}

/// The items are sorted, so that the lists do not give the solution away.
fn category(name: String, cells: &[String]) -> DraftCategory {
    let mut items = cells.to_vec();
    items.sort_by_key(|item| item.to_lowercase());
    items.dedup();
    let mut category = DraftCategory { name, items, ..DraftCategory::default() };
    put_in_order(&mut category, "");
    if category.items.len() < cells.len() {
        let holders = |item: &String| cells.iter().filter(|cell| *cell == item).count();
        category.times = Some(Sharing::Each(category.items.iter().map(holders).collect()));
    }
    category
}
