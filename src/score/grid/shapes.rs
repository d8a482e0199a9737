//! Turns each shape in which JSON can hold a grid into rows of folded text.

use crate::score::blocks::as_text;
use crate::score::tokens::fold;
use serde_json::{Map, Value};
use std::iter::once;

/// The table has about `longest` rows and columns at most. It may be either way round, and may have no headings.
pub fn as_table(value: &Value, longest: usize) -> Option<Vec<Vec<String>>> {
    let row_of = |list: &Vec<Value>| list.iter().take(longest).map(cell).collect::<Vec<_>>();
    let rows_of = |lists: &[Value]| -> Option<Vec<Vec<String>>> {
        lists.iter().take(longest).map(|list| list.as_array().map(row_of)).collect()
    };
    let fields = match value {
        Value::Array(entries) if entries.iter().all(Value::is_object) => {
            let records = entries.iter().filter_map(Value::as_object).map(|record| ("", record));
            return Some(from_records(records.take(longest).collect(), longest));
        }
        Value::Array(entries) => return rows_of(entries),
        Value::Object(fields) => fields,
        _ => return None,
    };

    let list = |names: &[&str]| {
        fields
            .iter()
            .find(|(name, _)| names.contains(&name.to_lowercase().as_str()))
            .and_then(|(_, list)| list.as_array())
    };
    if let (Some(header), Some(rows)) = (list(&["header", "headers", "columns"]), list(&["rows", "data"])) {
        return Some(once(row_of(header)).chain(rows_of(rows)?).collect());
    }

    let records = fields.iter().filter_map(|(name, value)| Some((name.as_str(), value.as_object()?)));
    let records: Vec<_> = records.take(longest).collect();
    let lists =
        fields.iter().filter_map(|(name, value)| Some(once(fold(name)).chain(row_of(value.as_array()?)).collect()));
    let lists: Vec<Vec<String>> = lists.take(longest).collect();
    Some(if records.len() > lists.len() {
        from_records(records, longest)
    } else if lists.is_empty() {
        fields.iter().take(longest).map(|(name, value)| vec![fold(name), cell(value)]).collect()
    } else {
        lists
    })
}

/// A row for each record, which starts with its name, and a column for each field that any of them has.
fn from_records(records: Vec<(&str, &Map<String, Value>)>, longest: usize) -> Vec<Vec<String>> {
    let mut headings = vec![String::new()];
    let mut rows = Vec::new();
    for (name, record) in records {
        let mut row = vec![String::new(); longest];
        row[0] = fold(name);
        for (field, value) in record.iter().take(longest) {
            let heading = fold(field);
            let index = headings.iter().position(|known| *known == heading).unwrap_or_else(|| {
                headings.push(heading);
                headings.len() - 1
            });
            if let Some(place) = row.get_mut(index) {
                *place = cell(value);
            }
        }
        rows.push(row);
    }
    headings.truncate(longest);
    rows.iter_mut().for_each(|row| row.truncate(headings.len()));
    rows.insert(0, headings);
    rows
}

fn cell(value: &Value) -> String {
    fold(&as_text(value))
}
