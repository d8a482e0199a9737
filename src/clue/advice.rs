//! Guesses what an author was trying to write when the grammar got stuck, and says what to write instead.

use super::stuck::{Stuck, word_spans};
use super::words::{RELATION_WORDS, is_one_word_keyword, keyword_length};
use crate::base::problem::Span;
use crate::base::spelling::{Correction, correction};

#[derive(Debug)]
pub enum Advice {
    Habit(Habit),
    Unfinished(Construct),
    MisspeltRelation(Misspelling),
    KeywordAsName {
        keyword: String,
    },
    /// Nothing better is known than to show what clues look like.
    Examples,
}

/// Something that other languages, or English, would allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    AndSign,
    OrSign,
    NotSign,
    Arrow,
    EqualsLess,
    Percent,
    /// `50%`
    Percentage,
    /// `|a - b|`
    Bars,
    /// `// a comment`
    Slashes,
    /// `Ann: P`, or `Ann says: P`.
    Colon,
    /// `P if Q`
    LateIf,
    /// `Ann not Dog`
    NotName,
    Caret,
    SquareBracket,
    Separator,
    FinalSeparator,
    Dash,
    LeadingEither,
    EqualsNot,
    NotEquals,
    StrayBy,
    EarlyClosingBracket,
}

/// The forms that take two keywords.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Construct {
    IfThen,
    BetweenAnd,
    EitherOr,
}

#[derive(Debug)]
pub struct Misspelling {
    pub span: Span,
    pub correction: Correction<'static>,
}

impl Advice {
    /// The most particular advice that fits.
    pub fn for_clue(stuck: &Stuck) -> Self {
        let unfinished = Construct::unfinished(stuck);
        let is_explained_otherwise = |habit: &Habit| match habit {
            Habit::Separator => unfinished.is_some(),
            Habit::StrayBy | Habit::NotName => Misspelling::find(stuck.text).is_some(),
            _ => false,
        };
        if let Some(habit) = Habit::at(stuck).filter(|habit| !is_explained_otherwise(habit)) {
            Advice::Habit(habit)
        } else if let Some(construct) = unfinished {
            Advice::Unfinished(construct)
        } else if !stuck.stops_short
            && let Some(misspelling) = Misspelling::find(stuck.text)
        {
            Advice::MisspeltRelation(misspelling)
        } else if is_one_word_keyword(stuck.token()) {
            Advice::KeywordAsName { keyword: stuck.token().to_owned() }
        } else {
            Advice::Examples
        }
    }

    pub fn help(&self) -> String {
        match self {
            Advice::Habit(habit) => habit.help().into(),
            Advice::Unfinished(construct) => {
                let (first, second) = construct.keywords();
                format!("`{first}` needs `{second}`: write `{}`", construct.example())
            }
            Advice::MisspeltRelation(misspelling) => format!("did you mean `{}`?", misspelling.correction.meant),
            Advice::KeywordAsName { keyword } => {
                format!("`{keyword}` is a keyword; if it is an item, put it in quotes: `'{keyword}'`")
            }
            Advice::Examples => "a clue reads like `Ann = Dog`, `Ann next_to Bob` or `age(Ann) > age(Bob)`".into(),
        }
    }
}

impl Habit {
    /// The habit that the token shows. For a few, what stands around it matters too.
    pub fn at(stuck: &Stuck) -> Option<Self> {
        if stuck.stops_short {
            return None;
        }
        let before = stuck.before();
        let previous = &stuck.masked[stuck.previous_token()];
        let token = &stuck.masked[stuck.span.clone()];
        let is_after_operand = before.ends_with(|c: char| c.is_control() || c.is_ascii_digit() || ")}".contains(c));
        let is_first_name = || before.chars().all(|c| c.is_control() || c == ' ');
        Some(match (previous, token) {
            (_, "&" | "&&" | "∧") => Habit::AndSign,
            (_, "|") if !is_after_operand && stuck.after().contains('|') => Habit::Bars,
            (_, "|" | "||" | "∨") => Habit::OrSign,
            (_, "!" | "~" | "¬") => Habit::NotSign,
            ("=" | "-", ">") | (_, "->" | "=>" | "→") => Habit::Arrow,
            ("=", "<") => Habit::EqualsLess,
            (_, "%") if stuck.is_after_digit() && !stuck.after().starts_with(|c: char| c.is_ascii_digit()) => {
                Habit::Percentage
            }
            (_, "%") => Habit::Percent,
            (_, "/" | "//") if stuck.masked[..stuck.span.end].ends_with("//") => Habit::Slashes,
            (_, ":") if previous == "says" || (is_after_operand && is_first_name()) => Habit::Colon,
            (_, "if") if is_after_operand && stuck.find_keyword("then").is_none() => Habit::LateIf,
            ("not", _) if token.starts_with(|c: char| c.is_control() || c.is_ascii_digit()) => Habit::NotName,
            (_, "^") => Habit::Caret,
            (_, "[" | "]") => Habit::SquareBracket,
            (_, "," | ";") if stuck.after().is_empty() => Habit::FinalSeparator,
            (_, "," | ";") => Habit::Separator,
            (_, "–" | "—") => Habit::Dash,
            (_, "either") => Habit::LeadingEither,
            ("=" | "==", "not") => Habit::EqualsNot,
            ("not", "=") => Habit::NotEquals,
            (_, "by") => Habit::StrayBy,
            (_, ")" | "}") => Habit::EarlyClosingBracket,
            _ => return None,
        })
    }

    fn help(self) -> &'static str {
        match self {
            Habit::AndSign => "write `and`",
            Habit::OrSign => "write `or`",
            Habit::NotSign => "write `not`, or `!=` for \"is not\"",
            Habit::Arrow => "write `if P then Q`; for \"at least\", write `>=`",
            Habit::EqualsLess => "write `<=`",
            Habit::Percent => "write `mod`",
            Habit::Percentage => "write a percentage as a number: 50% is `0.5`, or `50 / 100`",
            Habit::Bars => "write `abs(…)`",
            Habit::Slashes => "a comment starts with `#`",
            Habit::Colon => "for what someone says, write `Ann says Bob = Dog`, with no colon",
            Habit::LateIf => "put the condition first: `if Q then P`",
            Habit::EqualsNot | Habit::NotName => "write `!=` or `is not`",
            Habit::Caret => "multiply with `*`; for \"one but not both\", write `xor`",
            Habit::SquareBracket => "a set has curly brackets: `{Ann, Bob}`",
            Habit::Separator => {
                "join statements with `and`, or make each a clue or a question of its own; a set is `{Ann, Bob}`"
            }
            Habit::FinalSeparator => "delete it",
            Habit::Dash => "write a plain `-`",
            Habit::LeadingEither => "write `A = either B or C`; for two statements, `P xor Q` (not both) or `P or Q`",
            Habit::NotEquals => "write `!=`",
            Habit::StrayBy => "`by` follows a direct relation: `A left_of B by 2`",
            Habit::EarlyClosingBracket => "something is missing before this bracket",
        }
    }
}

impl Construct {
    /// A form of which the clue has the first keyword, but not the second.
    pub fn unfinished(stuck: &Stuck) -> Option<Self> {
        [Construct::IfThen, Construct::BetweenAnd, Construct::EitherOr].into_iter().find(|construct| {
            let (first, second) = construct.keywords();
            stuck.find_keyword(first).is_some() && stuck.find_keyword(second).is_none()
        })
    }

    pub fn keywords(self) -> (&'static str, &'static str) {
        match self {
            Construct::IfThen => ("if", "then"),
            Construct::BetweenAnd => ("between", "and"),
            Construct::EitherOr => ("either", "or"),
        }
    }

    fn example(self) -> &'static str {
        match self {
            Construct::IfThen => "if P then Q",
            Construct::BetweenAnd => "A between B and C",
            Construct::EitherOr => "A = either B or C",
        }
    }
}

impl Misspelling {
    /// The first word that is nearly a relation.
    pub fn find(text: &str) -> Option<Self> {
        const SHORTEST: usize = 4;
        const MOST_TRIED: usize = 20;
        let words = word_spans(text)
            .filter(|span| keyword_length(&text[span.start..]).is_none())
            .map(|span| (text[span.clone()].to_ascii_lowercase(), span));
        words
            .filter(|(word, _)| word.len() >= SHORTEST)
            .take(MOST_TRIED)
            .find_map(|(word, span)| Some(Misspelling { span, correction: correction(&word, RELATION_WORDS)? }))
    }
}
