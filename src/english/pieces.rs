//! Parts of sentences, for the patterns of a phrase book to put together.

use super::comparisons::Disparity;
use super::people::Speaker;
use super::predicate::Ending;
use super::usage::UsageStyle;
use super::verbs::{is_past, of_many, of_oneself};
use super::vocabulary::English;
use crate::model::{CategoryId, ItemId, Statement};

impl English<'_> {
    /// Whether most of the author's phrases are in the past tense.
    pub fn is_in_past(&self) -> bool {
        let wording = self.wording();
        let phrases = || wording.categories.iter().map(|phrases| &phrases.does).chain([&wording.verb]).flatten();
        2 * phrases().filter(|phrase| is_past(phrase)).count() > phrases().count()
    }

    /// Whether a category is of names, or has words both for the holder of an item and for holding it.
    pub fn fits_patterns(&self, category: CategoryId) -> bool {
        let phrases = self.phrases(category);
        let is_worded = phrases.who.is_some()
            && phrases.does.is_some()
            && matches!(self.style(category), UsageStyle::Noun | UsageStyle::Trait | UsageStyle::Count);
        self.puzzle.category(category).is_ordinary
            && !self.describes_place(category)
            && (is_worded || self.naming().names == Some(category) && self.is_name(category))
    }

    /// Whether the positions are places, which have a left and a right, and not days or the like.
    pub fn has_places(&self) -> bool {
        self.puzzle.has_positions() && self.is_places(self.puzzle.logic_grid().position_axis())
    }

    /// Whether the words for an item's holder end in a clause, of which an "and" or a "who" could seem to be a part.
    pub fn is_named_by_clause(&self, item: ItemId) -> bool {
        self.holder(item).ending >= Ending::Clause
    }

    /// Whether the words for an item's holder are a name, or a noun with nothing after it.
    pub fn is_named_by_noun(&self, item: ItemId) -> bool {
        self.holder(item).ending == Ending::Closed
    }

    /// "owns the dog or the fox", or its denial.
    pub fn does_either(&self, category: CategoryId, items: [usize; 2], holds: bool) -> String {
        let said = self.does(category, &items, holds);
        let has_article = self.phrases(category).does.as_ref().is_some_and(|does| does.contains(" the {"));
        if has_article && said.matches(" or ").count() == 1 { said.replace(" or ", " or the ") } else { said }
    }

    /// "own the dog", as it follows "I".
    pub fn does_oneself(&self, item: ItemId, holds: bool) -> Option<String> {
        of_oneself(&self.does(item.category, &[item.index], holds))
    }

    /// "lives", or "does not live".
    pub fn sits(&self, holds: bool) -> String {
        self.position_verb(holds)
    }

    /// "live".
    pub fn several_sit(&self) -> Option<String> {
        of_many(&self.position_verb(true))
    }

    /// "two houses".
    pub fn so_many_places(&self, count: usize) -> String {
        Speaker::new(self).places(count)
    }

    /// The words between the two people whose values a statement compares: "is 3 years older than".
    pub fn exceeds(&self, statement: &Statement, says_exactly: bool) -> Option<String> {
        let Statement::Compare(a, comparison, b) = statement else { return None };
        let disparity = Disparity::stated_by(a, *comparison, b).filter(|disparity| disparity.holds)?;
        Speaker::new(self).words_of_disparity(disparity, says_exactly)
    }
}
