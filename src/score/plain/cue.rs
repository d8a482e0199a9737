//! What the words of a response mean for one question.

use crate::score::words::WordRole;

/// Something that could be the answer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nominee {
    Item(usize),
    /// A number, a yes or a no.
    Text(String),
    Nobody,
}

/// The examples are for the question "Who sold figs?".
#[derive(Clone, Debug, PartialEq)]
pub enum CueKind {
    /// "Ann".
    Nominee(Nominee),
    /// "Figs": an item or a number that the question names, as a bit of its own.
    Subject(u64),
    /// "Sold": another word of the question, as a bit of its own.
    Asked(u64),
    /// A word for all that the question asks about, such as "culprit".
    Synonym,
    /// "Plums": another item of the subject's category.
    Sibling,
    /// "Red" or "hat": any other item, number or category.
    Aside,
    Word(WordRole),
    Sign(char),
    Bullet(Option<usize>),
    /// The question with this index, word for word.
    Echo(usize),
}

#[derive(Clone, Debug)]
pub struct Cue<'a> {
    pub kind: CueKind,
    /// Its first word.
    pub word: &'a str,
}

impl Cue<'_> {
    pub fn is_nominee(&self) -> bool {
        matches!(self.kind, CueKind::Nominee(_))
    }

    pub fn is_sign(&self, sign: char) -> bool {
        self.kind == CueKind::Sign(sign)
    }

    pub fn has_role(&self, role: WordRole) -> bool {
        self.kind == CueKind::Word(role)
    }

    /// Whether it is one of these words, and not a label that starts with it.
    pub fn is_any_of(&self, words: &[&str]) -> bool {
        matches!(self.kind, CueKind::Word(_)) && words.contains(&self.word)
    }

    /// Whether it names something in the puzzle that is not a nominee.
    pub fn is_item(&self) -> bool {
        matches!(self.kind, CueKind::Subject(_) | CueKind::Sibling | CueKind::Aside)
    }
}
