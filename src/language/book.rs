//! One language's messages, and filling in their patterns.

use super::variables;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

const ENGLISH_SOURCE: &str =
    concat!(include_str!("../../words/en.ftl"), "\n", include_str!("../../words/en-print.ftl"));
static ENGLISH: LazyLock<PhraseBook> = LazyLock::new(|| PhraseBook::built_in("en", ENGLISH_SOURCE));

pub struct PhraseBook {
    bundle: FluentBundle<FluentResource>,
    /// The patterns of each message, in the order of the file.
    messages: FxHashMap<String, Vec<SentencePattern>>,
}

/// One way to say what a message says.
pub struct SentencePattern {
    message: String,
    /// Absent if it is the message's only pattern.
    attribute: Option<String>,
    variables: Vec<String>,
}

impl SentencePattern {
    /// Whether it is plain enough for a child.
    pub fn is_simple(&self) -> bool {
        self.attribute.as_ref().is_none_or(|name| name.starts_with("simple"))
    }

    /// Such as `same.cleft`.
    #[cfg(test)]
    pub fn name(&self) -> String {
        format!("{}.{}", self.message, self.attribute.as_deref().unwrap_or_default())
    }
}

impl PhraseBook {
    pub fn english() -> &'static PhraseBook {
        &ENGLISH
    }

    fn built_in(language: &str, source: &str) -> Self {
        let resource = FluentResource::try_new(source.to_owned()).expect("a built-in phrase book is valid Fluent");
        let mut messages = FxHashMap::default();
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            let own = message.value.iter().map(|pattern| (None, pattern));
            let attributes = message.attributes.iter().map(|attribute| (Some(attribute.id.name), &attribute.value));
            let patterns = own.chain(attributes).map(|(attribute, pattern)| SentencePattern {
                message: message.id.name.to_owned(),
                attribute: attribute.map(str::to_owned),
                variables: variables::of_pattern(pattern),
            });
            messages.insert(message.id.name.to_owned(), patterns.collect());
        }
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.parse().expect("a built-in language has a valid tag")]);
        // Fluent would otherwise put invisible marks of direction round each variable.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("a built-in phrase book has no message twice");
        PhraseBook { bundle, messages }
    }

    /// None, if there is no such message.
    pub fn patterns(&self, message: &str) -> &[SentencePattern] {
        self.messages.get(message).map_or(&[], Vec::as_slice)
    }

    /// The patterns of every message.
    #[cfg(test)]
    pub fn all_patterns(&self) -> impl Iterator<Item = &SentencePattern> {
        self.messages.values().flatten()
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
        let message = self.bundle.get_message(&pattern.message)?;
        let source = match &pattern.attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(source, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// A pattern that uses no variables but these.
    pub fn fill_with(&self, pattern: &SentencePattern, values: &[(&str, &str)]) -> String {
        let value_of = |name: &str| values.iter().find(|(own, _)| *own == name).map(|(_, value)| (*value).into());
        self.fill(pattern, value_of).expect("a message is given all of its variables")
    }

    /// The first pattern of a message that uses no variables but these.
    pub fn say(&self, message: &str, values: &[(&str, &str)]) -> String {
        self.fill_with(self.patterns(message).first().expect("the phrase book has the message"), values)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_stays_text_whatever_is_in_it() {
        let book = PhraseBook::english();
        assert_eq!(book.say("sequel", &[("title", "{ $number }"), ("number", "2")]), "{ $number } (Part 2)");
    }

    #[test]
    fn a_pattern_is_passed_over_if_a_variable_has_no_value() {
        let book = PhraseBook::english();
        let only_title = |name: &str| (name == "title").then(|| "Race Day".into());
        assert_eq!(book.fill(&book.patterns("sequel")[0], only_title), None);
    }

    #[test]
    fn a_long_list_has_a_comma_before_its_and() {
        let book = PhraseBook::english();
        let lists = [&["a"][..], &["a", "b"], &["a", "b", "c"]].map(|parts| book.list(parts));
        assert_eq!(lists, ["a", "a and b", "a, b, and c"]);
    }
}
