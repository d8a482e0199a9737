//! A puzzle file as it was written, with each part's place.

use super::quoting::{quoted, quoted_key};
use super::text::Text;
use super::write::is_toml_decimal;
use crate::base::number::Number;
use crate::base::problem::{Edit, Problem, Span};
use crate::language::LanguageTag;

#[derive(Debug, Default)]
pub struct Document {
    pub title: Option<String>,
    pub story: Option<String>,
    pub author: Option<String>,
    pub source: Option<String>,
    pub language: Option<LanguageTag>,
    pub clues: Vec<ClueEntry>,
    /// Where the key of their list is. It may be below any heading.
    pub clues_key: Option<Span>,
    pub categories: Vec<Named<CategoryEntry>>,
    pub guesses: Vec<Named<Number>>,
    /// Some category or guess could not be read, so a name that is not found may be one of theirs.
    pub has_gaps: bool,
    pub layout: Option<(LayoutEntry, Span)>,
    /// The layout is one value, and not a table under a heading, so that an edit can put another in its place.
    pub layout_is_inline: bool,
    pub order: Option<Scalar>,
    pub roles: Vec<Scalar>,
    pub groups: Vec<Named<Vec<Scalar>>>,
    pub definitions: Vec<Named<Text>>,
    pub questions: Vec<Named<QuestionEntry>>,
    /// Where the file says `unique = "answers"`.
    pub unique_answers: Option<Span>,
    pub solution: Option<(Vec<Named<Vec<Scalar>>>, Span)>,
    pub wording: WordingEntry,
    /// Entries of tables that have the name of a top-level key. Each comes with the error that is to stand in for any
    /// other that is found within its span.
    pub strays: Vec<(Span, Problem)>,
    pub warnings: Vec<Problem>,
}

/// An entry of a table.
#[derive(Debug)]
pub struct Named<T> {
    pub name: String,
    /// Where the key is, with any quotes.
    pub span: Span,
    pub value: T,
}

impl<T> Named<T> {
    /// An edit that gives the entry another key.
    pub fn renamed_to(&self, name: &str) -> Edit {
        Edit { span: self.span.clone(), replacement: quoted_key(name) }
    }
}

/// A string or a number.
#[derive(Clone, Debug)]
pub struct Scalar {
    /// As written, but tidied.
    pub text: String,
    /// Only for a TOML number.
    pub number: Option<Number>,
    /// Where the value is, with any quotes.
    pub span: Span,
}

impl Scalar {
    /// An edit that puts other text in place of the whole value. A number stays a number if the text is one.
    pub fn replaced_by(&self, text: &str) -> Edit {
        let stays_number = self.number.is_some() && is_toml_decimal(text);
        let replacement = if stays_number { text.to_owned() } else { quoted(text) };
        Edit { span: self.span.clone(), replacement }
    }
}

#[derive(Debug)]
pub struct ClueEntry {
    pub rule: Option<Text>,
    pub text: Option<Text>,
    /// The place of an entry that has no rule because of an error, such as `5` or `{ rlue = "…" }`. It still counts as
    /// a clue, so that the later ones keep their numbers.
    pub malformed: Option<Span>,
    /// It has `unread = true`, which `import` leaves where it could not give a rule.
    pub is_unread: bool,
}

impl ClueEntry {
    pub fn of_rule(rule: Text) -> Self {
        ClueEntry { rule: Some(rule), text: None, malformed: None, is_unread: false }
    }
}

#[derive(Debug)]
pub struct QuestionEntry {
    pub ask: Text,
    pub answer: Option<AnswerEntry>,
}

#[derive(Debug)]
pub enum AnswerEntry {
    One(Scalar),
    /// For a question that asks for everyone who fits.
    Several(Vec<Scalar>, Span),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutEntry {
    None,
    Row,
    Circle,
    Floors,
    Grid { rows: usize, columns: usize },
}

#[derive(Debug)]
pub struct CategoryEntry {
    pub items: Items,
    pub values: Option<(Vec<Number>, Span)>,
    pub times: Option<(TimesEntry, Span)>,
    /// The place of the list, if the category is only that.
    pub bare_list: Option<Span>,
}

#[derive(Debug)]
pub enum Items {
    Listed(Vec<Scalar>),
    Run { from: Number, to: Number, step: Number },
}

/// How many people hold each item.
#[derive(Clone, Debug)]
pub enum TimesEntry {
    Each(Vec<usize>),
    All(usize),
    Any,
    AtMostOnce,
    AtLeastOnce,
}

#[derive(Debug, Default)]
pub struct WordingEntry {
    /// `person`, `people`, `position`, `preposition`, `verb` and `things`, in that order.
    pub general: [Option<String>; 6],
    pub categories: Vec<Named<PhraseEntry>>,
}

/// The wording of one category.
#[derive(Debug, Default)]
pub struct PhraseEntry {
    pub who: Option<String>,
    pub does: Option<String>,
    pub not: Option<String>,
    pub place: Option<String>,
    pub more: Option<String>,
    pub less: Option<String>,
    /// The singular and the plural.
    pub unit: Option<(String, String)>,
    /// What to call each item.
    pub words: Vec<Named<String>>,
    /// Other forms of `who`, each after its name.
    pub forms: Vec<(String, String)>,
    /// For each item that has them, its forms after their names.
    pub item_forms: Vec<Named<Vec<(String, String)>>>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_value_is_quoted_unless_a_number_replaces_a_number() {
        let name = Scalar { text: "Dgo".into(), number: None, span: 3..8 };
        assert_eq!(name.replaced_by("6\" Dog"), Edit { span: 3..8, replacement: r#""6\" Dog""#.into() });
        assert_eq!(name.replaced_by("20").replacement, "\"20\"");
        let number = Scalar { text: "2".into(), number: Some(Number::from_integer(2)), span: 3..4 };
        assert_eq!(number.replaced_by("-4.50").replacement, "-4.50");
        for text in ["007", "2020-01-01", "Dog"] {
            assert_eq!(number.replaced_by(text).replacement, quoted(text));
        }
    }

    #[test]
    fn a_new_key_is_quoted_if_it_must_be() {
        let entry = Named { name: "pte".into(), span: 0..3, value: () };
        assert_eq!(entry.renamed_to("pet"), Edit { span: 0..3, replacement: "pet".into() });
        assert_eq!(entry.renamed_to("my pet").replacement, "\"my pet\"");
    }
}
