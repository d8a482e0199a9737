//! What a word does in a sentence.

use serde::Deserialize;

/// Its value is its character in `grammar/english.pest`, and its name is its key in `words/english.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
#[repr(u8)]
pub enum Kind {
    Item = b'i',
    Number = b'n',
    /// A number that someone is compared with: "younger than 40".
    Figure = b'9',
    One = b'1',
    Ordinal = b'o',
    Word = b'w',
    Plain = b'v',
    Person = b'p',
    Slot = b's',
    Determiner = b't',
    Who = b'r',
    Be = b'b',
    Preposition = b'k',
    Of = b'f',
    From = b'm',
    By = b'y',
    As = b'a',
    Pronoun = b'P',
    Me = b'M',
    Us = b'W',
    Not = b'!',
    And = b'&',
    But = b'+',
    Or = b'|',
    Either = b'e',
    Neither = b'N',
    Nor = b'R',
    NotBoth = b'^',
    OrBoth = b'V',
    If = b'I',
    Then = b'T',
    Iff = b'=',
    OnlyIf = b'J',
    Unless = b'U',
    ItIsFalse = b'F',
    All = b'A',
    Nobody = b'0',
    TheOther = b'O',
    Different = b'D',
    Same = b'~',
    Than = b'h',
    Between = b'x',
    EachOther = b'X',
    InThatOrder = b'G',
    InSomeOrder = b'H',
    Directly = b'd',
    Somewhere = b'g',
    Exactly = b'E',
    AtLeast = b'K',
    AtMost = b'Q',
    MoreThan = b'}',
    /// It opens "as many people sit left of A as right of B".
    AsMany = b'@',
    LessThan = b'{',
    Left = b'<',
    Right = b'>',
    Leftmost = b'[',
    Rightmost = b']',
    NextTo = b'j',
    Neighbors = b'B',
    Opposite = b'q',
    Apart = b'_',
    Separated = b'/',
    End = b'z',
    Middle = b'C',
    Last = b'l',
    Far = b'Z',
    Top = b'8',
    Bottom = b'2',
    Says = b'Y',
    Truthful = b'$',
    Lying = b'L',
    Comparative = b'c',
    Superlative = b'S',
    Direction = b'u',
    /// "Tall", in "as tall as".
    Positive = b'#',
    Multiple = b'*',
    Parity = b'%',
    Comma = b',',
    Colon = b':',
    Quote = b'"',
    /// The grammar has no rule for this, so a sentence that has it is not read.
    Blocking = b'?',
    // The rest never reach the grammar.
    Gendered = b'3',
    Doubtful = b'4',
    Nothing = b'5',
    Possessive = b'6',
    Paraphrased = b'7',
}

impl Kind {
    /// Whether it can stand inside a phrase, and say nothing by itself.
    pub fn is_soft(self) -> bool {
        use Kind::*;
        matches!(
            self,
            Word | Plain
                | Person
                | Slot
                | Determiner
                | Who
                | Be
                | Preposition
                | Of
                | From
                | By
                | As
                | Gendered
                | Doubtful
                | Possessive
        )
    }

    /// Whether it has a meaning of its own, and is not just part of a sentence's frame.
    pub fn is_content(self) -> bool {
        self.is_noun() || matches!(self, Kind::Blocking | Kind::Doubtful | Kind::Paraphrased)
    }

    /// Whether it can be a unit, or name what is counted.
    pub fn is_noun(self) -> bool {
        matches!(self, Kind::Word | Kind::Plain | Kind::Slot | Kind::Person)
    }
}
