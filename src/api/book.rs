//! Puzzles as a PDF.

use super::error::Error;
use super::handout::{Handout, unrenderable};
use super::verdict::Verdict;
use crate::base::budget::Budget;
use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::render::{self, BookSettings, Edition, FontFault, FrontMatter, Paper};
use std::fmt;
use std::str::FromStr;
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
        Book { settings: BookSettings::default(), budget: Budget::UNLIMITED }
    }
}

impl Book {
    /// Makes the interior of a paperback: front matter, a chapter for each grade, hints and answers, with mirrored
    /// margins. Prepare each handout [`with_hints`](super::HandoutOptions::with_hints), or it has none, and comes first
    /// in its chapter.
    ///
    /// ```
    /// use puzzle::{Book, HandoutOptions, Input};
    ///
    /// let zebra = Input::new(std::fs::read("puzzles/zebra.toml")?).load()?;
    /// let zebra = zebra.handout(&HandoutOptions::default().with_hints())?;
    /// let book = Book::default().paperback().with_paper("6x9".parse()?).with_author("A. Setter");
    /// let pdf = book.with_front_matter("front.toml", "dedication = 'For Ada'")?.render([&zebra])?;
    /// assert!(pdf.starts_with(b"%PDF"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn paperback(mut self) -> Self {
        self.settings.edition = Edition::Paperback;
        self
    }

    /// Makes worksheets, and not a paperback. Each has lines for a name and a date, and shows no grade.
    pub fn worksheets(mut self) -> Self {
        self.settings.edition = Edition::Worksheets;
        self
    }

    /// Sets the text in 16 to 18 pt, and nothing in less than 12 pt.
    pub fn with_large_print(mut self) -> Self {
        self.settings.is_large_print = true;
        self
    }

    /// Names the author, in the PDF's properties and on a paperback's title and copyright pages.
    pub fn with_author(mut self, author: impl Into<String>) -> Self {
        self.settings.author = Some(author.into());
        self
    }

    /// Gives a paperback's own text, as TOML with any of the keys `title`, `subtitle`, `author`, `copyright`,
    /// `dedication`, `introduction` and `how-to-play`. [`Book::with_title`] and [`Book::with_author`] come before it.
    ///
    /// # Errors
    ///
    /// The text is not TOML, has some other key, or has a value that is not text. The error calls it by `name`.
    pub fn with_front_matter(mut self, name: &str, text: &str) -> Result<Self, Error> {
        self.settings.front_matter = FrontMatter::parse(name, text).map_err(|why| Error::refused(why.into()))?;
        Ok(self)
    }

    /// Sets the size of the pages.
    pub fn with_paper(mut self, paper: Paper) -> Self {
        self.settings.paper = paper;
        self
    }

    /// Sets a title for the foot of each page, or for a paperback's title page and running heads.
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.settings.title = Some(title.into());
        self
    }

    /// Leaves out the answers at the back.
    pub fn without_answers(mut self) -> Self {
        self.settings.omits_answers = true;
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
    /// The file is not a font, or has no outlines. The error calls it by `name`.
    pub fn with_font(mut self, name: &str, file: Vec<u8>) -> Result<Self, Error> {
        if let Err(fault) = render::check_font(&file) {
            let (reason, help) = match fault {
                FontFault::NotAFont => ("it is not one", "name a .ttf, .otf or .ttc file"),
                FontFault::NoOutlines => {
                    ("it has no outlines", "name a font whose letters are shapes, and not bitmaps")
                }
            };
            let problem = Problem::unplaced(Code::Unrenderable, format!("cannot use {name} as a font: {reason}"));
            return Err(Error::refused(problem.help(help)));
        }
        self.settings.fonts.push(Arc::new(file));
        Ok(self)
    }

    /// The PDF. It has the explanation of each handout that was prepared with steps.
    ///
    /// # Errors
    ///
    /// No font has some character, a font cannot be embedded, or the budget ran out.
    pub fn render<'a>(&self, handouts: impl IntoIterator<Item = &'a Handout>) -> Result<Vec<u8>, Error> {
        let prepared: Vec<&render::Handout> = handouts.into_iter().map(|handout| &handout.prepared).collect();
        render::book(&prepared, &self.settings, &self.budget).map_err(|why| unrenderable(why, Verdict::Unknown))
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Paper::read(text).map_err(|why| Error::refused(why.into()))
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Book").field("paper", &self.settings.paper).finish_non_exhaustive()
    }
}
