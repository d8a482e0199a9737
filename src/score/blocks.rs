//! Cuts a response into prose, JSON and Markdown tables.

use serde_json::Value;

pub enum ResponseBlock<'a> {
    Prose(&'a str),
    Json(Value),
    /// The cells of each row.
    Table(Vec<Vec<&'a str>>),
}

/// No answer is nested deeper than this.
const DEEPEST: usize = 12;
/// The search for JSON starts again at each bracket that led nowhere. It may go over the text this many times.
const MOST_PASSES: usize = 4 * DEEPEST;
/// The lenient parser has no limit on its recursion, so it is given no more brackets than this.
const MOST_LENIENT_BRACKETS: usize = 150;

/// `None` if the text is such a thicket of brackets that the search was given up.
pub fn split(text: &str) -> Option<Vec<ResponseBlock<'_>>> {
    let mut blocks = Vec::new();
    let mut allowance = MOST_PASSES.saturating_mul(text.len());
    let (mut prose_start, mut position) = (0, 0);
    while let Some(offset) = text[position..].bytes().position(|byte| matches!(byte, b'{' | b'[')) {
        let start = position + offset;
        let (length, is_closed) = bracketed(&text.as_bytes()[start..]);
        allowance = allowance.checked_sub(length)?;
        position = start + 1;
        if is_closed
            && !is_in_table(&text[prose_start..start])
            && let Some(value) = parse(&text[start..start + length])
        {
            push_prose_and_tables(&text[prose_start..start], &mut blocks);
            blocks.push(ResponseBlock::Json(value));
            position = start + length;
            prose_start = position;
        }
    }
    push_prose_and_tables(&text[prose_start..], &mut blocks);
    Some(blocks)
}

fn is_in_table(before: &str) -> bool {
    before.strip_suffix(' ').unwrap_or(before).ends_with('|')
}

/// How far the bracket at the start was followed, and whether it was closed there.
fn bracketed(bytes: &[u8]) -> (usize, bool) {
    let (mut depth, mut index) = (0, 0);
    let mut quote = None;
    while let Some(&byte) = bytes.get(index) {
        index += 1;
        match (quote, byte) {
            (Some(_), b'\n') | (None, b'`' | b'\\') => break,
            (Some(_), b'\\') => index += 1,
            (Some(open), _) if open == byte => quote = None,
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'/') if bytes.get(index) == Some(&b'/') => {
                index += bytes[index..].iter().take_while(|&&byte| byte != b'\n').count();
            }
            (None, b'{' | b'[') if depth == DEEPEST => break,
            (None, b'{' | b'[') => depth += 1,
            (None, b'}' | b']') if depth == 1 => return (index, true),
            (None, b'}' | b']') => depth -= 1,
            _ => {}
        }
    }
    (index, false)
}

/// JSON5 allows for single quotes, bare keys, comments and trailing commas.
fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok().or_else(|| {
        let is_shallow = text.matches(['{', '[']).count() <= MOST_LENIENT_BRACKETS;
        if is_shallow { json5::from_str(&text.replace(['“', '”'], "\"")).ok() } else { None }
    })
}

/// A table is two or more lines in a row that have a `|`.
fn push_prose_and_tables<'a>(text: &'a str, blocks: &mut Vec<ResponseBlock<'a>>) {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let (mut prose_start, mut position) = (0, 0);
    for run in lines.chunk_by(|one, next| one.contains('|') && next.contains('|')) {
        let end = position + run.iter().map(|line| line.len()).sum::<usize>();
        if run.len() > 1 {
            blocks.push(ResponseBlock::Prose(&text[prose_start..position]));
            blocks
                .push(ResponseBlock::Table(run.iter().filter(|line| !is_rule(line)).map(|line| cells(line)).collect()));
            prose_start = end;
        }
        position = end;
    }
    blocks.push(ResponseBlock::Prose(&text[prose_start..]));
}

fn is_rule(line: &str) -> bool {
    line.contains('-') && line.chars().all(|c| c.is_whitespace() || matches!(c, '|' | '-' | ':' | '+'))
}

fn cells(line: &str) -> Vec<&str> {
    let line = line.trim();
    let line = line.strip_prefix('|').unwrap_or(line);
    line.strip_suffix('|').unwrap_or(line).split('|').map(str::trim).collect()
}

/// A JSON value as the text of one cell or answer. The entries of a list have commas between them.
pub fn as_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Bool(is_true) => if *is_true { "yes" } else { "no" }.into(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => text.clone(),
        Value::Array(entries) if entries.is_empty() => "none".into(),
        Value::Array(entries) => entries.iter().map(as_text).collect::<Vec<_>>().join(", "),
        Value::Object(fields) => fields.iter().map(|(name, value)| format!("{name}: {}\n", as_text(value))).collect(),
    }
}
