//! Reads a grid from JSON or from a table, and holds it against the solution.
//!
//! Every shape of JSON becomes a table of text (`shapes`). Its columns are then matched to the categories, either way
//! round (`columns`), and its rows are put in order (`positions`).

mod cells;
mod columns;
mod filled;
mod positions;
mod roles;
mod shapes;

use super::blocks::ResponseBlock;
use super::key::AnswerKey;
use super::tokens::fold;
use super::words::is_same_noun;
pub use filled::GridFind;
use serde_json::Value;

/// `None` if the block is no grid, or is only the template of one.
pub fn find(key: &AnswerKey, block: &ResponseBlock) -> Option<GridFind> {
    match block {
        ResponseBlock::Prose(_) => None,
        ResponseBlock::Json(value) => find_in_json(key, value),
        ResponseBlock::Table(rows) => {
            let longest = longest_side(key);
            let fold_row = |row: &Vec<&str>| row.iter().take(longest).map(|cell| fold(cell)).collect();
            columns::read(key, &rows.iter().take(longest).map(fold_row).collect::<Vec<_>>())
        }
    }
}

/// The grid that a value is, or that it wraps.
pub fn find_in_json(key: &AnswerKey, value: &Value) -> Option<GridFind> {
    let is_final = |name: &str| ["final", "solution", "answer"].iter().any(|word| fold(name).starts_with(word));
    let among = |values: &mut dyn Iterator<Item = &Value>| {
        let mut grids = values.filter_map(|value| find_in_json(key, value));
        let first = grids.next()?;
        Some(if grids.all(|other| other == first) { first } else { GridFind::Garbled })
    };
    let itself = || {
        let mut table = shapes::as_table(value, longest_side(key))?;
        table.extend(roles::given_by_name(key, value, &table));
        columns::read(key, &table)
    };
    match value {
        Value::Array(entries) => among(&mut entries.iter()).or_else(itself),
        Value::Object(fields) => {
            let named =
                |wanted| fields.iter().filter(move |(name, _)| is_final(name) == wanted).map(|(_, value)| value);
            among(&mut named(true)).or_else(itself).or_else(|| among(&mut named(false)))
        }
        _ => None,
    }
}

/// Whether prose holds the start of a grid in JSON, which must then be broken or cut off.
pub fn starts_in(key: &AnswerKey, prose: &str) -> bool {
    let Some((_, inside)) = prose.split_once('{') else { return false };
    let mut field_names =
        inside.split([',', '{']).filter_map(|field| field.split_once(':')).map(|(name, _)| fold(name));
    let is_template = inside.contains('}') && (inside.contains("...") || inside.contains(['…', '<']));
    !is_template && field_names.any(|name| key.columns.iter().any(|column| is_same_noun(&name, &column.name)))
}

/// A table is cut to this many rows and columns, which leaves room for headings and notes.
fn longest_side(key: &AnswerKey) -> usize {
    const SPARE: usize = 6;
    key.people().max(key.columns.len()) + SPARE
}
