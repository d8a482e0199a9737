//! A puzzle file that is being made, and its text.

use crate::base::number::Number;
use crate::base::text::printable;
use crate::file::{quoted, quoted_key, write};
use crate::model::Layout;
use std::fmt::Write;

#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub title: Option<String>,
    pub story: Option<String>,
    pub layout: Layout,
    pub order: Option<String>,
    pub categories: Vec<DraftCategory>,
    /// The item that makes someone truthful, unless that is `knight`.
    pub truthful: Option<String>,
    pub clues: Vec<DraftClue>,
    /// Each as it was worded, and as the language asks it.
    pub questions: Vec<(String, String)>,
    /// Each category's items, in the order of the rows.
    pub solution: Vec<Vec<String>>,
    /// What was assumed about the puzzle as a whole, each as a clause.
    pub assumptions: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct DraftCategory {
    pub name: String,
    pub items: Vec<String>,
    pub values: Option<Vec<Number>>,
    pub times: Option<Sharing>,
    /// Other words that the text has for it.
    pub heading: String,
}

#[derive(Clone, Debug)]
pub enum Sharing {
    Any,
    AtMostOnce,
    Each(Vec<usize>),
}

/// How far a clue was understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Understanding {
    /// All of it is accounted for, and it has one reading.
    Sure,
    /// It has a rule, for which something had to be assumed.
    Assumed,
    /// It may state a fact, and has no rule.
    Unread,
    /// It states no fact about the puzzle.
    Flavor,
}

#[derive(Clone, Debug)]
pub struct DraftClue {
    pub text: String,
    pub rule: Option<String>,
    pub understanding: Understanding,
    /// What was assumed, each as a clause.
    pub assumptions: Vec<String>,
}

impl Draft {
    pub fn text(&self) -> String {
        let mut text = String::new();
        self.write(&mut text).expect("writing to a string cannot fail");
        text
    }

    fn write(&self, text: &mut String) -> std::fmt::Result {
        for assumption in &self.assumptions {
            writeln!(text, "# Assumed: {}.", printable(assumption))?;
        }
        for (key, value) in [("title", &self.title), ("story", &self.story)] {
            if let Some(value) = value {
                writeln!(text, "{key} = {}", quoted(value))?;
            }
        }
        writeln!(text, "layout = {}", quoted(self.layout.name()))?;
        if let Some(order) = &self.order {
            writeln!(text, "order = {}", quoted(order))?;
        }
        writeln!(text, "\nclues = [")?;
        for clue in &self.clues {
            clue.write(text)?;
        }
        writeln!(text, "]\n\n[categories]")?;
        for category in &self.categories {
            writeln!(text, "{} = {}", quoted_key(&category.name), category.value())?;
        }
        if let Some(item) = &self.truthful {
            writeln!(text, "\n[definitions]\n\"truthful(x)\" = {}", quoted(&format!("x = {item}")))?;
        }
        if !self.questions.is_empty() {
            writeln!(text, "\n[questions]")?;
        }
        for (wording, ask) in &self.questions {
            writeln!(text, "{} = {}", quoted(wording), quoted(ask))?;
        }
        if !self.solution.is_empty() {
            writeln!(text, "\n[solution]")?;
        }
        for (category, items) in self.categories.iter().zip(&self.solution) {
            writeln!(text, "{} = {}", quoted_key(&category.name), write::strings(items))?;
        }
        Ok(())
    }
}

impl DraftClue {
    fn write(&self, text: &mut String) -> std::fmt::Result {
        for assumption in &self.assumptions {
            writeln!(text, "  # Assumed: {}.", printable(assumption))?;
        }
        let rule = self.rule.as_ref().map(|rule| ("rule", write::string(rule)));
        let mark = (self.understanding == Understanding::Unread).then(|| ("unread", true.into()));
        writeln!(
            text,
            "  {},",
            write::inline_table(rule.into_iter().chain([("text", write::string(&self.text))]).chain(mark))
        )
    }
}

impl DraftCategory {
    fn value(&self) -> toml_edit::Value {
        let items = write::strings(&self.items);
        let values = self
            .values
            .as_ref()
            .map(|values| ("values", write::list(values.iter().map(|&value| write::decimal(value)))));
        let times = self.times.as_ref().map(|times| match times {
            Sharing::Any => write::string("any"),
            Sharing::AtMostOnce => write::string("at most once"),
            Sharing::Each(counts) => write::list(counts.iter().map(|&count| write::count(count))),
        });
        // A category called `clues` could be taken for the list of clues.
        if values.is_none() && times.is_none() && !self.name.eq_ignore_ascii_case("clues") {
            return items;
        }
        write::inline_table([("items", items)].into_iter().chain(values).chain(times.map(|times| ("times", times))))
    }
}
