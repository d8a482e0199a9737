//! Carries a new name into the rest of the file.
//!
//! Where that could change what a clue means, or leave its text at odds with its rule, the clue is left as it is. It then
//! has an error, which the author sees.

use super::clue_rows::ClueWords;
use super::fault::EditFault;
use super::open_file::OpenFile;
use super::tables;
use crate::base::problem::Span;
use crate::base::text::{is_word_char, loose};
use crate::clue::is_safe_name;
use crate::file::write;
use crate::resolve::{Survey, spell_name};
use std::cmp::Reverse;
use toml_edit::{Item, TableLike, Value};

/// The old and the new name of each item that has been typed over. Putting a list in another order renames nothing.
pub fn renamed_items(old: &[String], new: &[String]) -> Vec<(String, String)> {
    if old.len() != new.len() {
        return Vec::new();
    }
    let [old_keys, new_keys] = [old, new].map(|list| list.iter().map(|item| loose(item)).collect::<Vec<_>>());
    let count = |keys: &[String], key: &String| keys.iter().filter(|own| *own == key).count();
    let is_renamed = |&place: &usize| {
        let (was, is) = (&old_keys[place], &new_keys[place]);
        [count(&old_keys, was), count(&new_keys, was), count(&old_keys, is), count(&new_keys, is)] == [1, 0, 0, 1]
    };
    (0..old.len()).filter(is_renamed).map(|place| (old[place].clone(), new[place].clone())).collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum NameUse {
    /// It is followed by `(` or `.` in a rule, and means nothing in a sentence.
    Category,
    /// It keeps its capital in a sentence, so that "will" is not Will.
    Person,
    Thing,
}

pub struct NameChanges {
    changes: Vec<(String, String)>,
    kind: NameUse,
    names: Vec<String>,
}

impl NameChanges {
    pub fn of_category(old: &str, new: &str, survey: &Survey) -> Self {
        NameChanges::new(&[(old.to_owned(), new.to_owned())], NameUse::Category, survey)
    }

    pub fn of_items(changes: &[(String, String)], are_people: bool, survey: &Survey) -> Self {
        NameChanges::new(changes, if are_people { NameUse::Person } else { NameUse::Thing }, survey)
    }

    fn new(changes: &[(String, String)], kind: NameUse, survey: &Survey) -> Self {
        let names = names_from_longest(survey);
        // A number may be an amount in a clue, and a keyword or a name that is declared twice may be something else.
        let is_unmistakable = |old: &str| {
            old.starts_with(char::is_alphabetic)
                && (is_safe_name(old) || old.contains(|c: char| !c.is_alphabetic()))
                && names.iter().filter(|name| loose(name) == loose(old)).count() == 1
        };
        let changes = changes.iter().filter(|(old, new)| is_unmistakable(old) && !new.is_empty()).cloned().collect();
        NameChanges { changes, kind, names }
    }

    /// `replace` is given the text before a mention, the mention, the text after it, and the old and the new name.
    fn rewritten(&self, text: &str, mut replace: impl FnMut([&str; 3], &str, &str) -> Option<String>) -> String {
        let (mut rewritten, mut copied) = (String::new(), 0);
        for (span, name) in mentions(text, &self.names) {
            let Some((old, new)) = self.changes.iter().find(|(old, _)| old == name) else { continue };
            if let Some(replacement) = replace([&text[..span.start], &text[span.clone()], &text[span.end..]], old, new)
            {
                rewritten += &text[copied..span.start];
                rewritten += &replacement;
                copied = span.end;
            }
        }
        rewritten + &text[copied..]
    }

    /// The new rule, and the old names that it had.
    fn in_rule(&self, rule: &str) -> (String, Vec<String>) {
        let mut found = Vec::new();
        let rule = self.rewritten(rule, |[before, _, after], old, new| {
            let is_qualifier = after.strip_prefix('.').is_some_and(|item| item.starts_with(|c| c != ' '));
            if (after.starts_with('(') || is_qualifier) != (self.kind == NameUse::Category) {
                return None;
            }
            found.push(old.to_owned());
            Some(if before.ends_with(['\'', '"', '“']) { new.to_owned() } else { spell_name(new) })
        });
        (rule, found)
    }

    /// The same for a sentence.
    fn in_prose(&self, text: &str) -> (String, Vec<String>) {
        let mut found = Vec::new();
        let text = self.rewritten(text, |[_, mention, _], old, new| {
            let is_in_small_letters = mention != old && mention == old.to_lowercase();
            let is_another_word = old.chars().count() == 1 || (is_in_small_letters && self.kind == NameUse::Person);
            if self.kind == NameUse::Category || is_another_word {
                return None;
            }
            found.push(old.to_owned());
            Some(if is_in_small_letters { new.to_lowercase() } else { new.to_owned() })
        });
        (text, found)
    }

    /// A rule and its text. `None` if the text would not have every new name that the rule has.
    fn in_both(&self, rule: &str, text: &str) -> Option<(String, String)> {
        let ((new_rule, in_rule), (new_text, in_text)) = (self.in_rule(rule), self.in_prose(text));
        let agree =
            self.kind == NameUse::Category || text.is_empty() || in_rule.iter().all(|old| in_text.contains(old));
        agree.then_some((new_rule, new_text))
    }
}

/// Whether new words have each name that the old ones had, in the same order. If not, they are more than polished.
pub fn keeps_names(old: &str, new: &str, survey: &Survey) -> bool {
    let names = names_from_longest(survey);
    let mut in_new = mentions(new, &names).into_iter();
    mentions(old, &names).into_iter().all(|(_, name)| in_new.any(|(_, own)| own == name))
}

/// Every name in the file. The longest come first, so that "Red" is not found in "Red Sox".
fn names_from_longest(survey: &Survey) -> Vec<String> {
    let mut names: Vec<String> = survey.declarations().into_iter().map(|declared| declared.name).collect();
    names.sort_by_key(|name| Reverse(name.len()));
    names
}

/// Where a text has any of some names as whole words, in any case.
fn mentions<'n>(text: &str, names: &'n [String]) -> Vec<(Span, &'n str)> {
    let mut found: Vec<(Span, &str)> = Vec::new();
    for (at, _) in text.char_indices() {
        let is_within_last = found.last().is_some_and(|(span, _)| at < span.end);
        if !is_within_last
            && !text[..at].ends_with(is_word_char)
            && let Some(name) = names.iter().find(|name| starts_with_name(&text[at..], name))
        {
            found.push((at..at + name.len(), name));
        }
    }
    found
}

fn starts_with_name(text: &str, name: &str) -> bool {
    let is_alike = |start: &str| start.eq_ignore_ascii_case(name) || start.to_lowercase() == name.to_lowercase();
    text.split_at_checked(name.len())
        .is_some_and(|(start, after)| !name.is_empty() && !after.starts_with(is_word_char) && is_alike(start))
}

impl OpenFile<'_> {
    pub(super) fn carry(&mut self, changes: &NameChanges) -> Result<(), EditFault> {
        if changes.changes.is_empty() {
            return Ok(());
        }
        for row in &mut self.clues.rows {
            let old = row.words();
            if let Some((rule, text)) = changes.in_both(&old.rule, &old.text) {
                row.set_words(&ClueWords { rule, text, ..old });
            }
        }
        for words in self.keys_under("questions") {
            let Some((ask, new_words)) = changes.in_both(&self.ask_of(&words), &words) else { continue };
            let questions = tables::heading(&mut self.toml, "questions")?;
            let question = questions.get_mut(&words);
            let holder = match question {
                Some(long) if long.is_table_like() => {
                    long.as_table_like_mut().and_then(|long| tables::get_mut(long, "ask"))
                }
                short => short,
            };
            rewrite_values(holder, &|_| Some(ask.clone()));
            tables::rename(questions, &words, &new_words)?;
        }
        let file = self.toml.as_table_mut();
        rewrite_values(tables::get_mut(file, "story"), &|story| Some(changes.in_prose(story).0));
        rewrite_values(tables::get_mut(file, "definitions"), &|rule| Some(changes.in_rule(rule).0));
        rewrite_values(tables::get_mut(file, "groups"), &|member| {
            Some(changes.rewritten(member, |_, _, new| Some(new.to_owned())))
        });
        Ok(())
    }

    /// Renames a category's items in the `[solution]` and the answers, and drops the words that `[wording]` had for them.
    pub(super) fn rename_in_stated(&mut self, category: &str, renamed: &[(String, String)]) {
        let new_name =
            |item: &str| renamed.iter().find(|(old, _)| loose(old) == loose(item)).map(|(_, new)| new.clone());
        let file = self.toml.as_table_mut();
        rewrite_values(
            tables::child_mut(file, "solution").and_then(|table| tables::get_mut(table, category)),
            &new_name,
        );
        for (_, question) in tables::child_mut(file, "questions").into_iter().flat_map(TableLike::iter_mut) {
            rewrite_values(question.as_table_like_mut().and_then(|long| tables::get_mut(long, "answer")), &new_name);
        }
        let phrases = tables::child_mut(file, "wording").and_then(|table| tables::child_mut(table, category));
        if let Some(words) = phrases.and_then(|phrases| tables::child_mut(phrases, "words")) {
            for (old, _) in renamed {
                tables::remove(words, old);
            }
        }
    }
}

/// Changes each string or number within an item. One stays as it is written unless `change` gives other text.
fn rewrite_values(item: Option<&mut Item>, change: &dyn Fn(&str) -> Option<String>) {
    let rewrite = |value: &mut Value| {
        let old = tables::text_of(value);
        if let Some(new) = change(&old).filter(|new| *new != old) {
            tables::replace(value, write::string(&new));
        }
    };
    match item {
        Some(Item::Value(Value::Array(list))) => list.iter_mut().for_each(rewrite),
        Some(Item::Value(value)) if !value.is_inline_table() => rewrite(value),
        other => {
            for (_, inner) in other.and_then(Item::as_table_like_mut).into_iter().flat_map(TableLike::iter_mut) {
                rewrite_values(Some(inner), change);
            }
        }
    }
}
