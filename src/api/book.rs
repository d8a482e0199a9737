//! Puzzles as a PDF.

use super::error::Error;
use super::handout::{Handout, unrenderable};
use super::verdict::Verdict;
use crate::base::budget::Budget;
use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::render::{self, BookSettings, Paper};
use std::fmt;
use std::sync::Arc;

/// How to print puzzles: a page each, with the answers at the back. It needs the `pdf` feature.
///
/// ```
/// use puzzle::{Book, HandoutOptions, Input, Paper};
///
/// let zebra = Input::new(std::fs::read("puzzles/zebra.toml")?).load()?.handout(&HandoutOptions::default())?;
/// let pdf = Book::default().with_paper(Paper::Letter).with_title("Logic Club").render([&zebra])?;
/// assert!(pdf.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Book {
    settings: BookSettings,
    budget: Budget,
}

/// A4, with the answers, no title and the built-in font.
impl Default for Book {
    fn default() -> Self {
        let settings = BookSettings { paper: Paper::A4, has_answers: true, title: None, fonts: Vec::new() };
        Book { settings, budget: Budget::UNLIMITED }
    }
}

impl Book {
    /// Sets the size of the pages.
    pub fn with_paper(mut self, paper: Paper) -> Self {
        self.settings.paper = paper;
        self
    }

    /// Sets a title for the foot of each page.
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.settings.title = Some(title.into());
        self
    }

    /// Leaves out the answers at the back.
    pub fn without_answers(mut self) -> Self {
        self.settings.has_answers = false;
        self
    }

    /// Bounds the work of laying out and writing the book.
    pub fn with_budget(self, budget: Budget) -> Self {
        Book { budget, ..self }
    }

    /// Adds a TrueType or OpenType font, to be tried before those added later and before the built-in one.
    ///
    /// # Errors
    ///
    /// The file is not a font. The error calls it by `name`.
    pub fn with_font(mut self, name: &str, file: Vec<u8>) -> Result<Self, Error> {
        if !render::is_font(&file) {
            let problem = Problem::unplaced(Code::Unrenderable, format!("cannot use {name} as a font: it is not one"));
            return Err(Error::refused(problem.help("name a .ttf, .otf or .ttc file")));
        }
        self.settings.fonts.push(Arc::new(file));
        Ok(self)
    }

    /// The PDF. It has the explanation of each handout that has steps.
    ///
    /// # Errors
    ///
    /// No font has some character, a font cannot be embedded, or the budget ran out.
    pub fn render<'a>(&self, handouts: impl IntoIterator<Item = &'a Handout>) -> Result<Vec<u8>, Error> {
        let prepared: Vec<&render::Handout> = handouts.into_iter().map(|handout| &handout.prepared).collect();
        render::book(&prepared, &self.settings, &self.budget).map_err(|why| unrenderable(why, Verdict::Unknown))
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Book").field("paper", &self.settings.paper).finish_non_exhaustive()
    }
}
