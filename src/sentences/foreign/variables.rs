//! The words for the variables of a clue's pattern. `words/template/clues.ftl` says what each stands for.

use super::vocabulary::ForeignWords;
use crate::language::PhraseValue;
use crate::model::{Direction, ItemId, Layout};
use crate::sentences::gist::{ClueSubjects, Gist};

impl ForeignWords<'_> {
    /// `None` if the clue has no words for it.
    pub fn value(&self, gist: &Gist, variable: &str) -> Option<PhraseValue<'static>> {
        let words = match (variable, Gist::person_in(variable)) {
            ("number", _) => return gist.number.map(PhraseValue::from),
            (_, Some((place, form))) => self.of_person(*gist.people.get(place)?, form),
            (_, None) => self.of_clue(gist, variable),
        };
        words.map(PhraseValue::from)
    }

    fn of_person(&self, item: ItemId, form: &str) -> Option<String> {
        match form {
            "does" => self.does(item),
            "not" => self.does_not(item),
            "name" => self.who(item, "").filter(|_| self.is_name(item.category)),
            _ => self.who(item, form),
        }
    }

    fn of_clue(&self, gist: &Gist, variable: &str) -> Option<String> {
        let kind = |place: usize| {
            let item: ItemId = *gist.kinds.get(place)?;
            let [knight, _] = self.knight_and_knave(item.category)?;
            Some(if item.index == knight { "knight" } else { "knave" })
        };
        Some(match variable {
            "person" => self.person_noun(),
            "people" => self.people_noun(),
            "exceeds" => self.exceeds(gist.comparison?)?,
            "kind" => kind(0)?.into(),
            "other" => kind(1)?.into(),
            "count" => self.count_word(gist.number?),
            "sits" => self.position_verb(),
            "at" => self.preposition(),
            "place" => self.position_noun(),
            "seat" => self.landmark(self.puzzle.logic_grid().seat(gist.number?.checked_sub(1)?)),
            "line" => if self.is_sequence() { "sequence" } else { self.puzzle.layout().name() }.into(),
            "side" => match gist.side? {
                Direction::Left if self.is_sequence() => "earlier".into(),
                Direction::Right if self.is_sequence() => "later".into(),
                _ => gist.name_of_side()?.into(),
            },
            _ => return None,
        })
    }

    /// Whether the positions are days or the like, of which "left" and "right" would be odd.
    pub(super) fn is_sequence(&self) -> bool {
        self.puzzle.layout() == Layout::Row && self.puzzle.order().is_some() && self.puzzle.wording.position.is_none()
    }
}
