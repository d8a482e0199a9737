//! The phrase books in the folder `words`. Each is read when it is first needed.

use super::book::{PhraseBook, PhraseFile, SentencePattern};
use super::tag::LanguageTag;
use std::sync::{Arc, OnceLock};

macro_rules! files {
    ($($name:literal)*) => {
        concat!($(include_str!(concat!("../../words/", $name, ".ftl")), "\n"),*)
    };
}

pub struct BuiltInBook {
    tag: &'static str,
    source: &'static str,
    book: OnceLock<PhraseBook>,
}

pub static LANGUAGES: [BuiltInBook; 3] = [
    BuiltInBook::new("en", files!("en/clues" "en/page" "en/print")),
    BuiltInBook::new("es", files!("es/clues" "es/notes" "es/page" "es/print")),
    BuiltInBook::new("de", files!("de/clues" "de/notes" "de/page" "de/print")),
];
/// What a translator starts from. English has grammar in code as well, so its own clues would not do for that.
pub static TEMPLATE: BuiltInBook =
    BuiltInBook::new("en", files!("template/clues" "template/notes" "en/page" "en/print"));
/// The English that stands in for what another language lacks. It has no clues, since a clue that is half in English
/// may be misread.
pub static STAND_IN: BuiltInBook = BuiltInBook::new("en", files!("template/notes" "en/page" "en/print"));

impl BuiltInBook {
    const fn new(tag: &'static str, source: &'static str) -> Self {
        BuiltInBook { tag, source, book: OnceLock::new() }
    }

    pub fn of(tag: &LanguageTag) -> Option<&'static BuiltInBook> {
        LANGUAGES.iter().find(|book| book.tag == tag.primary())
    }

    pub fn tag(&self) -> LanguageTag {
        LanguageTag::parse(self.tag).expect("a built-in language has a valid tag")
    }

    pub fn book(&self) -> &PhraseBook {
        self.book.get_or_init(|| {
            let file = PhraseFile::parse(self.source).expect("a built-in phrase book is valid");
            PhraseBook::new(Arc::new(file), &self.tag(), None)
        })
    }
}

pub fn english() -> &'static PhraseBook {
    LANGUAGES[0].book()
}

pub fn all_books() -> impl Iterator<Item = &'static PhraseBook> {
    LANGUAGES.iter().chain([&TEMPLATE]).map(BuiltInBook::book)
}

pub fn patterns_in_any_book(message: &str) -> impl Iterator<Item = &'static SentencePattern> {
    all_books().flat_map(|book| book.patterns(message))
}

/// The text of a language's built-in book, or else of the template.
pub fn source_for_author(tag: &LanguageTag) -> &'static str {
    BuiltInBook::of(tag).unwrap_or(&TEMPLATE).source
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::OwnPhrases;

    #[test]
    fn each_translation_has_every_message_of_the_template() {
        for language in &LANGUAGES[1..] {
            let mut lacking = &TEMPLATE.book().messages() - &language.book().messages();
            // A language need have no rule for these.
            lacking.retain(|message| !["contractions", "default-not"].contains(message));
            assert!(lacking.is_empty(), "{}: {lacking:?}", language.tag);
        }
    }

    #[test]
    fn each_book_is_accepted_as_an_author_s_own() {
        for built_in in LANGUAGES.iter().chain([&TEMPLATE]) {
            assert_eq!(OwnPhrases::read("own.ftl", built_in.source.as_bytes()).err(), None, "{}", built_in.tag);
        }
    }
}
