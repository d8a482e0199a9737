//! An author's own phrase book.

use super::error::Error;
use crate::base::code::Code;
use crate::base::text::{code, shorten};
use crate::language::{LanguageTag, OwnPhrases, source_for_author};
use std::fmt;

/// Messages that take the place of the built-in ones for a puzzle's `language`, or that give it a new language.
///
/// ```
/// let book = puzzle::PhraseBook::read("mine.ftl", "page-undo = Take back")?;
/// let puzzle = puzzle::Input::new(std::fs::read("puzzles/zebra.toml")?).load()?;
/// let page = puzzle.handout(&puzzle::HandoutOptions::default().with_phrases(book))?.page()?;
/// assert!(page.contains("Take back"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct PhraseBook(pub(super) OwnPhrases);

impl PhraseBook {
    /// Reads a file in [Fluent](https://projectfluent.org). A generated puzzle's command names it by `path`.
    ///
    /// # Errors
    ///
    /// It is not valid, or has a message or a variable that does not exist.
    pub fn read(path: &str, file: impl AsRef<[u8]>) -> Result<PhraseBook, Error> {
        OwnPhrases::read(path, file.as_ref()).map(PhraseBook).map_err(|fault| Error::refused(fault.in_file(path)))
    }

    /// A file to start from: the built-in book for a language such as `es`, or else one in English to translate.
    ///
    /// # Errors
    ///
    /// That is not the code of a language.
    pub fn starter(language: &str) -> Result<&'static str, Error> {
        LanguageTag::parse(language).map(|tag| source_for_author(&tag)).ok_or_else(|| {
            let message = format!("{} is not the code of a language", code(shorten(language, 40)));
            Error::new(Code::PhraseBook, message, Some("write a code such as `es` for Spanish or `fr` for French"))
        })
    }
}

impl fmt::Debug for PhraseBook {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("PhraseBook").field("name", &self.0.name).finish_non_exhaustive()
    }
}
