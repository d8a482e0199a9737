//! What is asked of a PDF.

use super::front_matter::FrontMatter;
use super::paper::Paper;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edition {
    /// The puzzles in the order given, and then their answers.
    #[default]
    Plain,
    /// The same for a class, with lines for a name and a date, and no grades.
    Worksheets,
    /// The interior of a bound book.
    Paperback,
}

#[derive(Default)]
pub struct BookSettings {
    pub edition: Edition,
    pub paper: Paper,
    pub is_large_print: bool,
    pub omits_answers: bool,
    /// It comes before that of the front matter, as does the author.
    pub title: Option<String>,
    pub author: Option<String>,
    pub front_matter: FrontMatter,
    /// Font files to use before the built-in fonts. The book is refused if one would not pass `check_font`.
    pub fonts: Vec<Arc<Vec<u8>>>,
}

impl BookSettings {
    pub(super) fn given_title(&self) -> Option<&str> {
        first_with_words([&self.title, &self.front_matter.title])
    }

    pub(super) fn given_author(&self) -> Option<&str> {
        first_with_words([&self.author, &self.front_matter.author])
    }
}

fn first_with_words(texts: [&Option<String>; 2]) -> Option<&str> {
    texts.into_iter().flatten().map(|text| text.trim()).find(|text| !text.is_empty())
}
