//! One word, set phrase or mention of an item, as the grammar sees it.

use super::kind::Kind;
use super::lexicon::WORDS;
use super::words::Token;
use crate::base::number::Number;
use crate::base::problem::Span;
use crate::model::ItemId;

#[derive(Clone, Debug)]
pub struct Symbol {
    pub kind: Kind,
    /// Its first word, with the text of all its words and their place in the sentence.
    pub word: Token,
    /// For a number or an ordinal, and for an item that is mentioned by one.
    pub value: Option<Number>,
    /// For an item, those that it may be. For a figure, the first of each category that it may be an amount in.
    pub items: Vec<ItemId>,
    /// For an item, that it may not be meant at all. For another word, that it may matter.
    pub is_doubtful: bool,
    pub is_possessive: bool,
    /// It is in no list, and stands where a verb would that ties a person to an item.
    pub is_strange_link: bool,
    /// The words that it and the next few symbols stand for, if that is a guess.
    pub taken_as: Option<&'static str>,
}

impl Symbol {
    pub fn new(kind: Kind, words: &[Token]) -> Self {
        let text = words.iter().map(|word| &*word.text).collect::<Vec<_>>().join(" ");
        let span = words[0].span.start..words[words.len() - 1].span.end;
        let first = &words[0];

        Symbol {
            kind,
            word: Token { text, span, ..first.clone() },
            value: first.value(),
            items: Vec::new(),
            is_doubtful: false,
            is_possessive: false,
            is_strange_link: false,
            taken_as: None,
        }
    }

    /// A copy of another symbol, to be put in next to this one.
    pub fn standing_for(&self, other: &Symbol) -> Symbol {
        Symbol { word: Token { span: self.span(), ..other.word.clone() }, ..other.clone() }
    }

    /// A word to be put in at this one's place.
    pub fn of_kind(&self, kind: Kind) -> Symbol {
        Symbol { kind, items: Vec::new(), is_doubtful: false, ..self.clone() }
    }

    /// Whether it is "neighbor" or "neighbor of", in either spelling.
    pub fn is_neighbor(&self) -> bool {
        matches!(self.word.text.split(' ').next(), Some("neighbor" | "neighbour"))
            && matches!(self.kind, Kind::Blocking | Kind::NextTo)
    }

    /// For a word such as "won".
    pub fn take_as_first(&mut self) {
        (self.kind, self.value, self.taken_as) = (Kind::Ordinal, Some(Number::ONE), Some("first"));
    }

    /// For a word such as "over", in "over $5".
    pub fn take_as_direction(&mut self, direction: &'static str) {
        (self.kind, self.word.text, self.is_doubtful, self.taken_as) =
            (Kind::Direction, direction.into(), false, Some(direction));
    }

    /// Whether it is a verb such as "is" or "does", which another can follow.
    pub fn is_helper(&self) -> bool {
        self.kind == Kind::Be
            || matches!(&*self.word.text, "do" | "does" | "did" | "has" | "have" | "had" | "will" | "can")
    }

    /// Whether it leaves an assumption, which would be lost if it were dropped.
    pub fn is_reported(&self) -> bool {
        self.is_doubtful || self.is_strange_link || self.taken_as.is_some()
    }

    pub fn may_be_verb(&self) -> bool {
        !self.word.is_capitalized && WORDS.may_be_verb(&self.word.text, self.kind)
    }

    pub fn span(&self) -> Span {
        self.word.span.clone()
    }
}
