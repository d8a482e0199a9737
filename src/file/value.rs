//! TOML values and tables, read as the kinds of thing that their keys call for.

use super::document::Scalar;
use super::fault::{ChoiceWords, Excess, FoundValue, KeyFault, WantedValue};
use super::text::Text;
use crate::base::number::{self, Number};
use crate::base::problem::{Problems, Span};
use crate::base::text::{loose, tidy};
use std::borrow::Cow;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

#[derive(Clone, Copy)]
pub struct TomlValue<'a> {
    file: &'a str,
    toml: &'a Spanned<DeValue<'a>>,
}

#[derive(Clone, Copy)]
pub struct TomlTable<'a> {
    pub file: &'a str,
    toml: &'a DeTable<'a>,
}

pub struct TomlEntry<'a> {
    /// The key, tidied.
    pub name: Cow<'a, str>,
    /// Where the key is.
    pub span: Span,
    pub value: TomlValue<'a>,
}

/// The fixed words that a value may be, each with what it stands for.
pub struct ChoiceList<T: 'static> {
    pub words: &'static [(&'static str, T)],
    /// What else the value may be, as the end of a sentence that lists the words.
    pub otherwise: &'static str,
}

/// How long a list may be, and what to say there are too many of.
#[derive(Clone, Copy)]
pub struct ListLimit {
    pub most: usize,
    pub excess: Excess,
}

impl<'a> TomlTable<'a> {
    pub fn new(file: &'a str, toml: &'a DeTable<'a>) -> Self {
        TomlTable { file, toml }
    }

    pub fn entries(self) -> impl ExactSizeIterator<Item = TomlEntry<'a>> {
        self.toml.iter().map(move |(key, toml)| TomlEntry {
            name: tidy(key.get_ref()),
            span: key.span(),
            value: TomlValue { file: self.file, toml },
        })
    }
}

impl<'a> TomlValue<'a> {
    pub fn new(file: &'a str, toml: &'a Spanned<DeValue<'a>>) -> Self {
        TomlValue { file, toml }
    }

    pub fn span(self) -> Span {
        self.toml.span()
    }

    /// The place to show for a value that is too large to be shown whole.
    pub fn opening(self) -> Span {
        self.span().start..self.span().start + 1
    }

    fn written(self) -> &'a str {
        &self.file[self.span()]
    }

    pub fn wrong_type(self, wanted: WantedValue) -> KeyFault {
        let found = match self.toml.get_ref() {
            DeValue::String(text) => FoundValue::Text(text.to_string()),
            DeValue::Integer(_) | DeValue::Float(_) => FoundValue::Number(self.written().into()),
            DeValue::Boolean(_) => FoundValue::Boolean(self.written().into()),
            DeValue::Datetime(_) => FoundValue::Date(self.written().into()),
            DeValue::Array(_) => FoundValue::List,
            DeValue::Table(_) => FoundValue::Table { heading: self.heading() },
        };
        KeyFault::WrongType { found, wanted, span: self.span() }
    }

    /// The `[heading]` that a table starts with, if it has one.
    fn heading(self) -> Option<Span> {
        let start = self.span().start;
        let (name, _) = self.file.get(self.span())?.strip_prefix('[')?.split_once(']')?;
        (!name.starts_with('[')).then(|| start..start + name.len() + "[]".len())
    }

    /// Whether it is written in one piece after its key, as a table with a heading or with dotted keys is not.
    pub fn is_inline(self) -> bool {
        self.as_table().is_none() || self.written().starts_with('{')
    }

    pub fn as_str(self) -> Option<&'a str> {
        self.toml.get_ref().as_str()
    }

    pub fn as_bool(self) -> Option<bool> {
        self.toml.get_ref().as_bool()
    }

    pub fn as_list(self) -> Option<impl ExactSizeIterator<Item = TomlValue<'a>>> {
        Some(self.toml.get_ref().as_array()?.iter().map(move |toml| TomlValue { file: self.file, toml }))
    }

    pub fn as_table(self) -> Option<TomlTable<'a>> {
        Some(TomlTable { file: self.file, toml: self.toml.get_ref().as_table()? })
    }

    pub fn as_text(self) -> Option<Text> {
        Some(Text::in_string(self.as_str()?, self.written(), self.span().start))
    }

    pub fn table(self, wanted: WantedValue) -> Result<TomlTable<'a>, KeyFault> {
        self.as_table().ok_or_else(|| self.wrong_type(wanted))
    }

    pub fn text(self, wanted: WantedValue) -> Result<Text, KeyFault> {
        self.as_text().ok_or_else(|| self.wrong_type(wanted))
    }

    /// A TOML number, or text that is a number as clues write it.
    pub fn number(self) -> Result<Number, KeyFault> {
        let value = match self.toml.get_ref() {
            DeValue::Integer(integer) => {
                let value = i128::from_str_radix(integer.as_str(), integer.radix());
                value.ok().and_then(|value| number::parse(&value.to_string()))
            }
            DeValue::Float(float) => number::parse(float.as_str()),
            DeValue::String(text) if number::is_plain(text.trim()) => number::parse(text.trim()),
            _ => return Err(self.wrong_type(WantedValue::Number)),
        };
        value.ok_or(KeyFault::NumberTooBig { span: self.span() })
    }

    pub fn count(self) -> Result<usize, KeyFault> {
        number::as_count(self.number()?).ok_or(KeyFault::NotACount { span: self.span() })
    }

    pub fn scalar(self) -> Result<Scalar, KeyFault> {
        let span = self.span();
        match self.toml.get_ref() {
            DeValue::String(text) => {
                let text = tidy(text).into_owned();
                if text.is_empty() {
                    Err(KeyFault::EmptyName { span })
                } else {
                    Ok(Scalar { text, number: None, span })
                }
            }
            DeValue::Integer(_) | DeValue::Float(_) => {
                Ok(Scalar { text: self.written().to_owned(), number: Some(self.number()?), span })
            }
            _ => Err(self.wrong_type(WantedValue::Name)),
        }
    }

    /// `None` unless every entry can be read. All of them are tried, so that each error is reported.
    pub fn list<T>(
        self,
        limit: ListLimit,
        read: impl Fn(Self) -> Result<T, KeyFault>,
        problems: &mut Problems,
    ) -> Option<Vec<T>> {
        let Some(values) = self.as_list() else {
            problems.push(self.wrong_type(WantedValue::List));
            return None;
        };
        let length = values.len();
        if length > limit.most {
            problems.push(KeyFault::TooMany { excess: limit.excess, span: self.opening() });
            return None;
        }
        let mut list = Vec::with_capacity(length);
        for value in values {
            match read(value) {
                Ok(entry) => list.push(entry),
                Err(fault) => problems.push(fault),
            }
        }
        (list.len() == length).then_some(list)
    }

    pub fn choice<T: Clone>(self, choices: &ChoiceList<T>) -> Result<T, KeyFault> {
        let words = || ChoiceWords {
            words: choices.words.iter().map(|(word, _)| *word).collect(),
            otherwise: choices.otherwise,
        };
        let Some(text) = self.as_str() else { return Err(self.wrong_type(WantedValue::Choice(words()))) };
        let typed = loose(text);
        match choices.words.iter().find(|(word, _)| loose(word) == typed) {
            Some((_, meaning)) => Ok(meaning.clone()),
            None => Err(KeyFault::UnknownChoice { text: text.to_owned(), span: self.span(), choices: words() }),
        }
    }
}
