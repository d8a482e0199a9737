//! The lines of the two files, as JSON has them. Fields that marking does not need are skipped, and never copied.

use super::fault::ScoreFault;
use crate::base::text::shorten;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

#[derive(Deserialize)]
pub struct PuzzleRecord {
    #[serde(default, deserialize_with = "id")]
    pub id: Option<String>,
    pub size: Option<String>,
    pub difficulty: Option<String>,
    #[serde(default)]
    pub ask: Sought,
    pub layout: String,
    #[serde(default)]
    pub fixed_seats: bool,
    pub categories: Map<String, Value>,
    pub solution: Map<String, Value>,
    #[serde(default)]
    pub answers: Vec<AnswerRecord>,
}

/// What the prompt asks for.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sought {
    #[default]
    Question,
    Grid,
}

#[derive(Deserialize)]
pub struct AnswerRecord {
    pub question: String,
    pub values: Vec<String>,
    pub category: Option<String>,
    #[serde(default)]
    pub several: bool,
}

#[derive(Deserialize)]
pub struct ResponseRecord {
    #[serde(default, deserialize_with = "id")]
    pub id: Option<String>,
    /// `null` is a response, though not one that can be read.
    #[serde(default, deserialize_with = "present")]
    pub response: Option<Value>,
}

impl PuzzleRecord {
    pub fn parse(line: &str) -> Result<Self, ScoreFault> {
        parse_object(line, |error| {
            const LONGEST: usize = 120;
            let message = error.to_string();
            let reason = message.rsplit_once(" at line ").map_or(message.as_str(), |(reason, _)| reason);
            ScoreFault::BadPuzzle { reason: shorten(reason, LONGEST).into_owned() }
        })
    }
}

impl ResponseRecord {
    pub fn parse(line: &str) -> Result<Self, ScoreFault> {
        parse_object(line, |error| ScoreFault::NotJson { column: error.column() })
    }
}

/// `misfit` gives the fault of a line that is JSON, but has the wrong fields.
fn parse_object<T: DeserializeOwned>(
    line: &str,
    misfit: impl Fn(serde_json::Error) -> ScoreFault,
) -> Result<T, ScoreFault> {
    // Files that were joined end to end can have a byte order mark on any line.
    let line = line.trim_start_matches('\u{feff}').trim_end();
    if !line.trim_start().starts_with('{') {
        return Err(ScoreFault::NotAnObject);
    }
    serde_json::from_str(line).map_err(|error| {
        if error.is_data() {
            return misfit(error);
        }
        let column = line.char_indices().take_while(|&(offset, _)| offset < error.column()).count();
        ScoreFault::NotJson { column }
    })
}

/// A number stands for its digits, since tools that pass a file along may turn the one into the other.
fn id<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(match Value::deserialize(deserializer)? {
        Value::String(id) if !id.is_empty() => Some(id),
        Value::Number(id) => Some(id.to_string()),
        _ => None,
    })
}

fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}
