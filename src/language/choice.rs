//! The language of a puzzle, and the phrase book that goes with it.

use super::book::PhraseBook;
use super::built_in::{self, BuiltInBook, LANGUAGES, STAND_IN, TEMPLATE};
use super::fault::EnglishLeft;
use super::own::OwnPhrases;
use super::tag::LanguageTag;
use crate::base::problem::Problem;
use std::borrow::Borrow;
use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Language {
    /// Absent if the file names none, and then it is English.
    stated: Option<LanguageTag>,
    own: Option<OwnBook>,
}

#[derive(Clone)]
struct OwnBook {
    file: String,
    /// Its type is hidden, or the cache inside it would make Clippy warn any program that keeps solutions in a set.
    book: Arc<dyn Borrow<PhraseBook> + Send + Sync + RefUnwindSafe>,
}

impl OwnBook {
    fn book(&self) -> &PhraseBook {
        (*self.book).borrow()
    }
}

impl Language {
    pub fn new(stated: Option<LanguageTag>) -> Self {
        Language { stated, own: None }
    }

    /// The author's messages take the place of the built-in ones.
    pub fn with_own(&self, phrases: Option<&OwnPhrases>) -> Self {
        let with_base = |own: &OwnPhrases| {
            let book = PhraseBook::new(Arc::clone(&own.file), &self.tag(), Some(self.built_in()));
            OwnBook { file: own.name.clone(), book: Arc::new(book) }
        };
        Language { stated: self.stated.clone(), own: phrases.map(with_base) }
    }

    pub fn stated(&self) -> Option<&LanguageTag> {
        self.stated.as_ref()
    }

    pub fn tag(&self) -> LanguageTag {
        self.stated.clone().unwrap_or_else(|| LANGUAGES[0].tag())
    }

    pub fn is_english(&self) -> bool {
        self.stated.as_ref().is_none_or(|tag| tag.primary() == "en")
    }

    pub fn is_right_to_left(&self) -> bool {
        self.stated.as_ref().is_some_and(LanguageTag::is_right_to_left)
    }

    pub fn book(&self) -> &PhraseBook {
        self.own.as_ref().map_or_else(|| self.built_in(), OwnBook::book)
    }

    fn built_in(&self) -> &'static PhraseBook {
        self.stated.as_ref().map_or_else(built_in::english, |tag| BuiltInBook::of(tag).unwrap_or(&STAND_IN).book())
    }

    /// A warning, if English stands in for any of the language's phrases.
    pub fn english_left(&self) -> Option<Problem> {
        if let (None, Some(own)) = (&self.stated, &self.own) {
            return Some(EnglishLeft::NoLanguage { file: &own.file }.into());
        }
        let tag = self.stated.as_ref().filter(|tag| BuiltInBook::of(tag).is_none())?;
        let Some(own) = &self.own else {
            return Some(EnglishLeft::NoBook { tag: tag.to_string() }.into());
        };
        let messages = own.book().untranslated(TEMPLATE.book());
        (!messages.is_empty()).then(|| EnglishLeft::MissingMessages { file: &own.file, messages }.into())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Language").field("stated", &self.stated).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_own(tag: &str, source: &str) -> Language {
        Language::new(LanguageTag::parse(tag)).with_own(OwnPhrases::read("own.ftl", source.as_bytes()).ok().as_ref())
    }

    #[test]
    fn a_book_for_a_built_in_language_need_have_only_its_changes() {
        let language = with_own("es-MX", "page-undo = Atrás");
        assert_eq!(["page-undo", "page-redo"].map(|message| language.book().say(message, &[])), ["Atrás", "Rehacer"]);
        assert!(language.english_left().is_none());
    }

    #[test]
    fn english_stands_in_with_a_warning_and_never_for_a_clue() {
        let language = with_own("fr", "page-undo = Annuler");
        assert_eq!(["page-undo", "page-redo"].map(|message| language.book().say(message, &[])), ["Annuler", "Redo"]);
        assert!(language.english_left().unwrap().message.starts_with("own.ftl lacks a translation of `"));
        assert!(language.book().patterns("same").is_empty());
    }
}
