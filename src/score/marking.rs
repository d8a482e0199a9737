//! Settles what a response's final answer is, and marks it.

use super::blocks::{self, ResponseBlock, as_text};
use super::grid::{self, GridFind};
use super::key::{AnswerKey, KeyColumn};
use super::plain::{self, Reply};
use super::records::Sought;
use super::tokens::fold;
use super::words::is_same_noun;
use serde_json::Value;

#[derive(Clone, Copy, Debug)]
pub struct CellCount {
    pub is_readable: bool,
    pub cells: usize,
    pub right: usize,
}

impl CellCount {
    pub fn unread(cells: usize) -> CellCount {
        CellCount { is_readable: false, cells, right: 0 }
    }

    pub fn is_correct(self) -> bool {
        self.is_readable && self.right == self.cells
    }
}

pub fn mark(key: &AnswerKey, response: &Value) -> CellCount {
    let blocks = match response {
        Value::String(text) => after_thinking(text).and_then(blocks::split),
        other => Some(vec![ResponseBlock::Json(other.clone())]),
    };
    blocks.and_then(|blocks| mark_blocks(key, &blocks)).unwrap_or(CellCount::unread(key.cells()))
}

/// What follows a model's `<think>` part. `None` if that part never ends.
fn after_thinking(text: &str) -> Option<&str> {
    let ends = ["</think>", "</thinking>"]
        .into_iter()
        .filter(|tag| text.contains(tag))
        .filter_map(|tag| Some(text.rfind(tag)? + tag.len()));
    let rest = &text[ends.max().unwrap_or(0)..];
    (!rest.contains("<think>") && !rest.contains("<thinking>")).then_some(rest)
}

fn mark_blocks(key: &AnswerKey, blocks: &[ResponseBlock]) -> Option<CellCount> {
    let mut grids = blocks.iter().enumerate().rev().filter_map(|(index, block)| Some((index, grid::find(key, block)?)));
    let last_grid = grids.next();
    let (index, grid) = match (key.sought, last_grid) {
        (Sought::Grid, Some((index, GridFind::Clear(grid)))) => (index, grid),
        (Sought::Grid, _) => return None,
        (Sought::Question, Some((index, GridFind::Clear(grid)))) if grid.is_whole(key) => {
            let replies = plain::read(key, &as_prose(key, &blocks[index..]));
            if replies.iter().any(|&reply| reply != Reply::Absent) {
                return count_replies(&replies);
            }
            if let Some(stated) = stated_before(key, &blocks[..index]) {
                return Some(stated);
            }
            (index, grid)
        }
        (Sought::Question, _) => return count_replies(&plain::read(key, &as_prose(key, blocks))),
    };

    if let Some((earlier, other)) = grids.next()
        && !matches!(&other, GridFind::Clear(other) if *other == grid)
        && plain::offers_another(&prose_only(&blocks[earlier..index]))
    {
        return None;
    }
    let afterword = prose_only(&blocks[index..]);
    if plain::takes_back_a_grid(&afterword) || grid::starts_in(key, &afterword) {
        return None;
    }
    Some(CellCount { is_readable: true, cells: key.grid_cells(), right: grid.cells_right(key) })
}

/// The answer that a grid only goes to show: one that is called final, or else a wrong one that is announced. A right one
/// that is not called final may have been a draft.
fn stated_before(key: &AnswerKey, blocks: &[ResponseBlock]) -> Option<CellCount> {
    let Some(ResponseBlock::Prose(text)) = blocks.last() else { return None };
    let folded = text.to_lowercase();
    let stated = folded.contains("answer").then(|| count_replies(&plain::read(key, text))).flatten()?;
    (folded.contains("final answer") || !stated.is_correct()).then_some(stated)
}

fn count_replies(replies: &[Reply]) -> Option<CellCount> {
    let right = replies.iter().filter(|&&reply| reply == Reply::Right).count();
    (right > 0 || replies.contains(&Reply::Wrong)).then_some(CellCount {
        is_readable: true,
        cells: replies.len(),
        right,
    })
}

fn prose_only(blocks: &[ResponseBlock]) -> String {
    let prose = blocks.iter().map(|block| match block {
        ResponseBlock::Prose(text) => text,
        _ => "\n",
    });
    prose.collect()
}

/// The blocks as one text, in which to look for plain answers. Whole grids are left out.
fn as_prose(key: &AnswerKey, blocks: &[ResponseBlock]) -> String {
    let is_whole = |found| matches!(found, Some(GridFind::Clear(grid)) if grid.is_whole(key));
    let mut prose = String::new();
    for block in blocks {
        if let ResponseBlock::Json(value) = block
            && let Some(answer) = stated_answer(value)
            && !is_whole(grid::find_in_json(key, answer))
        {
            prose += &format!("\n{}.\n", answer_as_prose(key, answer));
            continue;
        }
        match block {
            ResponseBlock::Prose(text) => prose += text,
            _ if is_whole(grid::find(key, block)) => prose += ".\n",
            ResponseBlock::Json(value) => prose += &as_text(value),
            ResponseBlock::Table(rows) if is_headed_by_items(key, rows) => prose += &columns_as_prose(rows),
            ResponseBlock::Table(rows) => prose.extend(rows.iter().map(|cells| cells.join(": ") + ".\n")),
        }
    }
    prose
}

/// As a table of two columns, "Knights" and "Knaves", is.
fn is_headed_by_items(key: &AnswerKey, rows: &[Vec<&str>]) -> bool {
    let Some(headings) = rows.first() else { return false };
    let is_item =
        |column: &KeyColumn, heading: &str| column.items.iter().any(|item| is_same_noun(item, &fold(heading)));
    headings.len() == 2
        && key.columns.iter().skip(1).any(|column| headings.iter().all(|heading| is_item(column, heading)))
}

/// A sentence for each of two columns: "Knights: Ann, Cy."
fn columns_as_prose(rows: &[Vec<&str>]) -> String {
    let sentence = |column: usize| {
        let cells: Vec<&str> =
            rows.iter().filter_map(|row| row.get(column).copied()).filter(|cell| !cell.is_empty()).collect();
        cells.split_first().map(|(heading, entries)| format!("{heading}: {}.\n", entries.join(", ")))
    };
    (0..2).filter_map(sentence).collect()
}

/// The field of an object that holds its answer.
fn stated_answer(value: &Value) -> Option<&Value> {
    let fields = value.as_object()?;
    let field = |wanted: &str| fields.iter().find(|(name, _)| fold(name).replace(' ', "") == wanted);
    ["finalanswer", "answer", "answers"].into_iter().find_map(field).map(|(_, answer)| answer)
}

fn answer_as_prose(key: &AnswerKey, answer: &Value) -> String {
    match answer {
        Value::Array(entries) if key.questions.len() > 1 => {
            (1..).zip(entries).map(|(number, entry)| format!("{number}. {}\n", as_text(entry))).collect()
        }
        _ => format!("Final answer: {}", as_text(answer)),
    }
}
