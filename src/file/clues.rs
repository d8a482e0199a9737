//! Reads a file's clues, in each of their forms.

use super::clue_lists::ClueList;
use super::document::ClueEntry;
use super::fault::{Excess, KeyFault, WantedValue};
use super::keys::FixedTable;
use super::known::KeyedTable;
use super::strays::Strays;
use super::value::TomlValue;
use crate::base::limits;
use crate::base::problem::Problems;

/// The most entries of a list, if those that may be comments are counted too.
const MOST_ENTRIES: usize = 10 * limits::CLUES;

/// The clues of the first list. A second list is an error.
pub fn read(file: &str, lists: &[ClueList], strays: &mut Strays, problems: &mut Problems) -> Vec<ClueEntry> {
    let Some(first) = lists.first() else { return Vec::new() };
    if let Some(second) = lists.get(1) {
        problems.push(KeyFault::TwoClueLists { first: first.key.clone(), second: second.key.clone() });
    }
    let value = TomlValue::new(file, &first.value);
    let clues = if let Some(text) = value.as_text() {
        without_blanks(text.lines().map(ClueEntry::of_rule))
    } else if let Some(list) = value.as_list() {
        without_blanks(list.map(|value| clue(value, strays, problems)))
    } else {
        problems.push(value.wrong_type(WantedValue::Clues));
        return Vec::new();
    };
    if clues.is_none() {
        problems.push(KeyFault::TooMany { excess: Excess::Clues, span: value.opening() });
    }
    clues.unwrap_or_default()
}

fn clue(value: TomlValue, strays: &mut Strays, problems: &mut Problems) -> ClueEntry {
    let Some(table) = value.as_table() else {
        return match problems.keep(value.text(WantedValue::Clue)) {
            Some(rule) => ClueEntry::of_rule(rule),
            None => ClueEntry { rule: None, text: None, malformed: Some(value.span()), is_unread: false },
        };
    };
    strays.find_in_clue(table);
    let entries = KeyedTable::new(table, FixedTable::Clue).known_entries(problems);
    let mut text_of = |key: &str| problems.keep(entries.value(key)?.text(WantedValue::Text));
    let (rule, text) = (text_of("rule"), text_of("text"));
    let mark = entries.value("unread");
    if let Some(mark) = mark.filter(|mark| mark.as_bool().is_none()) {
        problems.push(mark.wrong_type(WantedValue::Truth));
    }
    let has_other_key = table.entries().len() > usize::from(text.is_some()) + usize::from(mark.is_some());
    let malformed = (rule.is_none() && has_other_key).then(|| value.span());
    ClueEntry {
        rule,
        text: text.filter(|text| !text.value.trim().is_empty()),
        malformed,
        is_unread: mark.and_then(TomlValue::as_bool) == Some(true),
    }
}

/// `None` if there are too many. Only the labels can tell whether `#1 = Ann` is a comment, so such lines are kept.
fn without_blanks(entries: impl Iterator<Item = ClueEntry>) -> Option<Vec<ClueEntry>> {
    let mut clues = Vec::new();
    let mut sure_clues = 0;
    for clue in entries {
        let rule = clue.rule.as_ref().map_or("", |rule| rule.value.trim());
        let is_comment = rule == "#" || (rule.starts_with("# ") && !rule.contains('\n'));
        if clue.text.is_none() && clue.malformed.is_none() && (rule.is_empty() || is_comment) {
            continue;
        }
        if !rule.starts_with('#') {
            sure_clues += 1;
        }
        clues.push(clue);
        if sure_clues > limits::CLUES || clues.len() > MOST_ENTRIES {
            return None;
        }
    }
    Some(clues)
}
