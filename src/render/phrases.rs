//! The words that a page says for itself, as opposed to those of its puzzle. They are the `page-` messages of a phrase book.

use crate::language::{Language, PhraseBook, PhrasePart};
use std::collections::BTreeMap;

const PREFIX: &str = "page-";

pub struct PagePhrases<'a> {
    book: &'a PhraseBook,
    /// The `dir` of a paragraph that we have worded.
    pub direction: &'static str,
    /// The `dir` of one that the author has. If they name no language, it need not be English.
    pub authors_direction: &'static str,
}

impl<'a> PagePhrases<'a> {
    pub fn new(language: &'a Language) -> Self {
        let direction = if language.is_right_to_left() { "rtl" } else { "ltr" };
        let authors_direction = if language.stated().is_some() { direction } else { "auto" };
        PagePhrases { book: language.book(), direction, authors_direction }
    }

    /// A phrase that has no gaps.
    pub fn get(&self, name: &str) -> String {
        self.fill(name, &[])
    }

    pub fn fill(&self, name: &str, gaps: &[(&str, &str)]) -> String {
        self.book.say(&[PREFIX, name].concat(), gaps)
    }

    /// A page's script is given all of them, and fills in its own gaps.
    pub fn for_script(&self) -> BTreeMap<&'a str, &'a [PhrasePart]> {
        let book = self.book;
        let entry =
            |message: &'a str| Some((message.strip_prefix(PREFIX)?, &book.patterns(message).first()?.parts[..]));
        book.messages().into_iter().filter_map(entry).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_that_looks_like_a_gap_stays_as_it_is() {
        let filled = PagePhrases::new(&Language::default()).fill("cell", &[("who", "{ $item }"), ("item", "Dog")]);
        assert_eq!(filled, "{ $item } and Dog");
    }
}
