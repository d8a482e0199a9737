//! One TOML value, read as the kind of thing that its key calls for.

use super::{Scalar, Text};
use crate::base::code::Code;
use crate::base::number::{self, Number};
use crate::base::problem::{Problem, Problems, Span};
use crate::base::spelling::{nearest, suggest};
use crate::base::text::{code, list, loose, tidy};
use rustc_hash::FxHashMap;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub type Read<T> = Result<T, Problem>;

#[derive(Clone, Copy)]
pub struct Value<'a> {
    file: &'a str,
    toml: &'a Spanned<DeValue<'a>>,
}

pub struct Entry<'a> {
    pub name: String,
    pub span: Span,
    pub value: Value<'a>,
}

impl Entry<'_> {
    /// The name as a fixed key, for which case does not count.
    pub fn key(&self) -> String {
        self.name.to_lowercase()
    }

    pub fn unknown(&self, what: &str, keys: &[&str]) -> Problem {
        let help = suggest(&self.name, "the keys", keys.iter().copied());
        Problem::new(Code::UnknownKey, format!("{} is not a key of {what}", code(&self.name)), self.span.clone())
            .help(help)
    }
}

pub fn entries<'a>(file: &'a str, table: &'a DeTable<'a>) -> impl Iterator<Item = Entry<'a>> {
    table.iter().map(move |(key, toml)| Entry {
        name: tidy(key.get_ref()).into_owned(),
        span: key.span(),
        value: Value { file, toml },
    })
}

/// The entries whose keys are among `keys`; any other, and any that is given twice, is an error.
pub fn known<'a>(
    entries: impl Iterator<Item = Entry<'a>>,
    what: &str,
    keys: &[&str],
    problems: &mut Problems,
) -> FxHashMap<String, Entry<'a>> {
    let mut found: FxHashMap<String, Entry> = FxHashMap::default();
    for entry in entries {
        let key = entry.key();
        if problems.is_flooded() {
            break;
        } else if !keys.contains(&key.as_str()) {
            problems.push(entry.unknown(what, keys));
        } else if let Some(first) = found.get(&key) {
            let problem = Problem::new(Code::DuplicateKey, format!("`{key}` is given twice"), entry.span);
            problems.push(problem.also(first.span.clone(), "first given here").help("keep one of the two"));
        } else {
            found.insert(key, entry);
        }
    }
    found
}

impl<'a> Value<'a> {
    pub fn new(file: &'a str, toml: &'a Spanned<DeValue<'a>>) -> Self {
        Value { file, toml }
    }

    pub fn span(self) -> Span {
        self.toml.span()
    }

    fn written(self) -> &'a str {
        self.file.get(self.span()).unwrap_or_default()
    }

    /// `wanted` completes "… belongs here".
    pub fn wrong(self, wanted: &str) -> Problem {
        let found = match self.toml.get_ref() {
            DeValue::String(_) => "text",
            DeValue::Integer(_) | DeValue::Float(_) => "a number",
            DeValue::Boolean(_) => "true or false",
            DeValue::Datetime(_) => "a date or time",
            DeValue::Array(_) => "a list",
            DeValue::Table(_) => "a table",
        };
        Problem::new(Code::WrongType, format!("{found} does not belong here"), self.span())
            .help(format!("write {wanted}"))
    }

    pub fn as_str(self) -> Option<&'a str> {
        self.toml.get_ref().as_str()
    }

    pub fn as_bool(self) -> Option<bool> {
        self.toml.get_ref().as_bool()
    }

    pub fn as_list(self) -> Option<impl ExactSizeIterator<Item = Value<'a>>> {
        Some(self.toml.get_ref().as_array()?.iter().map(move |toml| Value { file: self.file, toml }))
    }

    pub fn as_table(self) -> Option<impl Iterator<Item = Entry<'a>>> {
        Some(entries(self.file, self.toml.get_ref().as_table()?))
    }

    pub fn text(self) -> Read<Text> {
        let value = self.as_str().ok_or_else(|| self.wrong("text in quotes"))?;
        Ok(Text::in_string(value, self.written(), self.span().start))
    }

    pub fn number(self) -> Read<Number> {
        let value = match self.toml.get_ref() {
            DeValue::Integer(integer) => i128::from_str_radix(integer.as_str(), integer.radix())
                .ok()
                .and_then(|value| number::parse(&value.to_string())),
            DeValue::Float(float) => number::parse(float.as_str()),
            DeValue::String(text) if number::is_plain(text.trim()) => number::parse(text.trim()),
            _ => return Err(self.wrong("a number")),
        };
        value.ok_or_else(|| Problem::number_too_big(self.span()))
    }

    pub fn count(self) -> Read<usize> {
        let not_whole = || Problem::new(Code::WrongType, "this must be a whole number, not below 0", self.span());
        number::as_count(self.number()?).ok_or_else(not_whole)
    }

    pub fn scalar(self) -> Read<Scalar> {
        let (text, number) = match self.toml.get_ref() {
            DeValue::String(text) => (tidy(text).into_owned(), None),
            DeValue::Integer(_) | DeValue::Float(_) => (self.written().to_owned(), Some(self.number()?)),
            DeValue::Boolean(_) | DeValue::Datetime(_) => {
                return Err(self.wrong(&format!("it in quotes: {}", code(format!("\"{}\"", self.written())))));
            }
            _ => return Err(self.wrong("a name in quotes, or a number")),
        };
        if text.is_empty() {
            return Err(
                Problem::new(Code::EmptyName, "this name is empty", self.span()).help("fill it in, or delete it")
            );
        }
        Ok(Scalar { text, number, span: self.span() })
    }

    /// A list of at most `most` things; `excess` names the limit.
    pub fn list<T>(
        self,
        most: usize,
        excess: &str,
        read: impl Fn(Self) -> Read<T>,
        problems: &mut Problems,
    ) -> Option<Vec<T>> {
        let list = problems.keep(
            self.as_list().ok_or_else(|| self.wrong("a list in square brackets, such as `[\"Dog\", \"Fox\"]`")),
        )?;
        if list.len() > most {
            problems.push(Problem::limit(excess, self.span().start..self.span().start + 1));
            return None;
        }
        let read: Vec<Option<T>> = list.map(|value| problems.keep(read(value))).collect();
        read.into_iter().collect()
    }

    /// One of some fixed words, by its index.
    pub fn choice(self, words: &[&str], otherwise: &str) -> Read<usize> {
        let wanted =
            format!("{}{otherwise}", list(&words.iter().map(|word| format!("\"{word}\"")).collect::<Vec<_>>(), "or"));
        let text = self.as_str().ok_or_else(|| self.wrong(&wanted))?;
        words.iter().position(|word| loose(word) == loose(text)).ok_or_else(|| {
            let meant = nearest(text, words.iter().copied());
            let help = meant.map_or(format!("write {wanted}"), |meant| format!("did you mean \"{meant}\"?"));
            Problem::new(Code::UnknownValue, format!("{} is not one of the choices here", code(text)), self.span())
                .help(help)
        })
    }
}
