//! The way in: bytes as they were saved, to the draft of a puzzle file.

use super::draft::Draft;
use super::fault::{ImportFailure, ImportFault};
use super::{prose, sheet};
use crate::base::budget::Budget;
use crate::file;

/// The longest puzzles in books take a tenth of this.
const MOST_BYTES: usize = 64 << 10;

/// `name` is that of the file, whose ending may show that it is a table.
pub fn import(name: &str, bytes: &[u8], budget: &Budget) -> Result<Draft, ImportFailure> {
    if bytes.len() > MOST_BYTES {
        return Err(ImportFault::TooLong.into());
    }
    let (text, is_legacy) = match file::decode(bytes.to_vec()) {
        Ok(text) => (text, false),
        // There is text to show only if the bytes are in a legacy encoding. Spreadsheets still save in those.
        Err((readable, _)) if !readable.is_empty() => {
            let (text, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes);
            (text.replace("\r\n", "\n").replace('\r', "\n"), true)
        }
        Err((_, problem)) => return Err(ImportFault::NotText(Box::new(problem)).into()),
    };
    if text
        .lines()
        .any(|line| line.trim().eq_ignore_ascii_case("[categories]") || line.trim().eq_ignore_ascii_case("[guesses]"))
    {
        return Err(ImportFault::AlreadyAPuzzle.into());
    }
    let is_table =
        [".csv", ".tsv"].iter().any(|ending| name.to_lowercase().ends_with(ending)) || sheet::looks_like_one(&text);
    let mut draft = if is_table { sheet::import(&text)? } else { prose::import(&text, budget)? };
    if is_legacy {
        draft.assumptions.push("the file is not UTF-8, and is taken to be Windows-1252, so check its accents".into());
    }
    Ok(draft)
}
