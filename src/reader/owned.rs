//! Sentences about two things that people have, which would be misread as being about the people.

use super::context::Context;
use super::kind::Kind;

impl Context<'_> {
    /// "Ann's age is the score of the doctor" does not make Ann the doctor, and "Ann's age is less than Bob's score"
    /// compares neither their ages nor their scores.
    pub fn mixes_up_nouns(&self) -> bool {
        let nouns: Vec<usize> = self.owned_nouns().collect();
        nouns.windows(2).any(|pair| {
            let mut between = self.symbols[pair[0]..pair[1]].iter().filter(|symbol| !symbol.kind.is_soft());
            let is_compared = between.clone().any(|symbol| symbol.kind == Kind::Than);
            let is_equated = between.all(|symbol| matches!(symbol.kind, Kind::Item | Kind::Not));
            (is_compared && self.are_unlike_measures(pair[0], pair[1]))
                || (is_equated && self.may_be_of_two_people(pair[0], pair[1]))
        })
    }

    fn is_coordinate(&self, noun: usize) -> bool {
        matches!(&*self.symbols[noun].word.text, "position" | "row" | "column")
    }

    fn are_unlike_measures(&self, first: usize, second: usize) -> bool {
        let is_measure = |noun: usize| self.measure_named(noun).is_some() || self.is_coordinate(noun);
        is_measure(first) && is_measure(second) && self.symbols[first].word.stem != self.symbols[second].word.stem
    }

    /// Whether two people could have one thing under these two nouns.
    fn may_be_of_two_people(&self, first: usize, second: usize) -> bool {
        let categories = [first, second].map(|noun| self.category_named(noun));
        let is_of_a_kind = |noun: usize| self.category_named(noun).is_some() || self.is_coordinate(noun);
        let are_unlike = is_of_a_kind(first) && is_of_a_kind(second) && categories[0] != categories[1];
        let are_shared = matches!(categories, [Some(a), Some(b)] if a == b && !self.puzzle().category(a).is_ordinary);
        // "Ann's floor is Bob's ceiling."
        let [first, second] = [first, second].map(|noun| &self.symbols[noun]);
        let is_a_place_and_more =
            first.kind == Kind::Slot && second.kind == Kind::Word && !self.cast.is_own_word(&second.word);
        are_unlike || are_shared || is_a_place_and_more
    }
}
