//! A list as an author types it: "Ann, Bob, Cy".

use super::tables::text_of;
use crate::base::text::tidy;
use crate::file::write;
use toml_edit::{Array, Value};

/// Items are parted by line ends if there are any, or else by semicolons, or else by commas.
pub fn split(typed: &str) -> Vec<String> {
    let typed = typed.trim();
    let parts = match ['\n', ';'].into_iter().find(|&separator| typed.contains(separator)) {
        // Someone who types commas may well go on in a new line.
        Some('\n') if typed.contains(",\n") => typed.lines().flat_map(split_at_commas).collect(),
        Some(separator) => typed.split(separator).collect(),
        None => split_at_commas(typed),
    };
    parts.into_iter().map(|part| tidy(part).into_owned()).filter(|item| !item.is_empty()).collect()
}

/// Where items have a comma and a space between them, the comma of "$1,200" is a part of its item.
fn split_at_commas(typed: &str) -> Vec<&str> {
    let is_in_number = |at: usize| {
        let digits_after = typed[at + 1..].bytes().take_while(u8::is_ascii_digit).count();
        typed[..at].ends_with(|c: char| c.is_ascii_digit()) && digits_after == 3
    };
    let has_spaces = typed.contains(", ");
    let commas = typed.match_indices(',').map(|(at, _)| at).filter(|&at| !(has_spaces && is_in_number(at)));
    let mut start = 0;
    let part = |end: usize| &typed[std::mem::replace(&mut start, end + 1)..end];
    commas.chain([typed.len()]).map(part).collect()
}

/// The plainest way to type some items that gives them back.
pub fn join(items: &[String]) -> String {
    // A semicolon at the end keeps the commas of a lone item from parting it.
    let ways = [items.join(", "), items.join("; "), items.join("; ") + ";"];
    ways.into_iter().find(|typed| split(typed) == items).unwrap_or_else(|| items.join("\n"))
}

pub fn items_of(list: &Array) -> Vec<String> {
    list.iter().map(text_of).collect()
}

/// Items are written as numbers only if all of them are.
pub fn as_toml(items: &[String]) -> Value {
    let numbers: Option<Vec<Value>> = items.iter().map(|item| number(item)).collect();
    numbers.map_or_else(|| write::strings(items), write::list)
}

pub fn number(typed: &str) -> Option<Value> {
    write::is_toml_decimal(typed).then(|| typed.parse().ok()).flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_split_as_its_author_meant() {
        let cases: [(&str, &[&str]); 8] = [
            (" Ann,Bob , Cy, ", &["Ann", "Bob", "Cy"]),
            ("$1,200, $1,300", &["$1,200", "$1,300"]),
            ("100,200,300", &["100", "200", "300"]),
            ("May 1, 2024; May 2, 2024", &["May 1, 2024", "May 2, 2024"]),
            ("Smith, J.\n\nJones; K.", &["Smith, J.", "Jones; K."]),
            ("Ann, Bob,\nCy, Di", &["Ann", "Bob", "Cy", "Di"]),
            ("May 1, 2024;", &["May 1, 2024"]),
            ("", &[]),
        ];
        for (typed, items) in cases {
            assert_eq!(split(typed), items);
            assert_eq!(split(&join(&split(typed))), items);
        }
    }
}
