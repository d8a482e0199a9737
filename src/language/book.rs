//! One language's messages, and filling in their patterns.

use super::fault::PhraseFault;
use super::outline::{self, PhrasePart};
use super::tag::LanguageTag;
use crate::base::text::line_at;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

/// The messages of a file.
pub struct PhraseFile {
    resource: Arc<FluentResource>,
    /// The patterns of each message, in the order of the file.
    pub messages: FxHashMap<String, Vec<SentencePattern>>,
}

pub struct PhraseBook {
    file: Arc<PhraseFile>,
    /// It knows the language's rules for plurals.
    bundle: FluentBundle<Arc<FluentResource>>,
    /// Where to look for a message that the file lacks.
    base: Option<&'static PhraseBook>,
}

// A bundle changes only its cache of plural rules, which a panic cannot spoil. The public types promise this trait.
impl RefUnwindSafe for PhraseBook {}

/// One way to say what a message says.
pub struct SentencePattern {
    message: String,
    /// Absent if it is the message's only pattern.
    attribute: Option<String>,
    pub parts: Vec<PhrasePart>,
    pub(super) variables: Vec<String>,
}

impl SentencePattern {
    /// Whether it is plain enough for a child.
    pub fn is_simple(&self) -> bool {
        self.attribute.as_ref().is_none_or(|name| name.starts_with("simple"))
    }

    /// Whether it is only for a clue that no other pattern fits.
    pub fn is_last_resort(&self) -> bool {
        self.attribute.as_ref().is_some_and(|name| name.ends_with("last-resort"))
    }

    /// Such as `same.cleft`.
    #[cfg(test)]
    pub fn name(&self) -> String {
        format!("{}.{}", self.message, self.attribute.as_deref().unwrap_or_default())
    }
}

impl PhraseFile {
    pub fn parse(source: &str) -> Result<Self, PhraseFault> {
        let resource = FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| {
            let offset = errors.first().map_or(0, |error| error.slice.as_ref().unwrap_or(&error.pos).start);
            PhraseFault::NotFluent { line: line_at(source, offset) }
        })?;
        let mut messages = FxHashMap::default();
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            let name = || message.id.name.to_owned();
            let own = message.value.iter().map(|pattern| (None, pattern));
            let attributes = message.attributes.iter().map(|attribute| (Some(attribute.id.name), &attribute.value));
            let mut patterns: Vec<SentencePattern> = Vec::new();
            for (attribute, pattern) in own.chain(attributes) {
                if patterns.iter().any(|earlier| earlier.attribute.as_deref() == attribute) {
                    return Err(PhraseFault::Repeated {
                        name: format!("{}.{}", name(), attribute.unwrap_or_default()),
                    });
                }
                let parts = outline::of_pattern(pattern).ok_or_else(|| PhraseFault::TooRich { message: name() })?;
                let (attribute, variables) = (attribute.map(str::to_owned), outline::variables(&parts));
                patterns.push(SentencePattern { message: name(), attribute, parts, variables });
            }
            if messages.insert(name(), patterns).is_some() {
                return Err(PhraseFault::Repeated { name: name() });
            }
        }
        Ok(PhraseFile { resource: Arc::new(resource), messages })
    }
}

impl PhraseBook {
    pub(super) fn new(file: Arc<PhraseFile>, tag: &LanguageTag, base: Option<&'static PhraseBook>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.0.clone()]);
        // Fluent would otherwise put invisible marks of direction round each variable.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(Arc::clone(&file.resource));
        PhraseBook { file, bundle, base }
    }

    /// The book that a message is taken from: this one, or else its base.
    fn holder_of(&self, message: &str) -> &PhraseBook {
        self.base.filter(|_| !self.file.messages.contains_key(message)).unwrap_or(self)
    }

    /// The names of all its messages, and of those of its base.
    pub fn messages(&self) -> BTreeSet<&str> {
        let books = std::iter::once(self).chain(self.base);
        books.flat_map(|book| book.file.messages.keys()).map(String::as_str).collect()
    }

    /// The names of the messages that are taken from its base, or that are left as a template has them. A single word,
    /// such as "Date", may well be the same in two languages.
    pub(super) fn untranslated(&self, template: &PhraseBook) -> Vec<&str> {
        let is_copied = |pattern: &SentencePattern| {
            outline::word_count(&pattern.parts) > 1
                && template.patterns(&pattern.message).iter().any(|own| own.parts == pattern.parts)
        };
        let is_untranslated =
            |message: &&str| self.file.messages.get(*message).is_none_or(|own| own.iter().any(is_copied));
        self.messages().into_iter().filter(is_untranslated).collect()
    }

    /// None, if there is no such message.
    pub fn patterns(&self, message: &str) -> &[SentencePattern] {
        self.holder_of(message).file.messages.get(message).map_or(&[], Vec::as_slice)
    }

    /// The patterns of every message.
    #[cfg(test)]
    pub fn all_patterns(&self) -> impl Iterator<Item = &SentencePattern> {
        self.file.messages.values().flatten()
    }

    /// A pattern with its variables filled in. `None` if one of them has no value.
    pub fn fill<'v>(
        &self,
        pattern: &'v SentencePattern,
        mut value_of: impl FnMut(&str) -> Option<FluentValue<'v>>,
    ) -> Option<String> {
        let mut arguments = FluentArgs::with_capacity(pattern.variables.len());
        for name in &pattern.variables {
            arguments.set(name.as_str(), value_of(name)?);
        }
        let bundle = &self.holder_of(&pattern.message).bundle;
        let message = bundle.get_message(&pattern.message)?;
        let source = match &pattern.attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(source, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// The first pattern of a message that uses no variables but these, if there is one.
    pub fn try_to_say(&self, message: &str, values: &[(&str, FluentValue)]) -> Option<String> {
        let value_of = |name: &str| values.iter().find(|(own, _)| *own == name).map(|(_, value)| value.clone());
        self.patterns(message).iter().find_map(|pattern| self.fill(pattern, value_of))
    }

    /// A message that every book has, and that uses no variables but these. Any other shows as its name.
    pub fn say_with(&self, message: &str, values: &[(&str, FluentValue)]) -> String {
        or_name(self.try_to_say(message, values), message)
    }

    /// The same, where no value is a number.
    pub fn say(&self, message: &str, values: &[(&str, &str)]) -> String {
        or_name(self.patterns(message).first().map(|pattern| self.fill_with(pattern, values)), message)
    }

    /// A pattern that uses no variables but these.
    pub fn fill_with(&self, pattern: &SentencePattern, values: &[(&str, &str)]) -> String {
        let value_of = |name: &str| values.iter().find(|(own, _)| *own == name).map(|(_, value)| (*value).into());
        or_name(self.fill(pattern, value_of), &pattern.message)
    }

    /// "a and b", or "a, b, and c".
    pub fn list(&self, parts: &[impl AsRef<str>]) -> String {
        let parts: Vec<&str> = parts.iter().map(AsRef::as_ref).collect();
        match &parts[..] {
            [] | [_] => parts.concat(),
            [first, last] => self.say("list-of-two", &[("first", first), ("last", last)]),
            [others @ .., last] => self.say("list-of-more", &[("first", &others.join(", ")), ("last", last)]),
        }
    }
}

/// An author's book is checked when it is read, so only a slip in this program can leave a message unsaid.
fn or_name(said: Option<String>, message: &str) -> String {
    debug_assert!(said.is_some(), "the phrase book cannot say {message}");
    said.unwrap_or_else(|| message.to_owned())
}

#[cfg(test)]
mod tests {
    use crate::language::built_in::english;

    #[test]
    fn a_value_stays_text_whatever_is_in_it() {
        let book = english();
        assert_eq!(book.say("sequel", &[("title", "{ $number }"), ("number", "2")]), "{ $number } (Part 2)");
    }

    #[test]
    fn a_pattern_is_passed_over_if_a_variable_has_no_value() {
        let book = english();
        let only_title = |name: &str| (name == "title").then(|| "Race Day".into());
        assert_eq!(book.fill(&book.patterns("sequel")[0], only_title), None);
    }

    #[test]
    fn a_long_list_has_a_comma_before_its_and() {
        let book = english();
        let lists = [&["a"][..], &["a", "b"], &["a", "b", "c"]].map(|parts| book.list(parts));
        assert_eq!(lists, ["a", "a and b", "a, b, and c"]);
    }
}
